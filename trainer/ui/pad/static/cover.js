// @ts-nocheck
// What a page may put in front of the pad: a panel of settings, or a dialog.
const COVERS = "[role=dialog], dialog[open]";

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
  observer.observe(document.body, { childList: true, subtree: true, attributeFilter: ["open"] });
  signal.addEventListener("abort", () => observer.disconnect());
  check();
}

// The pad needs no live session, and tells of an outage itself without hiding a running clock.
export const dismissIfOutage = (dialog) =>
  !dialog.dispatchEvent(new Event("dismiss-outage", { bubbles: true, cancelable: true }));
