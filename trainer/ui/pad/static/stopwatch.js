// Times an answer, leaving out any time that the tab was hidden.
export class Stopwatch {
  #counted = 0;
  #since = null;

  constructor(signal) {
    document.addEventListener("visibilitychange", () => this.#lap(), { signal });
  }

  restart() {
    this.#since = null;
    this.#counted = 0;
    this.#lap();
  }

  get millis() {
    this.#lap();
    return Math.round(this.#counted);
  }

  #lap() {
    const now = performance.now();
    if (this.#since !== null) this.#counted += now - this.#since;
    this.#since = document.hidden ? null : now;
  }
}
