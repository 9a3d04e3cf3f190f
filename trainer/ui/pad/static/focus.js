// Keeps the keyboard on the answer box, unless the trainee is using some other control.
const CHECK_MS = 250;
const CONTROLS = "input, textarea, select, button, a, summary, [role=option], [role=slider]";
const OVERLAYS = "[data-testid=stPopoverBody], [role=dialog]";

export function holdFocus(pad, box, signal) {
  const take = () => box.focus({ preventScroll: true });
  const isAdrift = () =>
    !document.querySelector(OVERLAYS) && !pad.getRootNode().activeElement && !document.activeElement?.matches(CONTROLS);

  // A tap on a key of the pad's own must not take the focus from the box.
  pad.addEventListener(
    "mousedown",
    (event) => {
      if (event.target.closest("button, #picture")) {
        event.preventDefault();
        take();
      }
    },
    { signal },
  );

  // A figure typed while some button has the focus is meant for the box.
  document.addEventListener(
    "keydown",
    (event) => {
      const elsewhere = document.querySelector(OVERLAYS) || event.target.matches("input, textarea");
      if (!elsewhere && /^[\w.,$-]$/.test(event.key) && !event.ctrlKey && !event.metaKey) take();
    },
    { signal, capture: true },
  );

  // The settings, and Streamlit's own dialog in an outage, take the focus and do not give it back.
  let wasCovered = false;
  const timer = setInterval(() => {
    const isCovered = Boolean(document.querySelector(OVERLAYS));
    if ((wasCovered && !isCovered) || (isAdrift() && getSelection().isCollapsed)) take();
    wasCovered = isCovered;
  }, CHECK_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
  return () => document.querySelector(OVERLAYS) || take();
}
