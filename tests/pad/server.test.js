import assert from "node:assert/strict";
import test from "node:test";
import { setImmediate as settled } from "node:timers/promises";
import { Refusal, Server } from "../../trainer/ui/pad/static/server.js";

const ANSWER = { number: 3, typed: "14", millis: 2100 };
const LOST = new TypeError("Failed to fetch");

// Stands in for the browser, and gives these replies in turn. Retries do not wait.
function tab(t, ...replies) {
  const [stored, sent, troubles, life] = [new Map(), [], [], new AbortController()];
  globalThis.sessionStorage = {
    getItem: (name) => stored.get(name) ?? null,
    setItem: (name, text) => stored.set(name, text),
    removeItem: (name) => stored.delete(name),
  };
  t.mock.method(globalThis, "setTimeout", (then) => then());
  t.mock.method(globalThis, "fetch", async (_address, { body }) => {
    sent.push(JSON.parse(body));
    const reply = replies.shift();
    if (reply === LOST) throw reply;
    return reply;
  });
  const open = (run) => new Server("/pad", run, life.signal, (trouble) => troubles.push(trouble));
  return { open, sent, troubles, life };
}

const json = (status, body) => ({ status, json: async () => body });

test("an answer is sent unchanged until it gets through", async (t) => {
  const proxysPage = { status: 502, json: async () => JSON.parse("<html>") };
  const faults = [LOST, proxysPage, json(503, { error: "Busy." }), json(429, { error: "Too fast." })];
  const { open, sent, troubles } = tab(t, ...faults, json(200, { answered: 3 }));
  const server = open(7);
  assert.deepEqual(await server.deliver(ANSWER), { answered: 3 });
  assert.deepEqual(sent, Array(5).fill({ ...ANSWER, run: 7 }));
  assert.deepEqual(troubles, [...Array(2).fill("No connection to the trainer."), "Busy.", "Too fast."]);
  assert.equal(server.undelivered, null);
});

test("a refused answer is not sent again, and its reason is given", async (t) => {
  const { open, sent } = tab(t, json(400, { error: "That is no amount." }));
  const server = open(7);
  await assert.rejects(server.deliver(ANSWER), new Refusal("That is no amount."));
  assert.deepEqual([sent.length, server.undelivered], [1, null]);
});

test("an answer that was on its way at a reload is found by its own run alone", async (t) => {
  const { open, life } = tab(t, LOST);
  open(7).deliver(ANSWER);
  life.abort();
  await settled();
  assert.deepEqual([open(7).undelivered, open(8).undelivered], [ANSWER, null]);
});
