// Streamlit calls this on every rerun. A presenter's clicker sends the page keys.
const FORWARD = [" ", "Enter", "ArrowRight", "PageDown"];
const BACK = ["ArrowLeft", "PageUp"];
const ELSEWHERE = "[data-testid=stPopoverBody], [role=dialog]";

let listeners;

export default function mount({ data, parentElement, setTriggerValue }) {
  const part = (id) => parentElement.querySelector(`#${id}`);
  const slide = part("slide");
  const isRevealed = () => slide.classList.contains("revealed");
  const reveal = (shown) => {
    slide.classList.toggle("revealed", shown);
    part("next").textContent = shown ? "Next" : "Reveal";
    for (const stack of slide.querySelectorAll("[data-bet]")) {
      stack.classList.toggle("marked", shown && data.losers.includes(stack.dataset.bet));
    }
  };
  const forward = () => (isRevealed() ? setTriggerValue("turn", data.number + 1) : reveal(true));
  const back = () => (isRevealed() ? reveal(false) : setTriggerValue("turn", data.number - 1));
  const fillScreen = () => (document.fullscreenElement ? document.exitFullscreen() : slide.requestFullscreen());

  if (slide.showing !== JSON.stringify(data)) {
    slide.showing = JSON.stringify(data);
    slide.dataset.number = data.number;
    reveal(false);
    for (const [id, markup] of Object.entries(data.parts)) part(id).innerHTML = markup;
    if (!document.querySelector(ELSEWHERE)) slide.focus({ preventScroll: true });
  }
  part("whole").hidden = !document.fullscreenEnabled;

  listeners?.abort();
  const { signal } = (listeners = new AbortController());
  for (const [id, act] of Object.entries({ on: forward, back, whole: fillScreen, picture: forward })) {
    part(id).addEventListener("click", () => (act(), slide.focus({ preventScroll: true })), { signal });
  }
  document.addEventListener("keydown", (event) => {
    const pressesAButton = [" ", "Enter"].includes(event.key) && event.composedPath()[0].matches("button, a");
    const isModified = event.ctrlKey || event.metaKey || event.altKey;
    if (!slide.isConnected || pressesAButton || isModified || document.querySelector(ELSEWHERE)) return;
    const act = FORWARD.includes(event.key) ? forward : BACK.includes(event.key) ? back : null;
    if (act) event.preventDefault();
    if (!event.repeat) (event.key.toUpperCase() === "F" ? fillScreen : act)?.();
  }, { signal });
}
