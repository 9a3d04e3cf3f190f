// @ts-nocheck
// Fits a picture's panes to its slot, and closes in on a part of the table.
import { redraw } from "../dom.js";
import { bottom, boxFrom, boxText, holds, middle, nearest } from "./boxes.js";
import { closeView, focusedView, nearlyFills, panesFor, scalesAsItIs, wholeView } from "./framing.js";
import { piles } from "./targets.js";

const NAMES = /\bid="|href="#|url\(#/g;

export function shape(tag, attributes = {}) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  set(made, attributes);
  return made;
}

// Setting one to the value that it has would have the whole picture laid out again.
export function set(node, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (node.getAttribute(name) !== String(value)) node.setAttribute(name, value);
  }
}

export class Stage {
  picture = null; // while it is just as it was drawn
  closedInOn = null; // a target
  leftAt = null; // the area that was last closed in on, perhaps in an earlier picture
  answer = null; // the target that a close view rests on, once it is revealed
  neighbors = []; // the targets that a close view should not cut
  isTapped = false; // if not, a close view may be too small for a thumb
  mayShrink = false; // as it is, in place of a new fit
  size = null; // the slot's, in pixels. It changes as seldom as it can, since all the lettering is then laid out again
  #prefix;
  #room = null;
  #lines = new Set(); // of the last picture drawn
  #zoom = 1;
  #arrangement = "";
  #panes = null;
  #views = {};

  // `prefix` goes on its picture's ids, where two pictures share a page.
  constructor(slot, prefix = "") {
    this.#prefix = prefix;
    slot.classList.add("slot");
    this.slot = slot;
  }

  draw(picture) {
    // The panes start where the last picture's were. To move them away and back would lay all the lettering out again.
    redraw(this.slot, picture.replace(NAMES, `$&${this.#prefix}`), (fresh) => this.#place(fresh.firstElementChild));
    Object.assign(this, { picture, closedInOn: null, answer: null, mayShrink: false, neighbors: piles(this.slot) });
    this.#panes = null;
    this.#arrangement = "";
    this.#lines = new Set(picture.split("\n"));
  }

  // Whether most of a picture is here already, as it is if the last was seen from the same station.
  isLike(picture) {
    const lines = picture.split("\n");
    return lines.filter((line) => this.#lines.has(line)).length > lines.length / 2;
  }

  standBy(isOnStandBy) {
    this.picture = null;
    this.slot.classList.toggle("spare", isOnStandBy);
    this.slot.setAttribute("aria-hidden", isOnStandBy);
  }

  get table() {
    return this.slot.querySelector(`#${this.#prefix}table`);
  }

  get layout() {
    return this.slot.querySelector(".layout");
  }

  get hasMap() {
    return this.#panes?.map.width > 0;
  }

  // Pixels to one of the table's units.
  get scale() {
    return this.#panes.layout.width / this.#views.layout.width;
  }

  // The pixels of its room that the slot leaves on each side, and below.
  get margins() {
    const { width, height } = this.size;
    return { x: (width * (1 - this.#zoom)) / 2, y: this.#room.height - height * this.#zoom };
  }

  // A clip path. Without it, a slot that is wider or taller than what it shows would have dark bands.
  get outline() {
    if (!this.#panes) return "";
    const beside = this.#panes.call.width ? 0 : Math.max(0, this.onScreen(boxFrom(this.layout.dataset.table)).x);
    const below = this.size.height - Math.max(...Object.values(this.#panes).map(bottom));
    const [top, sides, foot] = [this.#panes.call.y, beside, below].map((inset) => inset * this.#zoom);
    return `inset(${top}px ${this.margins.x + sides}px ${this.margins.y + foot}px round 0.8rem)`;
  }

  shows(area) {
    return !this.#panes || holds(this.#views.layout, area);
  }

  fit(room) {
    this.#room = room;
    const { width, height } = this.#panes && nearlyFills(this.size, room) ? this.size : room;
    const { layout } = this;
    const facts = Object.fromEntries(Object.entries(layout?.dataset ?? {}).map(([name, box]) => [name, boxFrom(box)]));
    const showsAnswer = !this.answer || this.shows(this.answer.area);
    const zoom = this.mayShrink && showsAnswer && this.#panes && width === this.size.width && height / this.size.height;
    this.#zoom = zoom && scalesAsItIs(zoom, this.#panes, this.#views.layout, facts) ? zoom : 1;
    this.slot.style.scale = this.#zoom;
    if (this.#zoom < 1) return;
    this.size = { width, height };
    Object.assign(this.slot.style, { width: `${width}px`, height: `${height}px` });
    this.#panes = null;
    if (layout && width && height) this.#arrange(layout, facts);
  }

  // The pane under a pointer, and the place on the table that it points at.
  locate({ clientX, clientY }) {
    const slot = this.slot.getBoundingClientRect();
    const at = { x: (clientX - slot.x) / this.#zoom, y: (clientY - slot.y) / this.#zoom, width: 0, height: 0 };
    const pane = this.#panes && ["layout", "map"].find((name) => holds(this.#panes[name], at, 0));
    if (!pane) return {};
    const [{ x, y, width }, view] = [this.#panes[pane], this.#views[pane]];
    const scale = width / view.width;
    return { pane, scale, point: { x: view.x + (at.x - x) / scale, y: view.y + (at.y - y) / scale } };
  }

  // Where a place on the table is in the slot, in pixels.
  onScreen({ x, y }) {
    const [pane, view] = [this.#panes.layout, this.#views.layout];
    return { x: pane.x + (x - view.x) * this.scale, y: pane.y + (y - view.y) * this.scale };
  }

  #place(picture) {
    const [panes, layout] = [this.#panes, picture?.querySelector(".layout")];
    if (!(panes && layout)) return;
    set(picture, { viewBox: `0 0 ${this.size.width} ${this.size.height}` });
    set(layout, { ...panes.layout, viewBox: boxText(this.#views.layout) });
    set(picture.querySelector(".call"), panes.call);
    set(picture.querySelector(".map"), panes.map);
    const closeUp = picture.querySelector(".close-up");
    if (closeUp) set(closeUp, panes.closeUp);
  }

  #arrange(layout, facts) {
    const picture = this.slot.firstElementChild;
    const [map, closeUp] = [".map", ".close-up"].map((pane) => picture.querySelector(pane));
    const { closedInOn: isClosedIn, isTapped } = this;
    const isBare = !(facts.focus || isTapped || this.answer || isClosedIn); // no bet is worth a closer look than the rest
    const panes = panesFor(this.size, { ...facts, isMagnified: closeUp, isClosedIn, isTapped, isBare });
    this.#panes = panes;
    this.#views = { layout: this.#layoutView(facts), map: this.hasMap && wholeView(panes.map, facts) };
    const arrangement = JSON.stringify([this.size, panes, this.#views]);
    if (arrangement === this.#arrangement) return;
    this.#arrangement = arrangement;
    this.#place(picture);
    if (this.hasMap) this.#drawMap(map);
    else map.replaceChildren();
    this.#hideCutLettering(layout);
  }

  #layoutView(facts) {
    const pane = this.#panes.layout;
    if (this.closedInOn) return closeView(pane, facts, this.closedInOn, this);
    if (this.answer && this.hasMap) return closeView(pane, facts, this.answer, this);
    const mayLieAnywhere = this.isTapped && !this.#panes.closeUp.width;
    if (facts.focus && !mayLieAnywhere) return focusedView(pane, facts);
    if (!this.hasMap) return wholeView(pane, facts);
    const lit = this.neighbors.filter(({ node }) => node?.matches(".pile.lit"));
    const first = nearest(
      lit.length ? lit : this.neighbors,
      middle(facts.focus ?? this.leftAt ?? facts.home),
      Infinity,
    );
    return closeView(pane, facts, first ?? { area: facts.home, sign: facts.home }, this);
  }

  #drawMap(map) {
    set(map, { viewBox: boxText(this.#views.map) });
    // A new `use` copies the whole table, so the one that is there stays.
    if (!map.querySelector(".window"))
      map.replaceChildren(shape("use", { href: `#${this.#prefix}table` }), shape("rect", { class: "window" }));
    set(map.querySelector(".window"), this.#views.layout);
  }

  // Half a price would read as another price.
  #hideCutLettering(layout) {
    const slot = this.slot.getBoundingClientRect();
    const pane = { ...this.#panes.layout, x: slot.x + this.#panes.layout.x, y: slot.y + this.#panes.layout.y };
    const lettering = [...layout.querySelectorAll(".printing text")];
    const cut = lettering.map((text) => isCutBy(pane, text.getBoundingClientRect()));
    for (const [at, text] of lettering.entries()) text.classList.toggle("cut", cut[at]);
  }
}

function isCutBy(pane, { x, y, width, height }) {
  const isTurned = height > 3 * width;
  const inked = isTurned ? { x, y, width, height } : { x, y: y + height / 5, width, height: 0.6 * height };
  const meets = x < pane.x + pane.width && pane.x < x + width && y < pane.y + pane.height && pane.y < y + height;
  return meets && !holds(pane, inked);
}
