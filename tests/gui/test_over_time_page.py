from tests.core.figures.months import in_last, months, text_of


def test_from_the_card_to_one_month_and_back(user, file):
    user.drop(file(text_of(months(miss=in_last(0.2, 0.75, "mobile")))))
    user.follow("See it over time")
    assert "The model got worse in June 2025." in user.sees
    assert "The change lies where “channel” is “mobile”." in user.sees
    user.point_at("March 2025")
    assert "The rest of this review describes March 2025." in user.sees
    assert user.window.session.review.focus.confusion.total == 1500
    user.follow("Describe them all together")
    user.pick("Length of a period", "quarter")
    assert "The model got worse in Q2 2025." in user.sees


def test_the_column_of_dates_can_be_dropped_and_taken_again(user, file):
    user.drop(file(text_of(months(size=300))))
    user.go("Over time")
    user.pick("Dated by", "nothing")
    assert "Example: not your figures" in user.sees
    user.press("Date by “date”")
    assert "no clear change in June 2025" in user.sees


def test_without_dates_the_page_says_what_it_needs(user, sample):
    user.drop(sample("reviews"))
    user.go("Over time")
    assert "needs a column with each case’s date" in user.sees
    assert "This made-up model found 56% in March" in user.sees
