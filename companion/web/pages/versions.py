"""Versions of a match that an import set aside, and choosing between them."""

from contextlib import suppress

from flask import Blueprint, flash, render_template

from companion.matches import merging
from companion.matches.match import Match
from companion.store.matches import Broken, Conflict, Missing
from companion.web.request import Reply, form, load, see, store
from companion.web.taps import sender_of

pages = Blueprint("versions", __name__)


@pages.app_template_global()
def other_versions(match: Match) -> dict[str, Match]:
    return store().set_aside.of(match)


@pages.get("/set-aside")
def set_aside() -> Reply:
    matches = []
    for match_id in store().set_aside.match_ids():
        with suppress(Broken, Missing):
            if other_versions(store().matches.read(match_id)):
                matches.append(store().matches.summary(match_id))
    return render_template("history/set-aside.html", matches=matches)


@pages.get("/m/<match_id>/versions")
def compare(match_id: str) -> Reply:
    match = load(match_id)
    versions = [
        (version, theirs, merging.differences(match, theirs))
        for version, theirs in other_versions(match).items()
    ]
    return render_template("history/versions.html", match=match, versions=versions)


@pages.post("/m/<match_id>/versions")
def choose(match_id: str) -> Reply:
    sent = form()
    with store().database.writing():
        match, version = load(match_id), sent.get("version", "")
        if not (theirs := other_versions(match).get(version)):
            flash("That version is no longer set aside.")
        elif "both" in sent:
            flash("This is now a match of its own, and both count.")
            return see("scorecard.scorecard", match_id=store().set_aside.count_both(version, theirs))
        else:
            try:
                store().set_aside.use(match, theirs, sender_of(sent)._replace(device=None))
                flash("This is the version that counts now. Undo in the match takes that back.")
                return see("scorecard.scorecard", match_id=match_id)
            except Conflict:
                flash("The match has moved on since you looked. Compare them again.")
    return see(".compare", match_id=match_id)
