import shutil

import pytest
from PySide6.QtCore import QSettings, Qt
from PySide6.QtPrintSupport import QPrinterInfo
from PySide6.QtWidgets import QApplication

from gui.actions import folders
from gui.shell.application import prepare
from gui.shell.window import MainWindow
from resources.samples import SAMPLES
from tests.gui.user import User


@pytest.fixture(scope="session")
def application(qapp):
    QApplication.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    QSettings.setDefaultFormat(QSettings.Format.IniFormat)
    prepare(qapp)
    return qapp


@pytest.fixture
def user(application, tmp_path, monkeypatch):
    QSettings.setPath(
        QSettings.Format.IniFormat, QSettings.Scope.UserScope, str(tmp_path / "settings")
    )
    monkeypatch.setattr(folders, "documents_folder", lambda: tmp_path)
    monkeypatch.setattr(QPrinterInfo, "availablePrinterNames", lambda: ["Office"])
    person = User(MainWindow())
    person.window.resize(1280, 860)
    yield person
    person.window.session.shut_down()
    application.clipboard().clear()  # offscreen, its content would be freed after Python ends
    person.window.deleteLater()
    person.breathe()


@pytest.fixture
def sample(tmp_path):
    """Copy a generated sample to where the user keeps their files."""

    def copy(name):
        (found,) = (each for each in SAMPLES if name in each.file)
        return shutil.copyfile(found.path, tmp_path / f"{name}.csv")

    return copy


@pytest.fixture
def file(tmp_path):
    def write(text, name="data.csv"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path / name

    return write
