// @ts-check
// Which part of a live table is in view. Where the whole of it can be read, the view never changes.
import { around, clamp, holds, inside, middle } from "./boxes.js";

/** @typedef {import("./boxes.js").Box} Box */
/** @typedef {import("./boxes.js").Point} Point */
/** @typedef {{ clientX: number, clientY: number }} Pointer */

const MOST_TILT = 0.66; // a wide pane sees the cloth foreshortened, as a dealer does
const READABLE = 0.55; // pixels to a unit; below it the view closes in, and can be moved
const CLOSE = 0.66;
const CLOSEST = 1.8;
const MARGIN = 24;

export class Camera {
  scale = 1;
  tilt = 1;
  /** @type {Box} */
  view = { x: 0, y: 0, width: 0, height: 0 };
  isMovable = false;
  #whole = 1; // the scale that shows it all
  #size = { width: 0, height: 0 };
  #frame = this.view;
  /** @type {Map<number, Pointer>} */
  #fingers = new Map();
  #isPinching = false;

  /**
   * @param {HTMLElement} pane
   * @param {HTMLElement} map
   * @param {() => void} onMove
   */
  constructor(pane, map, onMove) {
    this.pane = pane;
    this.onMove = onMove;
    for (const name of /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel"]))
      pane.addEventListener(name, (event) => this.#onFinger(event), { capture: true });
    for (const name of /** @type {const} */ (["pointerdown", "pointermove"]))
      map.addEventListener(name, (event) => event.buttons && this.#onMap(map, event));
  }

  /**
   * Fits a table to the pane. The view keeps its place unless the table is another.
   * @type {(table: { frame: Box, opening: Box }, size: { width: number, height: number }) => void}
   */
  fit({ frame, opening }, size) {
    const isKept = frame === this.#frame && this.isMovable;
    [this.#frame, this.#size] = [frame, size];
    const [across, down] = [size.width / frame.width, size.height / frame.height];
    this.isMovable = Math.min(across, down / MOST_TILT) < READABLE;
    this.tilt = this.isMovable ? 1 : clamp(down / across, MOST_TILT, 1);
    this.#whole = Math.min(across, down / this.tilt);
    if (isKept && this.isMovable) return this.#look(middle(this.view), this.scale);
    this.#look(middle(opening), this.isMovable ? Math.min(CLOSE, size.width / opening.width) : this.#whole);
  }

  /** @param {Box[]} areas Moves the view to hold these, if it must and may. */
  hold(areas) {
    if (!this.isMovable || areas.every((area) => holds(this.view, area))) return;
    const all = around(...areas);
    const [across, down] = [this.#size.width / (all.width + 2 * MARGIN), this.#size.height / (all.height + 2 * MARGIN)];
    this.#look(middle(all), Math.min(Math.max(this.scale, CLOSE), across, down));
  }

  /** @type {(pointer: Pointer) => Point} Finds the place on the table under a pointer. */
  locate({ clientX, clientY }) {
    const { x, y } = this.pane.getBoundingClientRect();
    return { x: this.view.x + (clientX - x) / this.scale, y: this.view.y + (clientY - y) / this.scale / this.tilt };
  }

  /** @type {(point: Point) => Point} Finds a place on the table in the pane, in pixels. */
  inPane({ x, y }) {
    return { x: (x - this.view.x) * this.scale, y: (y - this.view.y) * this.scale * this.tilt };
  }

  /** @type {(at: Point, scale: number) => void} */
  #look(at, scale) {
    const frame = this.#frame;
    this.scale = clamp(scale, this.#whole, Math.max(CLOSEST, this.#whole));
    const [width, height] = [this.#size.width / this.scale, this.#size.height / this.scale / this.tilt];
    const [x, y] = [inside(at.x, width, frame.x, frame.width), inside(at.y, height, frame.y, frame.height)];
    this.view = { x, y, width, height };
    this.onMove();
  }

  /** @type {(map: HTMLElement, pointer: Pointer) => void} */
  #onMap(map, { clientX, clientY }) {
    const [box, frame] = [map.getBoundingClientRect(), this.#frame];
    const x = frame.x + (frame.width * (clientX - box.x)) / box.width;
    this.#look({ x, y: frame.y + (frame.height * (clientY - box.y)) / box.height }, this.scale);
  }

  /** @param {PointerEvent} event One finger deals. Two move the view, and the table hears nothing of them. */
  #onFinger(event) {
    if (event.pointerType !== "touch") return;
    const before = [...this.#fingers.values()];
    if (event.type === "pointerdown" && event.isPrimary) {
      this.#fingers.clear();
      this.#isPinching = false;
    }
    if (event.type === "pointerdown" || event.type === "pointermove") this.#fingers.set(event.pointerId, event);
    else this.#fingers.delete(event.pointerId);
    if (this.#fingers.size > 1 && !this.#isPinching) {
      this.#isPinching = true;
      const [pointerId] = this.#fingers.keys();
      event.target?.dispatchEvent(new PointerEvent("pointercancel", { pointerId, isPrimary: true, bubbles: true }));
    }
    if (!this.#isPinching) return;
    event.stopPropagation();
    if (this.isMovable && event.type === "pointermove" && before.length === 2)
      this.#pinch(before, [...this.#fingers.values()]);
  }

  /** @type {(before: Pointer[], after: Pointer[]) => void} Keeps the cloth between two fingers under them. */
  #pinch(before, after) {
    const [from, to] = [before, after].map(([one, other]) => ({
      ...this.locate({ clientX: (one.clientX + other.clientX) / 2, clientY: (one.clientY + other.clientY) / 2 }),
      span: Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY) || 1,
    }));
    const scale = clamp((this.scale * to.span) / from.span, this.#whole, CLOSEST);
    const [{ x, y }, shrunk] = [middle(this.view), this.scale / scale];
    this.#look({ x: from.x + (x - to.x) * shrunk, y: from.y + (y - to.y) * shrunk }, scale);
  }
}
