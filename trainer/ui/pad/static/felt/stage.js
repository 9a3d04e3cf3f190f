// @ts-nocheck
// Fits a picture's panes to its slot, and closes in on a part of the table.
import { redraw } from "../dom.js";
import { bottom, boxFrom, holds, middle, nearest } from "./boxes.js";
import { closeView, focusedView, panesFor, wholeView } from "./framing.js";
import { aim, fillMap, liftPanes, stand } from "./panes.js";
import { piles, puck, puckPlaces, spots } from "./targets.js";

const NAMES = /\bid="|href="#|url\(#/g;
const FINDERS = { piles, spots, puck, puckPlaces };
const DRAWINGS = { layout: ".layout", map: ".map", call: ".call", closeUp: ".close-up" };

export function shape(tag, attributes = {}) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  set(made, attributes);
  return made;
}

// Setting one to the value that it has would have it styled again.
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
  hasProof = false; // whether its cheques can be broken down
  #prefix;
  #drawings = {};
  #targets = {}; // by sort, once found
  #size = null; // the slot's, in pixels
  #lines = new Set(); // of the last picture drawn
  #lettering = null; // where each printed word is on the table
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
    redraw(this.slot, picture.replace(NAMES, `$&${this.#prefix}`), (fresh) => {
      liftPanes(fresh);
      if (this.hasMap) fillMap(fresh); // so that most of the last one stays
    });
    for (const [name, selector] of Object.entries(DRAWINGS)) this.#drawings[name] = this.slot.querySelector(selector);
    this.#targets = {};
    this.hasProof = Boolean(this.slot.querySelector(".proved"));
    Object.assign(this, { picture, closedInOn: null, answer: null, neighbors: this.targets("piles") });
    this.#lettering = null;
    this.#panes = null;
    this.#arrangement = "";
    this.#lines = new Set(picture.split("\n"));
  }

  // Whether most of a picture is here already, as it is if the last was seen from the same station.
  isLike(picture) {
    const lines = picture.split("\n");
    return lines.filter((line) => this.#lines.has(line)).length > lines.length / 2;
  }

  // What can be pointed at, of the sorts in FINDERS.
  targets(...sorts) {
    for (const sort of sorts) this.#targets[sort] ??= FINDERS[sort](this.layout?.parentNode ?? this.slot);
    return sorts.flatMap((sort) => this.#targets[sort]);
  }

  standBy(isOnStandBy) {
    this.picture = null;
    this.slot.toggleAttribute("data-spare", isOnStandBy); // a change of class has Chromium look through the picture
    this.slot.setAttribute("aria-hidden", isOnStandBy);
  }

  // The table, and its copy on the map if it has one.
  get tables() {
    return [this.layout, this.#drawings.map].flatMap((drawing) => drawing?.firstElementChild ?? []);
  }

  get layout() {
    return this.#drawings.layout;
  }

  get hasMap() {
    return this.#panes?.map.width > 0;
  }

  // Pixels to one of the table's units.
  get scale() {
    return this.#panes.layout.width / this.#views.layout.width;
  }

  // A clip path. Without it, a slot that is wider or taller than what it shows would have dark bands.
  get outline() {
    if (!this.#panes) return "";
    const beside = this.#panes.call.width ? 0 : Math.max(0, this.onScreen(boxFrom(this.layout.dataset.table)).x);
    const below = this.#size.height - Math.max(...Object.values(this.#panes).map(bottom));
    return `inset(${this.#panes.call.y}px ${beside}px ${below}px round 0.8rem)`;
  }

  shows(area) {
    return !this.#panes || holds(this.#views.layout, area);
  }

  fit({ width, height }) {
    this.#size = { width, height };
    this.#panes = null;
    const { layout } = this;
    if (layout && width && height) this.#arrange(layout);
  }

  // The pane under a pointer, and the place on the table that it points at.
  locate({ clientX, clientY }) {
    const slot = this.slot.getBoundingClientRect();
    const at = { x: clientX - slot.x, y: clientY - slot.y, width: 0, height: 0 };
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

  #arrange(layout) {
    const facts = Object.fromEntries(Object.entries(layout.dataset).map(([name, box]) => [name, boxFrom(box)]));
    const { map, call, closeUp } = this.#drawings;
    const { closedInOn: isClosedIn, isTapped } = this;
    const isBare = !(facts.focus || isTapped || this.answer || isClosedIn); // no bet is worth a closer look than the rest
    const panes = panesFor(this.#size, { ...facts, isMagnified: closeUp, isClosedIn, isTapped, isBare });
    this.#panes = panes;
    this.#views = { layout: this.#layoutView(facts), map: this.hasMap ? wholeView(panes.map, facts) : undefined };
    const arrangement = JSON.stringify([panes, this.#views]);
    if (arrangement === this.#arrangement) return;
    this.#arrangement = arrangement;
    aim(layout, panes.layout, this.#views.layout);
    aim(map, panes.map, this.#views.map);
    aim(call, panes.call);
    if (closeUp) aim(closeUp, panes.closeUp);
    if (this.hasMap) this.#drawMap(map);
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
    fillMap(this.slot);
    const [whole, { x, y, width, height }] = [this.#views.map, this.#views.layout];
    const scale = this.#panes.map.width / whole.width;
    const corner = { x: (x - whole.x) * scale, y: (y - whole.y) * scale };
    stand(map.nextElementSibling, { ...corner, width: width * scale, height: height * scale });
  }

  // Half a price would read as another price.
  #hideCutLettering(layout) {
    this.#lettering ??= this.#findLettering(layout);
    for (const { text, area } of this.#lettering)
      text.classList.toggle("cut", isCutBy(this.#views.layout, area, 1 / this.scale));
  }

  #findLettering(layout) {
    const [slot, origin, { scale }] = [this.slot.getBoundingClientRect(), this.onScreen({ x: 0, y: 0 }), this];
    return [...layout.parentNode.querySelectorAll(".printing text")].map((text) => {
      const { x, y, width, height } = text.getBoundingClientRect();
      const corner = { x: (x - slot.x - origin.x) / scale, y: (y - slot.y - origin.y) / scale };
      return { text, area: { ...corner, width: width / scale, height: height / scale } };
    });
  }
}

function isCutBy(pane, { x, y, width, height }, slack) {
  const isTurned = height > 3 * width;
  const inked = isTurned ? { x, y, width, height } : { x, y: y + height / 5, width, height: 0.6 * height };
  const meets = x < pane.x + pane.width && pane.x < x + width && y < pane.y + pane.height && pane.y < y + height;
  return meets && !holds(pane, inked, slack);
}
