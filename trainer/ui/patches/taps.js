// @ts-nocheck
// A second tap does nothing. Streamlit would run the action again, and throw away what the first
// run had to show; or the tap would land on whatever had taken the button's place.

const ACTS = ':is([data-testid="stButton"], [data-testid="stFormSubmitButton"]) button';
const OPENS = '[data-testid="stPopoverButton"], [data-testid^="stPageLink"], [data-testid$="NavLink"], .ways button';
const DOUBLE_TAP_MS = 400;
const UNANSWERED_MS = 3000; // no run has begun by now, so none will
const FINGER_PX = 56;

const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const isHeld = (button) => button?.getAttribute("aria-disabled") === "true";

function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

// For a moment, a patch covers the spot that was tapped.
function cover({ clientX, clientY }) {
  const patch = document.createElement("div");
  patch.className = "just-tapped";
  patch.style.cssText = `position: fixed; z-index: 2147483647; translate: -50% -50%;
    left: ${clientX}px; top: ${clientY}px; width: ${FINGER_PX}px; height: ${FINGER_PX}px`;
  document.documentElement.append(patch); // a dialog makes the rest of the body inert
  setTimeout(() => patch.remove(), DOUBLE_TAP_MS);
}

function endOfRun() {
  const app = document.querySelector('[data-testid="stApp"]');
  const isRunning = () => app.dataset.testScriptState !== "notRunning";
  return new Promise((resolve) => {
    const check = () => {
      if (isRunning()) return;
      watcher.disconnect();
      resolve();
    };
    const watcher = new MutationObserver(check);
    watcher.observe(app, { attributeFilter: ["data-test-script-state"] });
    setTimeout(check, UNANSWERED_MS);
  });
}

// However long the server takes, the button waits for its answer.
async function hold(button) {
  const answered = Promise.all([endOfRun(), pause(DOUBLE_TAP_MS)]);
  button.setAttribute("aria-disabled", "true");
  await answered;
  button.removeAttribute("aria-disabled");
}

function onClick(event) {
  const button = event.target.closest(ACTS);
  if (isHeld(button)) return swallow(event);
  if (button) hold(button);
  if (event.detail && (button || event.composedPath()[0].closest(OPENS))) cover(event);
}

// Enter in a field presses its form's first button, with no click.
function onKey(event) {
  const isSubmitting = event.target.matches(
    event.ctrlKey || event.metaKey ? "input, textarea" : 'input:not([role="combobox"])',
  );
  if (event.key !== "Enter" || !isSubmitting) return;
  const button = event.target.closest('[data-testid="stForm"]')?.querySelector(ACTS);
  if (isHeld(button)) swallow(event);
  else if (button) hold(button);
}

// A tap beside the phone's menu closes it, and does nothing else.
let isBesideMenu = false;

function onPointerDown(event) {
  const menu = document.querySelector('[data-testid="stSidebar"][data-collapsed="false"]');
  isBesideMenu = Boolean(menu) && !menu.contains(event.target) && !event.target.matches(".just-tapped");
  if (!isBesideMenu) return;
  menu.querySelector('[data-testid="stSidebarCollapseButton"] button').click();
  cover(event);
}

// A click that a key or a script makes has no count.
const isSpent = ({ type, detail, target }) =>
  target.matches(".just-tapped") || (isBesideMenu && (type !== "click" || detail > 0));

addEventListener("pointerdown", onPointerDown, true);
for (const type of ["pointerdown", "pointerup", "mousedown", "mouseup", "click"]) {
  addEventListener(type, (event) => isSpent(event) && swallow(event), true);
}
addEventListener("click", onClick, true);
addEventListener("keydown", onKey, true);
