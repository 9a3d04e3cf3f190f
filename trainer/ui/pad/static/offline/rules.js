// @ts-check
// Watches for a change in the rules that a run's cards were dealt under, and for their recall.
import { keepInAddress } from "../address.js";
import { leaveBy } from "../leaving.js";
import { post } from "../server.js";

const ASKS_EVERY_MS = 30_000;

/** @import { RulesView } from "../../messages.js" */
/**
 * What the school last said. `endsAt` is by the device's clock, and is added here.
 * @typedef {RulesView & { endsAt?: number | null }} Rules
 */

/** @type {(rules: Rules) => Rules} */
export const asHeard = (rules) => ({
  ...rules,
  endsAt: rules.secondsLeft === null ? null : Date.now() + rules.secondsLeft * 1000,
});

/** @type {(rules: Rules) => string} Why no more may be asked, or nothing. */
export function whyStopped({ followsClass, isChanged, isRecalled, endsAt, day }) {
  if (isRecalled) return "Your instructor has taken these questions out of practice. Your answers so far count.";
  const whose = followsClass ? "Your class's rules" : "This house's rules";
  if (isChanged) return `${whose} have changed, so these questions are out of date. Your answers so far count.`;
  if (!endsAt || Date.now() < endsAt) return "";
  return `${whose} changed on ${day}, so these questions are out of date. Connect to get new ones.`;
}

/** @type {(rules: Rules) => void} An address may name the old run, the class's old house, or the recalled set. */
export function loadNewRules({ followsClass, isRecalled }) {
  keepInAddress({ run: null, ...(followsClass && { house: null }), ...(isRecalled && { drill: null }) });
  leaveBy(() => location.reload());
}

/** @type {(terms: { run: number, rules: Rules }) => Promise<void>} Updates the terms, if the school can be reached. */
export async function askRules(terms) {
  const { status, body } = await post("/pad/rules", { run: terms.run });
  if (status === 200) terms.rules = asHeard(body);
}

/**
 * Asks the school when no deal has brought word for a while, and whenever the page comes back into sight or online.
 * @param {EventTarget & { terms: { run: number, rules: Rules } }} stock whose terms are kept up to date
 * @param {() => void} onAsked also called when the school could not be reached
 * @param {AbortSignal} signal
 * @returns {() => Promise<void>} asks at once
 */
export function watchRules(stock, onAsked, signal) {
  const ask = async () => {
    if (document.hidden) return;
    await askRules(stock.terms);
    if (!signal.aborted) onAsked();
  };
  let timer = setInterval(ask, ASKS_EVERY_MS);
  const onHeard = () => {
    clearInterval(timer);
    timer = setInterval(ask, ASKS_EVERY_MS);
    onAsked();
  };
  stock.addEventListener("heard", onHeard, { signal });
  signal.addEventListener("abort", () => clearInterval(timer));
  document.addEventListener("visibilitychange", ask, { signal });
  addEventListener("online", ask, { signal });
  return ask;
}
