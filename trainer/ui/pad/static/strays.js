// @ts-nocheck
// Tells a press that was meant for the last screen from one that is meant for this.
const BOUNCE_MS = 300;
const DOUBLE_TAP_MS = 400;
const FINGER_PX = 30;
const SPELLING_MS = 900;
const SURPRISE_MS = 1000;
const SPELLED_OUT = ["Loses", "No action", "No bet"];

export class Strays {
  #actedAt = -Infinity;
  #surprisedAt = -Infinity;
  #spelling = "";
  #lastTap = null;
  #choice = null; // the last key to have answered by itself, and when
  #hasTurned = false; // since the last tap

  constructor(now = () => performance.now()) {
    this.now = now;
  }

  // The trainee has answered, or gone on from a miss.
  acted(typed = "") {
    this.#actedAt = this.now();
    this.#spelling = SPELLED_OUT.includes(typed) ? typed.slice(1).toUpperCase() : "";
  }

  // The screen has changed under the trainee's fingers, perhaps by no act of theirs.
  turned({ bySurprise = false } = {}) {
    this.#hasTurned = true;
    if (this.#choice && !this.#choice.hasTurned) Object.assign(this.#choice, { at: this.now(), hasTurned: true });
    if (bySurprise) this.#surprisedAt = this.now();
  }

  // A second Enter this soon must not skip a miss, or answer what is not yet read.
  get isBounce() {
    return this.now() - this.#actedAt < BOUNCE_MS || this.#isSurprised;
  }

  get #isSurprised() {
    return this.now() - this.#surprisedAt < SURPRISE_MS;
  }

  // The second half of a double tap lands on whatever has taken the first one's place.
  isStrayTap({ x, y, detail: clicks }) {
    const [last, at] = [this.#lastTap, this.now()];
    const isNear = last && at - last.at < DOUBLE_TAP_MS && Math.hypot(x - last.x, y - last.y) < FINGER_PX;
    const isDouble = isNear || clicks === 2; // a mouse's double click is as slow as its owner has set it
    if ((isDouble && this.#hasTurned) || this.#isSurprised) return true;
    this.#lastTap = { x, y, at };
    this.#hasTurned = false;
    return false;
  }

  // One key is a whole answer here, so it must not come before the question can have been read.
  takesChoice(key) {
    if (this.isBounce) return false;
    this.#choice = { key: key.toUpperCase(), at: this.now(), hasTurned: false };
    return true;
  }

  // Someone typing "loses" or "no action" in full has answered with the first letter alone.
  isStrayKey(key) {
    const goesOn = this.now() - this.#actedAt < SPELLING_MS && this.#spelling[0] === key.toUpperCase();
    this.#spelling = goesOn ? this.#spelling.slice(1) : "";
    if (goesOn) this.#actedAt = this.now();
    const isRepeat = this.#choice?.key === key.toUpperCase() && this.now() - this.#choice.at < DOUBLE_TAP_MS;
    return goesOn || isRepeat || (this.#isSurprised && key.length === 1);
  }
}
