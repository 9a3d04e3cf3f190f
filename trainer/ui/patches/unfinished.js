// @ts-nocheck
// No button acts past a field that is unfinished. Streamlit would take 7.5 as 7, and put its default
// in place of an emptied number or half a date, as the click left the field. Its `required=True`
// is no help: it guards only a field that has no default, and holds back only a form's buttons.

const ACTS = ':is([data-testid="stButton"], [data-testid="stFormSubmitButton"]) button';
const NUMBER = '[data-testid="stNumberInput"]';
const FIELDS = `${NUMBER}, [data-testid="stDateInput"]`;
const FORMS = '[data-testid="stForm"], [role="dialog"], body';

// A number with a placeholder, such as "any", may be left empty.
function isWhole({ value, placeholder, validity }) {
  return value ? /^-?\d+$/.test(value) : placeholder && !validity.badInput;
}

function isDate(field) {
  const [month, day, year] = [...field.querySelectorAll('[role="spinbutton"]')].map((part) => Number(part.textContent));
  return new Date(year, month - 1, day).getDate() === day;
}

function faultIn(field) {
  if (field.matches(NUMBER)) {
    return isWhole(field.querySelector("input")) ? "" : "Type a whole number.";
  }
  return isDate(field) ? "" : "Type a full date.";
}

function say(field, fault) {
  field.querySelector(".unfinished")?.remove();
  if (!fault) return;
  const note = Object.assign(document.createElement("div"), { className: "unfinished" });
  note.setAttribute("role", "alert");
  field.append(note);
  note.textContent = fault;
}

function stopIfUnfinished(event) {
  const field = [...event.target.closest(FORMS).querySelectorAll(FIELDS)].find(faultIn);
  if (!field) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  say(field, faultIn(field));
  if (event.type !== "click") return; // until then, the button must stay under the finger
  field.closest("details:not([open])")?.querySelector("summary").click();
  field.scrollIntoView({ block: "nearest" });
}

// Streamlit is not told that the number was left, so it stays as it was typed.
function onLeaving(event) {
  const field = event.target.closest(NUMBER);
  if (!field || !faultIn(field)) return;
  event.stopImmediatePropagation();
  say(field, faultIn(field));
}

function onKey(event) {
  if (event.key === "Enter" && event.target.matches('input, [role="spinbutton"]')) {
    stopIfUnfinished(event);
  }
}

// Escape would empty a field, or shut its panel with the figure unread. So it leaves the field first.
function keepFigureOnEscape(event) {
  const panel =
    event.key === "Escape" &&
    event.target.matches("input[type=number]") &&
    event.target.closest('[data-testid="stPopoverBody"]');
  if (!panel) return;
  event.stopPropagation();
  panel.focus();
  requestAnimationFrame(() => panel.dispatchEvent(new KeyboardEvent("keydown", event)));
}

function clearMended() {
  for (const note of document.querySelectorAll(".unfinished")) {
    if (!faultIn(note.parentElement)) note.remove();
  }
}

for (const type of ["pointerdown", "pointerup", "mousedown", "mouseup", "click"]) {
  addEventListener(type, (event) => event.target.closest(ACTS) && stopIfUnfinished(event), true);
}
addEventListener("keydown", onKey, true);
addEventListener("keydown", keepFigureOnEscape, true);
addEventListener("focusout", onLeaving, true);
for (const type of ["input", "keyup", "click"]) {
  addEventListener(type, () => requestAnimationFrame(clearMended), true);
}
