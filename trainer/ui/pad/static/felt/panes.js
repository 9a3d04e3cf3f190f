// @ts-check
// A picture's panes, each a drawing of a fixed size that is moved and scaled behind a window.
// To change a drawing's own size or viewBox would have all its lettering laid out and painted again.
import { element } from "../dom.js";
import { boxFrom, boxText, middle } from "./boxes.js";
import { scaleToFit } from "./framing.js";

/** @typedef {import("./boxes.js").Box} Box */

/** @type {(drawing: Element) => Box} */
const extentOf = (drawing) => boxFrom(drawing.getAttribute("viewBox") ?? "");

/** @param {DocumentFragment} fresh A picture from trainer/felt/picture.py. If it has panes, it keeps only their shapes. */
export function liftPanes(fresh) {
  const table = fresh.querySelector(".layout")?.getAttribute("data-table");
  const picture = fresh.firstElementChild;
  if (!(picture && table)) return;
  picture.classList.add("shapes");
  for (const drawing of picture.querySelectorAll(":scope > svg")) {
    const extent = drawing.matches(".layout, .map") ? boxFrom(table) : extentOf(drawing);
    drawing.setAttribute("viewBox", boxText(extent));
    drawing.setAttribute("width", `${extent.width}`);
    drawing.setAttribute("height", `${extent.height}`);
    for (const name of ["x", "y"]) drawing.removeAttribute(name);
    const pane = fresh.appendChild(element("div", "pane craps-felt felt", drawing));
    if (drawing.matches(".layout, .map")) pane.prepend(printingUnder(drawing));
    if (drawing.matches(".map")) pane.append(element("div", "window"));
  }
}

/** @param {Element} drawing Gives the printing a drawing of its own, so that a change to a bet need not paint it. */
function printingUnder(drawing) {
  const under = /** @type {Element} */ (drawing.cloneNode());
  under.setAttribute("class", "under");
  under.append(...drawing.querySelectorAll(".printing"));
  return under;
}

/** @param {ParentNode} picture Copies its table to its map. A `use` would do that anew at each change to a bet. */
export function fillMap(picture) {
  const [from, to] = [".layout", ".map"].map((name) => picture.querySelector(name)?.parentElement?.children);
  if (!(from && to) || to[0].firstChild) return;
  for (const [at, { firstElementChild: part }] of [...from].entries()) {
    const copy = to[at].appendChild(/** @type {Element} */ (part?.cloneNode(true)));
    copy.removeAttribute("id");
    for (const text of copy.querySelectorAll(".cut")) text.classList.remove("cut");
  }
}

/** @type {(node: HTMLElement, box: Box) => void} */
export function stand(node, { x, y, width, height }) {
  Object.assign(node.style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
}

/** @type {(drawing: SVGElement, pane: Box, view?: Box) => void} Fits a part of a drawing, or all of it, to its pane. */
export function aim(drawing, pane, view = extentOf(drawing)) {
  const frame = /** @type {HTMLElement} */ (drawing.parentElement);
  stand(frame, pane);
  if (!pane.width) return;
  const scale = scaleToFit(pane, view);
  const [extent, at] = [extentOf(drawing), middle(view)];
  const [x, y] = [pane.width / 2 + (extent.x - at.x) * scale, pane.height / 2 + (extent.y - at.y) * scale];
  for (const each of frame.children)
    if (each instanceof SVGElement) each.style.transform = `translate(${x}px, ${y}px) scale(${scale})`;
}
