// @ts-check
// Leaves the page only for one that will open. On a phone's home screen an error page has no way back.
import { button } from "./dom.js";

const PATIENCE_MS = 5000;

/** @type {(address: string) => Promise<boolean>} The pocket's own copy of a page counts. */
export const canOpen = (address) =>
  fetch(address, { cache: "no-store", signal: AbortSignal.timeout(PATIENCE_MS) }).then(
    (response) => response.ok,
    () => false,
  );

/** @returns {HTMLButtonElement} */
export function reloadButton() {
  const reload = async () => {
    if (await canOpen(location.href)) location.reload();
    else key.textContent = "No connection. Try again";
  };
  const key = button("reload", reload, "Reload");
  return key;
}
