# PyInstaller's recipe. Run it through `python -m resources.packaging.build`.
import json
import re
import runpy
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules

from core import VERSION

ROOT = Path(SPECPATH).parents[1]
LINUX = sys.platform.startswith("linux")
WINDOWS = sys.platform == "win32"
ICON = str(ROOT / "build" / ("plainscore.ico" if WINDOWS else "plainscore.png"))

# Readers are imported by name, which the analysis cannot see.
own = [
    ".".join(path.relative_to(ROOT).with_suffix("").parts)
    for package in ("core", "gui", "reporting")
    for path in (ROOT / package).rglob("*.py")
    if path.stem != "__init__"
]
unused_modules = """
    tkinter pytest hypothesis setuptools mypy matplotlib scipy sklearn statsmodels openpyxl psutil pygments rich jinja2
    charset_normalizer sqlite3 pyarrow.flight pyarrow._flight pyarrow.substrait pyarrow._substrait
    pyarrow.tests pyarrow._pyarrow_cpp_tests pyarrow._s3fs pyarrow._gcsfs pyarrow._azurefs pyarrow._hdfs pyarrow._orc
    readline curses _curses pydoc_data unittest.mock xmlrpc numpy.f2py pandas.tests
    PIL._avif PIL._imagingtk PIL._imagingft PIL.ImageQt PySide6.QtTest PySide6.QtOpenGL PySide6.QtQml PySide6.QtQuick
""".split()
unused_files = re.compile(
    r"pyarrow/(include|includes|src|tests)/|pyarrow/.*\.(pyx|pxd|pxi|h)$|arrow(_python)?_flight|Qt/translations/"
    r"|arrow_(s3|gcs|azure)|libarrow_python\w*\.so(\.\d+\.0\.0)?$|libq(webp|tiff|tga|wbmp|icns|jpeg|pdf|gif)\.so"
    r"|libavif|lib-dynload/(_test|_ctypes_test|audioop|xx)|PySide6/QtDBus|libreadline|libtinfo"
    r"|Qt6(Qml|Quick|VirtualKeyboard|EglFS|EglFs)|egldeviceintegrations|libq(vnc|linuxfb|eglfs|minimalegl|vkkhr)"
    r"|virtualkeyboard|libqgtk3|/(tls|networkinformation|generic)/|opengl32sw"
    r"|^lib(gtk|gdk|cairo|pango|atk|atspi|epoxy|harfbuzz\.|gio-|gmodule|gobject|jpeg\.so|pixman|mount|blkid|selinux)"
    r"|^lib(graphite|fribidi|thai|datrie|Xi\.|Xcursor|Xrandr|Xrender|Xcomposite|Xdamage|Xinerama|Xfixes|gbm)"
    # A system that can print has its own CUPS.
    r"|^lib(cups\.|avahi|gnutls|p11-kit|unistring|nettle|hogweed|gmp|idn2|tasn1)"
)

analysis = Analysis(
    [str(ROOT / "main.py")],
    pathex=[str(ROOT)],
    # Compiled modules hide their imports too.
    hiddenimports=[
        *own,
        "ssl",
        *collect_submodules("chardet"),
        *collect_submodules("fontTools.cu2qu"),
        *collect_submodules("fontTools.misc"),
        *collect_submodules("pyreadstat"),
    ],
    excludes=unused_modules,
    # python-pptx reaches its templates through "oxml/..", so that folder must exist on disk.
    module_collection_mode={"pptx.oxml": "pyz+py"},
    runtime_hooks=[str(Path(SPECPATH, "start_hook.py"))] if LINUX else [],
    datas=[
        (str(ROOT / "resources" / "*.svg"), "resources"),
        (str(ROOT / "resources" / "*.qss"), "resources"),
        (str(ROOT / "resources" / "samples" / "*.csv"), "resources/samples"),
        (str(ROOT / "docs"), "docs"),
        *collect_data_files("chardet"),
        *collect_data_files("pptx", includes=["templates/*.pptx", "templates/*.xml"]),
    ],
)
binaries, datas = (
    [entry for entry in entries if not unused_files.search(Path(entry[0]).as_posix())]
    for entries in (analysis.binaries, analysis.datas)
)
modules = [entry for entry in analysis.pure if not re.match(r"pymupdf_fonts\.(?!FiraGO_(Regular|Bold)$)", entry[0])]
(ROOT / "build" / "bundled.json").write_text(json.dumps([entry[1] for entry in [*binaries, *modules] if entry[1]]))

archive = PYZ(modules)


def version_resource(name):
    """What Explorer and the Task Manager show of a program."""
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, VERSION.split(".")), 0)
    fields = {
        "ProductName": "Plainscore",
        "FileDescription": "Plainscore",
        "ProductVersion": VERSION,
        "FileVersion": VERSION,
        "OriginalFilename": f"{name}.exe",
    }
    english_in_unicode = info.StringTable("040904B0", [info.StringStruct(*field) for field in fields.items()])
    return info.VSVersionInfo(
        info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        [info.StringFileInfo([english_in_unicode]), info.VarFileInfo([info.VarStruct("Translation", [0x409, 0x4B0])])],
    )


def program(name, console):
    return EXE(
        archive,
        analysis.scripts,
        exclude_binaries=True,
        name=name,
        icon=None if LINUX else ICON,
        version=version_resource(name) if WINDOWS else None,
        console=console,
        hide_console="hide-early" if WINDOWS and console else None,
    )


programs = [program("plainscore", console=sys.platform != "darwin")]
if WINDOWS:
    # A Windows program either always has a console or never has one, so the window gets its own.
    programs.append(program("plainscore-window", console=False))
folder = COLLECT(*programs, binaries, datas, name="plainscore")
if sys.platform == "darwin":
    BUNDLE(folder, name="Plainscore.app", icon=ICON, info_plist=runpy.run_path(str(Path(SPECPATH, "macos.py")))["INFO"])
