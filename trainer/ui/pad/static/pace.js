// @ts-nocheck
// The time that a paced game gives to a roll. It runs from the throw, and stops while a miss is put right.
import { Stopwatch } from "./stopwatch.js";

export class Pace {
  #seconds = null;
  #roll = null;
  #stopwatch;

  constructor(isRunning, now) {
    this.#stopwatch = new Stopwatch(isRunning, now);
  }

  // `roll` is the number of the roll that is being worked, if the dice have landed.
  follow(seconds, roll) {
    if (roll === this.#roll) this.lap();
    else this.#stopwatch.restart();
    this.#roll = roll;
    this.#seconds = roll ? seconds : null;
  }

  lap() {
    this.#stopwatch.lap();
  }

  get secondsLeft() {
    return this.#seconds && Math.max(0, Math.ceil(this.#seconds - this.#stopwatch.millis / 1000));
  }

  get face() {
    return this.#seconds ? `${this.secondsLeft} s` : "";
  }
}
