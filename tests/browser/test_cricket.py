"""Cricket's board and set-up, on a small phone."""

from playwright.sync_api import expect

from tests.browser.phone import starting
from tests.cast import balls


def set_up(phone, **typed):
    phone.go("/new/card-cricket")
    if "contest" in typed:
        phone.unfold("More options")
    for name, text in {"player0": "Asha", "player1": "Ben", **typed}.items():
        phone.page.locator(f"[name={name}]").fill(text)


def start(phone):
    phone.tap("Start the match")
    phone.page.wait_for_url("**/m/*")
    if phone.key("Enter outcomes").is_visible():
        phone.tap("Enter outcomes")
    return phone.path


def places(phone):
    return phone.page.locator(".outcomes .key, #undo").evaluate_all(
        "keys => keys.map(key => [key.offsetLeft, key.offsetTop, key.offsetHeight])"
    )


def test_a_full_board_moves_no_key_on_the_smallest_phone(new_phone):
    phone = new_phone(size=(320, 568))
    set_up(phone, player0="Christopher", player1="Christine", innings="2", overs="1", contest="3")
    start(phone)
    before = places(phone)
    phone.this_screen().tap(starting("Face the score both ways"))
    phone.page.reload()
    for over, reached in [("6 " * 6, "trails by 36"), (". " * 6, "leads by 36"), ("4 " * 6, "needs 61")]:
        phone.bowl(over)
        phone.shows(reached, ".score")
    phone.bowl("w B L C")
    phone.shows("Hat-trick for Christopher", ".moment")
    expect(phone.page.locator(".facing")).to_have_text("1/3 60 to win from 3 balls", use_inner_text=True)
    assert phone.fits() and places(phone) == before
    ball = phone.page.get_by_role("link", name="Over 1, delivery 3: l.b.w.").bounding_box()
    assert min(ball["width"], ball["height"]) >= 39


def test_an_innings_is_declared_from_the_card_pad(asha, server, path):
    asha.go(path).bowl("4")
    asha.tap("Enter cards", "Declare", "Asha declares")
    asha.shows("Innings break")
    asha.caught_up(path)
    assert server.match(path)["entries"] == balls("4 dec")


def test_an_eleven_follows_its_players_name(asha):
    set_up(asha)
    asha.tap(asha.page.get_by_text("Name the batters"))
    asha.page.get_by_label("Asha’s batters").fill("Mandhana, Verma")
    start(asha)
    asha.shows("Mandhana", ".crease")
    set_up(asha, player0="Carl", player1="Asha")
    expect(asha.page.get_by_label("Asha’s batters")).to_have_value("1. Mandhana\n2. Verma")
    expect(asha.page.get_by_label("Carl’s batters")).to_have_value("")


def test_back_to_set_up_finds_the_same_toss_and_the_same_match(asha):
    set_up(asha)
    asha.tap("Toss a coin")
    toss = asha.page.get_by_text("won the toss").inner_text()
    for _ in range(4):
        asha.page.reload()
        asha.shows(toss)
    path = start(asha)
    asha.page.go_back()
    asha.page.get_by_label("Overs an innings").fill("5")
    assert start(asha) == path
    asha.bowl("4")
    asha.scores("4/0")
    asha.shows("0.1 of 5 overs")
    asha.page.go_back()
    expect(asha.key(starting("Carry on with your match"))).to_contain_text("4/0")
    asha.tap("Start another match")
    asha.scores("0/0")
    assert asha.path != path
