"""The routes that lead to the OpenID Connect provider and back. Imported only when there is one."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from urllib.parse import urlsplit

import anyio
import httpx2
from authlib.integrations.starlette_client import OAuth, StarletteOAuth2App
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import RedirectResponse

from trainer.errors import RefusedError
from trainer.school.access.people import NotAllowedError, hashed
from trainer.school.accounts import sign_on
from trainer.school.accounts.sign_ins import Browser
from trainer.school.accounts.sign_on import Identity
from trainer.ui.parts.account.provider import Provider
from trainer.ui.parts.cookies import COOKIE
from trainer.ui.parts.network import public_address
from trainer.ui.parts.services import database

PATIENCE_SECONDS = 8

_log = logging.getLogger(__name__)
_TLS = httpx2.create_ssl_context()  # one for each request would hold up the event loop


async def depart(request: Request, provider: Provider) -> RedirectResponse:
    browser, state = Browser(request.cookies.get(COOKIE, "")), request.query_params.get("state", "")
    await run_in_threadpool(sign_on.trip_of, database(), browser, state)
    if (public := public_address()) and urlsplit(public).hostname != request.url.hostname:
        # The browser would come back to that name without this one's cookie.
        raise RefusedError(f"To sign in with {provider.name}, open the trainer at {public}.")
    with _asking(provider):
        there = await _client(provider).create_authorization_url(
            _callback(request),
            state=state,
            nonce=_secret("nonce", browser, state),
            code_verifier=_secret("verifier", browser, state),
            prompt="login",  # the provider may still remember whoever sat here last
        )
    return _to(there["url"])


async def come_back(request: Request, provider: Provider) -> RedirectResponse:
    query = request.query_params
    if error := query.get("error"):  # some providers send no state with it
        _log.warning("Sign-on was refused: %.100r %.300r", error, query.get("error_description"))
        raise NotAllowedError("The sign-on service did not sign you in. Nothing has changed.")
    browser, state = Browser(request.cookies.get(COOKIE, "")), query.get("state", "")
    trip = await run_in_threadpool(sign_on.trip_of, database(), browser, state)
    with _asking(provider):
        client = _client(provider)
        token = await client.fetch_access_token(
            _callback(request),
            code=query["code"],
            code_verifier=_secret("verifier", browser, state),
        )
        claims = await client.parse_id_token(token, _secret("nonce", browser, state))
        if not claims or not claims["sub"]:
            raise ValueError("The provider sent no ID token with a subject.")
    name, email = (str(claims.get(key) or "") for key in ("name", "email"))
    identity = Identity(provider.issuer, str(claims["sub"]), name, email)
    ticket = await run_in_threadpool(sign_on.finish, database(), browser, state, identity)
    return _to(
        f"/enter?cookie={ticket}{'&kept=yes' * trip.on_own_device}" if ticket else "/account"
    )


def _client(provider: Provider) -> StarletteOAuth2App:
    """Make a client. A new one asks for the metadata, so nobody is sent to a dead provider."""
    client: StarletteOAuth2App = OAuth().register(
        "provider",
        client_id=provider.client_id,
        client_secret=provider.client_secret,
        server_metadata_url=f"{provider.issuer}/.well-known/openid-configuration",
        client_kwargs={
            "scope": "openid profile email",
            "code_challenge_method": "S256",
            "verify": _TLS,
        },
    )
    return client


@contextmanager
def _asking(provider: Provider) -> Iterator[None]:
    """Limit the time that the block takes, and turn any failure of it into a plain message."""
    try:
        with anyio.fail_after(PATIENCE_SECONDS):
            yield
    except Exception as error:  # a malformed reply can raise nearly anything inside Authlib
        _log.warning("Sign-on with %s failed: %r", provider.issuer, error)
        raise RefusedError(
            f"Signing in with {provider.name} is not working just now. Use your password, "
            "try again later, or ask your instructor for a slip."
        ) from error


def _secret(use: str, browser: Browser, state: str) -> str:
    """Derive a trip's nonce or verifier from the browser's token, which any process is sent."""
    return hashed(f"{use} {state} {browser.token}")


def _callback(request: Request) -> str:
    return f"{public_address() or str(request.base_url).rstrip('/')}/sign-on/callback"


def _to(address: str) -> RedirectResponse:
    return RedirectResponse(address, 303, {"Cache-Control": "no-store"})
