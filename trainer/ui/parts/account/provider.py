"""The school's OpenID Connect provider, as the environment gives it."""

import os
import re
from dataclasses import dataclass, field

from trainer.errors import UnreadableError

_PREFIX = "CRAPS_TRAINER_OIDC_"
_NEEDED = ("ISSUER", "CLIENT_ID", "CLIENT_SECRET")
_ISSUER = re.compile(
    r"(https://[^\s/?#@]+|http://(localhost|127\.0\.0\.1|\[::1\])(:\d+)?)(/[^\s?#]*)?"
)


@dataclass(frozen=True)
class Provider:
    issuer: str
    client_id: str
    client_secret: str = field(repr=False)
    name: str


def provider() -> Provider | None:
    """Read the provider's settings, or return None if sign-on is off. Refuse half of them."""
    given = {key: os.environ.get(_PREFIX + key, "").strip() for key in (*_NEEDED, "NAME")}
    if not any(given.values()):
        return None
    if missing := [_PREFIX + key for key in _NEEDED if not given[key]]:
        raise UnreadableError(
            f"Sign-on is only partly set up. Set {' and '.join(missing)}, "
            f"or unset every {_PREFIX} variable."
        )
    issuer = given["ISSUER"].rstrip("/")
    if not _ISSUER.fullmatch(issuer) or "/.well-known/" in issuer:
        raise UnreadableError(
            f'{_PREFIX}ISSUER cannot be "{issuer}". Write it like https://login.example, '
            "with https and without /.well-known/openid-configuration."
        )
    name = given["NAME"] or "your work account"
    return Provider(issuer, given["CLIENT_ID"], given["CLIENT_SECRET"], name)
