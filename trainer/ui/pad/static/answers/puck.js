// @ts-nocheck
// Setting the puck, by tapping its number or its resting place.
import { element, isTouch } from "../dom.js";
import { Entry } from "../entry.js";

export const pointsAt = () => ["puckPlaces"];

class PuckEntry extends Entry {
  static hintKey = "=";
  layout = "bets";
  placeholder = isTouch() ? "Tap its number" : "Click, or its number and Enter";
  answersWhenBlank = true;

  keys() {
    this.felt.take(pointsAt(), { onTap: (place) => this.pad.submit(this.#replyFor(place)) });
    return [element("div", "ends", ...this.choiceKeys())];
  }

  press(key) {
    return super.press(key) || this.pressOnFelt(key);
  }

  reply() {
    return this.felt.cursor && this.#replyFor(this.felt.cursor);
  }

  #replyFor({ tags: [place] }) {
    return { typed: place === "off" ? this.question.choices[0].label : place };
  }
}

export default (question, pad) => new PuckEntry(question, pad);
