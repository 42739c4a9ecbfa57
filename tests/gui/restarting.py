"""Ending a window, tidily or as a kill would, and starting the next."""

from gui.shell.window import MainWindow
from tests.gui.user import User


def start_again(user):
    size = user.window.size()
    user.window.hide()
    user.window.deleteLater()
    user.breathe()
    user.window = User(MainWindow()).window
    user.window.resize(size)
    user.wait()


def kill(user):
    """Stop all work where it stands, unasked. The system would then let go of the lock."""
    session = user.window.session
    for lane in session.lanes.all:
        lane.shut_down()
    session.shut_down()
    shelf = user.window.desk.offerer._shelf
    for copy in (shelf._review, shelf._claim):
        copy._lock.unlock()  # Windows lets nobody delete a lock that is held
    start_again(user)
