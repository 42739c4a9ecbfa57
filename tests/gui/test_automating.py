"""From a file with a confidence to the share that can be left to the model."""

from PySide6.QtWidgets import QSlider

from tests.reporting.test_automation import tickets


def test_the_slider_changes_the_answer_and_puts_it_on_page_one(user, file):
    user.drop(file(tickets().to_csv(index=False)))
    assert "could be automated" not in user.sees
    user.go("Cut-off")
    assert "At 95% right, the model can take 33% of the cases; 2,400 of 3,600 go" in user.sees
    assert "would unlock" not in user.sees
    user.type("Accuracy wanted", "86")
    user.named("How right it must be", QSlider).setFocus()
    user.key("Left")
    user.wait()
    assert "At 85% right, the model can take 67% of the cases" in user.sees
    user.type("Workload a month", "900")
    assert "300 a month go to a person" in user.sees
    user.go("Summary")
    assert "67% could be automated" in user.sees
    user.follow("See what to automate")
    user.press("Take off page one")
    assert user.window.session.choices.automate is None


def test_the_column_is_chosen_on_the_data_page(user, file):
    user.drop(file(tickets("gut feeling", ("high", "medium", "low")).to_csv(index=False)))
    user.go("Data")
    user.pick("Column of confidence", "in “gut feeling”")
    user.go("Cut-off")
    assert "when its confidence is “high”" in user.sees
