// The loop: show a question, take the answer, show the verdict.
import { Unreadable } from "./amounts.js";
import { flagOverflow, isTouch, redraw } from "./dom.js";
import { enterKey } from "./entry.js";
import { holdFocus } from "./focus.js";
import { Refusal, Server } from "./server.js";
import { Stopwatch } from "./stopwatch.js";
import * as verdicts from "./verdicts.js";

// A second Enter this soon is a bounce: it must not skip a miss, or answer what is not yet read.
const BOUNCE_MS = 300;
const TICK_MS = 250;
const TOO_LATE = "Not counted: that one was answered in another tab, or time was up.";
const SPELLED_OUT = ["Loses", "No action"];

const entryMakers = {};
let current = null;

export async function attach(root, data, goOn) {
  await Promise.all(
    data.kinds.map(async (kind) => {
      entryMakers[kind] = (await import(`./answers/${kind}.js`)).default;
    }),
  );
  if (current?.root !== root || current.run !== data.run) {
    current?.detach();
    current = new Pad(root, data);
  }
  Object.assign(current, { goOn, summaryButtons: data.summaryButtons });
}

class Pad {
  isCutting = false;
  #life = new AbortController();
  #busy = false;
  #submittedAt = -BOUNCE_MS;
  #spelling = "";
  #deadline = null;

  constructor(root, { run, rack }) {
    Object.assign(this, { root, run, rack, box: root.querySelector("#box") });
    const { signal } = this.#life;
    this.server = new Server(run, signal, (trouble) => this.#sayTrouble(trouble));
    this.stopwatch = new Stopwatch(signal);
    this.box.value = "";
    this.box.inputMode = isTouch() ? "none" : "decimal";
    Object.assign(root.dataset, { run, state: "loading" });
    root.classList.toggle("touch", isTouch());
    root.addEventListener("keydown", (event) => this.#onKey(event), { signal });
    this.#part("hint").addEventListener("click", () => this.#askForKey(), { signal });
    this.#part("cut").addEventListener("click", () => this.#toggleCutting(), { signal });
    this.#part("picture").addEventListener(
      "click",
      ({ target }) => {
        const tags = target.closest("[data-bets]")?.dataset.bets ?? target.closest("[data-bet]")?.dataset.bet;
        if (tags) this.entry?.point(tags.split(","));
      },
      { signal },
    );
    const ticker = setInterval(() => {
      if (!root.isConnected) return this.detach();
      this.#tick();
      root.querySelectorAll(".areas, #verdict").forEach(flagOverflow);
    }, TICK_MS);
    signal.addEventListener("abort", () => clearInterval(ticker));
    this.claimFocus = holdFocus(root, this.box, signal);
    this.#resume();
  }

  detach() {
    this.#life.abort();
    if (current === this) current = null;
  }

  enter() {
    const bounced = performance.now() - this.#submittedAt < BOUNCE_MS;
    if (this.state === "ready") this.#exchange(async () => this.#show(await this.server.send("start")));
    else if (this.state === "missed" && !bounced) this.#goOn();
    else if (!(bounced && this.entry?.answersWhenBlank)) this.#submitEntry();
  }

  #submitEntry() {
    try {
      this.submit(this.entry?.reply());
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      this.#say(verdicts.note(error.message, "advice"));
      this.box.select();
    }
  }

  submit(reply) {
    if (!reply || this.#busy || !this.entry) return;
    const message = { ...reply, number: this.entry.question.number, millis: this.stopwatch.millis };
    const typed = this.box.value;
    this.#submittedAt = performance.now();
    this.#spelling = SPELLED_OUT.includes(reply.typed) ? reply.typed.slice(1).toUpperCase() : "";
    this.box.value = ""; // what is typed from here on is for the next question
    this.#exchange(async () => {
      try {
        this.#judge(await this.server.deliver(message));
      } catch (error) {
        this.box.value = typed;
        this.box.select();
        throw error;
      }
    });
  }

  markOnFelt(tags, mark = "marked") {
    for (const stack of this.root.querySelectorAll("[data-bet]")) {
      stack.classList.toggle(mark, tags.includes(stack.dataset.bet));
    }
  }

  get state() {
    return this.root.dataset.state;
  }

  #resume() {
    this.#say([]);
    this.#exchange(async () => {
      const undelivered = this.server.undelivered;
      this.#show(await this.server.send("look"));
      if (undelivered?.number === this.view.question?.number && undelivered) {
        this.#judge(await this.server.deliver(undelivered));
      } else if (this.view.verdict) this.#judge(this.view);
    });
  }

  async #exchange(talk) {
    if (this.#busy) return;
    this.#busy = true;
    try {
      await talk();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#say(verdicts.note(error.message, "advice"));
    } finally {
      this.#busy = false;
      this.root.querySelector(".trouble")?.remove();
    }
  }

  #judge(view) {
    const { verdict } = view;
    if (!verdict || verdict.right) {
      this.#show(view);
      const unmarked = view.tooLate ? TOO_LATE : "Answer recorded.";
      this.#say(verdict ? verdicts.rightAnswer(verdict) : verdicts.note(unmarked), view.answered);
      return;
    }
    this.#showStanding(view);
    this.#part("situation").textContent = verdict.situation;
    this.#say(verdicts.miss(verdict), view.answered);
    if (verdict.mustCorrect) {
      this.root.dataset.state = "correcting";
      this.#offer(this.entry.question);
      this.entry.amend(verdict);
    } else {
      this.root.dataset.state = "missed";
      this.#offerOnly("Next", "Enter to go on");
      this.markOnFelt(verdict.bets);
    }
  }

  #goOn() {
    this.box.value = "";
    this.#submittedAt = performance.now();
    this.#say([]);
    this.#show(this.view);
  }

  #show(view) {
    const { question, summary } = view;
    const isFirst = this.state === "loading";
    this.#showStanding(view);
    this.root.dataset.state = summary ? "over" : question ? "asking" : "ready";
    for (const part of ["call", "situation", "ask"]) this.#part(part).textContent = question?.[part] ?? "";
    this.#part("heading").textContent = question?.heading ?? view.title;
    redraw(this.#part("picture"), question?.picture ?? view.emptyTable);
    this.#part("picture").setAttribute("aria-label", question?.pictureInWords || "The table");
    this.#part("hint").hidden = !question?.hasKey;
    this.#part("cut").hidden = !question?.cuttable;
    this.root.dataset.number = question?.number ?? "";
    if (isFirst) this.claimFocus();
    if (question) {
      this.#offer(question);
      this.stopwatch.restart();
    } else if (summary) {
      this.entry = null;
      if (!this.summaryButtons.length) this.goOn("over");
      const parts = verdicts.summary(summary, this.summaryButtons, (way) => this.goOn(way));
      this.#part("summary").replaceChildren(...parts.filter(Boolean));
      setTimeout(() => this.root.querySelector("#summary .enter")?.focus(), 2 * BOUNCE_MS);
    } else {
      this.#part("situation").textContent = `${view.seconds} seconds`;
      this.#part("ask").textContent = "Give as many right answers as you can.";
      this.#offerOnly("Start", "Enter starts the clock");
    }
  }

  #showStanding(view) {
    this.view = view;
    const { answered, right, length, secondsLeft } = view;
    const score = right === null || !answered ? "" : `${right}/${answered} right`;
    const left = length && !view.summary ? `${length - answered} to go` : "";
    this.#part("house").textContent = view.house;
    this.#part("tally").textContent = [score, left].filter(Boolean).join(" · ");
    this.#deadline = secondsLeft === null || view.summary ? null : Date.now() + secondsLeft * 1000;
    this.#tick();
  }

  #offer(question) {
    this.entry = entryMakers[question.kind](question, this);
    if (!this.entry.keepsTyping) this.box.value = "";
    this.#setKeys(this.entry.layout, this.entry.keys(), this.entry.placeholder);
    this.#part("cut").setAttribute("aria-pressed", this.isCutting && question.cuttable);
  }

  #offerOnly(label, placeholder) {
    this.entry = null;
    this.#setKeys("only", [enterKey(() => this.enter(), label)], placeholder);
  }

  #setKeys(layout, keys, placeholder) {
    this.root.dataset.keys = layout;
    this.#part("keys").replaceChildren(...keys);
    this.box.placeholder = placeholder;
  }

  #onKey(event) {
    if (event.ctrlKey || event.metaKey || event.altKey || event.target !== this.box) return;
    event.stopPropagation(); // Streamlit has hotkeys of its own
    const key = event.key.toUpperCase();
    if (key === "ENTER") event.repeat || this.enter();
    else if (this.#spellsOut(key) || (event.repeat && key.length === 1)) event.preventDefault();
    else if (this.entry?.press(event.key)) event.preventDefault();
    else if (key === "H" || key === "C") {
      event.preventDefault();
      this.#part(key === "H" ? "hint" : "cut").click();
    }
  }

  // Someone typing "loses" or "no action" in full has answered with the first letter alone.
  #spellsOut(key) {
    const goesOn = performance.now() - this.#submittedAt < 3 * BOUNCE_MS && this.#spelling[0] === key;
    this.#spelling = goesOn ? this.#spelling.slice(1) : "";
    if (goesOn) this.#submittedAt = performance.now();
    return goesOn;
  }

  #askForKey() {
    if (this.state !== "asking" || !this.view.question.hasKey) return;
    const { number } = this.view.question;
    this.#exchange(async () => this.#say(verdicts.keyNote((await this.server.send("hint", { number })).key)));
  }

  #toggleCutting() {
    if (!this.entry?.question.cuttable) return;
    this.isCutting = !this.isCutting;
    this.box.value = "";
    this.#offer(this.entry.question);
  }

  #tick() {
    const left = this.#deadline && Math.max(0, Math.ceil((this.#deadline - Date.now()) / 1000));
    const shown = left === null ? "" : `${Math.trunc(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    this.#part("clock").textContent = shown;
    if (left === 0) this.#resume(); // the server keeps the time, and may have given more
  }

  #say(parts, answered = "") {
    this.#part("verdict").replaceChildren(...parts.filter(Boolean));
    this.#part("verdict").dataset.answered = answered;
  }

  #sayTrouble(trouble) {
    const kept = this.server.undelivered ? " Your answer is kept." : "";
    this.#say(verdicts.note(`${trouble}${kept} Trying again…`, "trouble"));
  }

  #part(id) {
    return this.root.querySelector(`#${id}`);
  }
}
