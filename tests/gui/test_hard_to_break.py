"""Set WALK_STEPS and WALK_SEED for a longer or another walk."""

import gc
import os
import threading

from PySide6.QtCore import QObject
from shiboken6 import Shiboken

from core.review import Review
from resources.samples import SAMPLES
from tests.core.periods.dated import cases, save
from tests.gui.chosen_files import CHOSEN, write
from tests.gui.walk import walk
from tests.reporting.drawing import payments


def _folder(path):
    path.mkdir()
    return path


def _months_and_their_folder(path):
    folder = _folder(path)
    return [*(save(folder, f"2026-0{n}", cases(f"2026-0{n}-01")) for n in (1, 2, 3)), folder]


def test_a_random_walk_ends_without_error_stale_result_or_thread(user, sample, file, tmp_path):
    before = set(threading.enumerate())
    files = [sample(each.path.stem.removeprefix("generated-")) for each in SAMPLES]
    files += [
        file("left,right\na,a\na,b\nb,b\n", "unclear.csv"),
        file("actual,score\n1,0.9\n0,0.8\n1,0.3\n0,0.1\n", "scores.csv"),
        file("actual,predicted\nno,no\n", "single.csv"),
        file(",cat,dog\ncat,5,1\ndog,0,7\n", "matrix.csv"),
        file("actual,predicted,score\na,X,0.9\nb,Y,0.2\na,Y,0.4\nb,Y,0.1\n", "codes.csv"),
        file("actual,predicted\n" + "a,a\nb,b\nc,c\n" * 9 + "a,a?\nb,bb\n", "unknown.csv"),
        file("", "empty.csv"),
    ]
    files += [write(file, make) for make in CHOSEN]
    files += _months_and_their_folder(tmp_path / "months")
    files += [file(payments()[0].to_csv(index=False), "unchecked.csv"), _folder(tmp_path / "bare")]
    walk(
        user,
        files,
        tmp_path,
        int(os.environ.get("WALK_SEED", 1)),
        int(os.environ.get("WALK_STEPS", 1000)),
    )
    user.drop(files[0], wait=False)
    user.window.session.shut_down()
    assert not [
        thread
        for thread in set(threading.enumerate()) - before
        if thread.name.startswith(("lane", "reader"))
    ]
    assert not list(tmp_path.glob("*.part"))


def test_opening_file_after_file_keeps_nothing_of_the_earlier_ones(user, sample):
    def held():
        gc.collect()
        reviews = sum(type(each) is Review for each in gc.get_objects())
        # A wrapper that outlives what it wraps crashes the window, but only dozens of files later.
        return reviews, len(user.window.findChildren(QObject)), len(Shiboken.getAllValidWrappers())

    data, readings = sample("invoices"), []
    for _ in range(4):
        user.drop(data)
        for page in ("Cases", "Cut-off", "Report"):
            user.go(page)
            user.shortcut("Tab")
        readings.append(held())
    assert readings[1] == readings[3]
