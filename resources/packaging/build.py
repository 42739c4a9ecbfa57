"""Build the standalone app in dist/plainscore, for the system that this runs on.

On Windows, also build its installer, dist/Plainscore-setup.exe.
"""

import argparse
import json
import shutil
import subprocess
import sys
from pathlib import Path

import PyInstaller.__main__
from PIL import Image
from PySide6.QtGui import QImage

import resources
from gui.shell.preflight import missing_packages
from resources.packaging import APP, WORK, installer
from resources.packaging.notices import notices

HERE = Path(__file__).parent


def _strip(app: Path) -> None:
    """Remove debugging symbols, a sixth of the size.

    The libraries in *.libs were patched, and break if stripped.
    """
    libraries = [
        path
        for path in app.rglob("*.so*")
        if not path.is_symlink() and path.parent.suffix != ".libs"
    ]
    subprocess.run(["strip", "--strip-unneeded", *libraries], check=True)


def _draw_pictures() -> None:
    QImage(resources.FOLDER / "icon.svg").save(str(WORK / "plainscore.png"))
    with Image.open(WORK / "plainscore.png") as icon:
        icon.save(WORK / "plainscore.ico")
        small = icon.resize((192, 192))
    # Twice the size of its place on the installer's first page, to stay sharp on fine screens.
    side = Image.new("RGB", (328, 628), "#eef3f9")
    side.paste(small, (68, 68), small)
    side.save(WORK / "side.bmp")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--no-installer", action="store_true", help="build the folder alone")
    options = parser.parse_args()
    linux = sys.platform.startswith("linux")
    # PyInstaller would leave these out with only a warning.
    if linux and (missing := missing_packages(on_x11=True)):
        sys.exit(f"Install these first, so that the app can carry them: {' '.join(missing)}")
    WORK.mkdir(exist_ok=True)
    _draw_pictures()
    places = ["--workpath", str(WORK), "--distpath", str(APP.parent)]
    PyInstaller.__main__.run(
        [str(HERE / "plainscore.spec"), "--noconfirm", "--log-level", "WARN", *places]
    )
    bundled = set(map(Path, json.loads((WORK / "bundled.json").read_text())))
    (APP / "THIRD-PARTY-NOTICES.txt").write_text(notices(bundled), encoding="utf-8")
    if linux:
        _strip(APP)
        for extra in (
            WORK / "plainscore.png",
            HERE / "plainscore.desktop",
            HERE / "add-to-menu.sh",
        ):
            shutil.copy(extra, APP)
    size = sum(path.lstat().st_size for path in APP.rglob("*"))
    print(f"Built {APP}: {size / 1e6:.0f} MB")
    if sys.platform == "win32" and not options.no_installer:
        installer.build()


if __name__ == "__main__":
    main()
