// @ts-check
// What the table says about the hand: what it is on, and what can be done from there.
import { dollars } from "../amounts.js";
import { isTouch } from "../dom.js";

/** @import { Hand, Target } from "./hand.js" */
/** @import { Keyboard } from "./keyboard.js" */

const PURPOSES = { pay: "Pays $", set: "Going to $", odds: "Odds $", dealers: "Toke $" };

/** @type {(target: Target) => string} Counts a stack's cheques for a screen reader, as the eye would. */
export function chequesInWords({ cheques = [] }) {
  const count = (/** @type {number} */ cents) => cheques.filter((each) => each === cents).length;
  return [...new Set(cheques)].map((cents) => `${count(cents)} of ${dollars(cents)}`).join(", ");
}

/** @type {(hand: Hand, keyboard: Keyboard) => string} */
export function placeholder({ held, purpose }, { search }) {
  if (search) return search.asks;
  if (held?.sort === "spot") return "Set $";
  if (held?.sort === "seat") return "Hand off $";
  if (held?.sort === "puck") return "Number";
  return held || purpose === "dealers" ? PURPOSES[purpose] : "";
}

/**
 * Says how to begin a step, whose place is ringed.
 * @type {(step: [gesture: string, target: string] | undefined, place: Target | undefined) => string}
 */
export function howTo([gesture, target] = ["", ""], place) {
  const tap = isTouch() ? "Tap" : "Click";
  if (target === "dealers") return "Give the dealers' amount, then Enter.";
  if (!place) return "";
  if (gesture === "take") return `${tap} it, then Take; or sweep it.`;
  if (gesture === "pay") return "Give the amount, then Enter.";
  if (gesture === "puck") return `${tap} the puck, then its place.`;
  if (gesture === "move") return `${tap} it, then its new spot.`;
  if (gesture === "down") return `${tap} it, then Hand back.`;
  if (gesture === "lammer") return `${tap} it, then Off or On.`;
  if (gesture === "hand") return "Give the player's amount, then Enter.";
  if (place.sort === "stack") return "Give what the ringed bet goes to, then Enter.";
  return `Give the ${target.includes(" odds") ? "odds" : "amount"} for the ringed spot, then Enter.`;
}

/** @type {(hand: Hand, keyboard: Keyboard, idle?: string) => string} `idle` is said while the hand is empty. */
export function guidance({ held, sweeps, purpose }, { search, carried }, idle) {
  const tap = isTouch() ? "tap" : "click";
  if (!held && search) return search.how;
  if (!held && purpose === "dealers") return "How much goes to the dealers?";
  if (!held) return idle ?? `Sweep to ${sweeps === "take" ? "take" : "size in"}, or ${tap} a bet, a spot or the puck.`;
  const name = held.says[0].toUpperCase() + held.says.slice(1);
  if (carried) return `${name}. Arrows choose the spot, and Enter sets it down.`;
  if (held.sort === "puck") return `${name}: ${tap} where it goes, or give the number.`;
  if (held.sort === "spot") return `${name}: set how much?`;
  if (held.sort === "seat") return `${name}: hand off how much?`;
  if (purpose !== "pay") return `${name}: ${purpose === "odds" ? "how much in odds" : "going to how much"}?`;
  return `${name}: give its pay, or ${tap} where it moves.`;
}
