"""The one way to read a form, and to draw it again.

A form may carry `once`, its idempotency key, and `drawn`, what it was drawn from (parts/forms.html).
Actions get them in a `Submission`.
"""

from collections.abc import Callable
from contextlib import suppress
from datetime import datetime, timedelta, timezone, tzinfo
from functools import cached_property, wraps
from typing import Any, TypeVar, cast
from urllib.parse import urlencode

from flask import abort, make_response, redirect, request, url_for
from msgspec import DecodeError, Struct, json
from werkzeug.local import LocalProxy

from companion.actions.submission import Repeated, Stale, Submission
from companion.errors import Refusal
from companion.games import fields
from companion.games.values import Plain, Players
from companion.games.words import quoted
from companion.matches.agreement import read_time
from companion.matches.name_lists import NameList
from companion.store.matches import new_id
from companion.web import access
from companion.web.request import Reply, now

Fields = TypeVar("Fields", bound=Struct)
Typed = dict[str, str]
View = Callable[..., Reply]


class Form:
    """The fields that the current request has sent, in its query string and its body."""

    refusal: Refusal | None = None  # while it is being drawn again

    @cached_property
    def typed(self) -> Typed:
        """The non-blank fields sent. The last value wins, so a checkbox can follow its hidden "false"."""
        sent = dict((*request.args.items(multi=True), *request.form.items(multi=True)))
        return {name: value for name, value in sent.items() if value.strip()}

    def __getitem__(self, name: str) -> str:
        return self.typed.get(name, "")

    def read(self, kind: type[Fields]) -> Fields:
        return fields.read(kind, {name: self[name] for name in kind.__struct_fields__ if self[name]}, "field")

    def fields_not_in(self, kind: type[Struct], *others: str) -> Typed:
        """Return the fields sent that are not in `kind` or `others`, such as a game's rules or an entry's."""
        ours = {"once", "drawn", *kind.__struct_fields__, *others}
        return {name: value for name, value in self.typed.items() if name not in ours}

    @property
    def players(self) -> Players:
        return self["player0"], self["player1"]

    def started(self, otherwise: datetime) -> datetime:
        """Return the time in the `when` field, or `otherwise`, with its seconds, if it was left alone.

        Only a script sends `offset`, that date's minutes from UTC. Without it, a new day has the server's.
        """
        if not (when := self["when"]):
            return otherwise
        try:
            clock = datetime.fromisoformat(when).replace(tzinfo=None)
            if self["offset"]:
                zone: tzinfo | None = timezone(timedelta(minutes=int(self["offset"])))
            else:
                zone = (otherwise if clock.date() == otherwise.date() else clock.astimezone()).tzinfo
            typed = read_time(clock.replace(tzinfo=zone).isoformat())
        except (ValueError, OverflowError, OSError, Refusal):
            raise Refusal(f"The date must be a real one from 1900 to 2999, not {quoted(when)}.") from None
        return otherwise if typed == otherwise.replace(second=0, microsecond=0) else typed

    @cached_property
    def sent(self) -> Submission:
        drawn = {}
        with suppress(DecodeError, RecursionError):
            drawn = json.decode(self["drawn"] or "{}", type=Plain)
        return Submission(now(), access.device(), self["once"] or new_id(), (request.path, self.typed), drawn)

    def filled(self, initial: Typed) -> Typed:
        """Return the values for the form's boxes: what was posted, or else `initial` under the query's."""
        return self.typed if request.method == "POST" else initial | self.typed

    def drawn_from(self, basis: Plain) -> Plain:
        """Return the basis for a form to carry. A resent form keeps its own, updated by a Stale refusal."""
        told = self.refusal.changed if isinstance(self.refusal, Stale) else {}
        carried = self.sent.drawn | told if request.method == "POST" else {}
        return {name: carried.get(name, value) for name, value in basis.items()}

    def pinned(self, name: str, value: object) -> str:
        """Return a field, first redirecting a GET to put `value` in the URL, so Back shows the same thing."""
        if request.method == "GET" and not self[name]:
            abort(redirect(own_address(**{name: value}), 303))
        return self[name] or str(value)


form = cast(Form, LocalProxy(lambda: request.environ.setdefault("companion.form", Form())))


def own_address(**more: object) -> str:
    path, query = url_for(str(request.endpoint), **request.view_args or {}), request.args.to_dict() | more
    return f"{path}?{urlencode(query)}" if query else path


def redraws(page: View | None = None) -> Callable[[View], View]:
    """Decorate a view so that a Refusal draws `page` (or the view again) with the reason and the input."""

    def decorate(view: View) -> View:
        @wraps(view)
        def answer(**args: Any) -> Reply:
            try:
                return view(**args)
            except Refusal as why:
                form.refusal = why
            reply = make_response((page or view)(**args))
            if reply.status_code == 200:
                reply.status_code = 409 if isinstance(form.refusal, Stale | Repeated) else 422
            return reply

        return answer

    return decorate


def as_read(reader: Callable[[str], NameList], typed: str) -> NameList | Refusal:
    """Read a typed list of names, returning any refusal for parts/names-read.html to show."""
    try:
        return reader(typed)
    except Refusal as why:
        return why


def is_sent() -> bool:
    """Tell whether this request submits the form, and is not drawing it or redrawing it after a refusal."""
    return request.method == "POST" and not form.refusal
