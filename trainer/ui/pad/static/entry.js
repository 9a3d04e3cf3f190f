// @ts-nocheck
// What every way of answering shares. Each draws its keys, handles presses, and yields a reply.
// A kind of answer is a script in answers/, whose default export makes its Entry.
import { button, shortcut } from "./dom.js";

export function enterKey(submit, label = "Enter") {
  return button("enter", () => submit(), label);
}

export function deleteKey(onPress) {
  const key = button("delete", onPress, "⌫");
  key.setAttribute("aria-label", "Delete");
  return key;
}

export class Entry {
  keepsTyping = false; // whether what is already in the box belongs to this answer
  answersWhenBlank = false; // so a bounced Enter would answer it

  constructor(question, pad) {
    Object.assign(this, { question, pad, box: pad.screen.box, felt: pad.screen.felt });
  }

  choiceKeys() {
    return this.question.choices.map(({ label, key }) => {
      const choose = () => this.pad.submit({ typed: label });
      return button("choice", choose, label, " ", shortcut(key));
    });
  }

  // Returns whether the key was used; any other goes into the box.
  press(key) {
    const choice = this.question.choices.find((each) => each.key === key.toUpperCase());
    if (choice && this.pad.strays.takesChoice(key)) this.pad.submit({ typed: choice.label });
    return Boolean(choice);
  }

  reply() {
    return this.box.value.trim() ? { typed: this.box.value } : null;
  }

  // For an answer given on the felt: no key goes into the box, and H and ? keep their jobs.
  pressOnFelt(key) {
    return !/^[h?]$/i.test(key) && (this.felt.press(key) || key.length === 1);
  }

  // The answer was right, and the next question is about to be shown. A pay in a hand comes from the bank.
  onRight() {
    if (this.question.isAPay) this.felt.slide(this.felt.lit, { back: true });
  }

  // A miss has to be put right.
  amend(_verdict) {}
}
