// Keeps the keyboard on the answer box, unless the trainee is using some other control.
const CHECK_MS = 250;
const CONTROLS = "input, textarea, select, button, a, summary, [role=option], [role=slider]";
const OVERLAYS = "[data-testid=stPopoverBody], [role=dialog]";

export function holdFocus(pad, box, signal) {
  const take = () => box.focus({ preventScroll: true });
  const isAdrift = () =>
    !document.querySelector(OVERLAYS) &&
    !pad.getRootNode().activeElement &&
    !document.activeElement?.matches(CONTROLS);

  // A tap on a key of the pad's own must not take the focus from the box.
  pad.addEventListener("mousedown", (event) => {
    if (event.target.closest("button, #picture")) {
      event.preventDefault();
      take();
    }
  }, { signal });

  // After choosing a drill the focus is left on the button that opened the settings.
  document.addEventListener("keydown", (event) => {
    const elsewhere = document.querySelector(OVERLAYS) || event.target.matches("input, textarea");
    if (!elsewhere && /^[\w.,$-]$/.test(event.key) && !event.ctrlKey && !event.metaKey) take();
  }, { signal, capture: true });

  // Streamlit's own dialog takes the focus in an outage, and does not give it back.
  const timer = setInterval(() => isAdrift() && getSelection().isCollapsed && take(), CHECK_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
  return () => document.querySelector(OVERLAYS) || take();
}
