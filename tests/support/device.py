"""Reading what a browser holds or has delivered of a run that is dealt ahead, and hindering it."""

from sqlalchemy import select

from trainer.school.storage.codec import question_from
from trainer.school.storage.tables.practice import attempts

_TALLY = """(pad) => {
    const queued = JSON.parse(localStorage.getItem("pocket-queue"))?.[pad.dataset.run];
    const pocket = queued ? { tally: queued } : JSON.parse(localStorage.getItem("pocket-run"));
    const inTab = JSON.parse(sessionStorage.getItem(`tally-${pad.dataset.run}`));
    return (location.pathname === "/pocket" ? pocket : inTab)?.tally;
}"""
# The sealed text of the question that is up, or nothing on a run that stays with the server.
SEALED = f"(pad) => ({_TALLY})(pad)?.card.sealed"
# A device writes down its place a moment after it shows a question.
IS_KEPT = f"(pad) => !(({_TALLY})(pad)?.answered + 1 < pad.dataset.number)"
BLOCK_STORAGE = """for (const name of ["localStorage", "sessionStorage", "indexedDB"])
    Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
"""
FILL_STORAGE = """Storage.prototype.setItem = IDBObjectStore.prototype.put = () => {
    throw new DOMException("", "QuotaExceededError");
};
"""


def question_in(sealed):
    return question_from(sealed.split(" ", 2)[2])


def stop_deliveries(page):
    """Blocks them, and returns what lifts the block. A route would also turn off the cache."""
    tools = page.context.new_cdp_session(page)
    tools.send("Network.enable")
    tools.send("Network.setBlockedURLs", {"urls": ["*/pad/deliver"]})
    return tools.detach


def stored(db, *columns, **where):
    found = select(*attempts.c[columns]).filter_by(**where).order_by(*attempts.primary_key)
    with db.reading() as sql:
        return [tuple(row) for row in sql.execute(found)]
