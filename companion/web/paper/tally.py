"""The page that adds up a paper game: a new one, a saved one, or one for a contest or a fixture."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import timedelta
from functools import partial

from flask import abort, flash, redirect, render_template, request, url_for
from msgspec.structs import replace

from companion.actions import contests, matches, starting, tallies
from companion.actions.submission import Repeated
from companion.book.contest import Contest
from companion.competitions import actions as competitions
from companion.errors import Refusal
from companion.games import GAMES
from companion.games.values import Plain, Position
from companion.games.words import date_words
from companion.matches.agreement import Setup, new_setup
from companion.matches.log import Edit, Log, Start
from companion.matches.match import Match, before_play, replay
from companion.matches.names import spelling
from companion.matches.order import led_by, with_players
from companion.matches.summary import Summary
from companion.transfer import deleting
from companion.web.corrections.previews import propose
from companion.web.corrections.views import setup_form
from companion.web.forms import Typed, form, is_sent, redraws
from companion.web.paper import pages
from companion.web.request import Reply, game_at, load, see, store, wants_fragment


@dataclass(frozen=True)
class TallyTarget:
    """What a tally form is for: its set-up, and any contest, fixture or stored match that it goes into."""

    setup: Setup
    enter: tallies.Entering = lambda match: match
    label: str = ""  # such as "The Ashes, match 2"
    back: str = ""  # the page that it came from
    basis: Plain = field(default_factory=dict)
    check: Callable[[Position], None] | None = None  # refuses a result that a league cannot use
    is_fixed: bool = True  # the names and rules are agreed, and are not asked for
    saved: Match | None = None  # the match that it replaces, if any
    typed: Typed = field(default_factory=dict)  # what its form starts with


@dataclass
class Sum:
    """A tally form added up as far as it can be: its match if it replays, any fault, and any doubts."""

    start: Position
    match: Match | None = None
    fault: str = ""
    doubts: list[str] = field(default_factory=list)


@pages.route("/tally/<game>", methods=["GET", "POST"])
@redraws()
def tally(game: str) -> Reply:
    """Show or save the tally of a new game, of a `contest`'s next, or one to correct or finish `match`."""
    if form["match"]:
        saved = load(form["match"])
        if saved.result and not (saved.ends_on_paper or saved.setup.guessed or form["first"]):
            flash("This match was finished in the app, so there is nothing to tally.")
            return see("scoring.scorecard", match_id=saved.id)
        target = _in_place_of(saved)
    elif form["contest"]:
        contest = contests.load(store(), form["contest"])
        if contest.playing and not form["after"] and request.method == "GET":
            return see(".tally", game=game, match=contest.playing.id)
        target = _in_contest(contest)
    else:
        setup = starting.fresh_setup(store(), form.sent, game_at(game), ("", ""), {})
        names = {} if any(form.players) else starting.last_pair(store(), game_at(game))
        target = TallyTarget(setup, is_fixed=False, typed=names)
    return page(target) if target.setup.game == game else abort(404)


def _in_contest(contest: Contest) -> TallyTarget:
    ids = [match.id for match in contest.matches]
    after = form.pinned("after", ids[-1])
    then = Contest(contest.matches[: ids.index(after) + 1]) if after in ids else contest
    basis = form.drawn_from(tallies.place_in(then))
    return TallyTarget(
        starting.next_in_contest(store(), form.sent, then, then.next_players),
        partial(tallies.enter_in_contest, store(), form.sent, contest.id, form["save"] == "another"),
        label=tallies.label(contest, basis["number"]),
        back=url_for("setup.contest", contest_id=contest.id),
        basis=basis,
    )


def _in_place_of(saved: Match) -> TallyTarget:
    so_far = dict(saved.game.paper.tally.form(saved.state))
    if not (saved.on_paper or saved.setup.guessed) or form["first"]:
        return TallyTarget(saved.setup, basis=tallies.basis(saved), saved=saved, typed=so_far)
    typed = {**setup_form(saved), **so_far}
    return TallyTarget(saved.setup, basis=tallies.basis(saved), is_fixed=False, saved=saved, typed=typed)


def page(target: TallyTarget) -> Reply:
    """Answer a tally form's request: a GET with the form, and a POST by adding it up or by saving it."""
    typed, is_filled = form.filled(target.typed), target.saved and target.saved.ends_on_paper
    added = _add_up(target, typed, is_blank=request.method != "POST" and not is_filled)
    if is_sent() and form["save"]:
        return _save(target, added)
    added.fault = str(form.refusal or added.fault)
    return render_template(
        "paper/tally-following.html" if wants_fragment() else "paper/tally.html",
        target=target,
        game=GAMES[target.setup.game],
        typed=typed,
        sum=added,
        match=target.saved,
        is_repeated=isinstance(form.refusal, Repeated),
        twin_id=form.refusal.earlier_id if isinstance(form.refusal, tallies.AlreadyInBook) else None,
        why="",  # the sum says it
    )


def _add_up(target: TallyTarget, typed: Typed, is_blank: bool) -> Sum:
    tallying, added = GAMES[target.setup.game].paper.tally, Sum(_start(target.setup))
    try:
        setup = _setup(target, typed)
        added.start = _start(setup)
        if is_blank:
            return added
        match = replay("", Log.begin(Start(setup, tuple(tallying.read(typed, added.start)))))
        added.match, added.doubts = match, list(tallying.doubts(typed, match.state))
        if setup.started > form.sent.at + timedelta(days=1):
            added.doubts.append(f"Is the date right? {date_words(setup.started)} has not come yet.")
        if target.check and match.result:
            target.check(match.state)
    except Refusal as why:
        added.fault = str(why)
    return added


def _start(setup: Setup) -> Position:
    return before_play("", Log.begin(Start(setup))).state


def _setup(target: TallyTarget, typed: Typed) -> Setup:
    base = replace(target.setup, started=form.started(target.setup.started))
    if target.is_fixed:
        players = led_by(first := form["first"] or base.players[0], base.players)
        if spelling(first) != spelling(players[0]):
            raise Refusal(f"This is now {' v '.join(players)}. Check whose score is whose, then save.")
        return with_players(base, players)
    chosen = {name: typed[name] for name in base.rules if name in typed}
    tallying = GAMES[base.game].paper.tally
    guesses = tallying.guesses(typed)
    rules = base.rules | chosen | guesses | tallying.rules(typed)
    agreed = new_setup(base.game, (typed.get("player0", ""), typed.get("player1", "")), rules, base.started)
    return replace(base, players=agreed.players, rules=agreed.rules, guessed=tuple(guesses))


def _save(target: TallyTarget, added: Sum) -> Reply:
    match = added.match
    if added.fault or not match or not match.result:
        raise Refusal(added.fault or "There is no result yet. Fill in the rest, then save.")
    if form["save"] == "same":
        return _count_once(target, match, store().matches.summary(form["differs_from"]))
    reply = _correct(target.saved, match, target) if target.saved else _add(target, match)
    for doubt in added.doubts[:3]:  # they travel in a cookie
        flash(doubt)
    return reply


def _count_once(target: TallyTarget, match: Match, twin: Summary) -> Reply:
    """Keep one of two records of a game. A tally that has a place replaces an earlier one that has none."""
    if not (
        twin.id in [each.id for each in tallies.twins_of(store(), match)]
        or store().matches.is_deleted(twin.id)
    ):
        raise Refusal("These are no longer that game’s scores. Check them, then save.")
    is_loose = twin.on_paper and not (twin.contest or competitions.place_of(store(), twin.id))
    if not (is_loose and (target.back or target.saved)):
        flash("The book has this game, so the tally was not saved.")
        return see("scoring.scorecard", match_id=twin.id)
    with deleting.replacing(store(), twin.id):
        begun = target.saved.id if target.saved else ""
        try:
            match_id = begun or tallies.save(store(), form.sent, match, target.enter, True, None)[0]
        except Repeated as repeated:  # another phone has just started the contest's match
            match_id = begun = repeated.earlier_id
        if begun:
            matches.change(store(), form.sent, begun, lambda now: _replacing(now, match, target))
    flash("Saved. The earlier tally of this game is under Deleted matches in History.")
    return see("scoring.scorecard", match_id=match_id)


def _add(target: TallyTarget, match: Match) -> Reply:
    another = form["save"] == "another"
    try:
        match_id, is_new = tallies.save(
            store(), form.sent, match, target.enter, another, form["differs_from"]
        )
    except tallies.AlreadyInBook:
        raise
    except Repeated as repeated:
        earlier = load(repeated.earlier_id)
        if form["save"] == "correction" or earlier.status == "playing":
            return _correct(earlier, match, target)
        raise
    if not is_new:
        flash("This game was already saved.")
    elif target.back:
        flash(f"Saved: {match.verdict}.", "tallied")
    return (
        redirect(target.back, 303) if is_new and target.back else see("scoring.scorecard", match_id=match_id)
    )


def _correct(earlier: Match, match: Match, target: TallyTarget) -> Reply:
    edit = _replacing(earlier, match, target)
    if not earlier.result:
        tallies.check_is_new(store(), match, form["differs_from"])
    return propose(earlier, edit)


def _replacing(earlier: Match, match: Match, target: TallyTarget) -> Edit:
    why = f"That match has changed since this page was opened: {earlier.headline}."
    form.sent.check(tallies.basis(earlier), f"{why} Send this again to replace it.")
    rules = earlier.setup.rules if target.is_fixed else match.setup.rules
    setup = replace(match.setup, rules=rules, started=form.started(earlier.setup.started))
    return tallies.in_place_of(earlier, match, setup)
