// @ts-check
// Marks each action of a roll by looking it up on the roll's sheet. It knows no rule of the game.
// trainer/quiz/roll/grader.py does the same on the server, and a test holds the two together.
import { Unreadable } from "../amounts.js";
import { read as readCall } from "../answers/stick_call.js";

/** @import { RollSheet, StepSheet } from "../../messages.js" */
/** @typedef {number | string | null} Value */
/** @typedef {[gesture: string, target: string, value: Value, millis?: number]} Action */
/**
 * @typedef {object} Mark
 * @property {boolean} stands The table should carry the action out. For "next", nothing is left to put right.
 * @property {string} says The miss, in a line, or "". An action that stands may still be out of order.
 * @property {string} at The target where the miss is to be shown.
 * @property {StepSheet | null} step The step that the action did or tried, or that "next" found undone.
 *   It is null for one part of a pay, such as a flat bet sized into before its odds.
 * @property {string} slip What explains a wrong figure, or "".
 */
/** @typedef {{ value: Value, right: boolean, millis: number }} Try */
/** @typedef {{ at: number, says: string, mispaid: number }} Fault */

export class Marker {
  /** @type {Map<StepSheet, Try | null>} The first try at each step, or null if it was left. */
  #tries = new Map();
  /** @type {Set<StepSheet>} */
  #done = new Set();
  /** @type {Map<StepSheet, Set<string>>} The tags of the parts that have been paid by themselves. */
  #partsPaid = new Map();
  /** @type {Map<StepSheet, Set<string>>} The targets that its try covers. */
  #begun = new Map();
  /** @type {Map<StepSheet, Try>} Whole pays, put beside their bets ahead of a press. */
  #cutOut = new Map();
  /** Whether one of the dealer's own bets was taken as a loser, and was none. */
  #hasMisread = false;
  /** @type {Set<StepSheet>} */
  #passedOver = new Set();
  /** @type {Set<string>} */
  #strays = new Set();
  /** @type {Fault[]} */
  #faults = [];
  #count = 0;
  #millis = 0;

  /** @param {RollSheet} sheet */
  constructor(sheet) {
    this.sheet = sheet;
  }

  /** The first step, in the usual order, that is not yet done right. */
  get waiting() {
    return this.sheet.steps.find((step) => !this.#done.has(step) && this.#isOwed(step)) ?? null;
  }

  /**
   * Marks the next action of the log.
   * @param {Action} action
   * @returns {Mark}
   */
  mark([gesture, target, value, millis = this.#millis]) {
    const took = millis - this.#millis;
    const waits = !["take", "size", "reply"].includes(gesture);
    const late = this.#leave((step) => waits && step.by !== null && step.by < this.#count);
    const mark = gesture === "next" ? this.#next() : this.#act(gesture, target, value, took);
    this.#millis = millis;
    this.#count += 1;
    return late && !mark.says ? { ...mark, says: late.left } : mark;
  }

  /** Grades the roll as it stands, with whatever is undone as missed. It ends the marking. */
  result() {
    this.#next();
    const jobs = this.sheet.jobs.map((job, at) => ({ drill: job.drill, ...this.#jobGrade(at) }));
    const mispays = [...jobs, ...this.#faults].map((each) => each.mispaid);
    const cost = (/** @type {number} */ sign) => sum(mispays.map((each) => Math.max(sign * each, 0)));
    /** @type {[overpaid: number, shorted: number]} */
    const costs = [cost(1), cost(-1)];
    return { jobs, faults: this.#faults, costs };
  }

  /**
   * @param {string} gesture
   * @param {string} target
   * @param {Value} value
   * @param {number} millis
   * @returns {Mark}
   */
  #act(gesture, target, value, millis) {
    if (gesture === "size") return this.#act("pay", target, this.sheet.bets[target]?.[0] ?? 0, millis);
    const isReached = (/** @type {StepSheet} */ step) =>
      step.reaches.some(([how, on]) => how === gesture && on === target);
    const rank = (/** @type {StepSheet} */ step) => (this.#miss(step, value) ? 2 : 0) + Number(this.#tries.has(step));
    const [step] = this.sheet.steps.filter((s) => isReached(s) && !this.#done.has(s)).sort((a, b) => rank(a) - rank(b));
    if (!step) return this.#stray(gesture, target, value);

    if (gesture === "pay" && this.#cutsOut(step, value)) {
      this.#cutOut.set(step, { value, right: false, millis });
      return { stands: true, says: "", at: target, step: null, slip: "" };
    }
    // The player may keep the whole pay, and drop what the press costs.
    const net = plus(value, step.wholePay);
    const given = this.#cutOut.has(step) && !this.#miss(step, net) ? net : value;
    const outOfOrder = this.#tries.has(step) ? "" : this.#outOfOrder(step);
    const { says, isAPart } = this.#try(step, target, given, millis);
    if (isAPart) return { stands: true, says: outOfOrder, at: target, step: null, slip: "" };
    const { call, slips } = this.sheet.jobs[step.job];
    const slip = call ? callsFault(value, call) : (typeof value === "number" && says && slips[value]) || "";
    return { stands: !says, says: says || outOfOrder, at: target, step, slip };
  }

  /**
   * Tells whether a press is begun by putting the whole pay beside its bet.
   * @param {StepSheet} step
   * @param {Value} value
   */
  #cutsOut(step, value) {
    if (!step.wholePay || value !== step.wholePay || this.#cutOut.has(step)) return false;
    return Boolean(this.#miss(step, value)) && ![...this.#tries.keys()].some((tried) => tried.job === step.job);
  }

  /**
   * Judges a try at a step. A pay made bet by bet is the sum of the first try at each.
   * @param {StepSheet} step
   * @param {string} target
   * @param {Value} value
   * @param {number} millis
   */
  #try(step, target, value, millis) {
    const paid = this.#partsPaid.get(step) ?? new Set();
    const [first, tried] = [this.#tries.get(step), this.#begun.get(step)];
    const isAPart = step.parts[target] === value && !paid.has(target);
    const rest = plus(value, sum([...paid].map((tag) => step.parts[tag])));
    if (isAPart) this.#partsPaid.set(step, paid.add(target));
    const says = this.#miss(step, value) && this.#miss(step, rest);
    if (first === undefined) {
      this.#tries.set(step, { value, right: !says, millis });
      this.#begun.set(step, new Set([target]));
    } else if (first && tried && !tried.has(target) && (isAPart || [...tried].every((tag) => paid.has(tag)))) {
      const whole = plus(first.value, value);
      const right = !this.#miss(step, whole) && !this.#miss(step, rest);
      this.#tries.set(step, { value: whole, right, millis: first.millis + millis });
      tried.add(target);
    }
    if (!says) this.#done.add(step);
    return { says, isAPart: isAPart && Boolean(says) };
  }

  /** @returns {Mark} */
  #next() {
    this.#begun.clear();
    const left = this.#leave(() => true);
    if (left) this.#fault(left.left);
    const step = this.waiting;
    const says = step ? this.#lineFor(step) : "";
    return { stands: !step, says, at: step?.reaches[0][1] ?? "", step, slip: "" };
  }

  /**
   * Counts as missed the untried steps that `isOver` picks, and returns the first.
   * @param {(step: StepSheet) => boolean} isOver
   */
  #leave(isOver) {
    const left = this.sheet.steps.filter((step) => !this.#tries.has(step) && !step.isOptional && isOver(step));
    for (const step of left) this.#tries.set(step, null);
    return left.at(0);
  }

  /**
   * An optional step is owed once it has been done wrong, and a reply is not once it is too late.
   * @param {StepSheet} step
   */
  #isOwed(step) {
    if (step.by !== null) return !this.#tries.has(step);
    return !step.isOptional || this.#tries.has(step);
  }

  /**
   * @param {StepSheet} step
   * @param {Value} value
   * @returns {string} The line for a wrong try, or "" for a right one.
   */
  #miss(step, value) {
    const { call } = this.sheet.jobs[step.job];
    return (call ? !callsFault(value, call) : step.values.includes(value)) ? "" : step.wrong;
  }

  /** @param {StepSheet} step */
  #lineFor(step) {
    return this.#tries.get(step) ? step.wrong : step.left;
  }

  /** @param {StepSheet} step */
  #outOfOrder(step) {
    const { steps, rules } = this.sheet;
    const waiting = step.after.filter(([at]) => !this.#tries.has(steps[at]) && !this.#passedOver.has(steps[at]));
    if (!waiting.length) return "";
    for (const [at] of waiting) this.#passedOver.add(steps[at]);
    const [first, rule] = waiting[0];
    return this.#fault(rules[rule].replace("{what}", () => steps[first].what));
  }

  /**
   * @param {string} gesture
   * @param {string} target
   * @param {Value} value
   * @returns {Mark}
   */
  #stray(gesture, target, value) {
    const { bets, harmless, strays } = this.sheet;
    const mark = { stands: true, says: "", at: target, step: null, slip: "" };
    if (harmless.some(([how, on, what]) => how === gesture && on === target && what === value)) return mark;
    const [stake, fate] = Object.hasOwn(bets, target) ? bets[target] : [0, ""];
    const says = strays[gesture][fate] ?? strays[gesture][""];
    this.#hasMisread ||= gesture === "take" && !["", "loses", "not yours"].includes(fate);
    const removesTheStake = gesture === "set" || (gesture === "take" && fate !== "loses");
    const mispaid = (typeof value === "number" ? value : 0) - (removesTheStake ? stake : 0);
    if (!this.#strays.has(`${gesture} ${target}`)) this.#fault(says, mispaid);
    this.#strays.add(`${gesture} ${target}`);
    return { ...mark, stands: false, says };
  }

  /** @param {string} says */
  #fault(says, mispaid = 0) {
    this.#faults.push({ at: this.#count, says, mispaid });
    return says;
  }

  /** @param {number} job */
  #jobGrade(job) {
    const steps = this.sheet.steps.filter((step) => step.job === job);
    const tries = steps.some((step) => this.#tries.get(step)) ? this.#tries : this.#cutOut;
    const times = steps.flatMap((step) => tries.get(step)?.millis ?? []);
    const missed = steps.filter((step) => !(tries.get(step)?.right ?? step.isOptional));
    const mispays = missed.map((step) => {
      const value = tries.get(step)?.value;
      return (typeof value === "number" ? value : step.ifLeft) - step.due;
    });
    return {
      right: !missed.length && !(this.#hasMisread && steps[0].reaches[0][0] === "take"),
      millis: times.length ? sum(times) : null,
      mispaid: sum(mispays),
      says: missed.length ? missed[0][tries.get(missed[0]) ? "wrong" : "left"] : "",
    };
  }
}

/**
 * Marks a whole log.
 * @param {RollSheet} sheet
 * @param {Action[]} log
 */
export function markLog(sheet, log) {
  const marker = new Marker(sheet);
  for (const action of standingIn(log)) marker.mark(action);
  return marker.result();
}

/** @param {Action} action Names an action for an undo, which another device's actions may come before. */
export const nameOf = (action) => action.slice(0, 3).join(" ");

/** @param {Action[]} log Leaves out the actions that were taken back. */
export function standingIn(log) {
  /** @type {Action[]} */
  const kept = [];
  for (const action of log) {
    const named = action[0] === "undo" ? kept.map(nameOf).lastIndexOf(action[1]) : null;
    if (named === null) kept.push(action);
    else if (named >= 0) kept.splice(named, 1);
  }
  return kept;
}

/**
 * @param {Value} said
 * @param {object} call
 * @returns {string} The gravest fault in a stick's call, or "".
 */
function callsFault(said, call) {
  try {
    return readCall(said, call).slip;
  } catch (error) {
    if (error instanceof Unreadable) return error.message;
    throw error;
  }
}

/** @type {(value: Value, cents: Value) => Value} */
const plus = (value, cents) => (typeof value === "number" && typeof cents === "number" ? value + cents : value);

/** @param {number[]} figures */
const sum = (figures) => figures.reduce((total, each) => total + each, 0);
