"""Regenerate the manual's pictures and the sample PDF from the generated samples.

python -m tests.make_pictures
"""

import os
import shutil
import tempfile
import time
from pathlib import Path

from PySide6.QtCore import QSettings, Qt
from PySide6.QtWidgets import QApplication

from gui.shell.application import prepare
from gui.shell.window import MainWindow
from resources.samples import SAMPLES
from tests.gui.user import User

DOCS = Path(__file__).parents[1] / "docs"


def with_plain_headers(folder):
    """Copy the invoices under headers that do not say which column is which."""
    (sample,) = (each for each in SAMPLES if "invoices" in each.file)
    header, rows = sample.path.read_text(encoding="utf-8").split("\n", 1)
    header = header.replace("Audit result", "Desk").replace("Prediction", "Screen")
    path = folder / "invoices (generated).csv"
    path.write_text(f"{header}\n{rows}", encoding="utf-8")
    return path


def main(scratch):
    def picture(name):
        user.wait()
        for _ in range(30):  # the preview paints its pages on a thread of its own
            time.sleep(0.01)
            user.breathe()
        user.window.grab().save(str(DOCS / "pictures" / f"{name}.png"))

    QSettings.setDefaultFormat(QSettings.Format.IniFormat)
    QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, str(scratch))
    QApplication.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    prepare(QApplication([]))
    user = User(MainWindow())
    user.window.resize(1366, 800)
    (DOCS / "pictures").mkdir(exist_ok=True)
    picture("welcome")
    user.press("A rare class")
    picture("summary")
    user.go("Cut-off")
    user.type("Cut-off", "0.2")
    picture("cut-off")
    user.press("The model’s own answers")
    user.go("What if")
    for field, entry in (
        ("Cost of a miss", "400"),
        ("Cost of a false alarm", "25"),
        ("1 in how many", "100"),
    ):
        user.type(field, entry)
    user.type("Recall target", "80")
    picture("what-if")
    user.go("Report")
    user.type("Title", "Invoice screening (generated sample)")
    picture("report")
    user.press("Save PDF as")
    user.choose_file(scratch / "sample.pdf")
    shutil.copyfile(scratch / "sample.pdf", DOCS / "sample.pdf")
    user.menu("Two models")
    user.press("Don’t save")
    user.go("Models")
    picture("models")
    user.menu("Getting worse")
    user.go("Groups")
    picture("groups")
    user.go("Over time")
    picture("over-time")
    user.menu("An LLM’s labels")
    picture("many-classes")
    user.go("Cut-off")
    picture("automation")
    user.drop(with_plain_headers(scratch))
    user.go("Data")
    user.press("Set it up again")
    picture("set-up")
    user.window.session.shut_down()


if __name__ == "__main__":
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
