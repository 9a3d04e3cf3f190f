// @ts-nocheck
// One empty spot on the layout, tapped where a bet would be set.
import { Unreadable } from "../amounts.js";
import { isTouch } from "../dom.js";
import { Entry } from "../entry.js";

export const pointsAt = () => ["spots"];

class SpotEntry extends Entry {
  static hintKey = "=";
  layout = "spot";
  placeholder = isTouch() ? "Tap the spot" : "Click, or arrows and Enter";
  answersWhenBlank = true;
  #spot = null;

  keys() {
    this.felt.take(pointsAt(), { onTap: (spot) => this.pad.submit(this.#replyFor(spot)) });
    return [];
  }

  press(key) {
    return this.pressOnFelt(key);
  }

  reply() {
    return this.felt.cursor && this.#replyFor(this.felt.cursor);
  }

  onRight() {
    this.felt.slide(this.felt.lit, { to: this.#spot });
  }

  #replyFor(spot) {
    this.#spot = spot;
    return { typed: spot.tags[0] };
  }
}

export function read(typed, { seat, area, areas, places, advice }) {
  const [, given, name] = /^(0|[1-9]\d?):(.+)$/.exec(typed) ?? [];
  const words = Object.hasOwn(areas, name) && places[areas[name]][given];
  if (!words) throw new Unreadable(advice);
  return {
    typed,
    words,
    isRight: given === seat && areas[name] === area,
    shown: { faults: [["You set it here", words]] },
  };
}

export default (question, pad) => new SpotEntry(question, pad);
