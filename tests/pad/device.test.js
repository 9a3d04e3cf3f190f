import assert from "node:assert/strict";
import test from "node:test";
import { Device } from "../../trainer/ui/pad/static/device.js";
import { Outbox } from "../../trainer/ui/pad/static/outbox.js";

const answer = (typed, person = 1) => ({ receipt: typed, person, run: person, typed, right: true });

/** A phone on which person 1 is signed in. Its IndexedDB "works", "fails" or "hangs", as Safari's can. */
function phone(t, { written = [], jotted = [] }) {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const state = { storage: "works", isOnline: true, delivered: [] };
  const records = new Map(written.map((each) => [each.receipt, each]));
  const reply = (target, works, fails) => {
    target.error = new DOMException("Connection to Indexed Database server lost.", "UnknownError");
    if (state.storage !== "hangs") queueMicrotask(() => target[state.storage === "works" ? works : fails]());
    return target;
  };
  const store = {
    getAll: () => ({ result: [...records.values()] }),
    put: (each) => state.storage === "works" && records.set(each.receipt, each),
    delete: (receipt) => state.storage === "works" && records.delete(receipt),
    transaction: { commit() {} },
  };
  const result = { transaction: () => reply({ objectStore: () => store }, "oncomplete", "onabort") };
  const jots = Object.create({
    getItem: (name) => jots[name],
    setItem: (name, text) => Object.assign(jots, { [name]: text }),
    removeItem: (name) => delete jots[name],
  });
  for (const each of jotted) jots[`school answer ${each.receipt}`] = JSON.stringify(each);
  Object.assign(globalThis, {
    indexedDB: { open: () => reply({ result }, "onsuccess", "onerror") },
    localStorage: jots,
    document: { cookie: "school_holder=1" },
  });
  const send = async (_address, { answers }) => {
    if (!state.isOnline) return { status: 503, body: { error: "No connection" } };
    state.delivered.push(...answers.map((each) => each.typed));
    return { status: 200, body: { outcomes: answers.map(() => ({ right: true })) } };
  };
  const pass = async (seconds) => {
    for (let tenths = 0; tenths <= seconds * 10; tenths++) {
      await new Promise(setImmediate);
      t.mock.timers.tick(100);
    }
  };
  return { state, pass, loadPage: () => new Outbox(new Device("school"), send) };
}

for (const fault of ["fails", "hangs"]) {
  test(`a storage that ${fault} holds up nothing, and all is delivered after a reload`, async (t) => {
    const { state, pass, loadPage } = phone(t, { written: [answer("a")], jotted: [answer("b")] });
    state.storage = fault;
    const outbox = loadPage();
    let isDone = false;
    outbox.deliver().then(() => {
      isDone = true;
    });
    await pass(4);
    assert.deepEqual([isDone, state.delivered, outbox.isUnread, outbox.device.isFailing], [true, ["b"], true, true]);
    state.isOnline = false;
    await outbox.keep(answer("c"));
    await pass(4);
    assert.equal(outbox.isUnsaved, false);
    Object.assign(state, { storage: "works", isOnline: true });
    await loadPage().deliver();
    assert.deepEqual(state.delivered.sort(), ["a", "b", "c"]);
  });
}

test("a read that failed is tried again unasked", async (t) => {
  const { state, pass, loadPage } = phone(t, { written: [answer("a")] });
  state.storage = "fails";
  const outbox = loadPage();
  await outbox.deliver();
  state.storage = "works";
  await pass(2);
  assert.deepEqual([state.delivered, outbox.isUnread, outbox.device.isFailing], [["a"], false, false]);
});

test("an answer that could not be jotted either is known to be only in the page", async (t) => {
  const { state, loadPage } = phone(t, {});
  state.storage = "fails";
  localStorage.setItem = () => assert.fail("No room");
  const outbox = loadPage();
  await outbox.keep(answer("a"));
  assert.equal(outbox.isUnsaved, true);
});

test("with no connection another's answers are not counted as yours, but the school is still offered them", async (t) => {
  const { state, loadPage } = phone(t, { written: [answer("a", 2), answer("b", 2), answer("c")] });
  state.isOnline = false;
  const outbox = loadPage();
  await outbox.deliver();
  assert.deepEqual([outbox.waiting.length, outbox.othersWaiting], [1, 2]);
  state.isOnline = true;
  await outbox.deliver();
  assert.deepEqual(state.delivered, ["a", "b", "c"]);
});
