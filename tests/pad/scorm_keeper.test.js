// @ts-check
import assert from "node:assert/strict";
import { test } from "node:test";
import { resumed, withAnswer } from "../../trainer/ui/pad/static/pack/progress.js";
import { lmsKeeper, timespan } from "../../trainer/ui/pad/static/pack/scorm_keeper.js";

const STATUS = "cmi.core.lesson_status";
const SCORE = "cmi.core.score.raw";

/** Opens a keeper on an LMS that holds these values, with any of its calls replaced. */
function sitting(held = {}, calls = {}) {
  const seen = { held, finishes: 0 };
  const api = {
    LMSInitialize: () => "true",
    LMSGetValue: (name) => held[name] ?? "",
    LMSSetValue: (name, value) => String(Reflect.set(held, name, value)),
    LMSCommit: () => "true",
    LMSFinish: () => String(++seen.finishes > 0),
    LMSGetLastError: () => "0",
    ...calls,
  };
  return { seen, api, keeper: lmsKeeper(api) };
}

test("a sitting's time is in hours, minutes and seconds", () => {
  assert.deepEqual([0, 59.6, 3725].map(timespan), ["0000:00:00", "0000:01:00", "0001:02:05"]);
});

test("a pass and its score outlast the pack that they were earned on", () => {
  const { seen, keeper } = sitting({ [STATUS]: "passed", [SCORE]: "90" });
  keeper.save({ best: 40, passed: false });
  assert.deepEqual([seen.held[STATUS], seen.held[SCORE]], ["passed", "90"]);
});

test("nothing is written after finishing, which happens once", () => {
  const { seen, keeper } = sitting();
  keeper.finish({ best: 40, passed: false });
  keeper.save({ best: 100, passed: true });
  keeper.finish({ best: 100, passed: true });
  assert.deepEqual([seen.held[STATUS], seen.held[SCORE], seen.finishes], ["failed", "40", 1]);
});

test("an LMS that will not start, or cannot be read, is not written to", () => {
  for (const calls of [{ LMSInitialize: () => "false" }, { LMSGetLastError: () => "101" }]) {
    const held = {};
    assert.throws(() => sitting(held, calls), /did not start/);
    assert.deepEqual(held, {});
  }
});

test("a failed save is told until one works", () => {
  for (const call of ["LMSSetValue", "LMSCommit"]) {
    for (const failure of [() => "false", () => assert.fail("the line is down")]) {
      const { api, keeper } = sitting();
      const working = api[call];
      api[call] = failure;
      keeper.save({ best: null });
      assert.match(keeper.trouble, /did not save/);
      api[call] = working;
      keeper.save({ best: null });
      assert.equal(keeper.trouble, "");
    }
  }
});

test("a place that is too long is not sent, and one that is damaged is told", () => {
  const { seen, keeper } = sitting({ "cmi.suspend_data": '{"posi' });
  assert.equal(keeper.load(), null);
  assert.match(keeper.trouble, /could not be read/);
  keeper.save({ best: null, pack: "x".repeat(4096) });
  assert.match(keeper.trouble, /did not save/);
  assert.equal(seen.held["cmi.suspend_data"], '{"posi');
});

test("a long history and a round of long misses fit in 4,096 characters", () => {
  const { seen, keeper } = sitting();
  let state = { ...resumed("0123456789ab", null), rounds: 9_999 };
  for (let answered = 0; answered < 20; answered++) {
    state = withAnswer(state, [86_400_000, 1e9, 1e9, '"🎲'.repeat(30)], { length: 20, passPercent: 80 });
  }
  keeper.save(state);
  assert.equal(JSON.parse(seen.held["cmi.suspend_data"]).round.length, 20);
  assert.ok(Buffer.byteLength(seen.held["cmi.suspend_data"]) <= 4096);
});
