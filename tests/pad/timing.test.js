import assert from "node:assert/strict";
import test from "node:test";
import { Clock } from "../../trainer/ui/pad/static/clock.js";
import { Stopwatch } from "../../trainer/ui/pad/static/stopwatch.js";

test("an answer's time leaves out a hidden tab or an open panel", () => {
  let [now, isInSight] = [0, true];
  const stopwatch = new Stopwatch(
    () => isInSight,
    () => now,
  );
  const pass = (millis, thenInSight) => {
    now += millis;
    isInSight = thenInSight;
    stopwatch.lap();
  };
  stopwatch.restart();
  pass(2000, false);
  pass(90_000, true);
  pass(500, false);
  assert.equal(stopwatch.millis, 2500);

  stopwatch.restart(); // a question dealt behind the panel
  pass(30_000, true);
  now += 700;
  assert.equal(stopwatch.millis, 700);
});

test("the clock rounds up, stops at nothing, and is blank without a limit", (t) => {
  let now = 0;
  t.mock.method(Date, "now", () => now);
  const clock = new Clock();
  clock.set(61);
  const faces = [0, 1000, 51_500, 60_999, 61_000, 99_000].map((at) => {
    now = at;
    return clock.face;
  });
  assert.deepEqual(faces, ["1:01", "1:00", "0:10", "0:01", "0:00", "0:00"]);
  clock.set(null);
  assert.deepEqual([clock.face, clock.secondsLeft], ["", null]);
});
