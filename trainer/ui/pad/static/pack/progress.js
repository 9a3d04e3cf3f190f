// @ts-check
// A trainee's progress through a pack. It is small, plain data, since an LMS keeps only 4,096 characters.

/**
 * An answer: its milliseconds, the cents overpaid and shorted, and on a miss what was given.
 * @typedef {[number, number, number, string | null]} Mark
 */
/**
 * @typedef {object} State
 * @property {string} pack the pack's id
 * @property {number} seed of this trainee's order of questions
 * @property {Mark[]} round the answers of the latest round, which stay until another is begun
 * @property {number} rounds those before it
 * @property {number | null} best the percent right in the best finished round
 * @property {boolean} passed
 */
/**
 * Where progress goes. A keeper's module exports `openKeeper(id)`, which returns one.
 * @typedef {object} Keeper
 * @property {() => State | null} load
 * @property {(state: State) => void} save called after each answer, and as a round is begun
 * @property {(state: State) => void} finish called once, and last
 * @property {(onChange: () => void) => void} [watch] tells when another tab has saved
 * @property {boolean} [exits] whether the page has an Exit button
 * @property {string} [trouble] shown to the trainee while progress is not being kept
 */

const LONGEST_GIVEN = 40; // characters

/** @type {(pack: string, saved: State | null) => State} Goes on from what was saved, if it is this pack's. */
export function resumed(pack, saved) {
  if (saved?.pack === pack) return saved;
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  return { pack, seed, round: [], rounds: 0, best: null, passed: false };
}

/** @type {(state: State, mark: Mark, terms: { length: number, passPercent: number }) => State} */
export function withAnswer(state, [millis, overpaid, shorted, given], { length, passPercent }) {
  /** @type {Mark[]} */
  const round = [...state.round, [millis, overpaid, shorted, given && shortened(given)]];
  if (round.length < length) return { ...state, round };
  const best = Math.max(state.best ?? 0, Math.floor((100 * round.filter((mark) => mark[3] === null).length) / length));
  return { ...state, round, best, passed: best >= passPercent };
}

/** @type {(state: State) => State} */
export const withNewRound = (state) => ({ ...state, round: [], rounds: state.rounds + 1 });

/**
 * Picks the cards of the round under way, easiest first. Each is asked before any comes again.
 * @type {<Card extends { tier: number }>(cards: Card[], state: State, length: number) => Card[]}
 */
export function cardsOfRound(cards, { seed, rounds }, length) {
  const perLap = Math.ceil(cards.length / length);
  const order = shuffled(cards, seed + Math.floor(rounds / perLap));
  const first = (rounds % perLap) * length;
  return Array.from({ length }, (_, at) => order[(first + at) % order.length]).sort((a, b) => a.tier - b.tier);
}

/** @type {(text: string) => string} */
function shortened(text) {
  const letters = [...text];
  return letters.length > LONGEST_GIVEN ? `${letters.slice(0, LONGEST_GIVEN).join("")}…` : text;
}

/** @type {<T>(items: T[], seed: number) => T[]} Shuffles by a linear congruential generator, as Math.random takes no seed. */
function shuffled(items, seed) {
  const order = [...items];
  let bits = Math.imul(seed, 0x9e3779b1);
  for (let last = order.length - 1; last > 0; last--) {
    bits = (Math.imul(bits, 1664525) + 1013904223) >>> 0;
    const other = Math.floor((bits / 2 ** 32) * (last + 1));
    [order[last], order[other]] = [order[other], order[last]];
  }
  return order;
}
