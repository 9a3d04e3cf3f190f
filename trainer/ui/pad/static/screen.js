// @ts-nocheck
// Paints the parts of pad.html. It decides nothing.
import { flagOverflow, isTouch, setChildren, setText, update } from "./dom.js";
import { Felt } from "./felt/felt.js";
import { teachingParts } from "./lesson.js";
import * as verdicts from "./verdicts.js";

// So that a bounced Enter cannot press the summary's first button.
const SUMMARY_UNARMED_MS = 600;
const MANY_KEYS = 7; // which a phone sets four to a row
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
    update(this.root.dataset, { state });
  }

  showStanding({ house, answered, right, length, summary, isLesson = false }) {
    const score = right === null || !answered ? "" : `${right}/${answered} right`;
    const left = length && !summary ? `${length - answered} to go` : "";
    setText(this.part("house"), house);
    const place = summary ? "" : `${answered + 1} of ${length}`;
    setText(this.part("tally"), isLesson ? place : [score, left].filter(Boolean).join(" · "));
    this.root.classList.toggle("lesson", isLesson);
  }

  // With no question, an empty table under the run's title. A summary hides the table, which is left as it is.
  showQuestion(question, { title, emptyTable, summary }) {
    for (const part of ["call", "situation", "ask"]) setText(this.part(part), question?.[part] ?? "");
    setText(this.part("heading"), question?.heading || title);
    this.part("teaching").replaceChildren(...(question?.teaching ? teachingParts(question.teaching) : []));
    const isWritten = question?.picture === "";
    this.root.classList.toggle("written", isWritten);
    this.root.classList.toggle("watched", question?.kind === "watch");
    this.root.classList.toggle("wordy", isWritten && question.ask.length > WORDY_LENGTH);
    if (!(isWritten || summary)) this.felt.show(question?.picture ?? emptyTable);
    this.part("picture").setAttribute("aria-label", question?.pictureInWords || "The table");
    update(this.part("hint"), { hidden: !question?.hasKey });
    update(this.part("cut"), { hidden: !question?.cuttable });
    this.root.classList.toggle("unasked", !question);
    this.root.classList.toggle("ahead", false);
    this.root.dataset.number = question?.number ?? "";
  }

  // The last verdict will come in mid-question, and must not move the table under a thumb.
  keepRoomForVerdict() {
    this.root.classList.toggle("ahead", true);
  }

  showReady({ briefing: [length, task] }) {
    setText(this.part("situation"), length);
    setText(this.part("ask"), task);
  }

  showMiss(verdict, answered) {
    setText(this.part("situation"), verdict.situation);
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
    update(this.root.dataset, { keys: layout });
    setChildren(this.part("keys"), keys);
    this.part("keys").classList.toggle("many", keys.length >= MANY_KEYS);
    this.part("keys").classList.toggle("more", false);
    update(this.box, { placeholder });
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
    update(this.part("waiting"), { textContent: words, title: why });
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
