// @ts-nocheck
const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

// A heat map is one stop for Tab, and the arrows move within it, over any empty cells.
function moveInGrid(event) {
  const from = event.target.closest(".map td, .map th");
  if (!from || !STEPS[event.key] || event.altKey || event.metaKey) return;
  event.preventDefault();
  const [down, across] = STEPS[event.key];
  const rows = from.closest("tbody").rows;
  const cellAt = (steps) =>
    rows[from.parentElement.sectionRowIndex + steps * down]?.cells[from.cellIndex + steps * across];
  for (let steps = 1; cellAt(steps); steps++) {
    const link = cellAt(steps).querySelector("a");
    if (link) {
      event.target.tabIndex = -1;
      link.tabIndex = 0;
      link.focus();
      return;
    }
  }
}

export default function ({ parentElement, data, setTriggerValue }) {
  const root = parentElement.querySelector("#panel");
  if (root.shown !== data.html) {
    root.innerHTML = root.shown = data.html;
    for (const [place, link] of root.querySelectorAll(".map a").entries()) link.tabIndex = place ? -1 : 0;
  }
  root.onkeydown = moveInGrid;
  root.onclick = (event) => {
    const button = event.target.closest("button");
    if (button) setTriggerValue("pressed", button.value);
    const link = event.target.closest("a");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    setTriggerValue("link", link.getAttribute("href"));
    dispatchEvent(new Event("to-the-top"));
  };
}
