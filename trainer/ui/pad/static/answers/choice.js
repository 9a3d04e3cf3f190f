// @ts-nocheck
// One of the question's choices.
import { Entry } from "../entry.js";

class ChoiceEntry extends Entry {
  layout = "choices";
  placeholder = "Choose below";

  keys() {
    return this.choiceKeys();
  }
}

export default (question, pad) => new ChoiceEntry(question, pad);
