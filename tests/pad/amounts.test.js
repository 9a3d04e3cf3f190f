import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { readAmount, Unreadable } from "../../trainer/ui/pad/static/amounts.js";

// The server's reader is held to the same table.
const { amounts, hints } = JSON.parse(readFileSync(new URL("../craps/typed_amounts.json", import.meta.url)));

for (const [text, cents] of Object.entries(amounts)) {
  test(`“${text}” is ${cents} cents`, () => assert.equal(readAmount(text), cents));
}

for (const [text, hint] of Object.entries(hints)) {
  const isTheHint = (error) => error instanceof Unreadable && error.message.includes(hint);
  test(`“${text}” gets a hint`, () => assert.throws(() => readAmount(text), isTheHint));
}
