"""Reading what a browser holds of a run that is dealt ahead."""

from trainer.school.storage.codec import question_from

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


def question_in(sealed):
    return question_from(sealed.split(" ", 2)[2])
