// @ts-check
// The amount that the dealer is making up in the answer box: typed, or cut from the rack.
import { readAmount } from "../amounts.js";

/** @import { ChequeView } from "../../messages.js" */

const DROP = "Drop "; // stands before what the player owes

export class Figure {
  /** @type {ChequeView[]} */
  #cheques = [];

  /** @param {HTMLInputElement} box */
  constructor(box) {
    this.box = box;
  }

  get isBlank() {
    return !this.#digits.trim();
  }

  /** Throws Unreadable for text that is no amount. */
  get cents() {
    const cut = this.#cheques.reduce((sum, { cents }) => sum + cents, 0);
    return (this.#isDrop ? -1 : 1) * (cut || readAmount(this.#digits));
  }

  /** @param {string} digit */
  type(digit) {
    if (this.box.value.length < this.box.maxLength) this.box.value += digit;
  }

  /** @param {ChequeView} cheque */
  cut(cheque) {
    this.#cheques.push(cheque);
    this.#showCheques();
  }

  erase() {
    if (this.#cheques.pop()) this.#showCheques();
    else this.box.value = this.box.value === DROP ? "" : this.box.value.slice(0, -1);
  }

  toggleDrop() {
    this.box.value = (this.#isDrop ? "" : DROP) + this.#digits;
  }

  clear() {
    this.#cheques = [];
    this.box.value = "";
  }

  get #isDrop() {
    return this.box.value.startsWith(DROP);
  }

  get #digits() {
    return this.box.value.replace(DROP, "");
  }

  // Counts and no total, since a dealer's hand shows none.
  #showCheques() {
    const colors = [...new Set(this.#cheques)].sort((one, other) => other.cents - one.cents);
    const counts = colors.map((color) => `${this.#cheques.filter((each) => each === color).length}×${color.label}`);
    this.box.value = (this.#isDrop ? DROP : "") + counts.join(" ");
  }
}
