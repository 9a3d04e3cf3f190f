// @ts-check
// Finds what was answered on this device, and looked done, but is not in a sitting's result.
import { counted } from "./outbox.js";
import { actionsKept } from "./table/keeping.js";

/** @import { Outbox } from "./outbox.js" */
/**
 * @typedef {object} Sitting
 * @property {number} run
 * @property {string} runKey
 * @property {boolean} isAudition
 * @property {Record<number, number>} stored by question: 1 for an answer, or a roll's count of actions
 */

/** @type {(sitting: Sitting, outbox: Outbox) => Promise<string>} */
export async function lateInWords({ run, runKey, isAudition, stored }, outbox) {
  const given = actionsKept(runKey);
  for (const { reply } of await outbox.repliesTo(run, runKey)) {
    given[reply.number] = isAudition ? JSON.parse(reply.typed).length : 1;
  }
  let late = 0;
  for (const [number, count] of Object.entries(given)) late += Math.max(0, count - (stored[Number(number)] ?? 0));
  if (!late) return "";
  return (
    `${counted(late, isAudition ? "action" : "answer")} on this device did not reach the trainer before the end, ` +
    `so ${late === 1 ? "it is" : "they are"} not counted. If the connection failed, show this to your instructor.`
  );
}
