// @ts-nocheck
// Paints the parts of pad.html. It decides nothing.
import { flagOverflow, isTouch } from "./dom.js";
import { Felt } from "./felt/felt.js";
import { teachingParts } from "./lesson.js";
import * as verdicts from "./verdicts.js";

// So that a bounced Enter cannot press the summary's first button.
const SUMMARY_UNARMED_MS = 600;
const WORDY_LENGTH = 140; // characters, past which a phone sets a question smaller

export class Screen {
  constructor(root, run, signal) {
    this.root = root;
    this.felt = new Felt(this.part("picture"), signal);
    this.box = this.part("box");
    this.box.value = "";
    this.box.inputMode = isTouch() ? "none" : "decimal";
    Object.assign(root.dataset, { run, state: "loading" });
    root.classList.toggle("touch", isTouch());
    this.say([]);
    this.showWaiting(0, "", "");
  }

  part(id) {
    return this.root.querySelector(`#${id}`);
  }

  // One of loading, ready, asking, missed, waiting, over and replaying.
  get state() {
    return this.root.dataset.state;
  }

  set state(state) {
    this.root.dataset.state = state;
  }

  showStanding({ house, answered, right, length, summary, isLesson }) {
    const score = right === null || !answered ? "" : `${right}/${answered} right`;
    const left = length && !summary ? `${length - answered} to go` : "";
    this.part("house").textContent = house;
    const place = summary ? "" : `${answered + 1} of ${length}`;
    this.part("tally").textContent = isLesson ? place : [score, left].filter(Boolean).join(" · ");
    this.root.classList.toggle("lesson", Boolean(isLesson));
  }

  // With no question, an empty table under the run's title.
  showQuestion(question, { title, emptyTable }) {
    for (const part of ["call", "situation", "ask"]) this.part(part).textContent = question?.[part] ?? "";
    this.part("heading").textContent = question?.heading || title;
    this.part("teaching").replaceChildren(...(question?.teaching ? teachingParts(question.teaching) : []));
    const isWritten = question?.picture === "";
    this.root.classList.toggle("written", isWritten);
    this.root.classList.toggle("watched", question?.kind === "watch");
    this.root.classList.toggle("wordy", isWritten && question.ask.length > WORDY_LENGTH);
    if (!isWritten) this.felt.show(question?.picture ?? emptyTable);
    this.part("picture").setAttribute("aria-label", question?.pictureInWords || "The table");
    this.part("hint").hidden = !question?.hasKey;
    this.part("cut").hidden = !question?.cuttable;
    this.root.classList.toggle("unasked", !question);
    this.root.dataset.number = question?.number ?? "";
  }

  showReady({ briefing: [length, task] }) {
    this.part("situation").textContent = length;
    this.part("ask").textContent = task;
  }

  showMiss(verdict, answered) {
    this.part("situation").textContent = verdict.situation;
    this.say(verdicts.miss(verdict), answered);
  }

  // A clock stops a run in mid-answer, so the keys still to come are given no button to press.
  showSummary({ summary, seconds }, ways, goOn, replay) {
    const sheet = this.part("summary");
    sheet.replaceChildren(...verdicts.summary(summary, ways, goOn, replay).filter(Boolean));
    sheet.focus({ preventScroll: true });
    if (!seconds) setTimeout(() => sheet.querySelector(".enter")?.focus(), SUMMARY_UNARMED_MS);
  }

  showKeys(layout, keys, placeholder) {
    this.root.dataset.keys = layout;
    const shown = this.part("keys").children;
    const isSame = shown.length === keys.length && keys.every((key, at) => key === shown[at]);
    if (!isSame) this.part("keys").replaceChildren(...keys);
    this.part("keys").classList.remove("more");
    this.box.placeholder = placeholder;
  }

  giveBack(typed) {
    this.box.value = typed;
    this.box.select();
  }

  say(parts, answered = "") {
    this.part("verdict").replaceChildren(...parts.filter(Boolean));
    this.part("verdict").dataset.answered = answered;
    this.root.toggleAttribute("data-explaining", Boolean(this.part("verdict").querySelector(".working, .key")));
  }

  addNotices(notices, tone = "advice") {
    this.part("verdict").append(...notices.flatMap((notice) => verdicts.note(notice, tone)));
  }

  // Answers that are still on the device. `words` are given only when they are held up, and `why`.
  showWaiting(count, words, why) {
    this.root.dataset.waiting = count;
    Object.assign(this.part("waiting"), { textContent: words, title: why });
    if (!words) this.part("verdict").querySelector(".held-up")?.remove();
  }

  clearTrouble() {
    this.part("verdict").querySelector(".trouble")?.remove();
  }

  flagOverflows() {
    flagOverflow(this.part("verdict"));
    if (this.root.classList.contains("written")) flagOverflow(this.part("keys"));
  }
}
