"""Wrap the standalone app for Windows in an installer, with NSIS.

It needs only the standard library, so that it can follow a build under Wine from outside.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path, PureWindowsPath

from core import VERSION
from resources.packaging import APP, WORK

_SCRIPT = Path(__file__).with_name("installer.nsi")


def _compiler() -> str:
    usual_folder = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")
    found = shutil.which("makensis") or shutil.which("makensis", path=usual_folder)
    return found or sys.exit("The app is built. For its installer, install NSIS 3 and build again.")


def removals(app: Path) -> str:
    """Return the lines that delete the app's own files, and its folders if nothing else is left."""
    lines = []
    for path in sorted(app.rglob("*"), reverse=True):  # a folder comes after what it holds
        name = str(PureWindowsPath(path.relative_to(app))).replace("$", "$$")
        command = "RMDir" if path.is_dir() else "Delete"
        lines.append(f'{command} "$INSTDIR\\{name}"\n')
    return "".join(lines)


def build(app: Path = APP, version: str = VERSION) -> None:
    setup = app.with_name("Plainscore-setup.exe")
    (WORK / "removals.nsh").write_text(removals(app), encoding="utf-8-sig")
    values = {"APP": app, "WORK": WORK, "SETUP": setup, "VERSION": version}
    defines = [f"-D{name}={value}" for name, value in values.items()]
    subprocess.run([_compiler(), "-V2", *defines, _SCRIPT], check=True)
    print(f"Built {setup}: {setup.stat().st_size / 1e6:.0f} MB")


if __name__ == "__main__":
    build()
