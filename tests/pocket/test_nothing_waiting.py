"""No tap is left waiting, and the phone does not wait for a match that it has handed over."""

import json
from contextlib import closing

import pytest

from companion.pocket.bridge import Bridge
from companion.transfer.export_import import WAITING_TAPS
from tests.browser.conftest import browser, new_phone, server  # noqa: F401
from tests.browser.phone import starting
from tests.cast import balls, cricket, file_of, played
from tests.pocket.conftest import pocket_app
from tests.pocket.host import PATH
from tests.pocket.test_keeping import send

# The read waits for any write that has begun, and no timer can fire before it, so a late copy is not seen.
TAP_AND_READ_THE_DISK = """async (key) => {
    const opening = indexedDB.open("cricket-companion taps", 1);
    await new Promise((done) => (opening.onsuccess = done));
    key.click();
    for (let turn = 0; turn < 20; turn++) await null;
    const reading = opening.result.transaction("waiting").objectStore("waiting").getAll();
    await new Promise((done) => (reading.onsuccess = done));
    return reading.result.flatMap(({ taps }) => taps.map(({ label }) => label));
}"""
SHELVE = "([match, taps]) => localStorage.setItem(`outbox:${match}`, JSON.stringify(taps))"


def waiting(path, notation):
    return [
        {"path": f"{PATH}{path}/entries", "fields": ball, "label": mark, "key": f"tab.{number}"}
        for number, (mark, ball) in enumerate(zip(notation.split(), balls(notation), strict=True))
    ]


def rescue_file(phone, taps):
    (database,) = phone.application.extensions["store"].database.folder.glob("*.db")
    return database.read_bytes() + WAITING_TAPS + json.dumps(taps).encode()


def tap_in(phone, path, taps):
    for tap in taps:
        phone.enter(path, [tap["fields"] | {"key": tap["key"]}])


def entries(phone):
    return [match["entries"] for match in phone.get("/export.json").json["matches"]]


def is_set_aside(report):
    assert report.status_code == 200
    return "set aside" in report.words.lower()


@pytest.fixture
def friend(tmp_path):
    with pocket_app(tmp_path / "friend") as phone:
        yield phone


def test_a_tap_is_written_to_the_disk_at_once_and_outlives_a_killed_browser(asha):
    path = asha.new_match()
    asha.page.evaluate("() => { fetch = () => new Promise(() => {}); }")  # or the book might get it first
    assert asha.key("4").evaluate(TAP_AND_READ_THE_DISK) == ["4 runs"]
    asha.kill_browser().switch_on().go(path).scores("4/0")
    assert asha.match(path)["entries"] == balls("4")


def test_the_winning_ball_tapped_while_python_starts_is_in_the_whole_book(asha):
    asha.load(cricket("1 dec |", id="a"))
    asha.go("/m/a").ready()
    asha.wait_for_opening_page()
    asha.switch_off()
    asha.switch_on().context.add_init_script("navigator.canShare = undefined")
    tap_and_go_home = """(key, home) => {
        fetch = () => new Promise(() => {});  // however soon Python starts, this page is left first
        key.click();
        location.assign(home);
    }"""
    with asha.go("/").page.expect_navigation():
        asha.key("4").evaluate(tap_and_go_home, f"{asha.url}/")
    asha.shows("Ben leads 1–0")
    (match,) = json.loads(asha.go("/data").download(starting("Send the whole book")).read_bytes())["matches"]
    assert (played(match).status, match["entries"]) == ("finished", balls("1 dec | 4"))


def test_a_rescue_files_taps_go_in_once_on_another_phone(pocket, friend):
    path = pocket.new_match(entries=balls("1"))
    rescued = rescue_file(pocket, waiting(path, "4 6"))
    for _ in range(2):
        friend.upload(rescued)
        assert entries(friend) == [balls("1 4 6")]


@pytest.mark.parametrize("sent_first", [0, 1, 2])
def test_a_rescue_files_taps_go_in_once_on_the_phone_where_they_still_wait(pocket, sent_first):
    path = pocket.new_match(entries=balls("1"))
    taps = waiting(path, "4 6")
    rescued = rescue_file(pocket, taps)
    tap_in(pocket, path, taps[:sent_first])
    assert not is_set_aside(pocket.upload(rescued))
    tap_in(pocket, path, taps[sent_first:])
    assert entries(pocket) == [balls("1 4 6")]


def test_a_rescue_file_is_an_earlier_version_once_its_taps_are_in_and_play_has_gone_on(pocket):
    path = pocket.new_match(entries=balls("1"))
    rescued = rescue_file(pocket, waiting(path, "4"))
    tap_in(pocket, path, waiting(path, "4 6"))
    assert not is_set_aside(pocket.upload(rescued))
    assert entries(pocket) == [balls("1 4 6")]


def test_the_report_names_rescued_taps_that_do_not_fit(pocket, friend):
    path = pocket.new_match(entries=balls("1 dec |"))
    assert "left out: 4 · 6." in friend.upload(rescue_file(pocket, waiting(path, "4 6"))).words
    assert entries(friend) == [balls("1 dec")]


def test_a_match_that_is_handed_over_is_not_waited_for_and_comes_home_with_no_question(
    pocket, friend, tmp_path
):
    def match_at_launch():  # which is also the one that holds back an upgrade
        with closing(Bridge("https://host.test/", str(tmp_path / "book"), path.removeprefix("/m/"))) as app:
            return app.opening_page()[0]

    path = pocket.new_match(entries=balls("1 dec | ."))
    files = [pocket.get(address).json for address in (f"{path}.json", "/export.json")]
    assert match_at_launch()
    assert path in pocket.get("/").text
    send(pocket, f"{path}.json")
    assert not match_at_launch()
    assert path not in pocket.get("/").text
    for address, before in zip((f"{path}.json", "/export.json"), files, strict=True):
        assert pocket.get(address).json | {"exported": None} == before | {"exported": None}

    friend.upload(pocket.get(f"{path}.json").data)
    friend.post(f"{path}/entries", data=balls("| 4")[0])
    assert not is_set_aside(pocket.upload(friend.get(f"{path}.json").data))
    assert entries(pocket) == [balls("1 dec | . 4")]


def test_a_match_that_is_handed_over_is_this_phones_again_at_its_next_tap(pocket):
    path = pocket.new_match(entries=balls("1"))
    send(pocket, f"{path}.json")
    tap_in(pocket, path, waiting(path, "4"))
    assert path in pocket.get("/").text
    assert is_set_aside(pocket.upload(file_of(cricket("1 6", id=path.removeprefix("/m/")))))


def test_waiting_taps_with_fields_that_are_no_longer_used_go_in(asha):
    path = asha.new_match()
    old = {"at": 0, "seen": 0, "noticed": 0, "gap": 1.5}
    placed, in_a_panel = (tap | old for tap in waiting(path, "4 6"))
    placed["placed"] = "a correction that was never saved"
    in_a_panel["fields"] |= {"dialog": "ball", "prompt": "Which ball?"}
    asha.go("/licences.txt").page.evaluate(SHELVE, [path.removeprefix("/m/"), [placed, in_a_panel]])
    asha.go(path).scores("10/0")
    assert asha.match(path)["entries"] == balls("4 6")


@pytest.mark.parametrize(("answer", "kept"), [("Drop mine", "4"), ("Add mine too", "4 6")])
def test_a_question_that_an_earlier_release_stored_can_be_answered(new_phone, server, answer, kept):  # noqa: F811
    path = server.new_match(entries=balls("4"))
    answers = [
        {"words": "Drop mine", "detail": "6 runs", "drops": [0], "settles": 1},
        {"words": "Add mine too", "detail": "6 runs", "drops": [], "settles": 1},
        {"words": "Put where played", "detail": "", "drops": [], "settles": 1, "placing": {"url": "/"}},
    ]
    question = {"words": "Is that the same?", "labels": ["6 runs"], "answers": answers, "standing": 1}
    refused = {"status": 409, "why": "Held.", "question": question, "about": "tab.0", "revision": 1}
    tap = waiting(path, "6")[0] | {"path": f"{path}/entries", "seen": 0, "noticed": 0, "refused": refused}
    phone = new_phone()
    phone.page.evaluate(SHELVE, [path.removeprefix("/m/"), [tap]])
    phone.go(path).shows("Is that the same?", "#notice")
    assert not phone.key(starting("Put where played")).count()
    phone.tap(starting(answer))
    phone.settled()
    assert server.match(path)["entries"] == balls(kept)
