import assert from "node:assert/strict";
import test from "node:test";
import { Strays } from "../../trainer/ui/pad/static/strays.js";

const NEXT = { x: 200, y: 600, detail: 1 };

function watched() {
  const time = { now: 0 };
  return [new Strays(() => time.now), time];
}

for (const [name, apart, second, turns, isStray] of [
  ["the second half of a double tap on Next", 120, NEXT, true, true],
  ["a double tap that wanders a little", 150, { ...NEXT, x: 215 }, true, true],
  ["a mouse's slow double click", 480, { ...NEXT, detail: 2 }, true, true],
  ["the second 1 of 11", 120, NEXT, false, false],
  ["a quick first figure, elsewhere", 120, { ...NEXT, x: 60 }, true, false],
  ["a tap on the same spot after reading", 500, NEXT, true, false],
]) {
  test(`${name} is ${isStray ? "dropped" : "taken"}`, () => {
    const [strays, time] = watched();
    assert.equal(strays.isStrayTap(NEXT), false);
    if (turns) strays.turned();
    time.now += apart;
    assert.equal(strays.isStrayTap(second), isStray);
  });
}

test("when a clock ends the run, no tap counts for a second", () => {
  const [strays, time] = watched();
  strays.turned({ bySurprise: true });
  time.now = 900;
  assert.equal(strays.isStrayTap(NEXT), true);
  time.now = 1100;
  assert.equal(strays.isStrayTap(NEXT), false);
});

test("an Enter just after an answer is a bounce", () => {
  const [strays, time] = watched();
  assert.equal(strays.isBounce, false);
  strays.acted("12");
  time.now = 100;
  assert.equal(strays.isBounce, true);
  time.now = 400;
  assert.equal(strays.isBounce, false);
});

for (const [answer, typed, apart, kept] of [
  ["Loses", "oses12", 200, "12"],
  ["No action", "o action", 200, ""],
  ["No action", "n", 200, "n"],
  ["Loses", "o", 1000, "o"],
  ["12", "2", 50, "2"],
]) {
  test(`after ${answer}, “${typed}” at ${apart} ms a key leaves “${kept}”`, () => {
    const [strays, time] = watched();
    strays.acted(answer);
    const left = [...typed].filter((key) => {
      time.now += apart;
      return !strays.isStrayKey(key);
    });
    assert.equal(left.join(""), kept);
  });
}

for (const [verdictAt, againAt, isStray] of [
  [0, 150, true],
  [600, 700, true],
  [0, 450, false],
]) {
  test(`N again at ${againAt} ms, after a verdict at ${verdictAt}, is ${isStray ? "dropped" : "taken"}`, () => {
    const [strays, time] = watched();
    assert.equal(strays.takesChoice("n"), true);
    strays.acted("No action");
    time.now = verdictAt;
    strays.turned();
    time.now = againAt;
    assert.equal(strays.isStrayKey("N"), isStray);
  });
}

test("a finger that catches two keys gives one answer", () => {
  const [strays, time] = watched();
  strays.acted("Loses");
  time.now = 40;
  assert.equal(strays.takesChoice("n"), false);
});

test("a pay that is still being typed when the dice move on does not answer the next roll", () => {
  const [strays, time] = watched();
  strays.turned({ bySurprise: true });
  time.now = 600;
  assert.deepEqual([strays.isStrayKey("4"), strays.isBounce, strays.isStrayKey("Tab")], [true, true, false]);
  time.now = 1100;
  assert.deepEqual([strays.isStrayKey("4"), strays.isBounce], [false, false]);
});
