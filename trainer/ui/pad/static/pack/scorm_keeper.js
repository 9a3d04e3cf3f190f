// @ts-check
// Keeps a pack's progress in the LMS that launched it, through SCORM 1.2. It uses none of the
// browser's storage, because learners may share a browser.

/** @import { Keeper, State } from "./progress.js" */

/**
 * The LMS's side. Every call returns a string, such as "false".
 * @typedef {object} Api
 * @property {(nothing: "") => string} LMSInitialize
 * @property {(name: string) => string} LMSGetValue
 * @property {(name: string, value: string) => string} LMSSetValue
 * @property {(nothing: "") => string} LMSCommit
 * @property {(nothing: "") => string} LMSFinish
 * @property {() => string} LMSGetLastError
 */

const STATUS = "cmi.core.lesson_status";
const SCORE = "cmi.core.score.raw";
const PLACE = "cmi.suspend_data";
const LONGEST_PLACE = 4096;

const NO_LMS =
  "This practice was not opened from a learning system, so it could not record your score. " +
  "Open it from your course.";
const NOT_STARTED = "Your learning system did not start this practice. Close it, and open it again from your course.";
const NOT_SAVED =
  "Your learning system did not save your latest answers. Check your connection. " + "Your next answer will try again.";
const NOT_FINISHED = "Your learning system did not confirm this sitting. Check your score in your course.";
const PLACE_LOST =
  "Your learning system's record of your place could not be read, so the questions start again. " +
  "Your score stands.";

/** @returns {Keeper} */
export function openKeeper() {
  const api = findApi(window);
  if (!api) throw new Error(NO_LMS);
  return lmsKeeper(api);
}

/**
 * Starts a sitting, and returns the keeper that reports it.
 * @param {Api} api
 * @returns {Keeper}
 */
export function lmsKeeper(api) {
  if (!succeeds(() => api.LMSInitialize(""))) throw new Error(NOT_STARTED);
  const began = performance.now();
  // A read that failed must not pass for a new learner, whose first save would erase a pass.
  const [status, score, place] = [STATUS, SCORE, PLACE].map((name) => {
    const value = api.LMSGetValue(name);
    if (Number(api.LMSGetLastError())) throw new Error(NOT_STARTED);
    return String(value ?? "");
  });
  let finished = false;

  /**
   * Sends the values with the sitting's time, and says whether the LMS took them all.
   * @param {Record<string, string>} values
   */
  function commit(values) {
    const taken = Object.entries({
      ...values,
      "cmi.core.session_time": timespan((performance.now() - began) / 1000),
      "cmi.core.exit": "suspend",
    }).map(([name, value]) => value.length <= LONGEST_PLACE && succeeds(() => api.LMSSetValue(name, value)));
    return succeeds(() => api.LMSCommit("")) && taken.every(Boolean);
  }

  /** @param {State} state */
  const report = (state) => commit({ [PLACE]: JSON.stringify(state), ...result(state, status, score) });

  const isNew = status === "" || status === "not attempted";
  return {
    exits: true,
    trouble: commit(isNew ? { [STATUS]: "incomplete" } : {}) ? "" : NOT_SAVED,
    load() {
      try {
        return place ? JSON.parse(place) : null;
      } catch {
        this.trouble = PLACE_LOST;
        return null;
      }
    },
    save(state) {
      if (!finished) this.trouble = report(state) ? "" : NOT_SAVED;
    },
    finish(state) {
      if (finished) return;
      finished = true;
      const saved = report(state);
      this.trouble = succeeds(() => api.LMSFinish("")) && saved ? "" : NOT_FINISHED;
    },
  };
}

/**
 * Gives the score and status to report. Neither falls below what the LMS held at the start, which
 * may have been earned on a pack that this one replaced.
 * @param {State} state
 * @param {string} status
 * @param {string} score
 * @returns {Record<string, string>}
 */
function result({ best, passed }, status, score) {
  if (best === null) return {};
  const stands = status === "passed" || status === "completed";
  return {
    "cmi.core.score.min": "0",
    "cmi.core.score.max": "100",
    [SCORE]: String(Math.max(best, Number(score) || 0)),
    [STATUS]: passed ? "passed" : stands ? status : "failed",
  };
}

/**
 * Writes seconds as HHHH:MM:SS.
 * @param {number} seconds
 */
export function timespan(seconds) {
  const whole = Math.round(seconds);
  return [Math.floor(whole / 3600), Math.floor(whole / 60) % 60, whole % 60]
    .map((part, index) => String(part).padStart(index ? 2 : 4, "0"))
    .join(":");
}

/** @param {() => string} call */
function succeeds(call) {
  try {
    return String(call()) === "true";
  } catch {
    return false;
  }
}

/**
 * Looks for the LMS in a window and those that frame it, and then in whatever opened them.
 * @param {(Window & {API?: Api}) | null} frame
 * @param {Set<Window>} seen
 * @returns {Api | null}
 */
function findApi(frame, seen = new Set()) {
  if (!frame || seen.has(frame)) return null;
  seen.add(frame);
  try {
    if (frame.API) return frame.API;
  } catch {
    // Another site's window hides its API, but one beyond it may not.
  }
  return findApi(frame.parent, seen) ?? findApi(frame.opener, seen);
}
