"""The one secret that lets a device in. Links, cookies and the short code all come from it."""

import hmac
import re
import secrets
from base64 import urlsafe_b64encode
from typing import NamedTuple

from companion.errors import Unavailable
from companion.store import Store

_CODE_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"  # none that looks like another
CODE_LENGTH = 6


class TableKey(NamedTuple):
    secret: str

    @classmethod
    def of(cls, store: Store) -> "TableKey":
        """Return the book's key, or the last known if the database is unreadable, so the host can restore."""
        try:
            store.last_key = store.settings.get("key") or cls._first(store)
        except Unavailable:
            if not store.last_key:
                raise
        return cls(store.last_key)

    @classmethod
    def _first(cls, store: Store) -> str:
        with store.database.writing():
            return str(store.settings.get("key") or cls.reset(store).secret)

    @classmethod
    def reset(cls, store: Store) -> "TableKey":
        store.settings.put("key", secret := secrets.token_hex(32))
        store.last_key = secret
        return cls(secret)

    def _digest(self, purpose: str) -> bytes:
        return hmac.digest(self.secret.encode(), purpose.encode(), "sha256")

    def _token(self, purpose: str) -> str:
        return urlsafe_b64encode(self._digest(purpose)[:15]).decode()

    @property
    def host(self) -> str:
        """The host's key, for a link or an Authorization header."""
        return self._token("host")

    @property
    def host_cookie(self) -> str:
        return self._token("host cookie")

    @property
    def invitation(self) -> str:
        return self._token("invitation")

    @property
    def cookie(self) -> str:
        return self._token("cookie")

    def watching(self, match_id: str) -> str:
        return self._token(f"watch {match_id}")

    def watching_competition(self, competition_id: str) -> str:
        return self._token(f"competition {competition_id}")

    @property
    def code(self) -> str:
        return "".join(
            _CODE_LETTERS[byte % len(_CODE_LETTERS)] for byte in self._digest("code")[:CODE_LENGTH]
        )

    def is_code(self, typed: str) -> bool:
        return is_secret(re.sub(r"[\s-]", "", typed).upper(), self.code)


def is_secret(given: str, expected: str) -> bool:
    return hmac.compare_digest(given.encode(errors="replace"), expected.encode())
