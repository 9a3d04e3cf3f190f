// @ts-nocheck
// The line above the pad: whose practice it is, what is waiting, and whether it will work with no connection.

import { element } from "../dom.js";
import { reloadButton } from "../leaving.js";
import { whyStopped } from "../offline/rules.js";
import { counted } from "../outbox.js";

const PLAIN_HTTP = "Keep this tab open. On plain HTTP it goes on offline, but cannot be reopened offline.";
const NO_ROOM = "This device's storage is full or switched off, so keep this page open until no answers are waiting.";
const NO_COPY = "This browser has not let the page be kept, so it will not open with no connection.";
const NOT_KEPT = "The questions could not be kept on this device, so it will have none if reopened with no connection.";
const NOT_ANSWERING = "This device's storage is not answering.";
const SHARED = "On a shared device, offline practice ends when the browser closes.";
const TOO_OLD = "This browser is too old for all but practice. The rest needs iOS 17.";

// The test by which page_ending.html sends a browser here from any other page.
export const IS_TOO_OLD = !("unicodeSets" in RegExp.prototype);

const reload = reloadButton();
const part = (id) => document.getElementById(id);

// `copy` is "made", "coming" or "failed". `problem` outranks any other notice.
export function showStatus({ supply, queue, queued, outbox, copy, problem, wayOn, isUnread }) {
  if (!part("notice")) return; // holding.js has emptied the page
  const isFailing = isUnread || outbox.device.isFailing;
  const held = supply && !whyStopped(supply.terms.rules) ? supply.stock.cards.length : 0;
  const isStocked = supply?.note.wasFull && held > 0;
  const isSaved = supply?.isSaved && queue?.isSaved !== false;
  const isReady = isStocked && isSaved && supply.terms.isOwnDevice && !isFailing && copy === "made";
  const hands = held && supply.stock.cards.filter((card) => card.opensHand).length; // rolls would give away the seven
  const stocked = supply?.terms.hand ? counted(hands, "more hand") : counted(held, "question");
  const questions = element("span", "", `${isReady ? "Ready offline · " : ""}${stocked}`);
  if (isReady) questions.dataset.testid = "offline-ready";
  const { length: waiting } = outbox.waiting;
  part("visitor").textContent = supply?.terms.visitor ?? "Account";
  part("today").textContent = supply && queue ? dayInWords(queue, queued) : "";
  part("held").replaceChildren(supply ? questions : "");
  const none = outbox.isUnread ? "" : "Nothing waiting";
  part("outbox").textContent = waiting ? `${counted(waiting, "answer")} waiting` : none;
  part("outbox").classList.toggle("stuck", Boolean(waiting && outbox.trouble));
  const words = [IS_TOO_OLD && TOO_OLD, problem || notice(supply, outbox, copy, isFailing)].filter(Boolean).join(" ");
  const needsReload = [NOT_ANSWERING, outbox.isBarred && outbox.trouble].some((why) => why && words.includes(why));
  const key = wayOn ?? (needsReload && reload);
  const shown = part("notice");
  // Drawn anew, a button would lose a tap that is under way, and the words would be read out again.
  if ((shown.firstChild?.textContent ?? "") === words && (shown.lastElementChild ?? false) === key) return;
  shown.replaceChildren(...[words, key].filter(Boolean));
}

function dayInWords({ left, note }, queued) {
  const more = left.filter((run) => run !== queued).length;
  const here = queued && `Today: ${more ? `this, then ${counted(more, "more part")}` : "the last part here"}.`;
  const elsewhere = note.elsewhere.length && `Needs a connection: ${note.elsewhere.join(", ")}.`;
  return [here, elsewhere].filter(Boolean).join(" ") || "Today's session is done. This is extra practice.";
}

function notice(supply, { othersWaiting, waiting, isBarred, isUnsaved, trouble }, copy, isFailing) {
  if (isBarred && waiting.length) return trouble;
  if (isUnsaved) return NO_ROOM;
  if (isFailing) return NOT_ANSWERING;
  const others =
    othersWaiting &&
    `${counted(othersWaiting, "answer")} from another sign-in will wait here until its owner signs in.`;
  return [others, whyNotReady(supply, copy)].filter(Boolean).join(" ");
}

function whyNotReady(supply, copy) {
  if (!isSecureContext) return PLAIN_HTTP;
  if (copy === "failed") return NO_COPY;
  if (supply && !supply.isSaved) return NOT_KEPT;
  return supply && !supply.terms.isOwnDevice ? SHARED : "";
}
