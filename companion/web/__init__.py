"""The Flask app: one blueprint for each part, and access control in one place."""

from pathlib import Path

from flask import Flask

from companion import limits
from companion.store import Store, data_folder
from companion.web import (
    access,
    assets,
    book,
    corrections,
    data,
    errors,
    filters,
    house_rules,
    joining,
    live,
    paper,
    scoring,
    starting,
    tally,
)
from companion.web.request import htmx

_PACKAGE = Path(__file__).resolve().parent.parent
_HOME = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent  # a wheel moves them inside


def create_app(store: Store | None = None, public_url: str = "", listening_on: str = "") -> Flask:
    app = Flask(__name__, template_folder=_HOME / "templates", static_folder=None)
    app.config.update(MAX_CONTENT_LENGTH=limits.FORM_BYTES, PUBLIC_URL=public_url, LISTENING_ON=listening_on)
    app.extensions.update(store=store or Store(data_folder()), live=live.Waiters())
    filters.install(app)
    htmx.init_app(app)
    assets.install(app, _HOME / "static")
    for part in (
        access,
        errors,
        joining,
        starting,
        scoring,
        corrections,
        paper,
        tally,
        house_rules,
        book,
        data,
    ):
        app.register_blueprint(part.pages)
    return app
