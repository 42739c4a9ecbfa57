"""From a file that nobody has checked to the whole file's figures, through the window."""

import pytest

from tests.reporting.drawing import fill_in, in_sight, payments

FRAME, TRUTHS = payments()
ACTUAL = FRAME["payment_id"].map(TRUTHS)
IS_FLAGGED = FRAME["prediction"] == "fraud"


@pytest.fixture
def saved(tmp_path):
    def save(frame, name="answers.csv"):
        frame.to_csv(tmp_path / name, index=False)
        return tmp_path / name

    return save


@pytest.mark.parametrize(
    "frame",
    [FRAME, FRAME.assign(actual=""), FRAME.assign(actual=ACTUAL.where(IS_FLAGGED))],
    ids=["no truth", "empty truth", "only the flags checked"],
)
def test_draw_fill_in_and_drop_back(user, saved, tmp_path, frame):
    user.drop(saved(frame))
    user.press("Draw a sample to check")
    user.type("Cases to check", "200")
    user.press("Write the workbook")
    assert "“answers to check.xlsx” is ready" in user.sees
    user.press("Close")
    path = tmp_path / "answers to check.xlsx"
    assert list(in_sight(path)) == ["Plainscore key", "payment_id", "channel", "Truth"]
    fill_in(path, TRUTHS, 150)
    user.drop(path)
    assert not user.is_setting_up and not user.dialog
    assert "Counts are estimates" in user.sees
    confusion = user.window.session.review.focus.confusion
    assert (confusion.counted.total, confusion.total) == (150, pytest.approx(4000, abs=2))


def test_the_ranges_follow_the_size_and_what_is_supposed(user, saved, tmp_path):
    user.drop(saved(FRAME))
    user.press("Draw a sample to check")
    seen = [user.sees]
    for name, text in (("Cases to check", "1000"), ("Supposed recall", "50")):
        user.type(name, text)
        seen.append(user.sees)
    assert len(set(seen)) == 3
    user.type("Cases to check", "3")
    assert "Draw at least 4" in user.sees and not user.dialog.buttons[0].isEnabled()
    user.type("Cases to check", "50")
    user.press("Choose the columns")
    user.menu("Hide channel")
    (tmp_path / "answers to check.xlsx").write_text("begun")
    user.press("Write the workbook")
    assert (tmp_path / "answers to check.xlsx").read_text() == "begun"
    assert "channel" not in in_sight(tmp_path / "answers to check 2.xlsx")


def test_a_list_of_flags_asks_for_the_file_of_all_the_cases(user, saved):
    everything = saved(FRAME)
    user.drop(saved(FRAME.assign(actual=ACTUAL)[IS_FLAGGED], "flags.csv"))
    user.press("Yes, or I do not know")
    user.press("Draw a sample to check")
    user.press("Choose the file of all the cases")
    user.choose_file(everything)
    assert "How many can you check?" in user.sees and "4,000 cases" in user.sees
