// @ts-nocheck
// Rectangles, as { x, y, width, height }.

export function boxFrom(text) {
  const [x, y, width, height] = text.split(" ").map(Number);
  return { x, y, width, height };
}

export const boxText = ({ x, y, width, height }) => `${x} ${y} ${width} ${height}`;
export const middle = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });
export const right = (box) => box.x + box.width;
export const bottom = (box) => box.y + box.height;
export const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

export function around(...boxes) {
  const [x, y] = [Math.min(...boxes.map((box) => box.x)), Math.min(...boxes.map((box) => box.y))];
  return { x, y, width: Math.max(...boxes.map(right)) - x, height: Math.max(...boxes.map(bottom)) - y };
}

export function holds(outer, inner, slack = 1) {
  const across = outer.x - slack <= inner.x && right(inner) <= right(outer) + slack;
  return across && outer.y - slack <= inner.y && bottom(inner) <= bottom(outer) + slack;
}

// Zero for a point inside.
export function distance(box, { x, y }) {
  return Math.hypot(x - clamp(x, box.x, right(box)), y - clamp(y, box.y, bottom(box)));
}

// The item whose `area` is nearest to a point, if any is within `reach`.
export function nearest(items, point, reach) {
  const ranked = items.map((item) => [distance(item.area, point), item]).filter(([far]) => far <= reach);
  return ranked.sort(([one], [other]) => one - other)[0]?.[1];
}
