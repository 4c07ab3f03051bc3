"""A batter has one average, however they were marked or spelt."""

from tests.cast import balls
from tests.web.routes import press


def series(host):
    first = host.new_match(entries=balls("4 dec | dec"), contest=3, team0="Rau (c), Bo", team1="Rau")
    return first, host.post(f"{first}/next").location


def name(host, path, asha):
    return press(host, host.get(f"{path}/elevens", follow_redirects=True), "Save the names", team1=asha)


def test_a_mark_makes_no_second_average_and_no_question(host):
    first, second = series(host)
    assert name(host, second, "Rau, Bo (wk)").location == second
    host.enter(second, balls("dec | 2"))
    page = host.get(f"/contest/{first[3:]}").text
    assert (page.count('<bdi translate="no">Rau</bdi>'), "(c)" in page) == (1, False)


def test_a_substitute_is_not_given_the_earlier_runs_by_one_tap(host, store):
    first, second = series(host)
    press(host, host.get(name(host, second, "Smith, Bo").location), "Correct them")
    assert store.matches.get(first[3:]).setup.teams[0] == ("Rau (c)", "Bo")


def test_a_new_spelling_is_offered_to_that_players_earlier_matches(host, store):
    first, second = series(host)
    question = host.get(name(host, second, "Rao, Bo").location)
    assert '<bdi translate="no">Rau</bdi> is <bdi translate="no">Rao</bdi>' in question.text
    press(host, question, "Correct them", correct0="false")
    assert store.matches.get(first[3:]).revision == 3
    for _ in range(2):
        press(host, question, "Correct them")
    corrected = store.matches.get(first[3:])
    assert (corrected.setup.teams, corrected.revision) == ((("Rao (c)", "Bo"), ("Rau",)), 4)
