"""Apps that one test after another borrows, since compiling an app's routes takes longer than most tests."""

from companion.web import attach_store, create_app

_free, _lent = [], []


def borrow(store):
    """Return an app that serves this book, and remembers nothing of the last one."""
    if _free:
        app, extensions = _free.pop()
        app.extensions = dict(extensions)
        attach_store(app, store)
    else:
        app = create_app(store)
        extensions = dict(app.extensions)
    _lent.append((app, extensions))
    return app


def return_all():
    _free.extend(_lent)
    _lent.clear()
