// @ts-check
// Turns a finger or a mouse on the felt into taps, sweeps and drags of the dealer's hand.

/** @import { Hand, Target } from "./hand.js" */
/**
 * @typedef {object} Stroke
 * @property {PointerEvent[]} path
 * @property {Target | undefined} carried
 * @property {Set<string>} swept
 * @property {boolean} hasMoved
 */

const DRAG_PX = 9; // a press that strays less than this is a tap

/** @param {string} tag */
const nameOf = (tag) => tag.split(":")[1];

export class Pointer {
  /** @type {Stroke | null} */
  #stroke = null;

  /**
   * @param {Hand} hand
   * @param {() => boolean} isFree whether the table can be worked just now
   * @param {AbortSignal} signal
   */
  constructor(hand, isFree, signal) {
    this.hand = hand;
    this.felt = hand.felt;
    /** @type {(name: `pointer${"down" | "move" | "up" | "cancel"}`, act: (event: PointerEvent) => void) => void} */
    const listen = (name, act) => hand.felt.glass.addEventListener(name, act, { signal });
    listen("pointerdown", (event) => isFree() && event.isPrimary && !event.button && this.#begin(event));
    listen("pointermove", (event) => event.isPrimary && this.#go(event));
    listen("pointerup", (event) => event.isPrimary && this.#end(event));
    listen("pointercancel", () => this.#stop());
    signal.addEventListener("abort", () => this.#stop());
  }

  /** @param {PointerEvent} event */
  #begin(event) {
    const under = this.felt.at(event, "stack", "puck");
    const isCarried = under && (under.sort === "puck" || under === this.hand.held || this.#travels(under));
    this.#stroke = { path: [event], carried: isCarried ? under : undefined, swept: new Set(), hasMoved: false };
    this.felt.glass.setPointerCapture(event.pointerId);
  }

  /** @param {PointerEvent} event */
  #go(event) {
    const stroke = this.#stroke;
    if (!stroke) return;
    const last = stroke.path[stroke.path.length - 1];
    if (!stroke.hasMoved && Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < DRAG_PX) return;
    stroke.hasMoved = true;
    stroke.path.push(event);
    if (stroke.carried) this.felt.drag(stroke.carried.tag, event);
    else if (!this.#sweep(stroke, last, event)) this.#stop();
  }

  /** @param {PointerEvent} event */
  #end(event) {
    const stroke = this.#stroke;
    this.#stop();
    if (!stroke) return;
    const { carried, path, hasMoved } = stroke;
    if (!hasMoved) return this.#tap(path[0]);
    if (!(carried && this.hand.commit())) return;
    const place = this.felt.at(event, carried.sort === "puck" ? "puck place" : "spot");
    const isAlongItsBox = place?.tags.some((tag) => nameOf(tag) === nameOf(carried.at ?? ""));
    if (carried.sort === "stack" && (!place || (isAlongItsBox && this.#travels(carried)))) {
      path.slice(1).every((to, at) => this.#sweep(stroke, path[at], to));
    } else if (place && this.hand.canDrop(carried, place)) this.hand.drop(carried, place);
  }

  #stop() {
    const stroke = this.#stroke;
    if (stroke?.carried && stroke.hasMoved) this.felt.drag(stroke.carried.tag, null);
    this.#stroke = null;
  }

  /** @type {(stroke: Stroke, from: PointerEvent, to: PointerEvent) => boolean} */
  #sweep({ swept }, from, to) {
    const fresh = this.felt.along(from, to).filter(({ tag }) => !swept.has(tag));
    for (const { tag } of fresh) swept.add(tag);
    return !fresh.length || this.hand.sweep(fresh);
  }

  /** @param {PointerEvent} event */
  #tap(event) {
    const { felt, hand } = this;
    const isPlacing = hand.held?.sort === "puck" && hand.figure.isBlank;
    const under =
      (isPlacing && felt.at(event, "puck", "puck place")) || felt.at(event, "stack", "puck", "seat", "spot");
    if (!under) return;
    // A finger that just misses a stack lands on the spot where it stands.
    /** @type {Target | undefined} */
    const standing = under.sort === "spot" ? felt.at(event, "stack") : undefined;
    hand.tap(standing && under.tags.includes(standing.at ?? "") ? standing : under);
  }

  /**
   * Tells whether a stack's box has numbered boxes of its own name, so that a drag from it carries it.
   * @param {Target} stack
   */
  #travels({ at }) {
    const isOnward = (/** @type {string} */ tag) => tag !== at && tag.replace(/ \d+$/, "") === at;
    return this.felt.targets("spot").some(({ tags }) => tags.some(isOnward));
  }
}
