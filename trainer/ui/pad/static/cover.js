// @ts-nocheck
// What Streamlit may put in front of the pad: a panel of settings, or a dialog.
const COVERS = "[data-testid=stPopoverBody], [role=dialog]";
const OUTAGE = /^Connection error/;

export const cover = () => document.querySelector(COVERS);

// Calls back with the cover when one comes, and with null when it goes.
export function watchCover(onChange, signal) {
  let last = null;
  const check = () => {
    const now = cover();
    if (now !== last) onChange(now);
    last = now;
  };
  const observer = new MutationObserver(check);
  observer.observe(document.body, { childList: true, subtree: true });
  signal.addEventListener("abort", () => observer.disconnect());
  window.addEventListener("keydown", keepFigureOnEscape, { signal, capture: true });
  check();
}

// Escape would empty a field, or shut its panel with the figure unread. So it leaves the field first.
function keepFigureOnEscape(event) {
  const panel = event.key === "Escape" && event.target.matches("input[type=number]") && cover();
  if (!panel) return;
  event.stopPropagation();
  panel.focus();
  requestAnimationFrame(() => panel.dispatchEvent(new KeyboardEvent("keydown", event)));
}

// The pad needs no live session, and tells of an outage itself without hiding a running clock.
export function dismissIfOutage(dialog) {
  const close = OUTAGE.test(dialog.textContent) && dialog.querySelector("button[aria-label=Close]");
  if (close) close.click();
  return Boolean(close);
}
