// The ways to give an answer. Each draws its keys, handles key presses, and yields a reply.
import { button, element, isTouch, shortcut } from "./dom.js";

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

export function enterKey(submit, label = "Enter") {
  return button("enter", () => submit(), label);
}

function deleteKey(onPress) {
  const key = button("delete", onPress, "⌫");
  key.setAttribute("aria-label", "Delete");
  return key;
}

class Entry {
  constructor(question, pad) {
    Object.assign(this, { question, pad, box: pad.box });
  }

  choiceKeys() {
    return this.question.choices.map(({ label, key }) =>
      button("choice", () => this.pad.submit({ typed: label }), label, " ", shortcut(key)));
  }

  // Returns whether the key was used; any other goes into the box.
  press(key) {
    const choice = this.question.choices.find((each) => each.key === key.toUpperCase());
    if (choice) this.pad.submit({ typed: choice.label });
    return Boolean(choice);
  }

  reply() {
    return this.box.value.trim() ? { typed: this.box.value } : null;
  }
}

export class Choosing extends Entry {
  layout = "choices";
  placeholder = "Choose below";

  keys() {
    return this.choiceKeys();
  }
}

export class Typing extends Entry {
  layout = "keypad";
  placeholder = "$";

  keys() {
    const figures = [..."123456789-0."].map((figure) =>
      button("figure", () => this.#type(figure), figure.replace("-", "−")));
    const side = [
      deleteKey(() => (this.box.value = this.box.value.slice(0, -1))),
      ...this.choiceKeys(),
      enterKey(() => this.pad.enter()),
    ];
    return [element("div", "figures", ...figures), element("div", "side", ...side)];
  }

  #type(figure) {
    if (this.box.value.length < this.box.maxLength) this.box.value += figure;
  }
}

export class Cutting extends Entry {
  layout = "rack";
  placeholder = "Cut the pay";
  #cheques = [];

  keys() {
    const rack = this.pad.rack.map((cheque, index) => {
      const face = element("span", "face");
      face.innerHTML = cheque.picture;
      const key = button("cheque", () => this.#cut(cheque), face, shortcut(index + 1));
      key.setAttribute("aria-label", `${cheque.label} cheque`);
      return key;
    });
    const side = [
      deleteKey(() => this.press("Backspace")),
      ...this.choiceKeys(),
      enterKey(() => this.pad.enter()),
    ];
    return [element("div", "cheques", ...rack), element("div", "side", ...side)];
  }

  press(key) {
    if (key === "Backspace") this.#cheques.pop();
    else if (this.pad.rack[key - 1]) this.#cheques.push(this.pad.rack[key - 1]);
    else return super.press(key) || key.length === 1;
    this.#show();
    return true;
  }

  reply() {
    const cheques = this.#cheques.map((cheque) => cheque.cents);
    const total = cheques.reduce((sum, cents) => sum + cents, 0);
    const typed = `${Math.trunc(total / 100)}.${String(total % 100).padStart(2, "0")}`;
    return total ? { typed, cheques } : null;
  }

  #cut(cheque) {
    this.#cheques.push(cheque);
    this.#show();
  }

  // Counts and no total, since a dealer's hand shows none.
  #show() {
    const counts = this.pad.rack.map((c) => [c, this.#cheques.filter((x) => x === c).length]);
    const held = counts.filter(([, count]) => count).reverse();
    this.box.value = held.map(([cheque, count]) => `${count}×${cheque.label}`).join("  ");
  }
}

export class Marking extends Entry {
  layout = "bets";
  placeholder = isTouch() ? "Tap each loser" : "Number, then letter; Space for all of theirs";
  #marked = new Set();
  #chips = new Map();
  #seat;

  // A digit picks a player, and a letter one of their bets; Space sweeps theirs, and 0 the table.
  keys() {
    this.#seat = this.question.bets[0]?.seat;
    this.rows = new Map();
    for (const bet of this.question.bets) {
      if (!this.rows.has(bet.seat)) this.rows.set(bet.seat, this.#row(bet.seat));
      const letter = LETTERS[this.#betsOf(bet.seat).indexOf(bet)];
      const chip = button("chip", () => this.toggle(bet.tag), shortcut(letter), " ", bet.label);
      this.#chips.set(bet.tag, chip);
      this.rows.get(bet.seat).append(chip);
    }
    this.done = enterKey(() => this.pad.enter());
    this.#show();
    const all = button("", () => this.#sweep(this.question.bets), "All ", shortcut("0"));
    return [element("div", "players", ...this.rows.values()), element("div", "ends", all, this.done)];
  }

  press(key) {
    if (this.rows.has(Number(key))) this.#seat = Number(key);
    const bet = key.length === 1 && this.#betsOf(this.#seat)[LETTERS.indexOf(key.toUpperCase())];
    if (bet) this.toggle(bet.tag);
    if (key === " ") this.#sweep(this.#betsOf(this.#seat));
    if (key === "0") this.#sweep(this.question.bets);
    this.#show();
    this.rows.get(this.#seat)?.scrollIntoView({ block: "nearest" });
    return key.length === 1;
  }

  toggle(tag) {
    if (this.#chips.has(tag) && !this.#marked.delete(tag)) this.#marked.add(tag);
    this.#show();
  }

  reply() {
    return { typed: [...this.#marked].join(",") };
  }

  #betsOf(seat) {
    return this.question.bets.filter((bet) => bet.seat === seat);
  }

  #sweep(bets) {
    const undo = bets.every((bet) => this.#marked.has(bet.tag));
    for (const bet of bets) this.#marked[undo ? "delete" : "add"](bet.tag);
    this.#show();
  }

  #row(seat) {
    const all = button("seat", () => this.#sweep(this.#betsOf(seat)), String(seat));
    all.setAttribute("aria-label", `All bets of player ${seat}`);
    const row = element("div", "player", all);
    row.setAttribute("role", "group");
    row.setAttribute("aria-label", `Player ${seat}`);
    return row;
  }

  #show() {
    for (const [tag, chip] of this.#chips) chip.setAttribute("aria-pressed", this.#marked.has(tag));
    for (const [seat, row] of this.rows) row.classList.toggle("chosen", seat === this.#seat);
    this.pad.markOnFelt([...this.#marked]);
    this.done.textContent = this.#marked.size ? `Take ${this.#marked.size}` : "No losers";
  }
}
