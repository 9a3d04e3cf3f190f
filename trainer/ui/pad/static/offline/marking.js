// @ts-nocheck
// Marks an answer by comparing it with the sheet that came with its question.
// The sheet has whole verdicts for the right answers and the choices. Any other is for its kind to read.
import { dollars, fill, Unreadable } from "../amounts.js";

// Returns the verdict as the server would word it, with the answer in `words` and what a miss `costs`.
// A kind's `read(typed, sheet, question)` gives the answer as the server would type it, and in words. It may
// add that it `isRight`, its `worth` in cents, what it mispays `bothWays`, a `slip`, and more to be `shown`.
export function mark({ question, sheet }, { typed, cheques = [] }, kind) {
  const text = typed.trim();
  const namedBy = (word) => question.choices.find((each) => each[word].toLowerCase() === text.toLowerCase());
  const choice = namedBy("label") ?? namedBy("key");
  const given = choice || !kind.read ? { typed: choice?.label ?? text } : kind.read(text, sheet, question);
  if (Object.hasOwn(sheet.foreseen, given.typed)) return asForeseen(sheet, given, cheques);
  if (given.words === undefined) throw new Unreadable(sheet.advice);

  const verdict = { ...sheet.either, right: Boolean(given.isRight), given: given.words, tip: "" };
  const costs = given.isRight ? [0, 0] : costOf(given, sheet);
  if (!given.isRight) {
    const slip = sheet.slips[given.typed] ?? given.slip ?? "";
    Object.assign(verdict, sheet.miss, { slip, mispaid: inWords(costs, sheet.mispay) });
  }
  return { verdict: { ...verdict, ...given.shown }, words: given.words, costs };
}

function asForeseen(sheet, given, cheques) {
  const marked = sheet.foreseen[given.typed];
  if (typeof marked === "string") throw new Unreadable(marked);
  const [most, tip] = sheet.cuts?.[given.typed] ?? [];
  const verdict = { ...sheet.either, ...(!marked.verdict.right && sheet.miss), ...marked.verdict };
  return { ...marked, verdict: cheques.length > most ? { ...verdict, tip } : verdict };
}

// What is overpaid and what is shorted: the difference between two figures that are already known.
function costOf({ worth, bothWays = 0 }, { due, paid, flow }) {
  const given = worth ?? paid;
  const over = given === null || due === null ? 0 : (given - due) * flow;
  return [Math.max(over, 0) + bothWays, Math.max(-over, 0) + bothWays];
}

function inWords([overpaid, shorted], words) {
  if (overpaid && shorted) return fill(words.bothWays, { overpaid: dollars(overpaid), shorted: dollars(shorted) });
  const amount = overpaid + shorted;
  if (!amount) return "";
  const counting = words.stake < amount ? words.counting : "";
  return fill(overpaid ? words.gain : words.loss, { amount: dollars(amount), counting });
}
