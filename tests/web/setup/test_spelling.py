"""A batter has one average, however they were marked."""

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
