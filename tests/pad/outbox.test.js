import assert from "node:assert/strict";
import { test } from "node:test";
import { Stock } from "../../trainer/ui/pad/static/offline/stock.js";
import { afterAnswer, newTally } from "../../trainer/ui/pad/static/offline/tally.js";
import { Outbox } from "../../trainer/ui/pad/static/outbox.js";

class Device extends EventTarget {
  kept = new Map();
  isFull = false;
  jotted = [];
  jot = (answer) => !this.isFull && this.jotted.push(answer);
  rubOut = (receipts) => {
    this.jotted = this.jotted.filter((answer) => !receipts.includes(answer.receipt));
  };
  read = async () => [...this.kept.values()];
  write = async (_store, { put = [], drop = [] }) => {
    if (this.isFull && put.length) throw new Error("No room");
    for (const receipt of drop) this.kept.delete(receipt);
    for (const answer of put) this.kept.set(answer.receipt, answer);
  };
}

// A school that is reached only while `isUp`, and whose outcome for each answer is written on it.
function setUp(t, device = new Device()) {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const school = { isUp: false, batches: [] };
  const send = async (_address, { answers }) => {
    if (!school.isUp) return { status: 503, body: { error: "No connection" } };
    school.batches.push(answers.map((answer) => answer.typed));
    return { status: 200, body: { outcomes: answers.map((answer) => answer.outcome ?? { right: true }) } };
  };
  return { school, device, send, outbox: new Outbox(device, send) };
}

test("answers outlast their page, and go in order and in batches", async (t) => {
  const { school, device, send, outbox } = setUp(t);
  const typed = Array.from({ length: 45 }, (_, at) => String(at));
  for (const each of typed) await outbox.keep({ typed: each, right: true });
  await outbox.deliver();
  assert.deepEqual([device.kept.size, outbox.trouble], [45, "No connection"]);
  school.isUp = true;
  await new Outbox(device, send).deliver();
  assert.deepEqual(school.batches, [typed.slice(0, 20), typed.slice(20, 40), typed.slice(40)]);
  assert.equal(device.kept.size, 0);
});

test("long answers go in smaller batches, and the longest goes alone", async (t) => {
  const { school, outbox } = setUp(t);
  school.isUp = true;
  const lengths = { a: 25_000, b: 25_000, c: 25_000, d: 90_000, e: 10 };
  for (const [typed, length] of Object.entries(lengths)) await outbox.keep({ typed, sealed: "x".repeat(length) });
  await outbox.deliver();
  assert.deepEqual(school.batches, [["a", "b"], ["c"], ["d"], ["e"]]);
});

test("a stock of hands goes on after the roll that is up, or else from a shooter's first", () => {
  const cards = ["a2", "a3", "b1", "b2", "c1"].map((id, rank) => ({ id, rank, lines: [], opensHand: id[1] === "1" }));
  const nextAfter = (tally) => {
    const stock = new Stock({ hand: {}, answered: 0 }, 100, { cards });
    stock.catchUp(tally);
    return stock.peek([]).id;
  };
  assert.equal(nextAfter(newTally()), "b1");
  assert.equal(nextAfter({ answered: 0, card: { id: "a1" } }), "a2");
  assert.equal(nextAfter({ answered: 1, card: { id: "a2" } }), "a3");
});

test("an answer given during a delivery waits for the next, unless that is asked for", async (t) => {
  const { school, device, send } = setUp(t);
  school.isUp = true;
  const meanwhile = [() => keep("2"), () => keep("3").then(() => void outbox.deliver())];
  const slowly = async (...request) => {
    await meanwhile.shift()?.();
    return send(...request);
  };
  const outbox = new Outbox(device, slowly);
  const keep = (typed) => outbox.keep({ typed, right: true });
  await keep("1");
  await outbox.deliver();
  assert.deepEqual(school.batches, [["1"]]);
  t.mock.timers.tick(15_000);
  await new Promise(setImmediate);
  assert.deepEqual([school.batches, device.kept.size], [[["1"], ["2"], ["3"]], 0]);
});

test("another's answer stays and holds up nobody, and the school's last word is told", async (t) => {
  const { school, device, outbox } = setUp(t);
  school.isUp = true;
  await outbox.keep({ run: 1, typed: "7", outcome: { isAnothers: true } });
  for (const typed of "88") await outbox.keep({ run: 2, typed, right: true, outcome: { refused: "It is gone." } });
  await outbox.keep({ run: 3, typed: "9", right: false });
  await outbox.deliver();
  await outbox.deliver();
  assert.deepEqual([school.batches.length, device.kept.size, outbox.othersWaiting], [1, 1, 1]);
  assert.deepEqual(outbox.takeNotices(), [
    "2 answers could not be counted. It is gone.",
    "The school has marked your answer “9” right after all.",
  ]);
  assert.deepEqual(outbox.takeNotices(), []);
  assert.deepEqual(
    [1, 2, 3].map((run) => outbox.isInVain({ run, arrivedAt: 0 })),
    [true, true, false],
  );
  assert.ok(!outbox.isInVain({ run: 2, arrivedAt: Date.now() }));
});

test("with no room on the device, an answer is still delivered from the page", async (t) => {
  const { school, device, outbox } = setUp(t);
  device.isFull = school.isUp = true;
  await outbox.keep({ typed: "7", right: true });
  assert.ok(outbox.isUnsaved);
  await outbox.deliver();
  assert.deepEqual(school.batches, [["7"]]);
});

test("once there is room again, the answers that had none are kept too", async (t) => {
  const { device, outbox } = setUp(t);
  device.isFull = true;
  await outbox.keep({ typed: "7" });
  device.isFull = false;
  await outbox.keep({ typed: "8" });
  assert.deepEqual([device.kept.size, outbox.isUnsaved], [2, false]);
});

test("an answer whose page closed before it was written is found where it was jotted", async (t) => {
  const { school, device, send, outbox } = setUp(t);
  const { write } = device;
  device.write = () => new Promise(() => {});
  await outbox.keep({ typed: "7", right: true });
  Object.assign(device, { write });
  school.isUp = true;
  await new Outbox(device, send).deliver();
  assert.deepEqual([school.batches, device.jotted], [[["7"]], []]);
});

const dealt = (...problems) => ({
  cards: problems.map((problem) => ({ problem, drill: problem[0], lines: [] })),
  lines: [],
});

test("the newest deal is asked first, but not the same skill twice running", async () => {
  const stock = new Stock({ answered: 0 }, 10);
  await stock.add(dealt("a1", "b1"));
  await stock.add(dealt("c1", "c2"), { inFront: true });
  const asked = [];
  while (stock.cards.length) asked.push(stock.take(asked));
  assert.deepEqual(
    asked.map((card) => card.problem),
    ["c1", "a1", "c2", "b1"],
  );
});

test("a card whose picture lacks a line is never asked", async () => {
  const stock = new Stock({ answered: 0 }, 10);
  const cards = [{ lines: ["felt", "cheques"] }, { lines: ["felt"] }];
  await stock.add({ cards, lines: [{ id: "felt", text: "<svg/>" }] });
  assert.deepEqual([stock.take([]).picture, stock.take([])], ["<svg/>", null]);
});

test("a miss comes back four questions later, and only once", () => {
  let tally = newTally();
  const asked = [];
  for (let number = 1; number <= 10; number++) {
    tally.card ??= { problem: number, sheet: {} };
    asked.push(tally.card.problem);
    tally = afterAnswer(tally, { repeatsMisses: true }, { verdict: { right: tally.card.problem !== 1 } }, 1000);
  }
  assert.deepEqual(asked, [1, 2, 3, 4, 1, 6, 7, 8, 9, 10]);
});

test("a stock keeps to its size, and a day later wants every card anew", async (t) => {
  t.mock.timers.enable({ apis: ["Date"] });
  const stock = new Stock({ answered: 0 }, 2);
  await stock.add(dealt("a1", "b1"));
  t.mock.timers.tick(1000);
  await stock.add(dealt("c1"), { inFront: true });
  assert.deepEqual([stock.cards.map((card) => card.problem), stock.isFull], [["c1", "b1"], true]);
  t.mock.timers.tick(25 * 3600 * 1000);
  assert.equal(stock.isFull, false);
});

test("a deal brings word of the rules, unless word of a change has overtaken it", async (t) => {
  const heard = async (meanwhile) => {
    const stock = new Stock({ answered: 0, cardSeconds: 60, rules: {} }, 1);
    t.mock.method(globalThis, "fetch", async () => {
      stock.terms.rules = meanwhile;
      return Response.json({ ...dealt("a1"), rules: { setsStamp: 2, secondsLeft: null } });
    });
    await stock.topUp(newTally, new AbortController().signal);
    return stock.terms.rules;
  };
  assert.deepEqual(await heard({}), { setsStamp: 2, secondsLeft: null, endsAt: null });
  assert.deepEqual(await heard({ isChanged: true }), { isChanged: true });
});

test("a deal that is read after the phone has slept is as old as its request", async (t) => {
  t.mock.timers.enable({ apis: ["Date"] });
  const stock = new Stock({ answered: 0, cardSeconds: 60, rules: {} }, 1);
  t.mock.method(globalThis, "fetch", async () => {
    t.mock.timers.tick(61_000);
    return Response.json({ ...dealt("a1"), rules: {} });
  });
  await stock.topUp(newTally, new AbortController().signal);
  assert.deepEqual([stock.cards.length, stock.take([])], [1, null]);
});
