// @ts-check
// The live table: one whole roll, worked by hand and answered with the log of all that was done.
import { afterPaint } from "../after_paint.js";
import { button, element, flagOverflow, shortcut, update } from "../dom.js";
import { LiveFelt } from "../felt/live.js";
import { Controls } from "../table/controls.js";
import { Figure } from "../table/figure.js";
import { Hand } from "../table/hand.js";
import { Keeping } from "../table/keeping.js";
import { Keyboard } from "../table/keyboard.js";
import { nameOf } from "../table/marker.js";
import { Pointer } from "../table/pointer.js";
import { chequesInWords, guidance, howTo, placeholder } from "../table/prompts.js";
import { Talk } from "../table/talk.js";
import { Work } from "../table/work.js";
import { keyNote, note } from "../verdicts.js";
import callEntry from "./stick_call.js";

/** @import { Mark, Value } from "../table/marker.js" */
/** @import { QuestionView, RemarkView, RollSheet } from "../../messages.js" */
/** @typedef {QuestionView & Required<Pick<QuestionView, "picture" | "remarks">> & { sheet?: RollSheet, card?: string }} Roll */

const SECOND_PRESS_MS = 600; // Next roll, pressed again this soon, is the same press
const MOST_ACTIONS = 400; // as many as the grader reads

/** @type {(gesture: string, target: string) => string} The seat whose money an action picks up, if any. */
const served = (gesture, target) => (gesture === "set" || gesture === "hand" ? target.split(":")[0] : "");

class RollEntry {
  layout = "table";
  placeholder = "";
  #life = new AbortController();
  #nextPressedAt = performance.now();
  #isEnding = false;
  /** @type {Mark | null} The miss that is in sight. */
  #miss = null;
  /** @type {ReturnType<typeof callEntry> | null} The keys of the stick's call, until it is made. */
  #call = null;
  /** @type {Hand["held"]} What was in hand when the view last had its chance to follow. */
  #followed = null;
  #told = ""; // the line in the verdict's place
  #why = element("div", "why");

  /**
   * @param {Roll} question
   * @param {any} pad
   */
  constructor(question, pad) {
    this.question = question;
    this.pad = pad;
    this.sheet = question.sheet;
    this.felt = LiveFelt.on(pad.screen.felt);
    this.work = new Work(this.felt, question.picture, this.sheet);
    this.hand = new Hand(this.felt, new Figure(pad.screen.box), this);
    this.keyboard = new Keyboard(this.hand);
    this.controls = Controls.for(this.hand, pad.rack, [
      { label: "Cheques", letter: "C", press: () => this.#toggleCutting(), isLit: () => pad.isCutting },
      {
        label: "Undo",
        letter: "U",
        press: () => this.#undo(),
        isShown: () => !this.sheet,
        isLive: () => this.#canUndo,
      },
      { label: "Next roll", letter: "N", press: () => this.#nextRoll() },
    ]);
    this.leads = Boolean(this.sheet?.leads);
    this.talk = new Talk(question.remarks, {
      reply: (remark, reply) => this.act("reply", remark, reply),
      turnTo: (seat) => this.hand.reach(this.felt.seat(seat) ?? null),
    });
    const { number, card } = question;
    this.keeping = new Keeping({ run: pad.run, number }, { card, runKey: pad.server.runKey }, !this.sheet);
  }

  keys() {
    return [this.controls.node];
  }

  /** Lays the table, and works again whatever was done before a reload. */
  open() {
    const { screen, stopwatch, view } = this.pad;
    const { signal } = this.#life;
    const { log, heard, millis } = this.keeping.recover(view);
    screen.part("question").append(this.talk.node);
    const { ends } = this.controls;
    ends.hidden = false;
    if (!ends.isConnected) {
      screen.part("entry").append(ends);
      screen.felt.signal.addEventListener("abort", () => ends.remove());
    }
    new Pointer(this.hand, () => this.#isFree, signal);
    screen.root.addEventListener("pointerdown", () => this.keyboard.endSearch(), { signal, capture: true });
    addEventListener("pagehide", () => this.#keep(), { signal });
    stopwatch.restart(millis);
    const marks = log.map((action) => this.work.add(action));
    const isCalled = this.sheet ? log.some(([gesture], at) => gesture === "call" && marks[at].stands) : this.#hasCalled;
    this.#offerCall(!isCalled);
    this.#hear(
      this.talk.say(({ id, after }) => after <= this.work.standing.length || heard.includes(id)),
      this.question.call,
    );
    this.#show(marks.at(-1));
  }

  close() {
    this.#life.abort();
    for (const node of [this.talk.node, this.#why]) node.remove();
    this.controls.ends.hidden = true;
    this.pad.screen.root.classList.toggle("calling", false);
    this.pad.screen.part("question").classList.toggle("replying", false);
  }

  /** A miss stops a practice hand's clock, until the dealer's next action. */
  get stopsTheClock() {
    return Boolean(this.#miss);
  }

  get clockFace() {
    return this.pad.view.pace ? `${this.#secondsLeft} s` : "";
  }

  tick() {
    flagOverflow(this.talk.node);
    if (this.pad.view.pace && !this.#secondsLeft && this.#isFree) this.#end("The dice have moved on.");
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const { key, repeat } = event;
    if (key === "Tab" || /^F\d/.test(key)) return;
    event.preventDefault();
    if (!this.#isFree || (repeat && !/^(Arrow|Backspace)/.test(key))) return;
    if (key === "?") this.pad.ear.sayAgain();
    else if (key === "=") this.#toggleWhy();
    else if (this.#call) key === "Enter" ? this.makeCall() : this.#call.press(key);
    else if (!this.keyboard.press(event)) this.#press(key.toUpperCase());
  }

  /**
   * Logs an action and shows what comes of it. Gives whether the work may run on, which a miss stops.
   * @type {(gesture: string, target: string, value?: Value) => boolean}
   */
  act(gesture, target, value = null) {
    if (!this.#isFree) return false;
    const { log } = this.work;
    const mark = this.work.add([gesture, target, value, this.pad.stopwatch.millis]);
    if (mark.stands) this.felt.pickUp(served(gesture, target));
    if (gesture === "call") this.#offerCall(!mark.stands);
    this.#hear(this.talk.say(({ after }) => after <= this.work.standing.length));
    if (gesture === "next" && mark.stands) {
      this.#end(mark.says);
      return true;
    }
    this.#show(mark);
    this.#keep();
    // With no job left, the table is as the next roll will find it.
    if (this.sheet && !this.work.marker?.waiting) afterPaint(() => this.pad.prepareNext());
    if (log.length >= MOST_ACTIONS) this.#end("That roll had too many actions, so the dice have moved on.");
    else this.keeping.send(log);
    return mark.stands;
  }

  /** @param {string} words */
  advise(words) {
    this.#tell(words, "advice");
  }

  paint() {
    const { hand, keyboard, pad, work } = this;
    this.controls.paint(pad.isCutting);
    this.talk.paint(work.targetsOf("reply"));
    update(pad.screen.box, { placeholder: this.#call?.placeholder ?? placeholder(hand, keyboard) });
    pad.screen.root.dataset.actions = work.log.length;
    const waiting = work.marker?.waiting;
    const lead = waiting ? this.sheet?.jobs[waiting.job].lead : this.leads && "All done. Next roll.";
    const idle = this.leads ? howTo(waiting?.reaches[0], this.#due) : undefined;
    const aside = this.#call ? "" : guidance(hand, keyboard, idle);
    if (hand.held !== this.#followed) this.#follow();
    if (this.#miss) this.#tell(this.#miss.says, "given", hand.held && hand.held.tag !== this.#miss.at ? aside : "");
    else this.#tell(lead || (this.#call ? "Call the roll." : ""), "lead", aside);
  }

  /** The pay, bet or change that the table is asking for, if it leads. */
  get led() {
    const reach = this.leads ? this.work.marker?.waiting?.reaches[0] : undefined;
    return reach && ["pay", "set", "hand"].includes(reach[0]) ? reach : undefined;
  }

  /** Makes the stick's call, if it has yet to be made. Gives whether the work may run on. */
  makeCall() {
    const reply = this.#call?.reply();
    if (reply) return this.act("call", "", reply.typed);
    if (this.#call) this.advise("Call the roll first.");
    return !this.#call;
  }

  get #isFree() {
    return !this.#isEnding && !this.#life.signal.aborted;
  }

  /** What a screen reader is told beside the line: the cheques in hand, or else a new roll's call and table. */
  get #unseen() {
    const { hand, question, work } = this;
    if (hand.held) return chequesInWords(hand.held);
    return work.log.length ? "" : `${question.call} ${question.pictureInWords}`;
  }

  /** Where the next job is done, if the table leads. */
  get #due() {
    const waiting = this.leads && this.work.marker?.waiting;
    return waiting ? this.work.placeOf(...waiting.reaches[0]) : undefined;
  }

  get #canUndo() {
    return (this.work.log.at(-1)?.[0] ?? "undo") !== "undo";
  }

  get #hasCalled() {
    return this.work.targetsOf("call").length > 0;
  }

  get #secondsLeft() {
    return Math.max(0, Math.ceil(this.pad.view.pace - this.pad.stopwatch.millis / 1000));
  }

  /** @param {string} key */
  #press(key) {
    const { figure } = this.hand;
    const { isCutting, rack } = this.pad;
    if (key === "BACKSPACE") figure.erase();
    else if (key === "-") figure.toggleDrop();
    else if (!/^[\d.]$/.test(key)) this.controls.press(key) || (key.length === 1 && this.talk.press(key));
    else if (!isCutting || this.hand.held?.sort === "puck") figure.type(key);
    else if (rack[Number(key) - 1]) figure.cut(rack[Number(key) - 1]);
  }

  /** @param {Mark} [mark] */
  #show(mark) {
    const { felt, work } = this;
    this.#miss = mark?.says ? mark : null;
    this.pad.stopwatch.lap();
    this.#why.remove();
    const due = this.#due;
    felt.mark(due ? [due] : [], "due");
    const next = work.pointOut(mark) ?? due;
    if (next && this.leads) felt.bringIntoView([next]);
    this.paint();
  }

  /** Brings into view where the bet or the puck that has just been picked up is due to go. */
  #follow() {
    const { felt, hand, work } = this;
    this.#followed = hand.held;
    const step = hand.held === this.#due && work.marker?.waiting;
    if (step && ["move", "puck"].includes(step.reaches[0][0])) felt.bringIntoView([String(step.values[0])]);
  }

  /** @type {(words: string, tone: string, aside?: string) => void} */
  #tell(words, tone, aside = "") {
    const told = words + aside + this.#unseen;
    if (this.#told === told) return; // a screen reader would say it again
    this.#told = told;
    const why =
      tone === "given" && this.#miss?.step && button("why-key", () => this.#toggleWhy(), "Why ", shortcut("="));
    const line = element("p", "line", words && element("b", tone, tone === "given" ? `✗ ${words}` : words), " ", aside);
    this.pad.screen.say([line, element("p", "spoken", this.#unseen), why]);
  }

  // The working lies over the keys, so that the table stays where it is.
  #toggleWhy() {
    const step = this.#miss?.step;
    if (this.#why.isConnected || !(step && this.sheet)) return this.#why.remove();
    const { working, key } = this.sheet.jobs[step.job];
    const lines = element("ol", "working", ...working.map((line) => element("li", "", line)));
    const parts = [...note(this.#miss?.slip, "slip"), lines, ...(key ? keyNote(key) : [])];
    this.#why.replaceChildren(
      button("", () => this.#why.remove(), "Close"),
      ...parts,
    );
    this.pad.screen.root.append(Object.assign(this.#why, { role: "alert", tabIndex: 0 }));
  }

  /** @type {(remarks: RemarkView[], call?: string) => void} */
  #hear(remarks, call = "") {
    for (const { seat, after, tossed, isCash } of remarks) {
      const isServed = this.work.standing
        .slice(after)
        .some(([gesture, target]) => served(gesture, target) === `${seat}`);
      if (tossed && seat !== null && !isServed) this.felt.toss(seat, tossed, { cash: isCash });
    }
    if (remarks.length)
      this.pad.ear.say([call, ...remarks.map(({ speaker, words }) => `${speaker}: ${words}`)].join(" "));
  }

  /** @param {boolean} isUnmade */
  #offerCall(isUnmade) {
    const { screen } = this.pad;
    if (!this.question.rows) return;
    this.#call = isUnmade ? callEntry(this.question, { screen, enter: () => this.makeCall() }) : null;
    screen.box.value = "";
    screen.root.classList.toggle("calling", isUnmade);
    screen.part("keys").replaceChildren(...(this.#call?.keys() ?? []), this.controls.node);
    const next = button("call-and-next", () => this.#nextRoll(), "Next roll");
    screen.part("keys").querySelector(".ends")?.append(next);
  }

  #toggleCutting() {
    this.pad.isCutting = !this.pad.isCutting;
    this.hand.figure.clear();
    this.paint();
  }

  #undo() {
    this.keyboard.reset();
    this.act("undo", nameOf(this.work.log[this.work.log.length - 1]));
    this.#offerCall(!this.#hasCalled);
    this.paint();
  }

  // A player who has yet to speak does so before the dice can go.
  #nextRoll() {
    const [before, now] = [this.#nextPressedAt, performance.now()];
    if (now - before < SECOND_PRESS_MS) return;
    this.#nextPressedAt = now;
    const heard = this.talk.heard.length;
    if (!this.hand.commit() || this.talk.heard.length > heard) return;
    const said = this.talk.say(() => true);
    if (!said.length) return this.act("next", "");
    this.#hear(said);
    this.paint();
    this.#keep();
  }

  #keep() {
    this.keeping.keep({ log: this.work.log, heard: this.talk.heard, millis: this.pad.stopwatch.millis });
  }

  /** @param {string} notice shown with the next roll */
  async #end(notice) {
    const { pad } = this;
    this.#isEnding = true;
    await pad.submit({ typed: JSON.stringify(this.work.log) });
    this.#isEnding = false;
    if (pad.entry === this) return;
    afterPaint(() => this.keeping.drop());
    if (notice) pad.entry?.advise?.(notice);
  }
}

export default (/** @type {Roll} */ question, /** @type {unknown} */ pad) => new RollEntry(question, pad);
