"""/pocket: the pad on a light page of its own, which is the same for everyone."""

import json
from functools import cache
from urllib.parse import parse_qsl

from starlette.requests import Request
from starlette.responses import FileResponse, HTMLResponse, JSONResponse
from starlette.routing import Route

from trainer import VERSION
from trainer.errors import UnreadableError
from trainer.identity import identity_of
from trainer.school.access.people import identify_or_admit
from trainer.school.classes.houses import houses_for
from trainer.school.coursework.qualifying.rule_changes import bring_in_rule_changes
from trainer.school.practice.course import has_begun
from trainer.school.practice.dealing_ahead import (
    cards_still_valid,
    open_ahead,
    open_shooters,
    proof_of,
)
from trainer.school.storage.codec import plan_text
from trainer.ui.pad import assets
from trainer.ui.pad.messages import PocketRequest, PocketView
from trainer.ui.pad.pocket_queue import open_stock, queue_view
from trainer.ui.pad.posting import posted
from trainer.ui.pad.routes import opened_view, with_holder
from trainer.ui.pad.view import rack_view
from trainer.ui.parts.address import PracticeQuery, TableQuery
from trainer.ui.parts.cookies import COOKIE, NO_COOKIE, guest_token, set_token
from trainer.ui.parts.course.day_plan import Today
from trainer.ui.parts.house_picker import houses_matter
from trainer.ui.parts.practice.plans import hand_plan, house_named, open_run
from trainer.ui.parts.services import database
from trainer.ui.parts.visitor import usual_house, zone_named

_OWN = assets.FOLDER / "pocket"
_ASK_EACH_TIME = {"Cache-Control": "no-cache"}
_NOT_MODULES = ("mount.js", "worker.js")


def _offer_cookie(request: Request) -> JSONResponse:
    """Give a token to a browser that has none, since the pocket's page never does.

    Nobody is admitted until it comes back, or a browser that refuses cookies would add a guest
    with every try.
    """
    response = JSONResponse({"error": NO_COOKIE, "isCookieOffered": True}, 403)
    set_token(response, guest_token(request))
    return response


def _read_link(query: str) -> PracticeQuery | TableQuery:
    """Read the settings of /table if they name a level, and otherwise those of practice."""
    settings = dict(parse_qsl(query))
    if "audition" in settings:
        raise UnreadableError("An audition is marked by the school, so it cannot be kept offline.")
    return TableQuery.read(settings) if "level" in settings else PracticeQuery.read(settings)


def _open(request: Request, message: PocketRequest) -> JSONResponse:
    if not (token := request.cookies.get(COOKIE)):
        return _offer_cookie(request)
    db, link = database(), _read_link(message.query)
    bring_in_rule_changes(db)
    actor = identify_or_admit(db, token)
    houses = houses_for(db, actor)
    house = house_named(link.house, houses) if link.house else usual_house(actor)
    today = Today(db, actor, house, zone_named(message.zone))
    holds_the_day = not message.query and has_begun(db, actor, today.zone)
    if isinstance(link, TableQuery):
        run_id = open_shooters(db, actor, hand_plan(db, actor, link), house)
    else:
        run_id = open_stock(today) if holds_the_day else open_run(db, actor, link, house, houses)
    opening = open_ahead(db, actor, run_id)
    run, opened = opening.run, opened_view(request, actor, opening)
    # The cards that a device holds stay good while this stays the same and their run is kept.
    edition = identity_of(
        version=(VERSION, assets.ADDRESS),
        person=actor.id,
        plan=plan_text(run.plan),
        house=run.house.fingerprint,
        sets=opened["rules"]["setsStamp"],
        script=opening.is_scripted and run.id,
    )
    view: PocketView = {
        **opened,
        "edition": edition,
        "proof": proof_of(opening),
        "holdsGood": bool(message.held and cards_still_valid(db, actor, message.held)),
        "visitor": actor.name,
        "rack": rack_view(run.house),
        "showsHouse": houses_matter(actor, house.name, is_linked=bool(link.house)),
        "queue": queue_view(request, today, message.queued) if holds_the_day else None,
    }
    return with_holder(view)


@cache
def _html() -> str:
    scripts = (
        path
        for path in assets.FOLDER.rglob("*.js")
        if path.name not in _NOT_MODULES and path.parent.name != "pack"
    )
    modules = sorted(path.relative_to(assets.FOLDER).as_posix() for path in scripts)
    app = {"code": assets.ADDRESS, "school": COOKIE, "kinds": assets.FIRST_KINDS}
    first = assets.imported_by(
        ["pocket/pocket.js", *(f"answers/{kind}.js" for kind in assets.FIRST_KINDS)]
    )
    preloads = (f'<link rel="modulepreload" href="{assets.ADDRESS}/{each}">' for each in first)
    return (_OWN / "page.html").read_text(encoding="utf-8") % {
        "code": assets.ADDRESS,
        "app": json.dumps(app | {"files": [*modules, "pocket/icon.png"]}),
        "preloads": "\n".join(preloads),
        "style": assets.STYLE,
        "pad": (assets.FOLDER / "pad.html").read_text(encoding="utf-8"),
    }


def _page(_request: Request) -> HTMLResponse:
    return HTMLResponse(_html(), headers=_ASK_EACH_TIME)


def _worker(_request: Request) -> FileResponse:
    return FileResponse(_OWN / "worker.js", media_type="text/javascript", headers=_ASK_EACH_TIME)


def _manifest(request: Request) -> JSONResponse:
    """Serve the web app manifest, which opens with the settings of the page that it came from."""
    icon = {"src": f"{assets.ADDRESS}/pocket/icon.png", "sizes": "512x512", "type": "image/png"}
    manifest = {
        "name": "Craps Dealer Trainer",
        "short_name": "Craps",
        "start_url": f"/pocket?{request.url.query}".rstrip("?"),
        "scope": "/",
        "display": "standalone",
        "background_color": "#faf8f2",
        "theme_color": "#faf8f2",
        "icons": [icon | {"purpose": "any maskable"}],
    }
    return JSONResponse(manifest, media_type="application/manifest+json")


ROUTES = [
    Route("/pocket", _page),
    Route(f"{assets.ADDRESS}/pocket.html", _page),  # for a copy that must match its scripts
    Route("/pocket-worker.js", _worker),
    Route("/pocket.webmanifest", _manifest),
    posted("pocket", PocketRequest, _open, at_once=2),
]
