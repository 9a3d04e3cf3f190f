"""The routes that change a browser's cookie, which a Streamlit page cannot do itself."""

from importlib import import_module

from starlette.requests import Request
from starlette.responses import RedirectResponse
from starlette.routing import Route

from trainer.errors import RefusedError
from trainer.school.access import people
from trainer.school.access.names import as_username
from trainer.school.access.people import Person, Role
from trainer.school.accounts import sign_ins
from trainer.school.accounts.tickets import Purpose, SpentError
from trainer.ui.parts.account.provider import provider
from trainer.ui.parts.cookies import COOKIE, LEFT, WAITING_GUEST, guest_token, set_token
from trainer.ui.parts.services import database


def _enter(request: Request) -> RedirectResponse:
    query, old_token = request.query_params, request.cookies.get(COOKIE, "")
    purpose = Purpose.LINK if Purpose.LINK in query else Purpose.COOKIE
    kept = "kept" in query
    try:
        new = sign_ins.enter(database(), purpose, query.get(purpose, ""), old_token, kept=kept)
    except SpentError:
        return _to("/account?spent=yes")
    page = "/account" if "unlinked" in query else _first_page(new.person)
    response = _to("/account?changed=yes" if "changed" in query else page)
    set_token(response, new.token, kept=kept)
    if new.displaced_a_guest:
        set_token(response, old_token, name=WAITING_GUEST)
    return response


def _first_page(person: Person) -> str:
    if person.username != as_username(person.name):
        return "/account"  # a namesake has the plain username, so they must be shown theirs
    return "/classes" if person.role is Role.INSTRUCTOR else "/"


def _leave(request: Request) -> RedirectResponse:
    """Give a signed-out browser a guest's token, and send it to the account page.

    The page has ended the sign-in. This ends none, so a link from elsewhere can do no harm.
    """
    response = _to("/account")
    if not people.identify(database(), request.cookies.get(COOKIE, "")):
        set_token(response, guest_token(request))
        response.delete_cookie(WAITING_GUEST)
        response.set_cookie(LEFT, people.new_token())
    return response


async def _sign_on(request: Request) -> RedirectResponse:
    request.state.refusal_heading = "That sign-in did not go through"
    if not (chosen := provider()):
        raise RefusedError("This school signs in with passwords only.")
    from trainer.ui.shell import sign_on_routes  # Authlib is loaded only where it is used

    leg = sign_on_routes.depart if request.url.path == "/sign-on" else sign_on_routes.come_back
    return await leg(request, chosen)


def prepare_sign_on() -> None:
    """Check the provider's settings, and load Authlib now, before anyone could be kept waiting."""
    if provider():
        import_module("trainer.ui.shell.sign_on_routes")


def _to(path: str) -> RedirectResponse:
    return RedirectResponse(path, 303, {"Cache-Control": "no-store"})


ROUTES = [
    Route("/enter", _enter),
    Route("/leave", _leave),
    Route("/sign-on", _sign_on),
    Route("/sign-on/callback", _sign_on),
]
