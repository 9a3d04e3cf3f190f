import assert from "node:assert/strict";
import test from "node:test";
import { listen } from "../../trainer/ui/pad/static/input.js";
import { Strays } from "../../trainer/ui/pad/static/strays.js";

// What a key in the answer box comes to. The entry uses L alone.
function effectOf(stroke) {
  const [box, effects] = [new EventTarget(), []];
  const does = (effect) => () => effects.push(effect);
  const pad = {
    screen: { root: box, box, part: () => new EventTarget() },
    strays: new Strays(),
    entry: { press: (key) => key === "l" && effects.push("Loses") },
    enter: does("Enter"),
    askForKey: does("Key"),
    toggleCutting: does("Cheques"),
  };
  listen(pad, new AbortController().signal);
  const goesOn = box.dispatchEvent(Object.assign(new Event("keydown", { cancelable: true }), stroke));
  return effects.join() || (goesOn ? "left to the browser" : "dropped");
}

for (const [stroke, effect] of [
  [{ key: "7" }, "left to the browser"],
  [{ key: "l" }, "Loses"],
  [{ key: "h" }, "Key"],
  [{ key: "C" }, "Cheques"],
  [{ key: "Enter" }, "Enter"],
  [{ key: "c", ctrlKey: true }, "left to the browser"],
  [{ key: "l", metaKey: true }, "left to the browser"],
  [{ key: "l", repeat: true }, "dropped"],
  [{ key: "7", repeat: true }, "dropped"],
  [{ key: "Enter", repeat: true }, "dropped"],
  [{ key: "Backspace", repeat: true }, "left to the browser"],
]) {
  test(`${JSON.stringify(stroke)}: ${effect}`, () => assert.equal(effectOf(stroke), effect));
}
