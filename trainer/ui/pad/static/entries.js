// The ways to give an answer. Each draws its keys, handles key presses, and yields a reply.
import { button, element, shortcut } from "./dom.js";

// Any printing key but C, for the rack, and H, for the key, must be kept out of the box.
const isStray = (key) => /^[^ch]$/i.test(key);

export function enterKey(submit, label = "Enter") {
  return button("enter", () => submit(), label);
}

function deleteKey(onPress) {
  const key = button("delete", onPress, "⌫");
  key.setAttribute("aria-label", "Delete");
  return key;
}

export class Entry {
  constructor(question, pad) {
    Object.assign(this, { question, pad, box: pad.box });
  }

  // The second half of a double tap would land on the next question.
  choiceKeys() {
    return this.question.choices.map(({ label, key }) => {
      const choose = (event) => event.detail > 1 || this.pad.submit({ typed: label });
      return button("choice", choose, label, " ", shortcut(key));
    });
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
  #keys = new Map();

  keys() {
    const rack = this.pad.rack.map((cheque, index) => {
      const face = element("span", "face");
      face.innerHTML = cheque.picture;
      const key = button("cheque", () => this.#cut(cheque), face, shortcut(index + 1));
      key.setAttribute("aria-label", `${cheque.label} cheque`);
      this.#keys.set(cheque, key);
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
    else return super.press(key) || isStray(key);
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
    for (const [cheque, count] of counts) this.#keys.get(cheque).dataset.count = count || "";
    const held = counts.filter(([, count]) => count).reverse();
    this.box.value = held.map(([cheque, count]) => `${count}×${cheque.label}`).join("  ");
  }
}
