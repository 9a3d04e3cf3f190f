// @ts-nocheck
// Keeps every answer on the device until the school has it.
// Those that the device has marked go in batches. One with a `reply` is for the server to mark, and its pad sends it.

import { AFTER_PAINT_MS } from "./after_paint.js";
import { Device } from "./device.js";
import { holdPage } from "./holding.js";
import { Kept } from "./kept.js";
import { NOT_ALLOWED, post } from "./server.js";

const BATCH = 20;
const BATCH_CHARACTERS = 60_000; // a page that is closing may send 64 KiB
const GATHER_MS = 15_000; // between one delivery and the next
const RETRY_MS = [1000, 2000, 4000, 8000];

export const counted = (count, thing) => `${count} ${thing}${count === 1 ? "" : "s"}`;

let shared = null;

// A page has one, which delivers whatever is waiting and also hurries when the page may be left.
export function outboxOf(school) {
  if (shared) return shared;
  shared = new Outbox(new Device(school), post);
  const hurry = () => shared.deliver();
  addEventListener("online", hurry);
  addEventListener("outdated", (event) => shared.onlyInPage.length && event.preventDefault());
  addEventListener("beforeunload", (event) => shared.onlyInPage.length && event.preventDefault());
  // A script that is about to leave the page asks first, with the way to do it later.
  addEventListener("leaving", (event) => {
    if (!shared.onlyInPage.length) return;
    event.preventDefault();
    holdPage(shared, event.detail);
  });
  addEventListener("pagehide", () => shared.deliverAsPageGoes());
  document.addEventListener("visibilitychange", hurry);
  hurry();
  return shared;
}

// It fires "change", and "delivered" when the school has taken a batch.
export class Outbox extends EventTarget {
  trouble = ""; // why the last delivery failed
  isBarred = false; // by the school, as during an exam
  isUnsaved = false; // the device had no room, so what waits may be only in this page
  isUnread = false; // the device could not be read, so more may be waiting than is known
  takenAt = 0; // by the school's clock, when it last took any
  #waiting = new Map();
  #onlyHere = new Set(); // receipts of those that could be neither jotted nor written
  #othersRuns = new Set();
  #refusedAt = new Map(); // by run. After a backup is restored, a new run may have the same id
  #overruled = []; // answers on which the school's last word differs, until that has been told
  #newcomers = 0; // answers kept since a delivery was last asked for
  #trip = null;
  #timer = null;
  #deliveredAt = -Infinity;
  #failures = 0;

  constructor(device, send) {
    super();
    Object.assign(this, { device, send });
    device.addEventListener("cleared", () => {
      for (const answer of this.#waiting.values()) this.#jot(answer);
      this.#save([...this.#waiting.values()]);
    });
  }

  // Those that this visitor gave.
  get waiting() {
    const { holder } = this.device;
    return this.#toSend.filter((answer) => answer.person === holder);
  }

  get #oldestFirst() {
    return [...this.#waiting.values()].sort((one, other) => (one.receipt < other.receipt ? -1 : 1));
  }

  get #marked() {
    return this.#oldestFirst.filter((answer) => !answer.reply);
  }

  // Only the school knows whether another's are of a guest who has since become this visitor.
  get #toSend() {
    return this.#marked.filter((answer) => !this.#othersRuns.has(answer.run));
  }

  get othersWaiting() {
    return this.#marked.length - this.waiting.length;
  }

  // The receipts of those that would be lost with the page, whoever gave them.
  get onlyInPage() {
    return this.#marked.map(({ receipt }) => receipt).filter((receipt) => this.#onlyHere.has(receipt));
  }

  // Whether the school has said that a card's run is gone, or is not this visitor's.
  isInVain({ run, arrivedAt }) {
    return this.#othersRuns.has(run) || arrivedAt < this.#refusedAt.get(run);
  }

  // Each is given once. A day's answers may be refused together, so those are counted by cause.
  takeNotices() {
    const overruled = this.#overruled.splice(0);
    const causes = overruled.map(({ refused }) => refused).filter(Boolean);
    const refusal = (cause) =>
      `${counted(causes.filter((each) => each === cause).length, "answer")} could not be counted. ${cause}`;
    const remark = ({ typed, right }) =>
      `The school has marked your answer “${typed}” ${right ? "right" : "wrong"} after all.`;
    return [...[...new Set(causes)].map(refusal), ...overruled.filter(({ refused }) => !refused).map(remark)];
  }

  // Resolves to its receipt.
  async keep(given) {
    const answer = { ...given, receipt: newReceipt() };
    this.#waiting.set(answer.receipt, answer);
    if (!answer.reply) this.#newcomers++;
    const isJotted = this.#jot(answer);
    const saving = this.#save(this.isUnsaved ? [...this.#waiting.values()] : [answer]);
    if (!isJotted) await saving;
    if (!answer.reply) this.#gather();
    this.dispatchEvent(new Event("change"));
    return answer.receipt;
  }

  async drop(receipts) {
    await this.device.write("answers", { drop: receipts }).catch(() => {}); // they will only be sent again
    this.device.rubOut(receipts);
    for (const receipt of receipts) for (const kept of [this.#waiting, this.#onlyHere]) kept.delete(receipt);
  }

  // What earlier pages left unsent of a run that the server marks, oldest first.
  async repliesTo(run, runKey) {
    await this.#read();
    const inTab = new Kept(`outbox-${run}`); // where the first release kept one
    if (inTab.value) await this.keep({ runKey, reply: inTab.value });
    inTab.drop();
    return this.#oldestFirst.filter((answer) => answer.runKey === runKey);
  }

  // Resolves when all that was waiting has been delivered, or a try has failed.
  deliver() {
    this.#newcomers = 0;
    this.#trip ??= this.#deliverAll().finally(() => {
      this.#trip = null;
      this.dispatchEvent(new Event("change"));
    });
    return this.#trip;
  }

  // Whoever gave those that were another's may have signed in since, in another tab.
  offerAgain() {
    this.#othersRuns.clear();
    return this.deliver();
  }

  // There is no time to read the device, or to wait for a delivery that is under way.
  deliverAsPageGoes() {
    if (this.#toSend.length) this.#deliverBatch({ keepalive: true });
  }

  // Another tab may have been closed with answers waiting.
  async #read() {
    const { jotted } = this.device;
    const written = await this.device.read("answers").catch(() => null);
    this.isUnread = !written;
    for (const answer of [...jotted, ...(written ?? [])]) this.#waiting.set(answer.receipt, answer);
  }

  async #deliverAll() {
    await this.#read();
    let isThrough = true;
    // Newcomers wait for the next delivery. Sent one by one, they would slow a busy school further.
    while (isThrough && this.#toSend.length > this.#newcomers) isThrough = await this.#deliverBatch();
    clearTimeout(this.#timer);
    this.#timer = null;
    if (!isThrough || this.isUnread) return this.#deliverIn(RETRY_MS[this.#failures++] ?? RETRY_MS.at(-1));
    this.#failures = 0;
    if (this.#toSend.length) this.#gather();
  }

  async #deliverBatch(options) {
    const answers = batchOf(this.#toSend);
    const { status, body } = await this.send("/pad/deliver", { answers }, options);
    Object.assign(this, { trouble: body.error ?? "", isBarred: status === NOT_ALLOWED });
    if (status !== 200) return false;
    const drop = answers.filter((answer, at) => this.#isDoneWith(answer, body.outcomes[at])).map((a) => a.receipt);
    await this.drop(drop);
    if (!drop.length) return true;
    this.#deliveredAt = performance.now();
    this.takenAt = body.takenAt;
    this.dispatchEvent(new Event("delivered"));
    return true;
  }

  #isDoneWith(answer, { right, refused, isAnothers }) {
    if (isAnothers) this.#othersRuns.add(answer.run);
    else if (right !== answer.right) this.#overruled.push({ typed: answer.typed, right, refused });
    if (refused) this.#refusedAt.set(answer.run, Date.now());
    return !isAnothers;
  }

  #jot(answer) {
    const isJotted = this.device.jot(answer);
    if (!isJotted) this.#onlyHere.add(answer.receipt);
    return isJotted;
  }

  async #save(put) {
    try {
      await this.device.write("answers", { put });
      this.device.rubOut(put.map((answer) => answer.receipt));
      for (const { receipt } of put) this.#onlyHere.delete(receipt);
      this.isUnsaved = false;
    } catch {
      // Jots outlast a reload, which is what mends a storage that has stopped answering.
      this.isUnsaved = !this.device.isFailing || this.#onlyHere.size > 0;
      this.dispatchEvent(new Event("change"));
    }
  }

  #gather() {
    const gathering = this.isUnsaved ? 0 : this.#deliveredAt + GATHER_MS - performance.now();
    this.#deliverIn(Math.max(gathering, AFTER_PAINT_MS));
  }

  #deliverIn(millis) {
    this.#timer ??= setTimeout(() => this.deliver(), millis);
  }
}

// The first few answers, and always one. A roll is far longer than a question, so they are counted by size too.
function batchOf(answers) {
  const batch = answers.slice(0, BATCH);
  while (batch.length > 1 && JSON.stringify(batch).length > BATCH_CHARACTERS) batch.pop();
  return batch;
}

let latest = 0;

// They sort in the order given. Plain HTTP has no `randomUUID`.
export function newReceipt() {
  latest = Math.max(latest + 1, Date.now());
  const [chance] = crypto.getRandomValues(new BigUint64Array(1));
  return `${latest.toString(36).padStart(9, "0")}${chance.toString(36)}`;
}
