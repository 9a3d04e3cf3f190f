// @ts-check
// Shows the next question while the last answer travels, so that nobody waits for the line.
import { painted } from "./after_paint.js";
import { rightAnswer, unmarked } from "./verdicts.js";

/** @import { QuestionView, TurnView } from "../messages.js" */
/** @import { Clock } from "./clock.js" */
/** @import { Ear } from "./ear.js" */
/** @import { MarkedRun, Reply } from "./marked_run.js" */
/** @import { Screen } from "./screen.js" */
/** @import { Stopwatch } from "./stopwatch.js" */
/**
 * @typedef {object} Pad
 * @property {TurnView} view
 * @property {boolean} isExam
 * @property {MarkedRun} server
 * @property {Screen} screen
 * @property {Clock} clock
 * @property {Ear} ear
 * @property {{ keepsTyping: boolean } | null} entry
 * @property {Stopwatch} stopwatch
 * @property {(view: TurnView) => void} show
 * @property {(view: TurnView, wayOn: string) => void} stopBefore
 * @property {(view: TurnView, asked: QuestionView) => void} backToMiss
 * @property {(error: unknown) => void} sayRefusal
 */

export const UNREAD_MS = 300; // nobody has begun to answer a question so new
const LAST_SECONDS = 5; // in which an answer does not wait even for a paint

/**
 * Shows the next question at once. It turns back for a miss, or if the server does not agree that the question is up.
 * @type {(pad: Pad, asked: QuestionView, reply: Reply, next: QuestionView, typed: string) => Promise<void>}
 */
export async function goAhead(pad, asked, reply, next, typed) {
  const { view: before, server, screen, clock, isExam } = pad;
  const heard = pad.ear.isHidingText ? asked.call : "";
  const canWait = isExam && (clock.secondsLeft ?? Infinity) > LAST_SECONDS;
  const delivery = server.deliver(reply, canWait ? painted() : undefined);
  pad.show({ ...before, answered: reply.number, question: next, secondsLeft: clock.secondsLeft });
  if (!isExam) {
    screen.showStanding(before); // or the score would count it as a miss
    screen.keepRoomForVerdict();
  }
  screen.say([], isExam ? String(reply.number) : "");
  try {
    const view = await delivery;
    if (view.verdict?.right === false) return pad.backToMiss(view, asked);
    if (view.question === next) clock.set(view.secondsLeft);
    else if (view.question) pad.stopBefore(view, "Go on");
    else pad.show(view);
    if (!isExam) {
      pad.view = view;
      screen.showStanding(view);
    }
    if (view.verdict) screen.say(rightAnswer(view.verdict, heard), String(view.answered));
    else if (view.tooLate || !server.isDelivering) screen.say(unmarked(view), String(view.answered));
  } catch (error) {
    const again = { ...before, secondsLeft: clock.secondsLeft };
    if (pad.stopwatch.millis < UNREAD_MS) {
      pad.show(again);
      if (pad.entry?.keepsTyping) screen.giveBack(typed); // any other has begun again, and holds nothing
    } else pad.stopBefore(again, "Answer again");
    pad.sayRefusal(error);
  }
}
