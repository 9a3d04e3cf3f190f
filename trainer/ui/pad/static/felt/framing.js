// @ts-nocheck
// How a slot is shared among a picture's panes, and which part of the table is in view.
// A slot and its panes are in pixels. All else is in the table's own units.
import { around, bottom, clamp, holds, inside, middle, right } from "./boxes.js";

export const THUMB_PX = 42;
export const SMALL_SCALE = 0.36; // below this, the layout closes in on the bets asked about, or on a touch

const CALL_PX = 30;
const GAP_PX = 3;
const CALL_SHAPE = 7; // its width over its height
const CLOSE_SCALE = 1; // a stack is about a thumb wide
const CLOSEST_SCALE = 2.4;
const MOST_SPARE = 1.6; // a slot that is taller than this many tables takes a map and a detail
const LEAST_DETAIL_PX = 60;
const NOWHERE = { x: 0, y: 0, width: 0, height: 0 };

export const scaleToFit = (pane, box) => Math.min(pane.width / box.width, pane.height / box.height);

// Gives the `layout`, `map`, `call` and `closeUp`. One that is not shown has no size.
export function panesFor({ width, height }, { worked, isMagnified, isClosedIn, isTapped, isBare }) {
  const strip = (y, tall) => ({ x: 0, y, width, height: tall });
  const panes = { map: NOWHERE, call: strip(0, CALL_PX), closeUp: NOWHERE };
  const mapHeight = (width * worked.height) / worked.width;
  if (isMagnified) return { ...panes, ...besideACloseUp(width, height) };
  const spare = height - CALL_PX - mapHeight;
  if (isBare && spare > 0) {
    return { ...panes, call: strip(spare / 2, CALL_PX), layout: strip(spare / 2 + CALL_PX, mapHeight) };
  }
  const hasDetail = isTapped || spare > LEAST_DETAIL_PX;
  if (height > MOST_SPARE * mapHeight && hasDetail) {
    // A table that is only read is not shrunk for the sake of its detail.
    const map = strip(CALL_PX, isTapped ? Math.min(mapHeight, 0.4 * height) : mapHeight);
    return { ...panes, map, layout: strip(bottom(map) + GAP_PX, height - bottom(map) - GAP_PX) };
  }
  // The dice on a small table cannot be read, so only a table that is tapped may crowd out their strip.
  const needsCall = isClosedIn || (!isTapped && scaleToFit({ width, height }, worked) < SMALL_SCALE);
  if (needsCall || spare > 0) return { ...panes, layout: strip(CALL_PX, height - CALL_PX) };
  return { ...panes, call: NOWHERE, layout: strip(0, height) };
}

function besideACloseUp(width, height) {
  if (height > 1.05 * width) {
    const half = (height - CALL_PX) / 2;
    const layout = { x: 0, y: CALL_PX, width, height: half };
    return { layout, closeUp: { ...layout, y: CALL_PX + half } };
  }
  if (width < 1.9 * height && width < 600) {
    const layout = { x: 0, y: CALL_PX, width: 0.46 * width, height: height - CALL_PX };
    return { layout, closeUp: { ...layout, x: layout.width, width: width - layout.width } };
  }
  const side = clamp(width / 4, Math.min(240, width / 2), height);
  const call = { x: width - side, y: 0, width: side, height: side / CALL_SHAPE };
  const closeUp = { ...call, y: call.height, height: height - call.height };
  return { call, closeUp, layout: { x: 0, y: 0, width: width - side, height } };
}

// All that the dealer works, with as much more of the table as the pane has room for.
export const wholeView = (pane, { table, worked }) => viewAt(pane, scaleToFit(pane, worked), middle(worked), table);

// The bets asked about are in view. The pane is filled if they allow it, and a small one closes in.
export function focusedView(pane, { table, worked, focus }) {
  const filling = Math.max(pane.height / table.height, pane.width / table.width);
  const scale = Math.min(scaleToFit(pane, focus), filling < SMALL_SCALE ? CLOSE_SCALE : filling);
  const view = viewAt(pane, scale, middle(worked), table);
  if (holds(view, worked)) return view;
  const x = inside(middle(focus).x, view.width, worked.x, worked.width);
  return viewAt(pane, scale, { x: x + view.width / 2, y: middle(focus).y }, table);
}

// Near enough that everything in a target's box fits a thumb, and placed to cut the fewest boxes.
export function closeView(pane, { table }, target, { neighbors: all, isTapped }) {
  const beside = all.filter(({ area }) => holds(target.sign, area, 8));
  const least = Math.min(...[target, ...beside].flatMap(({ area }) => [area.width, area.height]));
  const wanted = clamp(THUMB_PX / least, Math.max(CLOSE_SCALE, pane.height / table.height), CLOSEST_SCALE);
  const whole = around(target.area, target.sign);
  const fitting = scaleToFit(pane, whole);
  const isBigEnough = !isTapped || fitting >= 0.9 * Math.min(wanted, THUMB_PX / least);
  const [box, scale] = isBigEnough ? [whole, Math.min(wanted, fitting)] : [target.area, wanted];
  const [across, down] = [pane.width / scale / 2, pane.height / scale / 2];
  const views = [middle(box).x, box.x + across, right(box) - across].flatMap((x) =>
    [middle(box).y, box.y + down, bottom(box) - down].map((y) => viewAt(pane, scale, { x, y }, table)),
  );
  const merit = (view) => all.filter(({ area, sign }) => holds(view, area) && holds(view, sign)).length;
  return views.reduce((best, view) => (merit(view) > merit(best) ? view : best));
}

function viewAt(pane, scale, { x, y }, table) {
  const [width, height] = [pane.width / scale, pane.height / scale];
  return { x: inside(x, width, table.x, table.width), y: inside(y, height, table.y, table.height), width, height };
}
