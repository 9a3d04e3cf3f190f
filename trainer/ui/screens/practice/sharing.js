// @ts-nocheck
// A figure that was typed just before the click reaches this button just after it.
const SETTLING_MS = 3000;

export default function mount({ data: query, parentElement }) {
  const button = parentElement.querySelector("button");
  const copyLink = () => {
    button.textContent = copy(`${location.origin}${location.pathname}?${query}`) ? "Link copied" : "Not copied";
  };
  button.onclick = (event) => {
    button.pressedAt = event.timeStamp;
    copyLink();
  };
  if (button.query !== query) {
    button.query = query;
    const hasMovedOn = document.activeElement.matches("input");
    if (performance.now() - button.pressedAt < SETTLING_MS && !hasMovedOn) copyLink();
    else button.textContent = "Copy link";
  }
}

// `navigator.clipboard` does not exist on a classroom's plain HTTP. Safari copies only a selection.
function copy(text) {
  const scrap = Object.assign(document.createElement("span"), { textContent: text });
  scrap.style.cssText = "position: fixed; opacity: 0; user-select: text";
  document.body.append(scrap);
  getSelection().selectAllChildren(scrap);
  const fill = (event) => {
    event.clipboardData.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", fill);
  const isCopied = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  scrap.remove();
  return isCopied;
}
