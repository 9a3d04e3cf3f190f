// @ts-check
// The dealer's hand: what it is on, and the action that each gesture then means. Fingers and keys both work it.
import { Unreadable } from "../amounts.js";

/** @import { LiveFelt } from "../felt/live.js" */
/** @import { Figure } from "./figure.js" */
/** @import { Value } from "./marker.js" */
/** @typedef {import("../felt/places.js").Target & { at?: string, lammer?: string, cheques?: number[] }} Target */
/**
 * @typedef {object} Table
 * @property {(gesture: string, target: string, value?: Value) => boolean} act Gives whether the work may run on.
 * @property {(words: string) => void} advise
 * @property {() => void} paint
 * @property {() => boolean} makeCall Gives whether the work may run on.
 * @property {[gesture: string, target: string] | undefined} led Where a figure goes from an empty hand.
 */

export class Hand {
  /** @type {Target | null} */
  held = null;
  /** @type {"take" | "size"} What a sweep does: the one of the two that was last pressed. */
  sweeps = "take";
  /** @type {"pay" | "set" | "odds" | "dealers"} What a figure is for. Spots, seats and the puck have one use each. */
  purpose = "pay";

  /**
   * @param {LiveFelt} felt
   * @param {Figure} figure
   * @param {Table} table
   */
  constructor(felt, figure, table) {
    this.felt = felt;
    this.figure = figure;
    this.table = table;
  }

  get stack() {
    return this.held?.sort === "stack" ? this.held : null;
  }

  /** The tag of the odds that would go with the bet in hand, if it takes any. */
  get odds() {
    const flat = this.stack?.at;
    if (!flat) return undefined;
    const tags = this.felt.targets("spot").flatMap((spot) => spot.tags);
    return tags.find((tag) => tag !== flat && tag.replace(" odds", "") === flat);
  }

  /** @type {(target: Target | null, purpose?: Hand["purpose"]) => void} */
  hold(target, purpose = "pay") {
    this.held = target;
    this.purpose = purpose;
    this.felt.hold(this.stack?.tag ?? null);
    this.felt.mark(target && !this.stack ? [target] : [], "cursor");
    this.table.paint();
  }

  letGo() {
    this.figure.clear();
    this.hold(null);
  }

  /**
   * Puts down any figure, and goes on to a target. A miss keeps the hand where it is.
   * @param {Target | null} target
   */
  reach(target) {
    if (this.commit(target ? null : this.table.led)) this.hold(target); // a loose figure is for the target
  }

  /**
   * A tap finishes a move that is begun, lets go of what is in hand, or reaches for something else.
   * @param {Target} target
   */
  tap(target) {
    const { held } = this;
    const isCarrying = held && this.figure.isBlank && this.purpose === "pay";
    if (isCarrying && target === held) this.letGo();
    else if (isCarrying && this.canDrop(held, target)) this.drop(held, target);
    else this.reach(target);
  }

  /** @type {(carried: Target, place: Target) => boolean} */
  canDrop(carried, place) {
    if (carried.sort === "puck") return place.sort === "puck place";
    return carried.sort === "stack" && place.sort === "spot" && !place.tags.includes(carried.at ?? "");
  }

  /** @type {(carried: Target, place: Target) => void} */
  drop(carried, place) {
    if (carried.sort === "puck") this.#do("puck", "", place.tag);
    else this.#do("move", carried.tag, place.tag);
  }

  /** Puts the figure down, or asks where it goes. */
  enter() {
    if (this.figure.isBlank || this.held || this.purpose === "dealers" || this.table.led) this.commit();
    else this.table.advise("Where does that go? Choose a bet, a spot or a player, then Enter.");
  }

  /**
   * Makes the stick's call, or puts the figure down where the hand is. Gives whether the work may run on.
   * @param {Table["led"] | null} led
   */
  commit(led = this.table.led) {
    if (!this.table.makeCall()) return false;
    const { held, purpose, figure } = this;
    const loose = purpose === "dealers" ? ["hand", "dealers"] : led;
    const [gesture, target] = held ? this.#figureFor(held) : (loose ?? []);
    if (figure.isBlank || !gesture) return true;
    try {
      const { cents } = figure;
      if (gesture === "set" && cents < 0) {
        throw new Unreadable("Give all that stands there. What a player drops goes at the rail.");
      }
      return this.#do(gesture, target, gesture === "puck" ? this.#puckPlace(figure.box.value) : cents);
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      this.table.advise(error.message);
      return false;
    }
  }

  /**
   * Takes the bet in hand, or sizes in to it. Sweeps then do the same.
   * @param {"take" | "size"} gesture
   */
  work(gesture) {
    this.sweeps = gesture;
    if (this.stack && this.figure.isBlank) this.#do(gesture, this.stack.tag);
    else this.reach(null);
  }

  /**
   * Works each of these stacks in turn. Gives whether the sweep may run on.
   * @param {Target[]} stacks
   */
  sweep(stacks) {
    return this.commit() && stacks.every((stack) => this.#do(this.sweeps, stack.tag));
  }

  handBack() {
    if (this.stack) this.#do("down", this.stack.tag);
  }

  /**
   * Puts a lammer on the bet in hand, or lifts it if it is there. The puck turns off the same way.
   * @param {"off" | "on"} side
   */
  lammer(side) {
    const { stack } = this;
    if (stack) this.#do("lammer", stack.tag, stack.lammer === side ? "none" : side);
    else if (this.held?.sort === "puck" && side === "off") this.#do("puck", "", side);
  }

  /**
   * Says what the figure is for, before it is given or after.
   * @param {"set" | "odds" | "dealers"} purpose
   */
  intend(purpose) {
    this.purpose = this.purpose === purpose ? "pay" : purpose;
    if (this.purpose === purpose) this.commit();
    this.table.paint();
  }

  /** @param {Target} held Gives the gesture and the target that a figure means there. */
  #figureFor({ sort, tag, at }) {
    if (sort === "seat") return ["hand", tag];
    if (sort === "puck") return ["puck", ""];
    if (sort === "stack" && this.purpose === "pay") return ["pay", tag];
    return ["set", (this.purpose === "odds" && this.odds) || (at ?? tag)];
  }

  /** @param {string} number */
  #puckPlace(number) {
    if (this.felt.targets("puck place").some(({ tag }) => tag === number)) return number;
    throw new Unreadable(`The puck has no place on ${number}.`);
  }

  /** @type {(gesture: string, target: string, value?: Value) => boolean} */
  #do(gesture, target, value = null) {
    const { held, purpose } = this;
    this.letGo();
    const stands = this.table.act(gesture, target, value);
    if (!stands && typeof value === "number") this.hold(held, purpose); // for another try at the figure
    return stands;
  }
}
