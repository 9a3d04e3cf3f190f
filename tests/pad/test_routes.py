"""The pad's routes serve only the code that the server itself gives out."""

import pytest
from starlette.applications import Starlette
from starlette.routing import Route
from starlette.testclient import TestClient

from trainer.errors import RefusedError
from trainer.ui.pad.assets import ADDRESS
from trainer.ui.parts.cookies import COOKIE
from trainer.ui.shell.server import ROUTES

POSTED = {
    route.path
    for route in ROUTES
    if isinstance(route, Route) and route.path.startswith("/pad/") and "POST" in route.methods
}
FROM_ANY_CODE = {"/pad/deliver", "/pad/seen", "/pad/session"}


@pytest.mark.parametrize("path", sorted(POSTED))
def test_a_tab_with_other_code_is_told_before_its_message_is_read(path):
    tab = TestClient(Starlette(routes=ROUTES), cookies={COOKIE: path})
    others = [{}, {"Pad-Code": "/pad/00000000"}]
    served = [{"Pad-Code": ADDRESS}, *(others if path in FROM_ANY_CODE else [])]
    for headers in served:
        with pytest.raises(RefusedError, match="could not be read"):
            tab.post(path, json=[], headers=headers)
    for headers in [] if path in FROM_ANY_CODE else others:
        reply = tab.post(path, json=[], headers=headers)
        assert (reply.status_code, reply.json()["isOutdated"]) == (503, True)
