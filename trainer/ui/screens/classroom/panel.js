const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

// A heat map is one stop for Tab, and the arrows move within it, over any empty cells.
function moveInGrid(event) {
  const from = event.target.closest(".map td, .map th");
  if (!from || !STEPS[event.key] || event.altKey || event.metaKey) return;
  event.preventDefault();
  const [down, across] = STEPS[event.key];
  const rows = from.closest("tbody").rows;
  let [row, column] = [from.parentElement.sectionRowIndex, from.cellIndex];
  for (let cell; (cell = rows[(row += down)]?.cells[(column += across)]); ) {
    const link = cell.querySelector("a");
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
    root.querySelectorAll(".map a").forEach((link, place) => (link.tabIndex = place ? -1 : 0));
  }
  root.onkeydown = moveInGrid;
  root.onclick = (event) => {
    const link = event.target.closest("a");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    setTriggerValue("link", link.getAttribute("href"));
    document.querySelector('[data-testid="stMain"]')?.scrollTo(0, 0);
  };
}
