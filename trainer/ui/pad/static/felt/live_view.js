// @ts-check
// Shows the live table in its pane: fits it, moves it with the camera, and keeps notes pinned to their places.
import { element } from "../dom.js";
import { bottom, clamp, middle } from "./boxes.js";
import { Camera } from "./camera.js";
import { Panel } from "./panel.js";

/**
 * @typedef {import("./boxes.js").Box} Box
 * @typedef {{ area: Box, node: HTMLElement }} Note
 */

export class LiveView {
  glass = element("div", "live-glass");
  world = element("div", "live-world");
  pane = element("div", "live-pane", this.world, this.glass);
  panel = new Panel();
  root = element("div", "live-felt felt", element("div", "live-parts", this.panel.root, this.pane));
  camera = new Camera(this.pane, this.panel.map, () => this.#aim());
  #frame = /** @type {Box} */ ({});
  #size = { width: 0, height: 0 };
  /** @type {Map<string, Note>} */
  #notes = new Map();

  /** @param {HTMLElement[]} layers Of the table, from the cloth up. */
  constructor(...layers) {
    this.world.append(...layers);
    this.root.setAttribute("aria-hidden", "true");
  }

  /** @type {(frame: Box, printing: Element) => void} Takes a new cloth's size, and draws its map. */
  lay(frame, printing) {
    this.#frame = frame;
    Object.assign(this.world.style, { width: `${frame.width}px`, height: `${frame.height}px` });
    this.panel.drawMap(frame, printing);
  }

  /** @param {() => Box} opening Finds where to look first, if the whole table cannot be read. */
  fit(opening) {
    const size = { width: this.pane.clientWidth, height: this.pane.clientHeight };
    if (!size.width || !size.height) return;
    this.#size = size;
    this.camera.fit({ frame: this.#frame, opening: opening() }, size);
    this.root.classList.toggle("movable", this.camera.isMovable);
    this.world.style.setProperty("--tilt", `${this.camera.tilt}`);
    this.world.style.setProperty("--upright", `${this.camera.tilt ** -0.6}`);
  }

  /** @type {(area: Box, words: string, tone: string) => void} */
  note(area, words, tone) {
    this.clearNotes(tone);
    const note = { area, node: element("p", `live-note ${tone}`, words) };
    this.#notes.set(tone, note);
    this.#pin(note);
    this.pane.append(note.node);
  }

  /** @param {string} [tone] With none, all of them. */
  clearNotes(tone) {
    for (const each of tone ? [tone] : [...this.#notes.keys()]) {
      this.#notes.get(each)?.node.remove();
      this.#notes.delete(each);
    }
  }

  #aim() {
    const { scale, tilt, view } = this.camera;
    const { x, y } = this.camera.inPane(this.#frame);
    this.world.style.transform = `translate(${x}px, ${y}px) scale(${scale}, ${scale * tilt})`;
    this.panel.showView(view);
    for (const note of this.#notes.values()) this.#pin(note);
  }

  /** @param {Note} note Sets a note over its place, or under one at the top, and never out of sight. */
  #pin({ area, node }) {
    const { width, height } = this.#size;
    const [over, under] = [area.y, bottom(area)].map((y) => this.camera.inPane({ x: middle(area).x, y }));
    const isUnder = over.y < height / 4;
    const share = clamp(over.x / width, 0, 1);
    Object.assign(node.style, {
      left: `${100 * share}%`,
      top: `${clamp(isUnder ? under.y + 8 : over.y - 12, 6, height - 6)}px`,
      translate: `${-100 * share}% ${isUnder ? 0 : -100}%`,
    });
    node.style.setProperty("--at", `${100 * share}%`);
    node.classList.toggle("under", isUnder);
  }
}
