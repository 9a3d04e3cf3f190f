import assert from "node:assert/strict";
import test from "node:test";
import { Pace } from "../../trainer/ui/pad/static/pace.js";

test("a roll's time runs across its jobs, waits for a correction, and starts again with the next", () => {
  const table = { now: 0, isRunning: true };
  const pace = new Pace(
    () => table.isRunning,
    () => table.now,
  );
  const after = (seconds) => {
    table.now += 1000 * seconds;
    return pace.secondsLeft;
  };
  pace.follow(20, null); // booking
  assert.equal(after(60), null);
  pace.follow(20, 1);
  assert.equal(after(5), 15);
  table.isRunning = false;
  pace.lap();
  assert.equal(after(60), 15);
  table.isRunning = true;
  pace.follow(20, 1);
  assert.equal(after(16), 0);
  pace.follow(20, 2);
  assert.equal(pace.face, "20 s");
});
