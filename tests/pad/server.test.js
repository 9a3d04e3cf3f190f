import assert from "node:assert/strict";
import test from "node:test";
import { setImmediate as settled } from "node:timers/promises";
import { MarkedRun } from "../../trainer/ui/pad/static/marked_run.js";
import { Outbox } from "../../trainer/ui/pad/static/outbox.js";
import { Refusal } from "../../trainer/ui/pad/static/server.js";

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
  const written = new Map();
  const device = Object.assign(new EventTarget(), {
    jotted: [],
    jot: () => true,
    rubOut() {},
    read: async () => [...written.values()],
    async write(_store, { put = [], drop = [] }) {
      for (const answer of put) written.set(answer.receipt, answer);
      for (const receipt of drop) written.delete(receipt);
    },
  });
  const open = (run, runKey = `key of ${run}`) =>
    new MarkedRun(
      { run, runKey },
      new Outbox(device),
      life.signal,
      (trouble) => troubles.push(trouble),
      () => {},
    );
  const leftFor = async (run, runKey, { number } = ANSWER) => {
    const server = open(run, runKey);
    await server.recover();
    return server.undeliveredTo({ number }) ?? null;
  };
  return { open, leftFor, sent, troubles, life };
}

const json = (status, body) => ({ status, json: async () => body });

test("an answer is sent unchanged until it gets through", async (t) => {
  const proxysPage = { status: 502, json: async () => JSON.parse("<html>") };
  const faults = [LOST, proxysPage, json(503, { error: "Busy." }), json(429, { error: "Too fast." })];
  const { open, leftFor, sent, troubles } = tab(t, ...faults, json(200, { answered: 3 }));
  const server = open(7);
  assert.deepEqual(await server.deliver(ANSWER), { answered: 3 });
  assert.deepEqual(sent, Array(5).fill({ ...ANSWER, run: 7 }));
  assert.deepEqual(troubles, [...Array(2).fill("No connection to the trainer."), "Busy.", "Too fast."]);
  assert.deepEqual([server.hasUndelivered, await leftFor(7)], [false, null]);
});

test("a refused answer is not sent again, and its reason is given", async (t) => {
  const { open, leftFor, sent } = tab(t, json(400, { error: "That is no amount." }));
  const server = open(7);
  await assert.rejects(server.deliver(ANSWER), new Refusal("That is no amount."));
  assert.deepEqual([sent.length, server.hasUndelivered, await leftFor(7)], [1, false, null]);
});

test("an answer that was on its way at a reload is found by its own run alone", async (t) => {
  const { open, leftFor, life } = tab(t, LOST);
  open(7).deliver(ANSWER);
  life.abort();
  await settled();
  assert.deepEqual([await leftFor(7), await leftFor(8), await leftFor(7, "other")], [ANSWER, null, null]);
});

test("an answer is kept at once, and sent only after the one before it", async (t) => {
  const later = { ...ANSWER, number: 4 };
  let arrive;
  const { open, leftFor, sent } = tab(t, new Promise((resolve) => (arrive = resolve)), json(200, { answered: 4 }));
  const server = open(7);
  server.deliver(ANSWER);
  const second = server.deliver(later);
  await settled();
  assert.deepEqual([sent.length, await leftFor(7), await leftFor(7, undefined, later)], [1, ANSWER, later]);
  arrive(json(200, { answered: 3 }));
  assert.deepEqual([await second, sent.map(({ number }) => number)], [{ answered: 4 }, [3, 4]]);
});

test("an answer that waits behind a refused one is refused with it, and the next is sent", async (t) => {
  const { open, sent } = tab(t, json(422, { error: "That is no amount." }), json(200, { answered: 3 }));
  const server = open(7);
  const both = [server.deliver(ANSWER), server.deliver({ ...ANSWER, number: 4 })];
  assert.equal(server.isDelivering, true);
  await Promise.all(both.map((each) => assert.rejects(each, new Refusal("That is no amount."))));
  assert.deepEqual([sent.length, server.isDelivering, server.hasUndelivered], [1, false, false]);
  assert.deepEqual(await server.deliver(ANSWER), { answered: 3 });
});

test("the next question is used for the turn that it was asked for, and no other", async (t) => {
  const [fourth, fifth] = [{ number: 4 }, { number: 5 }];
  const replies = [{ question: fourth }, { question: null }, { question: fifth }, { question: fifth }];
  const { open, sent } = tab(t, ...replies.map((body) => json(200, body)));
  const server = open(7);
  await server.fetchNext({ offersNext: true, answered: 2 });
  assert.equal((await server.deliver(ANSWER)).question, fourth);
  await Promise.all([server.fetchNext({ offersNext: true, answered: 3 }), server.deliver({ ...ANSWER, number: 4 })]);
  assert.deepEqual([sent.map(({ held }) => held), server.nextCard], [[undefined, 4, undefined, undefined], undefined]);
});

test("an answer that waits for its pad goes in no batch", async (t) => {
  const { outbox } = tab(t).open(7);
  outbox.send = t.mock.fn();
  await outbox.keep({ runKey: "key of 7", reply: ANSWER });
  await outbox.deliver();
  assert.deepEqual([outbox.send.mock.callCount(), outbox.othersWaiting], [0, 0]);
});

test("an answer that the first release left in its tab moves to the outbox", async (t) => {
  const { leftFor } = tab(t);
  sessionStorage.setItem("outbox-7", JSON.stringify(ANSWER));
  assert.deepEqual(await leftFor(7), ANSWER);
  assert.deepEqual([sessionStorage.getItem("outbox-7"), await leftFor(7)], [null, ANSWER]);
});

test("a busy server is given longer each time, up to a limit, and the message is not lost", async (t) => {
  const busy = json(503, { error: "Busy.", isBusy: true });
  const { open, sent } = tab(t, ...Array(5).fill(busy), json(200, {}), busy, json(200, {}));
  t.mock.method(Math, "random", () => 1);
  await open(7).send("open");
  await open(7).send("open");
  const waits = setTimeout.mock.calls.map((call) => call.arguments[1]).filter((wait) => wait > 1000);
  assert.deepEqual(waits, [2000, 4000, 8000, 16_000, 16_000, 2000]);
  assert.deepEqual(sent, Array(8).fill({ run: 7 }));
});
