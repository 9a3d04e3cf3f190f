import assert from "node:assert/strict";
import test from "node:test";
import { afterKey } from "../../trainer/ui/pad/static/answers/stick_call.js";

const PARTS = new Map([
  ["E", "easy"],
  ["N", "no field"],
]);
const typed = (...keys) => keys.reduce((said, key) => afterKey(said, key, PARTS), []);

test("parts are said in the order pressed", () => assert.deepEqual(typed("6", "n", "E"), ["6", "no field", "easy"]));
test("a 1 waits for its second digit", () => assert.deepEqual(typed("1", "e", "0", "e"), ["10", "easy"]));
test("another number takes the first one's place", () => assert.deepEqual(typed("6", "e", "8"), ["8", "easy"]));
test("a second press takes a part back", () => assert.deepEqual(typed("6", "e", "n", "e"), ["6", "no field"]));
test("Backspace takes the last part back", () => assert.deepEqual(typed("6", "e", "Backspace"), ["6"]));
test("any other key is left alone", () => assert.equal(typed("6", "Tab"), null));
