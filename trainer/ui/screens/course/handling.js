// @ts-check
// A stopwatch for busy hands. It counts down first, and then the whole screen, or any key, stops it.
const COUNTDOWN_MS = 3000;
const BOUNCE_MS = 400; // the touch that stops it must not press what lies under it

/** @param {number} millis */
const seconds = (millis) => (millis / 1000).toFixed(1);

/**
 * @param {{
 *   data: { exercise: string, hand: string, best: number | null },
 *   parentElement: ParentNode,
 *   setTriggerValue: (name: string, value: object) => void,
 * }} component
 */
export default function mount({ data: { exercise, hand, best }, parentElement, setTriggerValue }) {
  /** @param {string} id */
  const part = (id) => /** @type {HTMLElement} */ (parentElement.querySelector(`#${id}`));
  const dialog = /** @type {HTMLDialogElement} */ (parentElement.querySelector("dialog"));
  const standing = best === null ? "No best yet with this hand." : `Your best is ${seconds(best)} s.`;
  const shown = JSON.stringify([exercise, hand, best]);
  if (dialog.dataset.shown === shown) return; // a rerun must not disturb a running watch
  dialog.dataset.shown = shown;
  part("said").textContent = standing;
  part("keep").hidden = true;
  let [goesAt, stoppedAt, millis] = [0, -Infinity, 0];

  function tick() {
    if (!dialog.open) return;
    const gone = performance.now() - goesAt;
    const advice = gone < 0 ? "Hands on the cheques" : "Go. Tap anywhere, or press any key, to stop";
    part("face").textContent = gone < 0 ? String(Math.ceil(-gone / 1000)) : seconds(gone);
    if (part("advice").textContent !== advice) part("advice").textContent = advice;
    requestAnimationFrame(tick);
  }

  /** @param {Event} event */
  function stop(event) {
    event.preventDefault();
    event.stopPropagation(); // Streamlit has hotkeys of its own
    if (event instanceof KeyboardEvent && event.repeat) return;
    stoppedAt = performance.now();
    millis = Math.round((stoppedAt - goesAt) / 100) * 100;
    dialog.close();
    if (millis <= 0) return;
    part("said").textContent = `${seconds(millis)} s. ${standing}`;
    part("keep").hidden = best !== null && millis >= best;
  }

  const isBounce = () => performance.now() - stoppedAt < BOUNCE_MS;
  part("start").onclick = () => {
    if (isBounce()) return;
    goesAt = performance.now() + COUNTDOWN_MS;
    dialog.showModal();
    tick();
  };
  part("keep").onclick = () => isBounce() || setTriggerValue("kept", { exercise, hand, millis });
  dialog.onclick = stop;
  dialog.onkeydown = stop;
}
