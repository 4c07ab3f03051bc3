"""What templates may use."""

from collections.abc import MutableMapping
from datetime import datetime, timedelta
from typing import Any

from flask import Flask
from flask.templating import Environment
from markupsafe import Markup

from companion import limits
from companion.games import GAMES, title_of
from companion.games.words import count, date_words, naming, ordinal, rounded, sentence, sentences
from companion.web.forms import form, own_address
from companion.web.request import store
from companion.web.screens import SCREENS


class _Templates(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> dict[str, Any]:
        """Merge a template's globals into a plain dict, since Jinja's ChainMap slows every tap's macros."""
        return {**self.globals, **(d or {})}

    def preprocess(self, source: str, name: str | None = None, filename: str | None = None) -> str:
        """Add translate="no" to every <bdi>, since each holds a name that a browser must not translate."""
        return super().preprocess(source.replace("<bdi", '<bdi translate="no"'), name, filename)


def install(app: Flask) -> None:
    app.jinja_environment = _Templates
    app.jinja_options = {"trim_blocks": True, "lstrip_blocks": True, "cache_size": -1}
    app.jinja_env.filters.update(
        count=count,
        ordinal=ordinal,
        rounded=rounded,
        sentence=sentence,
        title_of=title_of,
        naming=naming,
        when=when,
        minutes_ahead=lambda moment: moment.utcoffset() // timedelta(minutes=1),
        qr=qr,
    )
    app.jinja_env.globals.update(
        games=GAMES,
        sentences=sentences,
        pocket=app.config["POCKET"],
        screens=SCREENS,
        limits=limits,
        known_players=lambda: store().summaries.players(),
        form=form,
        own_address=own_address,
    )
    app.context_processor(lambda: {"why": str(form.refusal or "")})


def when(moment: datetime, with_time: bool = True) -> Markup:
    """Show a time as it was on the players' own clock, so that a match has one date wherever it is read."""
    words = date_words(moment) + f", {moment:%H:%M}" * with_time
    return Markup('<time datetime="{}">{}</time>').format(moment.isoformat(), words)


def qr(url: str, title: str) -> Markup:
    import segno  # seldom wanted, and the pocket edition starts sooner without it

    drawing = segno.make(url).svg_inline(omitsize=True, light="#fff", svgclass="qr", lineclass=None)
    return Markup('<span role="img" aria-label="{}">{}</span>').format(title, Markup(drawing))
