"""What templates may use."""

import re
import unicodedata
from collections.abc import Collection, MutableMapping
from datetime import datetime, timedelta
from typing import Any

from flask import Flask
from flask.templating import Environment
from markupsafe import Markup

from companion import limits
from companion.games import GAMES, title_of
from companion.games.words import count, date_words, ordinal, sentence
from companion.web.forms import form, own_address
from companion.web.request import store
from companion.web.screens import SCREENS

_FROM_RIGHT = {"R", "AL", "RLO", "RLE"}


class _Templates(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> dict[str, Any]:
        """Jinja's own ChainMap is walked in Python at every import of a macro, which slows each tap."""
        return {**self.globals, **(d or {})}


def install(app: Flask) -> None:
    app.jinja_environment = _Templates
    app.jinja_options = {"trim_blocks": True, "lstrip_blocks": True, "cache_size": -1}
    app.jinja_env.filters.update(
        count=count,
        ordinal=ordinal,
        sentence=sentence,
        title_of=title_of,
        naming=naming,
        when=when,
        minutes_ahead=lambda moment: moment.utcoffset() // timedelta(minutes=1),
        qr=qr,
    )
    app.jinja_env.globals.update(
        games=GAMES,
        pocket=app.config["POCKET"],
        screens=SCREENS,
        limits=limits,
        known_players=lambda: store().summaries.players(),
        form=form,
        own_address=own_address,
    )
    app.context_processor(lambda: {"why": str(form.refusal or "")})


def naming(text: str, players: Collection[str]) -> str:
    """Keep a right-to-left name from pulling the figures beside it out of order."""
    if text.isascii():
        return text
    from_right = [name for name in players if _FROM_RIGHT & set(map(unicodedata.bidirectional, name))]
    if not from_right:
        return text
    # In one pass and longest first, since one name may be the start of another.
    names = "|".join(map(re.escape, sorted({*players}, key=len, reverse=True)))
    return re.sub(
        rf"\u2068[^\u2069]*\u2069|(?<!\w)(?:{names})(?!\w)",
        lambda found: f"\u2068{found[0]}\u2069" if found[0] in from_right else found[0],
        text,
    )


def when(moment: datetime, with_time: bool = True) -> Markup:
    """As it was on the players' own clock, so that a match has one date wherever it is read."""
    words = date_words(moment) + f", {moment:%H:%M}" * with_time
    return Markup('<time datetime="{}">{}</time>').format(moment.isoformat(), words)


def qr(url: str, title: str) -> Markup:
    import segno  # the pocket edition has it only once it prints

    drawing = segno.make(url).svg_inline(omitsize=True, light="#fff", border=3, svgclass="qr", lineclass=None)
    return Markup('<span role="img" aria-label="{}">{}</span>').format(title, Markup(drawing))
