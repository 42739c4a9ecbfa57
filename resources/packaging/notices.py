"""The licence notices of all that the standalone app contains."""

import json
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

_INTRODUCTION = (
    "Plainscore contains the software below, each part under its own licence.\n\n"
    "Qt and Qt for Python are used unchanged under the GNU Lesser General Public License, "
    "version 3. They are separate\n"
    "libraries in the _internal folder, which you may replace. "
    "Their source is published by The Qt Company at qt.io.\n"
)
_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
# Qt's wheels hold no licence texts. The LGPL is a supplement to the GPL, and asks for both.
_TEXTS = Path(__file__).parent / "licences"
_QT = {
    "Qt and Qt for Python": [_TEXTS / "LGPL-3.0.txt", _TEXTS / "GPL-3.0.txt"],
    "PDFium and its libraries, in Qt PDF": [_TEXTS / "PDFium.txt"],
}


def _section(title: str, texts: list[Path], fallback: str = "") -> str:
    read = [path.read_text(encoding="utf-8", errors="replace") for path in texts if path.is_file()]
    body = "\n\n".join(text for text in read if "\0" not in text)  # not a Word file, say
    return f"{'=' * 100}\n{title}\n{'=' * 100}\n{body or fallback}\n"


def _python_packages(bundled: set[Path]) -> Iterator[str]:
    for package in sorted(metadata.distributions(), key=lambda package: package.name.lower()):
        files = [Path(str(file.locate())) for file in package.files or ()]
        if not bundled.isdisjoint(files) and package.name != "plainscore":
            texts = [file for file in files if any(".dist-info" in part for part in file.parts)]
            texts = [
                file for file in texts if _LICENCE_FILE.search(f"{file.parent.name}/{file.name}")
            ]
            named = " ".join(
                name
                for field in ("License-Expression", "License")
                for name in package.metadata.get_all(field, [])
            )
            yield _section(f"{package.name} {package.version}", texts, named)


def _conda_packages(bundled: set[Path]) -> Iterator[str]:
    """A Python from conda has its libraries, such as OpenSSL, in packages of their own."""
    home = Path(sys.base_prefix)
    for record in sorted(home.glob("conda-meta/*.json")):
        package = json.loads(record.read_bytes())
        if not bundled.isdisjoint(home / file for file in package["files"]):
            texts = sorted(Path(package["link"]["source"], "info", "licenses").rglob("*"))
            title = f"{package['name']} {package['version']}"
            yield _section(title, texts, package.get("license", ""))


def _system_libraries(bundled: set[Path]) -> Iterator[str]:
    """On Debian and Ubuntu, the system's own libraries are copied into the app."""
    names = [
        f"*/{path.resolve().name}"
        for path in bundled
        if path.is_relative_to("/lib") or path.is_relative_to("/usr/lib")
    ]
    if names and shutil.which("dpkg"):
        owners = subprocess.run(
            ["dpkg", "--search", *names], capture_output=True, text=True, check=False
        ).stdout
        for package in sorted(set(re.findall(r"^([a-z][\w.+-]+):", owners, re.MULTILINE))):
            yield _section(package, [Path("/usr/share/doc", package, "copyright")])
        for licence in ("LGPL-2.1", "GPL-2"):
            yield _section(licence, [Path("/usr/share/common-licenses", licence)])


def notices(bundled: set[Path]) -> str:
    homes = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    texts = [text for home in homes for text in home.glob("LICENSE*.txt")]
    return "\n".join(
        [
            _INTRODUCTION,
            *(_section(title, files) for title, files in _QT.items()),
            _section(f"Python {sysconfig.get_python_version()}", texts),
            *_python_packages(bundled),
            *_conda_packages(bundled),
            *_system_libraries(bundled),
        ]
    )
