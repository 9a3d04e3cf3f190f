// @ts-check
// Follows the pad's links, works Reload, and says so when any press finds no connection.

const CONTROLS = 'button, a, [role="tab"], [role="radio"]';
const PATIENCE_MS = 4000;
const SHOWN_MS = 5000;

const isCutOff = () =>
  document.querySelector('[data-testid="stApp"]:not([data-test-connection-state="CONNECTED"])') !== null;

function sayNoConnection() {
  document.querySelector(".no-connection")?.remove();
  const note = Object.assign(document.createElement("p"), { className: "no-connection" });
  note.style.cssText = `position: fixed; z-index: 2147483647; inset: 3.25rem 0.75rem auto; width: fit-content;
    margin: auto; padding: 0.6rem 1rem; border-radius: 0.6rem; background: #962a23; color: #fff;
    font: 1rem system-ui, sans-serif; pointer-events: none`;
  note.setAttribute("role", "alert");
  document.documentElement.append(note); // a dialog makes the rest of the body inert
  note.textContent = "No connection to the trainer. Press it again in a moment.";
  setTimeout(() => note.remove(), SHOWN_MS);
}

/** @param {() => void} leave Waits for the server, since on a home screen an error page has no way back. */
async function ifConnected(leave) {
  const reply = await fetch("/_stcore/health", { signal: AbortSignal.timeout(PATIENCE_MS) }).catch(() => null);
  if (reply?.ok) leave();
  else sayNoConnection();
}

/** @param {() => void} go The outbox puts it off while it has answers that are only in this page. */
const leaveBy = (go) => dispatchEvent(new CustomEvent("leaving", { cancelable: true, detail: go })) && go();

/** @param {string} address */
function follow(address) {
  if (isCutOff()) return leaveBy(() => location.assign(address)); // Streamlit can be a minute in trying again
  if (address !== location.href) history.pushState({}, "", address);
  dispatchEvent(new PopStateEvent("popstate")); // which makes Streamlit read the address
}

/** @param {Event} press Followed once: a second press, before the page has changed, would add a step of history. */
function followOnce(press) {
  const [address, from] = [/** @type {CustomEvent<string>} */ (press).detail, location.href];
  const isUnderWay = address !== from && new URL(address, from).href === from && !isCutOff();
  ifConnected(() => {
    if (!isUnderWay && location.href === from) follow(address);
  });
}

/**
 * Streamlit disables its controls while it is cut off, so none is ever the target of a press.
 * @param {PointerEvent} press
 */
const isOnAControl = ({ x, y }) =>
  [...document.querySelectorAll(CONTROLS)]
    .map((control) => control.getBoundingClientRect())
    .some(({ left, right, top, bottom }) => left <= x && x <= right && top <= y && y <= bottom);

/** @param {Event} request Sent to a dialog, and canceled if that was Streamlit's notice of an outage. */
function dismissOutage(request) {
  const dialog = /** @type {HTMLElement} */ (request.target);
  const close = /** @type {HTMLElement | null} */ (dialog.querySelector("button[aria-label=Close]"));
  if (!close || !dialog.textContent?.startsWith("Connection error")) return;
  request.preventDefault();
  close.click();
}

addEventListener("dismiss-outage", dismissOutage);
addEventListener("follow", followOnce);
// A phone's home screen has no Reload, and a rerun would keep the cookies that the page began with.
addEventListener("click", ({ target }) => {
  if (target === document.getElementById("reload")) ifConnected(() => leaveBy(() => location.reload()));
});
addEventListener("pointerdown", (event) => isCutOff() && isOnAControl(event) && sayNoConnection(), true);
