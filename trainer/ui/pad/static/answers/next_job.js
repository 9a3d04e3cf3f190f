// @ts-nocheck
// Choosing the next job on a roll, by reaching for a stack or the puck.
import { element, isTouch } from "../dom.js";
import { Entry } from "../entry.js";

class NextJobEntry extends Entry {
  layout = "bets";
  placeholder = isTouch() ? "Tap a bet" : "Click, or arrows and Enter";
  answersWhenBlank = true;
  #puck = this.question.choices.find(({ label }) => label === "Puck"); // the stick has none

  keys() {
    this.felt.take(this.#puck ? ["piles", "puck"] : ["piles"], {
      onTap: (target) => this.pad.submit(this.#replyFor(target)),
    });
    return [element("div", "ends", ...this.choiceKeys())];
  }

  press(key) {
    return super.press(key) || this.pressOnFelt(key);
  }

  reply() {
    return this.felt.cursor && this.#replyFor(this.felt.cursor);
  }

  #replyFor({ sort, tags }) {
    return { typed: sort === "puck" ? this.#puck.label : tags[0] };
  }
}

export default (question, pad) => new NextJobEntry(question, pad);
