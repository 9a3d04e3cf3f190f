// @ts-check
// Rectangles and points.

/** @typedef {{ x: number, y: number }} Point */
/** @typedef {Point & { width: number, height: number }} Box */

/** @type {(text: string) => Box} */
export function boxFrom(text) {
  const [x, y, width, height] = text.split(" ").map(Number);
  return { x, y, width, height };
}

/** @type {(box: Box) => string} */
export const boxText = ({ x, y, width, height }) => `${x} ${y} ${width} ${height}`;
/** @type {(box: Box) => Point} */
export const middle = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });
/** @type {(box: Box) => number} */
export const right = (box) => box.x + box.width;
/** @type {(box: Box) => number} */
export const bottom = (box) => box.y + box.height;
/** @type {(value: number, least: number, most: number) => number} */
export const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

/** @type {(...boxes: Box[]) => Box} */
export function around(...boxes) {
  const [x, y] = [Math.min(...boxes.map((box) => box.x)), Math.min(...boxes.map((box) => box.y))];
  return { x, y, width: Math.max(...boxes.map(right)) - x, height: Math.max(...boxes.map(bottom)) - y };
}

/** @type {(outer: Box, inner: Box, slack?: number) => boolean} */
export function holds(outer, inner, slack = 1) {
  const across = outer.x - slack <= inner.x && right(inner) <= right(outer) + slack;
  return across && outer.y - slack <= inner.y && bottom(inner) <= bottom(outer) + slack;
}

/** @type {(box: Box, point: Point) => number} Zero for a point inside. */
export function distance(box, { x, y }) {
  return Math.hypot(x - clamp(x, box.x, right(box)), y - clamp(y, box.y, bottom(box)));
}

/**
 * Finds the item whose `area` is nearest to a point, if any is within `reach`.
 * @type {<Item extends { area: Box }>(items: Item[], point: Point, reach: number) => Item | undefined}
 */
export function nearest(items, point, reach) {
  const ranked = items.map((item) => ({ far: distance(item.area, point), item })).filter(({ far }) => far <= reach);
  return ranked.sort((one, other) => one.far - other.far)[0]?.item;
}

/**
 * Finds where a length begins that is centered on `at`, as far as the room from `start` allows.
 * @type {(at: number, length: number, start: number, room: number) => number}
 */
export function inside(at, length, start, room) {
  return length > room ? start + (room - length) / 2 : clamp(at - length / 2, start, start + room - length);
}
