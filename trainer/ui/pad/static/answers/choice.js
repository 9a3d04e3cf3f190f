// @ts-nocheck
// One of the question's choices.
import { Entry } from "../entry.js";

class ChoiceEntry extends Entry {
  layout = "choices";
  answersWhenBlank = this.question.choices.length === 1;
  placeholder = this.answersWhenBlank ? "Press Enter" : "Choose below";

  keys() {
    return this.choiceKeys();
  }

  // Where there is only one thing to do, Enter does it.
  reply() {
    return this.answersWhenBlank ? { typed: this.question.choices[0].label } : super.reply();
  }
}

export default (question, pad) => new ChoiceEntry(question, pad);
