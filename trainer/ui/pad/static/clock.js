// @ts-nocheck
// Counts down to the end of a timed run. The server keeps the true time.
export class Clock {
  #deadline = null;

  set(secondsLeft) {
    this.#deadline = secondsLeft === null ? null : Date.now() + secondsLeft * 1000;
  }

  get secondsLeft() {
    return this.#deadline === null ? null : Math.max(0, Math.ceil((this.#deadline - Date.now()) / 1000));
  }

  get face() {
    const left = this.secondsLeft;
    return left === null ? "" : `${Math.trunc(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  }
}
