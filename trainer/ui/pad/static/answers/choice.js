// @ts-nocheck
// One of the question's choices.
import { Entry } from "../entry.js";

class Choosing extends Entry {
  layout = "choices";
  placeholder = "Choose below";

  keys() {
    return this.choiceKeys();
  }
}

export default (question, pad) => new Choosing(question, pad);
