"""Inviting a second phone, and joining."""

import re
import threading
import time

from flask import Blueprint, current_app, flash, redirect, render_template, request, url_for

from companion.store.table_key import TableKey, is_secret
from companion.web import access, network
from companion.web.forms import form
from companion.web.request import Reply, load, see, store

pages = Blueprint("joining", __name__)

WRONG_CODES_A_MINUTE = 5  # from one address
WRONG_CODES_IN_ALL = 30
_guessing = threading.Lock()


def _destination() -> str:
    """Return the form's `next` address if it is a page of this app, and otherwise the home page."""
    asked, home = form["next"], url_for("home.home")
    ours = re.fullmatch(rf"{re.escape(home)}(?!join)([\w-][\w/.-]*)(\?[\w%=&+.~-]*)?", asked, re.ASCII)
    return asked if ours and ".." not in ours[1] else home


def _go_on() -> Reply:
    return redirect(_destination(), 303)


@pages.route("/join", methods=["GET", "POST"])
def join() -> Reply:
    if request.method != "POST":
        return _go_on() if access.is_in() else render_template("joining/join.html", next=_destination())
    code, key = form["code"], TableKey.of(store())
    is_host = is_secret(code.strip(), key.host)
    with _guessing:
        wrong: list[tuple[float, str | None]] = current_app.extensions.setdefault("wrong codes", [])
        wrong[:] = [(when, address) for when, address in wrong if when > time.monotonic() - 60]
        from_here = sum(address == request.remote_addr for _, address in wrong)
        if from_here >= WRONG_CODES_A_MINUTE or len(wrong) >= WRONG_CODES_IN_ALL:
            why, status = "Too many wrong codes. Wait a minute, or scan the QR code instead.", 429
        elif is_host or key.is_code(code):
            access.let_in(is_host)
            return _go_on()
        else:
            wrong.append((time.monotonic(), request.remote_addr))
            why, status = "That is not this table’s code. Check it on the Invite page.", 403
    return render_template("joining/join.html", next=_destination(), code=code, why=why), status


@pages.get("/join/<invitation>")
def accept_invitation(invitation: str) -> Reply:
    key = TableKey.of(store())
    is_host = is_secret(invitation, key.host)
    if is_host or is_secret(invitation, key.invitation):
        access.let_in(is_host)
    elif not access.is_in():
        why = "This link has ended. Scan a new invitation, or type the code."
        return render_template("joining/join.html", next=_destination(), why=why), 403
    return _go_on()


@pages.get("/invite")
@pages.get("/m/<match_id>/invite")
def invite(match_id: str = "") -> Reply:
    addresses, asked = network.addresses(), request.args.get("at")
    return render_template(
        "joining/invite.html",
        match=load(match_id) if match_id else None,
        key=TableKey.of(store()),
        addresses=addresses,
        address=asked if asked in addresses else next(iter(addresses), None),
        shut_in=access.is_host() and network.is_local(current_app.config["LISTENING_ON"]),
    )


@pages.post("/reset-key")
def reset_key() -> Reply:
    TableKey.reset(store())
    access.let_in(as_host=True)
    flash("Every other device is signed out, and this is the new code.")
    return see(".invite")
