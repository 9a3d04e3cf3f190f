import assert from "node:assert/strict";
import { test } from "node:test";
import { holds } from "../../trainer/ui/pad/static/felt/boxes.js";
import { closeView, panesFor } from "../../trainer/ui/pad/static/felt/framing.js";

const worked = { x: 0, y: 0, width: 2400, height: 1000 };

test("a short slot on a phone keeps the dice in their strip, unless the table is tapped", () => {
  const hasDice = (slot, isTapped) => panesFor(slot, { worked, isTapped }).call.height > 0;
  assert.equal(hasDice({ width: 336, height: 155 }, false), true);
  assert.equal(hasDice({ width: 336, height: 155 }, true), false);
  assert.equal(hasDice({ width: 1100, height: 440 }, false), false);
});

test("a table that is only read keeps the whole width, with no mere sliver of detail", () => {
  const map = (height, isTapped) => panesFor({ width: 336, height }, { worked, isTapped }).map.height;
  assert.deepEqual([map(228, false), map(250, false), map(250, true)], [0, 140, 100]);
});

test("a bare table is shown once, at its own height, in the middle", () => {
  const { map, call, layout } = panesFor({ width: 336, height: 400 }, { worked, isBare: true });
  assert.deepEqual([map.height, call.y, layout.y, layout.height], [0, 115, 145, 140]);
});

test("a close view holds the whole of a target that is far larger than a thumb", () => {
  const column = { x: 600, y: 382, width: 168, height: 432 };
  const target = { area: column, sign: column };
  const view = closeView({ width: 336, height: 250 }, { table: worked }, target, { neighbors: [], isTapped: true });
  assert.ok(holds(view, column));
});
