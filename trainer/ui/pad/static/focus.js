// @ts-nocheck
// Keeps the keyboard on the answer box, unless the trainee is using some other control.
import { cover } from "./cover.js";

const CONTROLS = "input, textarea, select, button, a, summary, [role=option], [role=slider]";

export class Focus {
  constructor(root, box, signal) {
    Object.assign(this, { root, box });
    root.addEventListener("mousedown", (event) => this.#onPress(event), { signal });
    document.addEventListener("keydown", (event) => this.#onKey(event), { signal, capture: true });
  }

  take() {
    if (!cover()) this.box.focus({ preventScroll: true });
  }

  takeIfAdrift() {
    const isHeld = this.root.getRootNode().activeElement || document.activeElement?.matches(CONTROLS);
    if (!isHeld && getSelection().isCollapsed) this.take();
  }

  // A panel comes last in the page, so Tab would otherwise reach it only by way of the pad.
  yieldTo(panel) {
    this.root.inert = Boolean(panel);
    if (!panel) this.take();
    else if (!panel.contains(document.activeElement)) {
      panel.tabIndex = -1;
      panel.focus({ preventScroll: true });
    }
  }

  // A tap on a key of the pad's own must not take the focus from the box.
  #onPress(event) {
    if (!event.target.closest("button, #felt")) return;
    event.preventDefault();
    this.take();
  }

  // A figure typed while some button has the focus is meant for the box.
  #onKey({ key, target, ctrlKey, metaKey }) {
    if (/^[\w.,$-]$/.test(key) && !ctrlKey && !metaKey && !target.matches("input, textarea")) this.take();
  }
}
