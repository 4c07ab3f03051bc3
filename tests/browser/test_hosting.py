"""What the serving machine's own browser does, and what the phones then see."""

from playwright.sync_api import expect

from companion.store import backups
from tests.cast import balls
from tests.host.waiting import eventually


def test_a_restore_shows_the_loss_and_reaches_an_open_board(server, asha, new_phone):
    path = server.new_match(entries=balls("1"))
    eventually(lambda: backups.kept_in(server.folder))
    backups.take(server.folder, "before-upgrade")
    server.ask(f"{path}/entries", balls("6")[0])
    server.new_match(player0="Zoë")
    asha.go(path).scores("7/0")

    laptop = new_phone(joined=False).go(f"/join/{server.key}?next=/data")
    laptop.tap(laptop.page.get_by_role("link", name="before upgrade"))
    laptop.shows("1 match would be lost")
    laptop.tap("Restore this backup")
    laptop.shows("Restored the backup")
    asha.scores("1/0")


def test_the_win_chance_arrives_by_itself_while_play_goes_on(server, asha):
    asha.go(server.new_match(overs=50, innings=2)).bowl("1 4")
    expect(asha.page.locator("#chance")).to_contain_text("win chance", timeout=60_000)
    asha.scores("5/0")
