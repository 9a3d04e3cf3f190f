// @ts-check
// Keeps a pack's progress in the browser.
import { Kept } from "../kept.js";

/** @import { Keeper } from "./progress.js" */

const NOT_KEPT = "This browser's storage is full or switched off, so your place is lost when you leave.";

/** @type {(id: string) => Keeper} */
export function openKeeper(id) {
  const kept = new Kept(`craps-pack-${id}`, "localStorage");
  return {
    load: () => kept.value,
    save(state) {
      this.trouble = kept.keep(state) ? "" : NOT_KEPT;
    },
    finish() {}, // every answer is saved already
    watch(onChange) {
      addEventListener("storage", ({ key }) => {
        if (key !== kept.name) return;
        // A hidden tab waits, or it too would speak each call.
        if (document.hidden) document.addEventListener("visibilitychange", onChange, { once: true });
        else onChange();
      });
    },
  };
}
