"""The Flask app: a blueprint for each module of `pages`, and access control in one place."""

import pkgutil
import secrets
from importlib import import_module
from pathlib import Path

from flask import Flask

from companion import limits
from companion.store import Store, data_folder
from companion.web import access, assets, errors, filters, live, pages
from companion.web.request import htmx, let_scripts_follow

_PACKAGE = Path(__file__).resolve().parent.parent
HOME = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent  # a wheel moves them inside
SERVER_ONLY = {"backups", "competition_watching", "joining", "watching"}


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
    store, waiters = store or Store(data_folder()), live.Waiters()
    store.database.listeners.append(waiters.wake)
    app.extensions.update(store=store, live=waiters)
    filters.install(app)
    htmx.init_app(app)
    app.after_request(let_scripts_follow)
    assets.install(app, HOME / "static")
    parts = (
        part.name
        for part in pkgutil.iter_modules(pages.__path__)
        if not (pocket and part.name in SERVER_ONLY)
    )
    for module in (access, errors, *(import_module(f"{pages.__name__}.{part}") for part in parts)):
        app.register_blueprint(module.pages)
    return app
