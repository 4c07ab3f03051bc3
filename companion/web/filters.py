"""What templates may use."""

import re
import secrets
import unicodedata
from collections.abc import Iterable
from datetime import datetime

import segno
from flask import Flask
from markupsafe import Markup, escape

from companion import limits
from companion.games import GAMES, title_of
from companion.games.hooks.teaching import MARKS_KEY
from companion.games.words import count, date_words, ordinal, sentence
from companion.web.screens import SCREENS


def install(app: Flask) -> None:
    app.jinja_options = {"trim_blocks": True, "lstrip_blocks": True, "cache_size": -1}
    app.jinja_env.filters.update(
        count=count,
        ordinal=ordinal,
        sentence=sentence,
        title_of=title_of,
        naming=naming,
        when=when,
        marked=marked,
        qr=qr,
    )
    app.jinja_env.globals.update(
        games=GAMES,
        pocket=app.config["POCKET"],
        screens=SCREENS,
        limits=limits,
        marks_key=MARKS_KEY,
        once=lambda: secrets.token_hex(6),
    )


def naming(text: str, players: Iterable[str]) -> str:
    """Keep a right-to-left name from pulling the figures beside it out of order."""
    for name in () if text.isascii() else players:
        if {"R", "AL", "RLO", "RLE"} & set(map(unicodedata.bidirectional, name)):
            text = text.replace(name, f"\u2068{name}\u2069")
    return text


def when(moment: datetime, with_time: bool = True) -> Markup:
    """A script rewrites it in the phone's own time zone."""
    if with_time:
        words = f"{date_words(moment)}, {moment:%H:%M}"
        return Markup('<time datetime="{}">{}</time>').format(moment.isoformat(), words)
    return Markup('<time datetime="{}" data-day>{}</time>').format(moment.isoformat(), date_words(moment))


def marked(text: str) -> Markup:
    return Markup(re.sub(r"\[(reading|house)\]", r'<span class="tag">[\1]</span>', str(escape(text))))


def qr(url: str, title: str) -> Markup:
    drawing = segno.make(url).svg_inline(omitsize=True, light="#fff", border=3, svgclass="qr", lineclass=None)
    return Markup('<span role="img" aria-label="{}">{}</span>').format(title, Markup(drawing))
