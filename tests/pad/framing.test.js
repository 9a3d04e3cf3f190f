import assert from "node:assert/strict";
import { test } from "node:test";
import { panesFor } from "../../trainer/ui/pad/static/felt/framing.js";

const worked = { x: 0, y: 0, width: 2400, height: 1000 };

test("a short slot on a phone keeps the dice in their strip, unless the table is tapped", () => {
  const hasDice = (slot, isTapped) => panesFor(slot, { worked, isTapped }).call.height > 0;
  assert.equal(hasDice({ width: 336, height: 155 }, false), true);
  assert.equal(hasDice({ width: 336, height: 155 }, true), false);
  assert.equal(hasDice({ width: 1100, height: 440 }, false), false);
});
