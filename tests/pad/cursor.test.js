import assert from "node:assert/strict";
import test from "node:test";
import marks from "../../trainer/ui/pad/static/answers/marks.js";
import puck from "../../trainer/ui/pad/static/answers/puck.js";
import spot from "../../trainer/ui/pad/static/answers/spot.js";
import { afterKey, spelled } from "../../trainer/ui/pad/static/felt/cursor.js";

function found(names, keys) {
  const targets = names.map((says) => ({ says }));
  let [at, before] = [null, ""];
  for (const key of keys) {
    before = spelled(targets, before, key);
    at = afterKey(targets, at, before) ?? at;
  }
  return at.says;
}

const CRAPLESS = [2, 3, 4, 5, 6, 8, 9, 10, 11, 12];

test("every number is found by typing it, from either end and after any other", () => {
  for (const numbers of [CRAPLESS, CRAPLESS.toReversed()]) {
    const names = numbers.map((number) => `on the ${number}`);
    for (const first of ["", ...numbers]) {
      for (const number of numbers) assert.equal(found(names, `${first}${number}`), `on the ${number}`);
    }
  }
});

test("with no 11 on the table, a second 1 goes on to the next ten", () => {
  assert.equal(found(["place 10", "hard 10"], "11"), "hard 10");
});

test("no shortcut takes a letter or a figure from the felt", () => {
  globalThis.matchMedia = () => ({ matches: false });
  globalThis.document = { createElement: () => ({ append() {}, addEventListener() {} }) };
  for (const entryFor of [marks, spot, puck]) {
    const [heard, label] = [[], {}];
    const felt = { cursor: { tags: ["0:aces"] }, press: (key) => key !== "=" && heard.push(key) };
    const screen = { felt, part: () => ({ querySelector: () => label }) };
    const entry = entryFor({ choices: [], spots: [["0:aces"]] }, { screen, askForKey: () => heard.push("the key") });
    const keys = [..."abcdefghijklmnopqrstuvwxyzH0123456789"];
    for (const key of [...keys, label.textContent]) assert.ok(entry.press(key));
    assert.deepEqual(heard, [...keys, "the key"]);
  }
});
