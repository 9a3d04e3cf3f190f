"""Reading what a browser holds of a run that is dealt ahead."""

from trainer.school.storage.codec import question_from

# The sealed text of the question that is up, or nothing on a run that stays with the server.
SEALED = """(pad) => {
    const queued = JSON.parse(localStorage.getItem("pocket-queue"))?.[pad.dataset.run];
    const pocket = queued ? { tally: queued } : JSON.parse(localStorage.getItem("pocket-run"));
    const inTab = JSON.parse(sessionStorage.getItem(`tally-${pad.dataset.run}`));
    return (location.pathname === "/pocket" ? pocket : inTab)?.tally.card.sealed;
}"""


def question_in(sealed):
    return question_from(sealed.split(" ", 2)[2])
