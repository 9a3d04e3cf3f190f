// @ts-nocheck
// /pocket: the pad on a page of its own, which starts from the device and asks the server when it can.

import { button } from "../dom.js";
import { canOpen, leaveBy, reloadButton } from "../leaving.js";
import { newTally } from "../offline/tally.js";
import { outboxOf } from "../outbox.js";
import { attach, detach } from "../pad.js";
import { isRefusal, post } from "../server.js";
import { keepCopy } from "./copy.js";
import { Queue } from "./queue.js";
import { IS_TOO_OLD, showStatus } from "./status.js";
import { Supply } from "./supply.js";

const RETRY_MS = 3000;
const COPIES_AFTER_MS = 2000;
const BAD_LINK = 422;
const NOTHING_HELD =
  "No connection, and no questions on this device: its storage was cleared, or the sign-in has ended. Connect once to get them.";
const OTHER_PRACTICE = "No connection, so this is the practice that the device already holds.";
const SIGNED_OUT = "Your sign-in has ended. To sign in again, tap the name above.";
const CLEARED = "This browser's storage was cleared. With a connection, the questions can be fetched again.";
const ONLY_THIS_PAGE = "No connection, so no other page will open.";
const SAID_FOR_MS = 5000;

const pause = (millis) => new Promise((resolve) => setTimeout(resolve, millis));
const toPlainPocket = () => leaveBy(() => location.assign("/pocket"));

export async function start(app, kinds) {
  const slot = document.getElementById("slot");
  slot.attachShadow({ mode: "open" }).append(document.getElementById("parts").content);
  await new Pocket(app, kinds, slot).open();
}

class Pocket {
  supply = null;
  queue = null; // today's parts, which come before the supply
  queued = null; // the one of them that is on the pad
  copy = "coming";
  problem = "";
  wayOn = null; // a button that mends the problem
  isUnread = false; // the device may hold a supply, but could not be read
  #filling = new AbortController(); // of the supply, behind the queue
  #askAgain = () => {}; // since a new day may have begun, or a part been done on another device

  constructor(app, kinds, slot) {
    Object.assign(this, { app, kinds, slot, outbox: outboxOf(app.school), query: location.search.slice(1) });
    for (const each of [this.outbox, this.outbox.device]) each.addEventListener("change", () => showStatus(this));
    for (const link of document.querySelectorAll("header a")) {
      if (IS_TOO_OLD) link.removeAttribute("href");
      else link.addEventListener("click", (event) => this.#follow(link, event));
    }
    this.outbox.device.addEventListener("cleared", () => this.#lookForLoss());
    addEventListener("online", () => this.#askAgain());
    document.addEventListener("visibilitychange", () => document.hidden || this.#askAgain());
  }

  async open() {
    let held = await this.#lookOnDevice();
    if (isSecureContext) this.#keepCopy();
    for (;;) {
      while (!(await this.#askServer(held))) {
        await pause(RETRY_MS);
        if (this.isUnread) held = await this.#lookOnDevice();
      }
      if (!this.queue) return;
      await new Promise((resolve) => (this.#askAgain = resolve));
      held = this.supply;
    }
  }

  async #lookOnDevice() {
    const held = await Supply.onDevice(this.outbox.device, this.app.code).catch(() => undefined);
    this.isUnread = held === undefined;
    if (held && !this.query) this.queue = await Queue.onDevice(this.outbox.device, this.app.code).catch(() => null);
    if (held?.note.query === this.query) this.#deal(held);
    return held;
  }

  // Returns whether that is settled.
  async #askServer(held) {
    const ask = async () => {
      await this.outbox.deliver();
      const { timeZone: zone } = Intl.DateTimeFormat().resolvedOptions();
      return post("/pad/pocket", { query: this.query, held: held?.terms.proof, zone, queued: this.queue?.progress });
    };
    const askedAt = Date.now();
    const first = await ask();
    const { status, body } = first.body.isCookieOffered ? await ask() : first;
    if (status === 200) {
      if (this.outbox.isBarred) await this.outbox.deliver(); // a new guest was unknown to the school until now
      await this.#takeTerms(held, { ...body, askedAt });
      return true;
    }
    if (isRefusal(status)) {
      this.#deal(null);
      await held?.dropIfRecalled();
    } else if (held && !this.supply) this.#deal(held);
    if (status === BAD_LINK && this.query)
      this.#say(body.error, button("", toPlainPocket, "Practice without the link"));
    else if (isRefusal(status)) this.#say(body.error);
    else if (held) this.#say(held.note.query === this.query ? "" : OTHER_PRACTICE);
    else if (body.isBusy) this.#say(body.error);
    else this.#say(this.isUnread ? "" : NOTHING_HELD);
    return status === BAD_LINK;
  }

  async #takeTerms(held, terms) {
    const isSame = held?.terms.edition === terms.edition && terms.holdsGood;
    if (isSame) await held.renew(this.query, terms);
    else this.#deal(null);
    const { device } = this.outbox;
    const next = this.queue?.left[0];
    this.queue = terms.queue && (await Queue.fromServer(device, terms, this.queue));
    const supply = isSame ? held : await Supply.fromServer(device, this.query, terms);
    if (supply !== this.supply || next !== this.queue?.left[0]) this.#deal(supply);
    this.isUnread = false;
    this.#say(held && held.terms.person !== terms.person ? SIGNED_OUT : "");
  }

  // Safari also closes the storage of a page that has been in the background, with nothing lost.
  async #lookForLoss() {
    const notes = await this.outbox.device.read("notes").catch(() => null);
    if (!notes || notes.length) return;
    if (this.supply) this.supply.isSaved = false;
    this.#say(CLEARED, reloadButton());
  }

  async #follow(link, event) {
    if (event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    if (await canOpen(link.href)) return leaveBy(() => location.assign(link.href));
    const { problem, wayOn } = this;
    if (problem === ONLY_THIS_PAGE) return;
    this.#say(ONLY_THIS_PAGE);
    await pause(SAID_FOR_MS);
    if (this.problem === ONLY_THIS_PAGE) this.#say(problem, wayOn);
  }

  #deal(supply, options) {
    detach();
    if (supply !== this.supply) {
      supply?.stock.addEventListener("change", () => showStatus(this));
      this.#filling.abort();
      this.#filling = new AbortController();
    }
    this.supply = supply;
    this.queued = (supply && this.queue?.left[0]) ?? null;
    this.slot.hidden = !supply;
    showStatus(this);
    if (!supply) return;
    if (this.queued) {
      const following = this.queue.left[1] ?? supply;
      this.#attach(this.queue.open(this.queued), `Go on to ${following.terms.title}`, () => {
        this.#deal(this.supply);
        this.#askAgain();
      });
      supply.stock.topUp(newTally, this.#filling.signal);
    } else if (supply.terms.isScripted) this.#attach(supply.run(), "Back to practice", toPlainPocket);
    else {
      const again = supply.terms.hand ? "Next shooter" : "Go again";
      this.#attach(supply.run(options), again, () => this.#deal(supply, { afresh: true }));
    }
  }

  #attach(run, wayOn, goOn) {
    const { rack, edition, showsHouse } = run.stock.terms;
    run.stock.addEventListener("discarded", () => this.#askAgain(), { once: true });
    const settings = { rack, showsHouse, school: this.app.school, summaryButtons: [wayOn], isDealtAhead: true };
    const data = { ...settings, run: run.name || edition, open: () => run };
    attach(this.slot.shadowRoot.getElementById("pad"), data, this.kinds, goOn);
  }

  async #keepCopy() {
    await pause(navigator.serviceWorker?.controller ? 0 : COPIES_AFTER_MS);
    while (this.copy !== "made") {
      this.copy = await keepCopy(this.app).then(
        () => "made",
        (error) => (error instanceof TypeError && navigator.serviceWorker ? "coming" : "failed"), // as fetch fails
      );
      showStatus(this);
      if (this.copy === "failed") return;
      if (this.copy === "coming") await pause(RETRY_MS);
    }
  }

  #say(problem, wayOn = null) {
    Object.assign(this, { problem, wayOn });
    showStatus(this);
  }
}
