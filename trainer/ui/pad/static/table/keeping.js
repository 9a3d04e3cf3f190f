// @ts-check
// Keeps a roll that is half worked: in this tab, and on the server if the server is to grade it.
import { Kept } from "../kept.js";
import { keepPosting } from "../server.js";

/** @import { Action } from "./marker.js" */
/** @typedef {{ log: Action[], heard: string[], millis: number }} Progress */

const KEPT_AS = "roll";

/** @type {(runKey: string) => Record<number, number>} Counts the actions that this tab has kept of a run, by roll. */
export function actionsKept(runKey) {
  const kept = new Kept(KEPT_AS).value;
  const [itsRun, number] = kept?.name.split(" ") ?? [];
  return itsRun === runKey ? { [number]: kept.log.length } : {};
}

export class Keeping {
  #kept = new Kept(KEPT_AS);
  #latest = "";
  #isSending = false;

  /**
   * @param {{ run: number, number: number }} turn
   * @param {{ card?: string, runKey?: string }} source the card that it was dealt ahead on, or else its run
   * @param {boolean} isGradedThere
   */
  constructor(turn, { card, runKey }, isGradedThere) {
    this.turn = turn;
    this.name = card ?? `${runKey} ${turn.number}`;
    this.isGradedThere = isGradedThere;
  }

  /**
   * Finds the latest of what this tab kept and what the server has.
   * @param {{ log?: string, rollMillis?: number }} view
   * @returns {Progress}
   */
  recover({ log, rollMillis = 0 }) {
    /** @type {Progress} */
    const here = this.#kept.value?.name === this.name ? this.#kept.value : { log: [], heard: [], millis: 0 };
    /** @type {Action[]} */
    const there = JSON.parse(log || "[]");
    const reached = there.at(-1)?.[3] ?? -1;
    return {
      log: reached > here.millis ? there : here.log,
      heard: here.heard,
      millis: Math.max(here.millis, reached, rollMillis),
    };
  }

  /** @param {Progress} progress */
  keep(progress) {
    this.#kept.keep({ ...progress, name: this.name });
  }

  /**
   * Sends the latest log in the background, until it gets through: an audition may end before the next action.
   * @param {Action[]} log
   */
  async send(log) {
    if (!this.isGradedThere) return;
    this.#latest = JSON.stringify(log);
    if (this.#isSending) return;
    this.#isSending = true;
    let typed = "";
    const message = () => {
      typed = this.#latest;
      return { ...this.turn, typed };
    };
    while (typed !== this.#latest) await keepPosting("/pad/save", message, { keepalive: true });
    this.#isSending = false;
  }

  drop() {
    if (this.#kept.value?.name === this.name) this.#kept.drop();
  }
}
