"""Typed figures outlive a crash, and nothing else."""

from gui.state.shelf import history_folder
from tests.gui.restarting import kill
from tests.gui.test_claim_page import keys


def test_they_are_offered_back_after_a_kill(user):
    user.press("Check a claim")
    user.pick("Another figure", "AUROC")
    keys(user, "0.91")
    kill(user)
    user.press("Recover it")
    assert "AUC of 0.91 fits" in user.sees
    assert "closed while" not in user.sees
    user.window.close()
    user.press("Close anyway")
    assert not list(history_folder().glob("claim-*"))
