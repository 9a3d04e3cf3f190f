// @ts-check
// Leaves the page only when that is safe. On a phone's home screen an error page has no way back.
import { button } from "./dom.js";

const PATIENCE_MS = 5000;
const WAYS_OUT = "a, .st-key-bar button";

/** @type {(address: string) => Promise<boolean>} The pocket's own copy of a page counts. */
export const canOpen = (address) =>
  fetch(address, { cache: "no-store", signal: AbortSignal.timeout(PATIENCE_MS) }).then(
    (response) => response.ok,
    () => false,
  );

/** @param {() => void} go The outbox puts it off while it has answers that are only in this page. */
export function leaveBy(go) {
  if (dispatchEvent(new CustomEvent("leaving", { cancelable: true, detail: go }))) go();
}

/**
 * Stops a press on Hand in, or on a link, that `objects` returns true for.
 * @param {() => boolean} objects
 * @param {AbortSignal} signal
 */
export function guardWaysOut(objects, signal) {
  /** @param {Event} press */
  const check = (press) => {
    if (!(press.target instanceof Element && press.target.closest(WAYS_OUT) && objects())) return;
    press.preventDefault();
    press.stopPropagation();
  };
  addEventListener("click", check, { signal, capture: true });
}

/** @returns {HTMLButtonElement} */
export function reloadButton() {
  const reload = async () => {
    if (await canOpen(location.href)) leaveBy(() => location.reload());
    else key.textContent = "No connection. Try again";
  };
  const key = button("reload", reload, "Reload");
  return key;
}
