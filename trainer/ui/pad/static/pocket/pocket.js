// /pocket: the pad on a page of its own, which starts from the device and asks the server when it can.
import { outboxOf } from "../ahead/outbox.js";
import { reloadForNewCode } from "../ahead/stock.js";
import { attach, detach } from "../pad.js";
import { isRefusal, post } from "../server.js";
import { keepCopy } from "./copy.js";
import { Pack } from "./pack.js";
import { showStatus } from "./status.js";

const RETRY_MS = 3000;
const COPIES_AFTER_MS = 2000;
const BAD_LINK = 422;
const NOTHING_HELD =
  "No connection, and no questions on this device: its storage was cleared, or the sign-in has ended. Connect once to get them.";
const OTHER_PRACTICE = "No connection, so this is the practice that the device already holds.";
const SIGNED_OUT = "Your sign-in has ended. To sign in again, tap the name above.";
const CLEARED = "This browser's storage was cleared. Reload with a connection to get the questions back.";

const pause = (millis) => new Promise((resolve) => setTimeout(resolve, millis));

export async function start(app, kinds) {
  const slot = document.getElementById("slot");
  slot.attachShadow({ mode: "open" }).append(document.getElementById("parts").content);
  await new Pocket(app, kinds, slot).open();
}

class Pocket {
  pack = null;
  copy = "coming";
  problem = "";

  constructor(app, kinds, slot) {
    Object.assign(this, { app, kinds, slot, outbox: outboxOf(app.school), query: location.search.slice(1) });
    this.outbox.addEventListener("change", () => showStatus(this));
    this.outbox.device.addEventListener("cleared", () => this.#lookForLoss());
  }

  async open() {
    const held = await Pack.onDevice(this.outbox.device, this.app.code);
    if (held?.note.query === this.query) this.#deal(held);
    if (isSecureContext) this.#keepCopy();
    while (!(await this.#askServer(held))) await pause(RETRY_MS);
  }

  // Returns whether that is settled.
  async #askServer(held) {
    await this.outbox.deliver();
    const { status, body } = await post("/pad/pocket", { query: this.query, held: held?.terms.proof });
    if (status === 200 && body.code === this.app.code) {
      await this.#takeTerms(held, body);
      return true;
    }
    if (status === 200) reloadForNewCode();
    if (isRefusal(status)) this.#deal(null);
    else if (held && !this.pack) this.#deal(held);
    if (isRefusal(status)) this.#say(body.error);
    else this.#say(held ? (held.note.query === this.query ? "" : OTHER_PRACTICE) : NOTHING_HELD);
    return status === BAD_LINK;
  }

  async #takeTerms(held, terms) {
    const isSame = held?.terms.edition === terms.edition && terms.holdsGood;
    if (isSame) await held.renew(this.query, terms);
    else this.#deal(null);
    const pack = isSame ? held : await Pack.fromServer(this.outbox.device, this.query, terms);
    if (pack !== this.pack) this.#deal(pack);
    this.#say(held && held.terms.person !== terms.person ? SIGNED_OUT : "");
  }

  // Safari also closes the storage of a page that has been in the background, with nothing lost.
  async #lookForLoss() {
    if ((await this.outbox.device.read("notes").catch(() => [])).length) return;
    if (this.pack) this.pack.isSaved = false;
    this.#say(CLEARED);
  }

  #deal(pack, options) {
    detach();
    if (pack !== this.pack) pack?.stock.addEventListener("change", () => showStatus(this));
    this.pack = pack;
    this.slot.hidden = !pack;
    showStatus(this);
    if (!pack) return;
    const { school } = this.app;
    const { rack, isScripted, edition } = pack.terms;
    const run = pack.run(options);
    const summaryButtons = [isScripted ? "Back to practice" : "Go again"];
    const data = { run: run.name || edition, rack, school, summaryButtons, isDealtAhead: true, open: () => run };
    const goOn = () => (isScripted ? location.assign("/pocket") : this.#deal(pack, { afresh: true }));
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

  #say(problem) {
    this.problem = problem;
    showStatus(this);
  }
}
