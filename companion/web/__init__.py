"""The Flask app. A package for each part has its blueprint, and the modules here are what they share."""

import pkgutil
import secrets
from importlib import import_module
from pathlib import Path

from flask import Flask

from companion import limits
from companion.store import Store, data_folder
from companion.transfer.old_jobs import open_book
from companion.web import assets, filters, live
from companion.web.request import Sessions, answer_probe, htmx, tell_of_redirect

_PACKAGE = Path(__file__).resolve().parent.parent
HOME = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent  # a wheel moves them inside
SERVER_ONLY = {"backups", "competition_watching", "joining", "watching"}


def attach_store(app: Flask, store: Store) -> None:
    waiters = live.Waiters()
    store.database.listeners.append(waiters.wake)
    app.extensions.update(store=store, live=waiters)


def create_app(
    store: Store | None = None, public_url: str = "", listening_on: str = "", pocket: bool = False
) -> Flask:
    app = Flask(__name__, template_folder=HOME / "templates", static_folder=None)
    app.config.update(
        MAX_CONTENT_LENGTH=limits.FORM_BYTES,
        PUBLIC_URL=public_url,
        LISTENING_ON=listening_on,
        POCKET=pocket,
        SECRET_KEY=secrets.token_hex(),  # it signs only the message that follows a redirect
        SESSION_COOKIE_SAMESITE="Lax",
        SESSION_COOKIE_SECURE=bool(public_url),
    )
    app.session_interface = Sessions()
    attach_store(app, store or open_book(data_folder()))
    filters.install(app)
    htmx.init_app(app)
    app.after_request(tell_of_redirect)
    assets.install(app, HOME / "static")
    modules = [import_module(found.name) for found in pkgutil.walk_packages(__path__, f"{__name__}.")]
    for pages in dict.fromkeys(module.pages for module in modules if hasattr(module, "pages")):
        if pages.name not in (SERVER_ONLY if pocket else {"pocket"}):
            app.register_blueprint(pages)
    app.before_request(answer_probe)  # after the guard
    return app
