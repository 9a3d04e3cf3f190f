// The line above the pad: whose practice it is, what is waiting, and whether it will work with no connection.
import { counted } from "../ahead/outbox.js";
import { whyStopped } from "../ahead/rules.js";
import { element } from "../dom.js";

const PLAIN_HTTP = "Keep this tab open. On plain HTTP it goes on offline, but cannot be reopened offline.";
const NO_ROOM = "This device's storage is full or switched off, so keep this page open until no answers are waiting.";
const NO_COPY = "This browser has not let the page be kept, so it will not open with no connection.";

const part = (id) => document.getElementById(id);

// `copy` is "made", "coming" or "failed". `problem` outranks any other notice.
export function showStatus({ pack, outbox, copy, problem }) {
  const held = pack && !whyStopped(pack.terms.rules) ? pack.stock.cards.length : 0;
  const isStocked = pack?.note.wasFull && held > 0;
  const isReady = isStocked && pack.isSaved && copy === "made";
  const questions = element("span", "", `${isReady ? "Ready offline · " : ""}${counted(held, "question")}`);
  if (isReady) questions.dataset.testid = "offline-ready";
  const { length: waiting } = outbox.waiting;
  part("visitor").textContent = pack?.terms.visitor ?? "Account";
  part("held").replaceChildren(pack ? questions : "");
  part("outbox").textContent = waiting ? `${counted(waiting, "answer")} waiting` : "Nothing waiting";
  part("outbox").classList.toggle("stuck", Boolean(waiting && outbox.trouble));
  part("notice").textContent = problem || notice(pack, outbox, copy);
}

function notice(pack, { othersWaiting, waiting, isBarred, isUnsaved, trouble }, copy) {
  if (isBarred && waiting.length) return trouble;
  if (isUnsaved || (pack && !pack.isSaved)) return NO_ROOM;
  if (othersWaiting)
    return `${counted(othersWaiting, "answer")} from another sign-in will wait here until its owner signs in.`;
  if (!isSecureContext) return PLAIN_HTTP;
  return copy === "failed" ? NO_COPY : "";
}
