"""Inviting a second phone, and joining."""

import re
import threading
import time

from flask import Blueprint, current_app, flash, redirect, render_template, request

from companion.store.table_key import TableKey, is_secret
from companion.web import access, network
from companion.web.request import Reply, form, load, see, store

pages = Blueprint("joining", __name__)

WRONG_CODES_A_MINUTE = 5  # from one address
WRONG_CODES_IN_ALL = 30
_guessing = threading.Lock()


def _destination() -> str:
    """Only ever a page of this app."""
    asked = form().get("next", "")
    return asked if re.fullmatch(r"/(?!join)([\w-]+[\w/.-]*)?", asked, re.ASCII) else "/"


def _go_on() -> Reply:
    return redirect(request.script_root + _destination(), 303)


@pages.route("/join", methods=["GET", "POST"])
def join() -> Reply:
    if request.method != "POST":
        return _go_on() if access.is_in() else render_template("joining/join.html", next=_destination())
    code = form().get("code", "")
    with _guessing:
        wrong: list[tuple[float, str | None]] = current_app.extensions.setdefault("wrong codes", [])
        wrong[:] = [(when, address) for when, address in wrong if when > time.monotonic() - 60]
        from_here = sum(address == request.remote_addr for _, address in wrong)
        if from_here >= WRONG_CODES_A_MINUTE or len(wrong) >= WRONG_CODES_IN_ALL:
            why, status = "Too many wrong codes. Wait a minute, or scan the QR code instead.", 429
        elif TableKey.of(store()).is_code(code):
            access.let_in()
            return _go_on()
        else:
            wrong.append((time.monotonic(), request.remote_addr))
            why, status = "That is not this table’s code. Check it on the Invite page.", 403
    return render_template("joining/join.html", next=_destination(), code=code, why=why), status


@pages.get("/join/<invitation>")
def accept_invitation(invitation: str) -> Reply:
    if is_secret(invitation, TableKey.of(store()).invitation):
        access.let_in()
    elif not access.is_in():
        why = "This invitation has ended. Scan a new one, or type the code."
        return render_template("joining/join.html", next=_destination(), why=why), 403
    return _go_on()


@pages.get("/invite")
@pages.get("/m/<match_id>/invite")
def invite(match_id: str = "") -> Reply:
    addresses, asked = _addresses(), request.args.get("at")
    return render_template(
        "joining/invite.html",
        match=load(match_id) if match_id else None,
        key=TableKey.of(store()),
        addresses=addresses,
        address=asked if asked in addresses else next(iter(addresses), None),
        is_host=access.is_host(),
        shut_in=access.is_host() and network.is_local(current_app.config["LISTENING_ON"]),
    )


def _addresses() -> list[str]:
    """Never localhost. The name by which this device came is known to work, so it is first."""
    if public_url := current_app.config["PUBLIC_URL"]:
        return [public_url]
    listening_on, port = current_app.config["LISTENING_ON"], request.environ["SERVER_PORT"]
    one_network = listening_on not in network.EVERY_NETWORK and not network.is_local(listening_on)
    hosts = [listening_on] if one_network else network.own_addresses()
    came_by = re.sub(r":\d+$", "", request.host).strip("[]")
    found = (
        [] if network.is_local(came_by) or came_by in ("", "0.0.0.0") else [f"http://{request.host[:300]}"]
    )
    return list(dict.fromkeys([*found, *(network.url_of(host, port) for host in hosts)]))


@pages.post("/reset-key")
def reset_key() -> Reply:
    TableKey.reset(store())
    flash("Every device is signed out, and this is the new code.")
    return see(".invite")
