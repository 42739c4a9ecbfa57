"""How the real window responds. Each scene runs in a process of its own. Linux or macOS.

python -m tests.benchmarks.window [SCENE ...]
"""

import os
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

ON_FIRST_PAINT = """
import os
from PySide6.QtWidgets import QApplication, QMainWindow
QMainWindow.paintEvent = lambda *_: os._exit(0)
"""
EMPTY_WINDOW = """
app = QApplication([])
window = QMainWindow()
window.resize(1380, 900)
window.show()
app.exec()
"""
INPUTS = "from tests.benchmarks.inputs import *"  # in a child, whose memory then counts for nothing
ROOT = Path(__file__).parents[2]


def start_up():
    def seconds(code):
        start = time.perf_counter()
        subprocess.run([sys.executable, "-c", code], check=True, cwd=ROOT)
        return time.perf_counter() - start

    # The typeface starts unpacking before Qt is imported, as it does in a real start.
    unpack = "from reporting import typeface; typeface.unpacking()"
    own = f"{unpack}{ON_FIRST_PAINT}import main; main.launch()"
    runs = [(seconds(own), seconds(ON_FIRST_PAINT + EMPTY_WINDOW)) for _ in range(9)]
    ours, empty = map(statistics.median, zip(*runs, strict=True))
    print(
        f"| Start to first paint | {ours * 1000:.0f} ms | an empty window: {empty * 1000:.0f} ms |"
    )


class Watch:
    def __init__(self):
        from PySide6.QtCore import QSettings
        from PySide6.QtWidgets import QApplication

        from gui.shell import application
        from gui.shell.window import MainWindow
        from tests.gui.user import User

        self.folder = Path(tempfile.mkdtemp())
        QSettings.setDefaultFormat(QSettings.Format.IniFormat)
        QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, str(self.folder))
        self.application = QApplication([])
        application.prepare(self.application)
        self.user = User(MainWindow())
        with self.timing("Loading the libraries, behind the welcome screen"):
            application.warm_up(self.user.window)

    @contextmanager
    def timing(self, title):
        """Print how long an action takes, and the event loop's longest standstill.

        The most CPU time that the UI thread took at a stretch holds on a busy machine too.
        """
        from PySide6.QtCore import QTimer

        ticks, own_ticks = [], []

        def tick():
            ticks.append(time.perf_counter())
            own_ticks.append(time.thread_time())

        tick()
        timer = QTimer(interval=2)
        timer.timeout.connect(tick)
        timer.start()
        yield
        self.user.wait()
        timer.stop()
        tick()
        freeze, own = (
            max(after - before for before, after in pairwise(each)) * 1000
            for each in (ticks, own_ticks)
        )
        elapsed = ticks[-1] - ticks[0]
        stood = f"longest freeze {freeze:.0f} ms, CPU {own:.0f} ms"
        print(f"| {title} | {elapsed * 1000:,.0f} ms | {stood} |")

    def frames(self, title, step):
        times = []
        for _ in range(40):
            start = time.perf_counter()
            step()
            self.user.breathe()
            times.append((time.perf_counter() - start) * 1000)
        self.user.wait()
        print(
            f"| {title} | {statistics.median(times):.0f} ms | slowest of 40: {max(times):.0f} ms |"
        )

    def open(self, title, path):
        (self.folder / path.name).symlink_to(path)
        with self.timing(f"Open {title}"):
            self.user.drop(self.folder / path.name)

    def export(self):
        with self.timing("Export the PDF"):
            self.user.press("Export PDF")

    def export_slides(self):
        self.user.menu("Export Slides…")
        with self.timing("Export the slides"):
            self.user.choose_file(self.folder / "talk")

    def visit(self, *pages):
        for page in pages:
            with self.timing(f"First visit to {page}"):
                self.user.go(page)


def peak_megabytes():
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (
        1e6 if sys.platform == "darwin" else 1e3
    )


def ten_million(path):
    from PySide6.QtCore import Qt
    from PySide6.QtTest import QTest
    from PySide6.QtWidgets import QSlider

    watch = Watch()
    user = watch.user
    watch.open("10 million rows", path)
    watch.export()
    print(f"| Peak memory so far | {peak_megabytes():.0f} MB | |")
    for label in ("legit", "fraud"):
        with watch.timing(f"Look for {label}"):
            user.pick("Looking for", label)
    watch.visit("Cut-off")
    slider = user.named("Cut-off", QSlider)
    watch.frames("A step of the cut-off slider", lambda: QTest.keyClick(slider, Qt.Key.Key_Left))
    watch.visit("What if")
    user.type("Cost of a false alarm", "3")
    with watch.timing("Another cost"):
        user.type("Cost of a miss", "9")
    watch.visit("Data", "Learn", "Report")
    with watch.timing("A key typed, to the new preview"):
        user.type("Title", "A")
    watch.visit("Groups")
    with watch.timing("Group by a column"):
        user.pick("Group by", "group")
    watch.visit("Cases")
    with watch.timing("Show the 9 million rightly ruled out"):
        user.pick("Which cases", "Rightly")
    rows = user.window.page.rows
    watch.frames("Scroll them by a page", lambda: QTest.keyClick(rows, Qt.Key.Key_PageDown))
    with watch.timing("Select them all"):
        QTest.keySequence(rows, "Ctrl+A")
    with watch.timing("Sort them"):
        user.press("Sort by")
    with watch.timing("Search them"):
        user.type("Search", "w")


def classes(path):
    from PySide6.QtCore import Qt
    from PySide6.QtTest import QTest

    watch = Watch()
    watch.open("1,000 classes", path)
    watch.user.press("Show all")
    bar = watch.user.window.page.verticalScrollBar()
    watch.frames("Scroll the classes by a page", lambda: bar.setValue(bar.value() + bar.pageStep()))
    watch.user.press("Show with numbers")
    matrix = watch.user.named("Confusion matrix")
    watch.frames("Scroll the matrix by a page", lambda: QTest.keyClick(matrix, Qt.Key.Key_PageDown))
    watch.export()


def models(path):
    watch = Watch()
    watch.open("10 models, 1 million rows", path)
    watch.visit("Models", "Groups")
    with watch.timing("Group by 50 sites"):
        watch.user.pick("Group by", "site")
    watch.export()


def patients(path):
    from PySide6.QtCore import Qt
    from PySide6.QtTest import QTest
    from PySide6.QtWidgets import QSlider

    watch = Watch()
    watch.open("1 million weighted rows of patients", path)
    watch.export()
    watch.visit("What if", "Data", "Report", "Cut-off")
    slider = watch.user.named("Cut-off", QSlider)
    watch.frames("A step of the cut-off slider", lambda: QTest.keyClick(slider, Qt.Key.Key_Left))


def periods(path):
    watch = Watch()
    watch.open("1 million rows with dates", path)
    watch.visit("Over time", "Groups", "Summary")
    with watch.timing("Describe another month"):
        watch.user.pick("Period", "March")
    watch.export()
    watch.export_slides()


def wide(path):
    watch = Watch()
    watch.open("2,000 columns", path)
    watch.visit("Cases", "Groups", "Over time", "Cut-off", "Data", "Report")
    watch.export()


def tags(path):
    watch = Watch()
    watch.open("1,000 tags", path)
    for tag in ("topicaah", "topicaai", "every tag"):
        with watch.timing(f"Look for {tag}"):
            watch.user.pick("Looking for", tag)
    watch.visit("Cases", "Groups", "What if", "Data", "Report")
    watch.export()


def workbook(path):
    Watch().open("a workbook of 100,000 rows", path)


def many_files(path):
    import psutil

    watch = Watch()
    readings = []
    for _ in range(100):
        watch.user.drop(path)
        watch.user.go("Cut-off")
        readings.append(psutil.Process().memory_info().rss / 1e6)
    print(
        f"| Memory over 100 files opened | {readings[9]:.0f} MB after 10 "
        f"| {readings[-1]:.0f} MB after 100 |"
    )


class Scene(NamedTuple):
    play: Callable[[Path], None]
    recipe: str  # the arguments of `inputs.generated`, as code


SCENES = {
    "ten_million": Scene(ten_million, "scored, 10**7"),
    "classes": Scene(classes, "thousand_classes, 100_000"),
    "models": Scene(models, "ten_models, 10**6"),
    "patients": Scene(patients, "sampled_patients, 10**6"),
    "periods": Scene(periods, "dated, 10**6"),
    "wide": Scene(wide, "wide, 1_000"),
    "tags_in_a_cell": Scene(tags, "tags_in_a_cell, 100_000"),
    "tags_as_columns": Scene(tags, "tags_as_columns, 100_000"),
    "workbook": Scene(workbook, "scored, 100_000, '.xlsx'"),
    "many_files": Scene(many_files, "scored, 100_000"),
}

if __name__ == "__main__":
    if path := os.environ.get("SCENE_INPUT"):
        import main

        main.tune_process()
        SCENES[sys.argv[1]].play(Path(path))
        sys.stdout.flush()
        os._exit(0)
    subprocess.run([sys.executable, "-c", f"{INPUTS}; compile_sources()"], check=True, cwd=ROOT)
    print("| What | Time | |\n|---|---|---|", flush=True)
    for name in sys.argv[1:] or ["start_up", *SCENES]:
        if name == "start_up":
            start_up()
            sys.stdout.flush()
        else:
            making = f"{INPUTS}; print(generated({SCENES[name].recipe}))"
            made = subprocess.check_output(
                [sys.executable, "-c", making], text=True, cwd=ROOT
            ).strip()
            subprocess.run(
                [sys.executable, "-m", __spec__.name, name],
                env=os.environ | {"SCENE_INPUT": made},
                check=True,
            )
