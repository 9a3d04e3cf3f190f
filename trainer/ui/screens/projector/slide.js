// Streamlit calls this on every rerun. A presenter's clicker sends the page keys.
const KEYS = {
  " ": "forward",
  Enter: "forward",
  ArrowRight: "forward",
  PageDown: "forward",
  ArrowLeft: "back",
  PageUp: "back",
  f: "fillScreen",
  F: "fillScreen",
};
const ELSEWHERE = "[data-testid=stPopoverBody], [role=dialog]";

let listeners;

export default function mount({ data, parentElement, setTriggerValue }) {
  const part = (id) => parentElement.querySelector(`#${id}`);
  const slide = part("slide");
  const isRevealed = () => slide.classList.contains("revealed");
  const reveal = (shown) => {
    slide.classList.toggle("revealed", shown);
    part("next").textContent = data.wayOn ?? (shown ? "Next" : "Reveal");
    for (const stack of slide.querySelectorAll("[data-bet]")) {
      stack.classList.toggle("marked", shown && data.losers.includes(stack.dataset.bet));
    }
  };
  const takeFocus = () => slide.focus({ preventScroll: true });
  const forward = () => (isRevealed() || data.wayOn ? setTriggerValue("turn", data.number + 1) : reveal(true));
  const back = () => data.wayOn || (isRevealed() ? reveal(false) : setTriggerValue("turn", data.number - 1));
  const fillScreen = () => (document.fullscreenElement ? document.exitFullscreen() : slide.requestFullscreen());

  if (slide.showing !== JSON.stringify(data)) {
    slide.showing = JSON.stringify(data);
    slide.dataset.number = data.number;
    reveal(Boolean(data.parts.answer && data.wayOn));
    for (const [id, markup] of Object.entries(data.parts)) part(id).innerHTML = markup;
    slide.awaitsFocus = Boolean(document.querySelector(ELSEWHERE));
    if (!slide.awaitsFocus) takeFocus();
  }
  part("back").hidden = Boolean(data.wayOn);
  part("whole").hidden = !document.fullscreenEnabled;

  listeners?.abort();
  listeners = new AbortController();
  const { signal } = listeners;
  for (const [id, act] of Object.entries({ on: forward, back, whole: fillScreen, picture: forward })) {
    part(id).addEventListener("click", act, { signal });
    part(id).addEventListener("click", takeFocus, { signal });
  }
  document.addEventListener(
    "keydown",
    (event) => {
      const act = { forward, back, fillScreen }[KEYS[event.key]];
      const isModified = event.ctrlKey || event.metaKey || event.altKey;
      if (!act || isModified || !slide.isConnected || document.querySelector(ELSEWHERE)) return;
      // Closing the settings leaves the focus on their button, where Space would open them again.
      const isOnAButton = !slide.awaitsFocus && event.composedPath()[0].matches("button, a");
      if (isOnAButton && [" ", "Enter"].includes(event.key)) return;
      event.preventDefault();
      event.stopPropagation();
      slide.awaitsFocus = false;
      takeFocus();
      if (!event.repeat) act();
    },
    { signal, capture: true },
  );
}
