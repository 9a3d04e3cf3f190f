// @ts-check
// The work done on one roll: its log, which is marked if there is a sheet, and carried out on the felt.
import { Marker, standingIn } from "./marker.js";

/** @import { LiveFelt } from "../felt/live.js" */
/** @import { RollSheet } from "../../messages.js" */
/** @import { Action, Mark } from "./marker.js" */

/** @type {Mark} */
const UNMARKED = { stands: true, says: "", at: "", step: null, slip: "" };

export class Work {
  /** @type {Action[]} */
  log = [];
  /** @type {Action[]} The log, less what was taken back. */
  standing = [];

  /**
   * @param {LiveFelt} felt
   * @param {string} picture
   * @param {RollSheet | undefined} sheet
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
    if (action[0] === "undo") return this.#undo();
    this.standing.push(action);
    const mark = this.marker?.mark(action) ?? UNMARKED;
    if (!mark.stands || action[0] === "next") return mark;
    this.#carryOut(action, mark);
    for (const tag of mark.step?.clears ?? []) if (this.#isUp(tag)) this.felt.handBack(tag);
    return mark;
  }

  /** @param {string} gesture Lists the targets of the actions of one gesture that stand. */
  targetsOf(gesture) {
    return this.standing.filter(([its]) => its === gesture).map(([, target]) => target);
  }

  /** @type {(gesture: string, target: string) => ReturnType<LiveFelt["find"]>} Finds where an action takes place. */
  placeOf(gesture, target) {
    if (gesture === "puck") return this.felt.find("puck");
    if (gesture === "hand") return target === "dealers" ? undefined : this.felt.seat(target);
    return target.includes(":") ? this.felt.find(target) : undefined;
  }

  /** @param {Mark} [mark] Pins a miss where it happened, in place of any other, and gives that place. */
  pointOut(mark) {
    const gesture = mark?.step?.reaches[0][0] ?? this.log.at(-1)?.[0] ?? "";
    const place = mark?.says ? this.placeOf(gesture, mark.at) : undefined;
    this.felt.clearNotes("miss");
    this.felt.mark(place ? [place] : [], "wrong");
    if (place && mark) this.felt.note(place, mark.says);
    return place;
  }

  #undo() {
    this.standing = standingIn(this.log);
    this.felt.show(this.picture);
    for (const action of this.standing) this.#carryOut(action, UNMARKED);
    return UNMARKED;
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
