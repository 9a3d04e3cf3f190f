// @ts-nocheck
// Choosing the next job on a roll, by reaching for a stack or the puck. A sweep reaches for all that it crosses.
import { element, isTouch } from "../dom.js";
import { Entry } from "../entry.js";

class NextJobEntry extends Entry {
  layout = "bets";
  placeholder = isTouch() ? "Tap a bet" : "Click, or arrows and Enter";
  answersWhenBlank = true;
  #swept = [];
  #puck = this.question.choices.find(({ label }) => label === "Puck"); // the stick has none

  keys() {
    this.felt.take(this.#puck ? ["piles", "puck"] : ["piles"], {
      onTap: (target) => this.#reach([target]),
      onSweep: (target) => target.sort === "pile" && this.#sweep(target),
    });
    return [element("div", "ends", ...this.choiceKeys())];
  }

  press(key) {
    return super.press(key) || this.pressOnFelt(key);
  }

  reply() {
    return this.felt.cursor && this.#replyFor([this.felt.cursor]);
  }

  amend(verdict) {
    this.felt.reveal(verdict);
  }

  #sweep(pile) {
    if (!this.#swept.length) addEventListener("pointerup", () => this.#endSweep(), { once: true });
    this.#swept.push(pile);
    this.felt.mark(this.#swept.flatMap(({ tags }) => tags));
  }

  #endSweep() {
    this.felt.mark([]);
    if (this.pad.entry === this) this.#reach(this.#swept.splice(0));
  }

  #reach(piles) {
    this.pad.submit(this.#replyFor(piles));
  }

  // If the job turns out to be taking the losers, these are in hand already.
  #replyFor(piles) {
    if (piles[0].sort === "puck") return { typed: this.#puck.label };
    this.pad.inHand = { number: this.question.number + 1, tags: piles.flatMap(({ tags }) => tags) };
    return { typed: piles[0].tags[0] };
  }
}

export default (question, pad) => new NextJobEntry(question, pad);
