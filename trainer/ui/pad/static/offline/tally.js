// @ts-nocheck
// Where a run stands on the device. It is plain data, so that a reload finds it again.
import { dollars, fill } from "../amounts.js";

const RECENT = 12;
const MISS_COMES_BACK_AFTER = 4;

// From nothing, or from where the server's `terms` say that the run stands.
export function newTally({ answered = 0, right = 0, marks = [], secondsLeft = null, isOver = false } = {}) {
  const endsAt = secondsLeft === null ? null : Date.now() + secondsLeft * 1000;
  return { answered, right, marks, endsAt, isOver, card: null, hinted: false, recent: [], misses: [] };
}

export function isOver(tally, { length }) {
  return tally.isOver || tally.answered === length || (tally.endsAt !== null && Date.now() >= tally.endsAt);
}

// A miss comes back once, so that nobody is stuck.
export function afterAnswer(tally, terms, { verdict, words, costs }, millis) {
  const { card } = tally;
  const answered = tally.answered + 1;
  const comesBack = terms.repeatsMisses && !verdict.right && !card.turn;
  const mark = { millis, costs, miss: verdict.right ? null : { ...card.sheet.listed, given: words } };
  const misses = comesBack ? [...tally.misses, { ...card, turn: answered + MISS_COMES_BACK_AFTER }] : tally.misses;
  const due = misses.find((miss) => miss.turn === answered + 1) ?? null;
  return {
    ...tally,
    answered,
    right: tally.right + verdict.right,
    marks: terms.length || terms.seconds ? [...tally.marks, mark] : [],
    recent: [...tally.recent, { drill: card.drill, problem: card.problem }].slice(-RECENT),
    misses: misses.filter((miss) => miss !== due),
    card: due,
    hinted: false,
  };
}

export function summaryOf({ answered, right, marks }, terms) {
  const words = terms.summaryWords;
  if (terms.isLesson) return { score: words.score, remark: words.lessonDone, figures: [], misses: [] };
  const times = marks
    .map((mark) => mark.millis)
    .filter((millis) => millis !== null && millis <= terms.walkedAwayMillis);
  const [overpaid, shorted] = costsOf(marks);
  const figures = {
    [words.accuracy]: percent(right, answered),
    [words.medianTime]: times.length && timeInWords(median(times)),
    [words.overpaid]: overpaid && dollars(overpaid),
    [words.shorted]: shorted && dollars(shorted),
  };
  return { ...scored(right, answered, figures, terms), misses: marks.map((mark) => mark.miss).filter(Boolean) };
}

// What every summary has. A figure that is nothing is left out.
export function scored(right, asked, figures, terms) {
  return {
    score: fill(terms.summaryWords.score, { right, asked }),
    remark: remark(asked, right, terms),
    figures: Object.entries(figures).filter(([, figure]) => figure),
  };
}

// What was overpaid in all, and what was shorted.
export const costsOf = (marks) => [0, 1].map((side) => marks.reduce((sum, mark) => sum + mark.costs[side], 0));

export const percent = (right, asked) => asked && `${Math.floor((100 * right) / asked)}%`;

function remark(answered, right, { keepsABest, best, summaryWords }) {
  if (!keepsABest) return answered && right === answered ? summaryWords.noMiss : "";
  if (right > best) return summaryWords.newBest;
  return best ? fill(summaryWords.oldBest, { best }) : "";
}

// Rounded up to a tenth, as `time_in_words` prints it on the server.
function timeInWords(millis) {
  return `${(Math.ceil(millis / 100) / 10).toFixed(1)} s`;
}

function median(figures) {
  const sorted = figures.toSorted((one, other) => one - other);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}
