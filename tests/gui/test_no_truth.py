"""A file that holds a model's answers and nothing to judge them by."""

from tests.core.reading.samples import table

DOUBT = "Does your file say what really happened?"


def test_an_unrelated_column_is_not_passed_off_as_the_truth(user, file):
    user.drop(file(table("id,prediction,region", "{id},{p},R{b}", ("fraud", "ok"))))
    assert user.sees.startswith(DOUBT)


def test_a_named_truth_in_other_codes_is_not_doubted(user, file):
    user.drop(file(table("actual,prediction", "R{tn},{p}", ("fraud", "ok"))))
    assert user.is_setting_up
    assert DOUBT not in user.sees


def test_once_a_truth_is_chosen_enter_shows_the_results(user, file):
    user.drop(file(table("id,prediction,region,desk", "{id},{p},R{b},D{t}", ("fraud", "ok"))))
    assert user.sees.startswith(DOUBT)
    user.pick("The truth", "desk")
    user.pick("The answer “fraud”", "Dfraud")
    user.pick("The answer “ok”", "Dok")
    user.key("Return")
    assert user.window.session.review.dataset.roles_in_use.truth == "desk"
