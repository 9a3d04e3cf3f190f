// @ts-nocheck
// Times an answer, leaving out any time that the question could not be seen.
export class Stopwatch {
  #counted = 0;
  #since = null;

  constructor(isInSight, now = () => performance.now()) {
    Object.assign(this, { isInSight, now });
  }

  restart(millis = 0) {
    this.#since = null;
    this.#counted = millis;
    this.lap();
  }

  get millis() {
    this.lap();
    return Math.round(this.#counted);
  }

  // To be called whenever the question comes into sight, or goes out of it.
  lap() {
    const now = this.now();
    if (this.#since !== null) this.#counted += now - this.#since;
    this.#since = this.isInSight() ? now : null;
  }
}
