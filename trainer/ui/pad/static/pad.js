// @ts-nocheck
// The loop: show a question, take the answer, show the verdict.
import { keepInAddress } from "./address.js";
import { afterPaint } from "./after_paint.js";
import { Unreadable } from "./amounts.js";
import { Clock } from "./clock.js";
import { cover, dismissIfOutage, watchCover } from "./cover.js";
import { element, setText } from "./dom.js";
import { Ear } from "./ear.js";
import { enterKey } from "./entry.js";
import { watchExam } from "./exam.js";
import { Focus } from "./focus.js";
import { follow } from "./following.js";
import { goAhead, UNREAD_MS } from "./going_ahead.js";
import { listen } from "./input.js";
import { Kept } from "./kept.js";
import { reloadButton } from "./leaving.js";
import { judgeCard, passOver } from "./lesson.js";
import { MarkedRun } from "./marked_run.js";
import { LocalRun } from "./offline/local_run.js";
import { outboxOf } from "./outbox.js";
import { replayRoll } from "./replay.js";
import { Screen } from "./screen.js";
import { OutOfStep, Refusal } from "./server.js";
import { Stopwatch } from "./stopwatch.js";
import { Strays } from "./strays.js";
import * as verdicts from "./verdicts.js";

const TICK_MS = 250;
const NOT_LOADED = "The table did not load.";

let current = null;

export function attach(root, data, kinds, tellPage) {
  if (current?.screen.root !== root || current.run !== data.run) {
    current?.detach();
    current = new Pad(root, data, kinds);
  }
  Object.assign(current, { tellPage, summaryButtons: data.summaryButtons, address: data.address });
  if (data.address) keepInAddress(data.address);
}

export const detach = () => current?.detach();

class Pad {
  isCutting = false;
  strays = new Strays();
  #life = new AbortController();
  clock = new Clock();
  stopwatch = new Stopwatch(() => this.#isTimeRunning);
  #unreadMiss = new Kept("unread-miss");
  #busy = false;
  #verdictDue = null; // while the next question is shown ahead of it, and nothing waits behind it
  #isHeldBack = false; // something does wait, and only in this page

  constructor(root, data, kinds) {
    const { run, rack, isLive, isExam, school } = data;
    const { signal } = this.#life;
    Object.assign(this, { run, rack, kinds, isExam, screen: new Screen(root, run, signal) });
    this.screen.part("house").hidden = !data.showsHouse;
    const onTrouble = (trouble) => this.#sayTrouble(trouble);
    const onWaiting = (count) => this.screen.showWaiting(count, "", "");
    // A page with no school behind it brings its own `server`.
    if (data.server) this.server = data.server;
    else if (data.isDealtAhead) this.server = new LocalRun(this, data, signal, onTrouble);
    else this.server = new MarkedRun(data, outboxOf(school), signal, onTrouble, onWaiting);
    this.focus = new Focus(root, this.screen.box, signal);
    this.ear = new Ear(this.screen, signal);
    listen(this, signal);
    watchCover((panel) => this.#onCover(panel), signal);
    document.addEventListener("visibilitychange", () => this.stopwatch.lap(), { signal });
    const ticker = setInterval(() => (root.isConnected ? this.#tick() : this.detach()), TICK_MS);
    signal.addEventListener("abort", () => clearInterval(ticker));
    this.resume();
    if (isLive) follow(this, signal);
    if (isExam) watchExam(this, signal);
  }

  detach() {
    this.#life.abort();
    this.setEntry(null);
    if (current === this) current = null;
  }

  enter() {
    const [{ state }, { isBounce }] = [this.screen, this.strays];
    if (state === "ready") this.exchange(async () => this.show(await this.server.send("start")));
    else if (state === "waiting" && !isBounce) this.view.wayOn?.();
    else if (state === "missed" && !isBounce) this.#goOn();
    else if (this.entry && !(isBounce && this.entry.answersWhenBlank)) this.#submitEntry();
  }

  submit(reply) {
    if (!reply || !this.entry || (this.#busy && !this.#verdictDue)) return;
    const { box } = this.screen;
    const asked = this.entry.question;
    const message = { ...reply, number: asked.number, millis: this.stopwatch.millis };
    const typed = box.value;
    this.strays.acted(reply.typed);
    box.value = ""; // what is typed from here on is for the next question
    if (this.isExam) this.screen.say([]); // "recorded" was said of the answer before
    return this.#afterVerdict(() => this.#send(asked, message, typed));
  }

  // The question on screen may be ahead of the last verdict. If that turns back from it, nothing is done.
  async #afterVerdict(act) {
    const [due, { question }] = [this.#verdictDue, this.entry];
    this.#verdictDue = null;
    if (due) {
      this.#isHeldBack = true;
      await due;
      this.#isHeldBack = false;
    }
    if (this.entry?.question === question) await act();
  }

  #send(asked, message, typed) {
    const next = this.server.nextCard?.question;
    if (next && this.kinds[next.kind]) {
      const ahead = () => goAhead(this, asked, message, next, typed);
      if (this.isExam) return ahead();
      // On a quick line, a miss would only make the next question flicker.
      if (this.server.isFar) {
        this.#verdictDue = this.exchange(ahead).finally(() => (this.#verdictDue = null));
        return;
      }
    }
    return this.exchange(async () => {
      try {
        const view = await this.server.deliver(message);
        this.#judge(view, asked);
        this.screen.addNotices(view.notices ?? []);
      } catch (error) {
        if (this.entry?.question === asked) this.screen.giveBack(typed);
        throw error;
      }
    });
  }

  // The question on screen is not the one that is up, and keys that are meant for it must answer no other.
  stopBefore(view, wayOn) {
    this.#takeIn(view, "missed");
    this.ear.say("");
    this.screen.box.value = "";
    this.#offerOnly(wayOn, "Enter to go on");
    this.screen.showQuestion(view.question, view);
  }

  askForKey() {
    if (this.screen.state !== "asking" || !this.entry?.question.hasKey) return;
    const { number } = this.entry.question;
    const sayKey = async () => this.screen.say(verdicts.keyNote((await this.server.send("hint", { number })).key));
    this.#afterVerdict(() => this.exchange(sayKey));
  }

  toggleCutting() {
    if (!this.entry?.question.cuttable) return;
    this.isCutting = !this.isCutting;
    this.screen.box.value = "";
    this.#offer(this.entry.question);
  }

  #submitEntry() {
    try {
      this.submit(this.entry.reply());
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      this.screen.say(verdicts.note(error.message, "advice"));
      this.screen.box.select();
    }
  }

  resume() {
    this.exchange(async () => {
      const isLoading = this.screen.state === "loading";
      if (isLoading) await this.server.recover?.();
      const unread = this.#unreadMiss.value;
      const view = await this.server.send("look");
      this.screen.say([]);
      if (isLoading && unread?.run === this.run && unread.question.number === view.answered) {
        if (unread.question.kind === "watch") await this.#load("watch");
        this.#showMiss({ ...view, verdict: unread.verdict }, unread.question);
      } else this.show(view);
      if (isLoading) this.focus.take();
      if (view.verdict) this.#judge(view, view.question);
      await this.#deliverWhatWaits(view.question);
    });
  }

  async #deliverWhatWaits(asked) {
    const reply = this.server.undeliveredTo?.(asked);
    if (!reply) return;
    const view = await this.server.deliver(reply);
    this.#judge(view, asked);
    await this.#deliverWhatWaits(view.question);
  }

  // One at a time: another that is asked for meanwhile is dropped.
  async exchange(talk) {
    if (this.#busy) return;
    this.#busy = true;
    try {
      await talk();
    } catch (error) {
      this.sayRefusal(error);
    } finally {
      this.#busy = false;
      this.screen.clearTrouble();
    }
  }

  #judge(view, asked) {
    const { verdict } = view;
    if (view.waiting) return this.#wait(view);
    if (view.isLesson && verdict) return judgeCard(this, view, asked);
    if (asked.kind === "roll") return this.show(view);
    if (!verdict || verdict.right) {
      const heard = this.ear.isHidingText ? asked.call : "";
      if (verdict) this.entry?.onRight();
      this.show(view);
      this.screen.say(verdict ? verdicts.rightAnswer(verdict, heard) : verdicts.unmarked(view), view.answered);
      return;
    }
    this.#unreadMiss.keepSoon({ run: this.run, question: asked, verdict });
    this.stopAtMiss(view, view.answered);
  }

  // Keys that were meant for the question on screen must not skip the miss.
  backToMiss(view, asked) {
    this.screen.box.value = "";
    this.#showMiss(view, asked);
    this.strays.turned({ bySurprise: this.stopwatch.millis > UNREAD_MS });
  }

  #showMiss(view, asked) {
    this.setEntry(null);
    this.screen.showQuestion(asked, view);
    if (asked.kind === "watch") this.#offer(asked); // its entry draws the table
    this.#judge(view, asked);
  }

  stopAtMiss(view, number, otherKey) {
    const { verdict } = view;
    this.#takeIn(view, "missed");
    this.ear.say("");
    this.screen.showMiss(verdict, number);
    this.entry?.showMiss?.(verdict);
    this.#offerOnly("Next", "Enter to go on", otherKey);
    this.screen.felt.reveal(verdict);
  }

  #goOn() {
    this.strays.acted();
    if (this.view.isLesson) return passOver(this);
    this.screen.box.value = "";
    this.screen.say([]);
    this.show({ ...this.view, secondsLeft: this.clock.secondsLeft }); // it ran while the miss was read
    if (this.view.isAgainstTheClock) this.server.noteShown();
  }

  // Where time decides a pass or a place, looking away does not stop it.
  get #isTimeRunning() {
    return Boolean(this.view?.isAgainstTheClock) || !(document.hidden || cover() || this.entry?.stopsTheClock);
  }

  show(view) {
    const { question, summary } = view;
    if (view.waiting) return this.#wait(view);
    if (question && !this.kinds[question.kind]) return this.#loadAndShow(view);
    if (this.screen.state === "waiting") this.screen.box.value = ""; // it was meant for an earlier question
    this.#takeIn(view, summary ? "over" : question ? "asking" : "ready");
    this.#unreadMiss.drop();
    this.screen.showQuestion(question, view);
    this.ear.say(view.isLesson ? "" : (question?.call ?? ""));
    if (question) {
      this.stopwatch.restart();
      this.#offer(question);
      afterPaint(() => this.prepareNext());
      this.#showTime();
    } else if (summary) {
      this.setEntry(null);
      if (!this.summaryButtons.length) this.tellPage({ run: this.run });
      const goOn = async (pressed) => {
        await this.server.finish?.();
        this.tellPage({ run: this.run, pressed });
      };
      this.screen.showSummary(view, this.summaryButtons, goOn, (roll) => replayRoll(this, roll));
    } else {
      this.screen.showReady(view);
      this.#offerOnly("Start", "Enter starts the clock");
    }
  }

  // In a live round there is nothing to press until the instructor goes on.
  #wait(view) {
    const { verdict } = view;
    this.#takeIn(view, "waiting");
    this.setEntry(null);
    this.ear.say("");
    this.screen.box.value = "";
    this.screen.showQuestion(view.question, view);
    if (view.wayOn) this.#offerOnly("Get new questions", "Enter to go on");
    else this.screen.showKeys("only", [], "");
    const marked = verdict?.right
      ? verdicts.note(`✓ Right: ${verdict.given}`, "right")
      : verdict && verdicts.miss(verdict);
    this.screen.say([...(marked ?? []), ...verdicts.note(view.waiting, "advice")], view.stage);
  }

  // The scripts of a whole table are large, so they wait until a hand is dealt.
  async #loadAndShow(view) {
    const { kind } = view.question;
    this.setEntry(null); // or the last question could be answered again meanwhile
    try {
      await this.#load(kind);
    } catch (error) {
      console.warn(error);
      return this.screen.say([...verdicts.note(NOT_LOADED, "advice"), reloadButton()]);
    }
    if (this.#life.signal.aborted) return;
    this.show(view);
    this.focus.take();
  }

  // A run that is over is not resumed, so a reload finds its summary only by the address.
  #takeIn(view, state) {
    this.view = view;
    this.strays.turned({ bySurprise: state === "over" && Boolean(view.seconds) && this.screen.state !== "loading" });
    this.screen.state = state;
    this.screen.showStanding(view);
    this.clock.set(view.summary ? null : view.secondsLeft);
    this.#showTime();
    if (view.summary && this.summaryButtons.length && this.address) keepInAddress({ run: this.run });
  }

  async prepareNext() {
    await this.server.fetchNext?.(this.view);
    const { picture, question } = (this.screen.state === "asking" && this.server.nextCard) || {};
    const kind = this.kinds[question?.kind];
    if (picture) this.screen.felt.prepare(kind?.opensOn?.(picture, question) ?? picture, kind?.pointsAt?.(question));
    // A failure to load is told of when its turn comes.
    if ((this.isExam || this.server.isFar) && question) this.#load(question.kind).catch(() => {});
  }

  async #load(kind) {
    this.kinds[kind] ??= await import(`./answers/${kind}.js`);
  }

  #offer(question) {
    this.present(this.kinds[question.kind].default(question, this));
    this.screen.part("cut").setAttribute("aria-pressed", this.isCutting && question.cuttable);
  }

  present(entry) {
    this.setEntry(entry);
    if (!entry.keepsTyping) this.screen.box.value = "";
    this.screen.showKeys(entry.layout, entry.keys(), entry.placeholder);
    entry.open?.();
  }

  setEntry(entry) {
    this.entry?.close?.();
    this.entry = entry;
  }

  #offerOnly(label, placeholder, otherKey) {
    this.setEntry(null);
    this.screen.felt.withdraw();
    const key = enterKey(() => this.enter(), label);
    this.screen.showKeys("only", [otherKey ? element("div", "ends", otherKey, key) : key], placeholder);
  }

  #showTime() {
    setText(this.screen.part("clock"), this.clock.face || this.entry?.clockFace || "");
  }

  #onCover(panel) {
    this.stopwatch.lap();
    if (!(panel && this.screen.state !== "over" && dismissIfOutage(panel))) this.focus.yieldTo(panel);
  }

  #tick() {
    this.#showTime();
    this.entry?.tick?.();
    this.screen.flagOverflows();
    this.focus.takeIfAdrift();
    if (this.clock.secondsLeft === 0) this.resume(); // the server may have given more time
  }

  sayRefusal(error) {
    if (!(error instanceof Refusal || error instanceof Unreadable)) throw error;
    this.screen.say([...verdicts.note(error.message, "advice"), error instanceof OutOfStep && reloadButton()]);
  }

  #sayTrouble(trouble) {
    const kept = this.#isHeldBack ? " Keep this page open." : this.server.hasUndelivered ? " Your answer is kept." : "";
    this.screen.say(verdicts.note(`${trouble}${kept} Trying again…`, "trouble"));
  }
}
