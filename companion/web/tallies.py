"""The page that adds up a paper game: a new one, one that is saved, or one that is booked in advance."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import timedelta
from urllib.parse import urlencode

from flask import flash, render_template, request, url_for
from msgspec import structs

from companion.errors import Refusal
from companion.games import GAMES
from companion.games.game import Game
from companion.games.values import Position
from companion.games.words import date_words
from companion.matches.agreement import Setup, new_setup
from companion.matches.log import Log, Start
from companion.matches.match import Match, before_play, replay
from companion.matches.order import other_first
from companion.store.matches import new_id
from companion.web.request import Reply, form, names, now, see, short_hash, store, time_typed, wants_fragment


@dataclass(frozen=True)
class Booking:
    """What a tally is for."""

    setup: Setup
    keep: Callable[[Match], Reply]  # saves the finished match, or raises a Refusal
    label: str = ""  # such as "The Ashes, match 2"
    back: str = ""  # the page that it came from
    needs_overs: bool = False
    is_fixed: bool = True  # the names and rules are agreed, and are not asked for
    saved: Match | None = None  # the match that it replaces, if any
    typed: dict[str, str] = field(default_factory=dict)  # what its form starts with

    @property
    def game(self) -> Game:
        return GAMES[self.setup.game]


@dataclass
class Sum:
    """As much as could be made of the form."""

    start: Position
    match: Match | None = None
    fault: str = ""
    doubts: list[str] = field(default_factory=list)
    earlier: Match | None = None  # what this same form saved before, with other figures


def page(booking: Booking) -> Reply:
    """Answers a GET with the form, and a POST with its sum or by saving it."""
    is_post = request.method == "POST"
    typed = form() if is_post else booking.typed
    added = _add_up(booking, typed, is_blank=not is_post and not (booking.saved and booking.saved.on_paper))
    saving = is_post and "save" in typed
    if saving and not added.fault:
        try:
            return _save(booking, added, typed)
        except Refusal as why:
            added.fault = str(why)
    facts = {"booking": booking, "game": booking.game, "typed": typed, "sum": added, "match": booking.saved}
    facts["action"] = _own_address()
    if wants_fragment():
        return render_template("tally/following.html", **facts)
    return render_template("tally/tally.html", **facts), 422 if saving else 200


def _own_address() -> str:
    path = url_for(str(request.endpoint), **(request.view_args or {}))
    return f"{path}?{urlencode(request.args)}" if request.args else path


def _add_up(booking: Booking, typed: dict[str, str], is_blank: bool) -> Sum:
    tallying, added = booking.game.paper.tally, Sum(_start(booking.setup))
    try:
        setup = _setup(booking, typed)
        added.start = _start(setup)
        if is_blank:
            return added
        match = replay(new_id(), Log.begin(Start(setup, tuple(tallying.read(typed, added.start)))))
        added.match, added.doubts = match, list(tallying.doubts(typed, match.state))
        if setup.started > now() + timedelta(days=1):
            added.doubts.append(f"Is the date right? {date_words(setup.started)} has not come yet.")
        if booking.needs_overs and match.result:
            tallying.require_overs(match.state)
    except Refusal as why:
        added.fault = str(why)
    return added


def _start(setup: Setup) -> Position:
    return before_play("", Log.begin(Start(setup))).state


def _setup(booking: Booking, typed: dict[str, str]) -> Setup:
    base = structs.replace(booking.setup, started=time_typed(typed, booking.setup.started))
    if booking.is_fixed or "first" in typed:  # a fixed form may come back to correct what it saved
        return other_first(base) if typed.get("first") == base.players[1] else base
    chosen = {name: typed[name] for name in base.rules if name in typed}
    rules = base.rules | chosen | booking.game.paper.tally.rules(typed)
    agreed = new_setup(base.game, names(typed), rules, base.started)
    return structs.replace(base, players=agreed.players, rules=agreed.rules)


def _save(booking: Booking, added: Sum, typed: dict[str, str]) -> Reply:
    match = added.match
    if not match or not match.result:
        raise Refusal("There is no result yet. Fill in the rest, then save.")
    if "once" in typed and not booking.saved:
        match = replay(_id_for(match, added, typed), match.log)
        if store().matches.exists(match.id):
            flash("This game was already saved.")
            return see("scorecard.scorecard", match_id=match.id)
    if booking.label and typed.get("label", booking.label) != booking.label and typed["save"] != "another":
        raise Refusal(f"That match has been entered meanwhile. Save again if this is {booking.label}.")
    reply = booking.keep(match)
    for doubt in added.doubts[:3]:  # they travel in a cookie
        flash(doubt)
    return reply


def _id_for(match: Match, added: Sum, typed: dict[str, str]) -> str:
    """One form is one game, however often it is sent. With other figures, only the player knows which."""
    matches = store().matches
    first, another = short_hash(typed["once"]), short_hash(typed["once"], _gist(match))
    if not matches.exists(first):
        return first
    earlier = matches.read(first)
    if _gist(earlier) == _gist(match):
        return first
    if typed["save"] == "another" or matches.exists(another) or matches.is_deleted(first):
        return another
    added.earlier = earlier
    raise Refusal(
        f"You saved this tally before, as {earlier.headline}. Is this a correction, or another game?"
    )


def _gist(match: Match) -> tuple[object, ...]:
    return match.players, match.setup.rules, match.log.entries, f"{match.setup.started:%Y-%m-%d %H:%M}"
