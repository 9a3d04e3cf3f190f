// @ts-nocheck
// Choosing the next job on a roll, by reaching for a stack or the puck.
import { element, isTouch } from "../dom.js";
import { Entry } from "../entry.js";

const puckIn = ({ choices }) => choices.find(({ label }) => label === "Puck"); // the stick has none

export const pointsAt = (question) => (puckIn(question) ? ["piles", "puck"] : ["piles"]);

class NextJobEntry extends Entry {
  layout = "bets";
  placeholder = isTouch() ? "Tap a bet" : "Click, or arrows and Enter";
  answersWhenBlank = true;

  keys() {
    this.felt.take(pointsAt(this.question), { onTap: (target) => this.pad.submit(this.#replyFor(target)) });
    return [element("div", "ends", ...this.choiceKeys())];
  }

  press(key) {
    return super.press(key) || this.pressOnFelt(key);
  }

  reply() {
    return this.felt.cursor && this.#replyFor(this.felt.cursor);
  }

  #replyFor({ sort, tags }) {
    return { typed: sort === "puck" ? puckIn(this.question).label : tags[0] };
  }
}

export default (question, pad) => new NextJobEntry(question, pad);
