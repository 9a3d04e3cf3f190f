// @ts-check
// What is watched for while an exam is under way.
import { guardWaysOut } from "./leaving.js";
import { reportSight } from "./sight.js";
import { note } from "./verdicts.js";

/** @import { MarkedRun } from "./marked_run.js" */
/** @import { Screen } from "./screen.js" */

const ON_ITS_WAY = "Your last answer is still on its way. Try again in a moment.";

/** @type {(pad: { server: MarkedRun, screen: Screen }, signal: AbortSignal) => void} */
export function watchExam({ server, screen }, signal) {
  reportSight(server.run, signal);
  // Handing in, or signing out, would overtake an answer that looks done.
  guardWaysOut(() => {
    if (server.isDelivering) screen.say(note(ON_ITS_WAY, "trouble"));
    return server.isDelivering;
  }, signal);
}
