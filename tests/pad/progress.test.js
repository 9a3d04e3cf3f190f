import assert from "node:assert/strict";
import test from "node:test";

import { cardsOfRound, resumed, withAnswer, withNewRound } from "../../trainer/ui/pad/static/pack/progress.js";

const TERMS = { length: 20, passPercent: 80 };

function answer(state, right, missed, given = "$1") {
  const givens = [...Array(right).fill(null), ...Array(missed).fill(given)];
  return givens.reduce((before, each) => withAnswer(before, [1500, 99999900, 99999900, each], TERMS), state);
}

test("the best round is the score, and a pass is never lost", () => {
  const failed = answer(resumed("a", null), 15, 5);
  assert.deepEqual([failed.best, failed.passed], [75, false]);
  const passed = answer(withNewRound(failed), 16, 4);
  const later = answer(withNewRound(passed), 0, 20);
  assert.deepEqual([later.best, later.passed, later.rounds, later.round.length], [80, true, 2, 20]);
});

test("the state fits an LMS, and only its own pack goes on from it", () => {
  const state = answer(resumed("a", null), 0, 20, '"'.repeat(900));
  assert.ok(JSON.stringify(state).length < 4096);
  assert.deepEqual([resumed("a", state).round.length, resumed("b", state).round.length], [20, 0]);
});

test("every card is asked before a new lap, and none twice in a round", () => {
  const cards = Array.from({ length: 50 }, (_, id) => ({ id, tier: (id % 3) + 1 }));
  const lap = [0, 1, 2].map((rounds) => cardsOfRound(cards, { seed: 7, rounds }, 20));
  assert.equal(new Set(lap.flat()).size, 50);
  for (const round of lap) {
    assert.equal(new Set(round).size, 20);
    assert.match(round.map((card) => card.tier).join(""), /^1+2+3+$/);
  }
  assert.notDeepEqual(cardsOfRound(cards, { seed: 7, rounds: 3 }, 20), lap[0]);
});
