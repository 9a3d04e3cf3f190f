import assert from "node:assert/strict";
import test from "node:test";
import { actionsKept, Keeping } from "../../trainer/ui/pad/static/table/keeping.js";

const TAKE = ["take", "field", null, 900];
const PAY = ["pay", "pass", "10", 2400];

// Answers each save with the next of these statuses, where 0 is a lost connection. Retries do not wait.
function line(t, ...statuses) {
  globalThis.sessionStorage = { getItem: () => null };
  const logs = [];
  t.mock.method(globalThis, "setTimeout", (then) => then());
  t.mock.method(globalThis, "fetch", async (_address, { body }) => {
    logs.push(JSON.parse(JSON.parse(body).typed));
    const status = statuses.shift();
    if (!status) throw new TypeError("Failed to fetch");
    return Response.json({}, { status });
  });
  return [new Keeping({ run: 1, number: 1 }, { runKey: "key" }, true), logs];
}

test("a roll's work is sent again until it gets through, with no further action", async (t) => {
  const [keeping, logs] = line(t, 0, 503, 200);
  await keeping.send([TAKE]);
  assert.deepEqual(logs, [[TAKE], [TAKE], [TAKE]]);
});

test("later work goes in place of work that was lost", async (t) => {
  const [keeping, logs] = line(t, 0, 200);
  await Promise.all([keeping.send([TAKE]), keeping.send([TAKE, PAY])]);
  assert.deepEqual(logs, [[TAKE], [TAKE, PAY]]);
});

test("a half-worked roll is counted for its own run alone", (t) => {
  const [keeping] = line(t);
  let stored = null;
  globalThis.sessionStorage = { getItem: () => stored, setItem: (_name, text) => (stored = text) };
  keeping.keep({ log: [TAKE, PAY], heard: [], millis: 2400 });
  assert.deepEqual([actionsKept("key"), actionsKept("other")], [{ 1: 2 }, {}]);
});

test("work that is refused is not sent again", async (t) => {
  const [keeping, logs] = line(t, 403);
  await keeping.send([TAKE]);
  assert.deepEqual(logs, [[TAKE]]);
});
