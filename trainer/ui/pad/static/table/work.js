// @ts-check
// The work done on one roll: its log, which is marked if there is a sheet, and carried out on the felt.
import { Marker } from "./marker.js";

/** @import { LiveFelt } from "../felt/live.js" */
/** @import { Action, Mark, Sheet } from "./marker.js" */

export class Work {
  /** @type {Action[]} */
  log = [];

  /**
   * @param {LiveFelt} felt
   * @param {string} picture
   * @param {Sheet | undefined} sheet
   */
  constructor(felt, picture, sheet) {
    this.felt = felt;
    this.picture = picture;
    this.marker = sheet && new Marker(sheet);
    felt.show(picture);
  }

  /**
   * Logs an action, and carries it out unless the sheet says that it is wrong.
   * @param {Action} action
   * @returns {Mark}
   */
  add(action) {
    this.log.push(action);
    const mark = this.marker?.mark(action) ?? { stands: true, says: "", at: action[1], step: null, slip: "" };
    if (!mark.stands || action[0] === "next") return mark;
    this.#carryOut(action, mark);
    for (const tag of mark.step?.clears ?? []) if (this.#isUp(tag)) this.felt.handBack(tag);
    return mark;
  }

  /** Takes back the last action of a roll that has no sheet. */
  undo() {
    const kept = this.log.splice(0).slice(0, -1);
    this.felt.show(this.picture);
    for (const action of kept) this.add(action);
  }

  /** @type {(action: Action, mark: Mark) => void} */
  #carryOut([gesture, target, value], { step }) {
    const { felt } = this;
    if (gesture === "take") felt.take(target);
    else if (gesture === "size") felt.sizeIn(target);
    else if (gesture === "pay") felt.pay(target, Number(value));
    else if (gesture === "move") felt.move(target, String(value));
    else if (gesture === "puck") felt.movePuck(String(value));
    else if (gesture === "down") felt.handBack(target);
    else if (gesture === "lammer") felt.lammer(target, /** @type {"off" | "on" | "none"} */ (value));
    else if (gesture === "hand" && target !== "dealers") felt.hand(Number(target), Number(value));
    // Several bets share a spot, and the sheet knows which of them was called.
    else if (gesture === "set") felt.set(step?.reaches[0][1] ?? target, Number(value));
  }

  /** @param {string} tag */
  #isUp(tag) {
    return this.felt.targets("stack").some((stack) => stack.tag === tag);
  }
}
