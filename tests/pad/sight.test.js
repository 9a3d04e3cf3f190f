// @ts-check
import assert from "node:assert/strict";
import test from "node:test";
import { setImmediate as settled } from "node:timers/promises";
import { reportSight } from "../../trainer/ui/pad/static/sight.js";

test("a page that is out of sight is silent, since another may have the exam in front", async (t) => {
  /** @type {number[]} */
  const told = [];
  const [page, life] = [
    Object.assign(new EventTarget(), { hidden: false, hasFocus: () => true }),
    new AbortController(),
  ];
  Object.assign(globalThis, { document: page, addEventListener: () => {} });
  t.mock.timers.enable({ apis: ["setInterval", "Date"] });
  t.mock.method(performance, "now", () => Date.now());
  t.mock.method(globalThis, "fetch", async (_address, { body }) => {
    told.push(JSON.parse(body).millis);
    return { status: 200, json: async () => ({}) };
  });
  /** @type {(seconds: number, hidden: boolean) => Promise<void>} */
  const turnAfter = async (seconds, hidden) => {
    for (let left = seconds; left; left--) {
      t.mock.timers.tick(1000);
      await settled();
    }
    page.hidden = hidden;
    page.dispatchEvent(new Event("visibilitychange"));
    await settled();
  };

  reportSight(7, life.signal);
  await turnAfter(14, true);
  await turnAfter(60, false);
  await turnAfter(8, true);
  assert.deepEqual(told, [0, 10_000, 4000, 0, 6000, 2000]);
});
