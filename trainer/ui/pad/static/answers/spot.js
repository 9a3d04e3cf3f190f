// One empty spot on the layout, tapped where a bet would be set.
import { isTouch } from "../dom.js";
import { Entry } from "../entry.js";

class Setting extends Entry {
  layout = "spot";
  placeholder = isTouch() ? "Tap the spot" : "Click, or arrows and Enter";
  answersWhenBlank = true;

  keys() {
    this.felt.take(["spots"], { onTap: (spot) => this.pad.submit({ typed: spot.tags[0] }) });
    return [];
  }

  press(key) {
    return this.pressOnFelt(key);
  }

  reply() {
    return this.felt.cursor && { typed: this.felt.cursor.tags[0] };
  }
}

export default (question, pad) => new Setting(question, pad);
