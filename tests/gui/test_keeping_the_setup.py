"""What cannot be opened leaves the set-up screen as it was."""

import pytest

UNCLEAR = "left,right\n" + "elm,elm\n" * 3 + "elm,oak\n" + "oak,elm\n" * 2 + "oak,oak\n" * 14


@pytest.mark.parametrize("is_folder", [True, False], ids=["folder", "file"])
def test_dropping_something_empty_keeps_the_screen(user, file, tmp_path, is_folder):
    empty = tmp_path / "nothing.csv"
    empty.mkdir() if is_folder else empty.touch()
    user.drop(file(UNCLEAR))
    screen = user.window.page
    user.drop(empty)
    user.dialog.close()
    user.wait()
    assert user.is_setting_up and user.window.page is screen
    user.press("Show the results")
    assert not user.is_setting_up and user.window.session.review.focus.confusion.total == 20


def test_a_change_that_the_drop_cuts_short_does_not_jam_the_screen(
    user, file, tmp_path, monkeypatch
):
    (bare := tmp_path / "bare").mkdir()
    user.drop(file(UNCLEAR))
    with monkeypatch.context() as patch:
        patch.setattr(user, "wait", lambda: None)
        user.pick("The truth", "right")
    assert "Working it out" in user.sees
    user.drop(bare)
    user.dialog.close()
    user.wait()
    assert "Working it out" not in user.sees
    user.press("Show the results")
    assert user.window.session.review.focus.confusion.total == 20
