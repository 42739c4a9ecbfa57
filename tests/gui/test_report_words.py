"""The Report form's decision, and the word for those sought."""

from tests.gui.test_meeting import previewed


def test_the_decision_and_the_word_for_those_sought_reach_page_one(user, sample):
    user.drop(sample("invoices"))
    user.go("Report")
    user.type("Your word for those sought", "bad bills")
    user.type("The decision", "Hold")
    user.type("Owner of the decision", "Finance")
    first = previewed(user)[0]
    assert "misses 30 of the 50 bad bills." in first
    assert "Hold Decision Finance Owner" in first

    user.pick("Looking for", "legit")
    assert user.named("Your word for those sought").text() == ""
    assert "bad bills" not in previewed(user)[0]
