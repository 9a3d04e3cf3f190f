// @ts-nocheck
// Taking the losers, by tapping or sweeping the cheques themselves.
// With keys, the arrows or a bet's initial find a stack. Space takes it, + its whole spot, and * the table.
import { Unreadable } from "../amounts.js";
import { button, element, isTouch, shortcut } from "../dom.js";
import { Entry, enterKey } from "../entry.js";

export const pointsAt = () => ["piles"];

class MarksEntry extends Entry {
  static hintKey = "=";
  layout = "bets";
  placeholder = isTouch() ? "Tap or sweep" : "Click, or arrows and Space";
  answersWhenBlank = true;
  #marked = new Set();
  #everything = this.question.spots.flat();
  #done = enterKey(() => this.pad.enter());

  keys() {
    this.felt.take(pointsAt(), { onTap: (pile) => this.#tap(pile), onSweep: (pile) => this.#set(pile.tags, true) });
    this.#show();
    const all = button("", () => this.#toggle(this.#everything), "Mark all ", shortcut("*"));
    return [element("div", "ends", all, this.#done)];
  }

  press(key) {
    const under = this.felt.cursor?.tags[0];
    if (key === "*") this.#toggle(this.#everything);
    else if (key === "+" && under) this.#toggle(this.question.spots.find((its) => its.includes(under)));
    else return this.pressOnFelt(key);
    return true;
  }

  reply() {
    return { typed: [...this.#marked].join(",") };
  }

  onRight() {
    this.felt.slide([...this.#marked]);
  }

  // A flat bet can lose while its odds are off, so a second tap gives back the odds alone.
  #tap({ tags }) {
    const [flat, ...odds] = tags;
    if (odds.some((tag) => this.#marked.has(tag))) this.#set(odds, false);
    else this.#set(tags, !this.#marked.has(flat));
  }

  #toggle(tags) {
    this.#set(tags, !tags.every((tag) => this.#marked.has(tag)));
  }

  #set(tags, isMarked) {
    for (const tag of tags) if (this.#everything.includes(tag)) this.#marked[isMarked ? "add" : "delete"](tag);
    this.#show();
  }

  #show() {
    this.felt.mark([...this.#marked]);
    this.#done.textContent = this.#marked.size ? `Take ${this.#marked.size}` : "No losers";
  }
}

export function read(typed, sheet) {
  const bets = sheet.bets.map(([tag, name, amount, label, player]) => ({ tag, name, amount, label, player }));
  const marked = [...new Set(typed.split(",").filter(Boolean))].sort();
  const taken = bets.filter((bet) => marked.includes(bet.tag));
  if (!marked.every((tag) => taken.some((bet) => bet.tag === tag))) throw new Unreadable(sheet.advice);
  const losers = bets.filter((bet) => sheet.miss.bets.includes(bet.tag));
  const faults = {
    "Left up": losers.filter((bet) => !taken.includes(bet)),
    "Did not lose": taken.filter((bet) => !losers.includes(bet)),
  };
  const told = Object.entries(faults).filter(([, its]) => its.length);
  return {
    typed: marked.join(","),
    words: inWords(taken, bets),
    worth: -total(taken),
    bothWays: sheet.flow ? Math.min(...Object.values(faults).map(total)) : 0,
    shown: { marked, faults: told.map(([fault, its]) => [fault, inWords(its, bets)]) },
  };
}

const total = (bets) => bets.reduce((sum, bet) => sum + bet.amount, 0);

// A bet's owner is named only where another player's on the same spot is not among them.
function inWords(some, all) {
  const isShared = (bet) => all.some((other) => other.name === bet.name && !some.includes(other));
  return (
    [...new Set(some.map((bet) => (isShared(bet) ? `${bet.player}'s ${bet.label}` : bet.label)))].join(", ") || "None"
  );
}

export default (question, pad) => new MarksEntry(question, pad);
