// @ts-check
// Takes the place of a page that must go, for as long as it has answers that no storage would take.
import { button, element } from "./dom.js";

/** @import { Outbox } from "./outbox.js" */

const OFFERS_EVERY_MS = 5000;
const WHY =
  "This browser's storage is full or switched off. Keep this tab open: it goes on by itself once all is delivered. " +
  "If whoever answered is signed out, they can sign in from a new tab.";
const STYLE = `.holding { max-width: 28rem; margin: auto; padding: 15vh 1.25rem; color: #1c2521; font: 1rem/1.5 system-ui, sans-serif }
  .holding h1 { font-size: 1.4rem; line-height: 1.25 }
  .holding :is(a, button) { display: inline-block; margin: 0.5rem 0.5rem 0 0; padding: 0.6rem 1rem; border: 1px solid #d8d2c0;
    border-radius: 0.6rem; background: #fff; color: inherit; font: inherit; text-decoration: none; cursor: pointer }
  .holding a[href] { border-color: #0f5c3f; background: #0f5c3f; color: #fff }`;

/** @type {(outbox: Outbox, go: () => void) => void} It shows no record, and no name. */
export function holdPage(outbox, go) {
  if (document.querySelector(".holding")) return;
  const heading = element("h1", "");
  const newTab = Object.assign(element("a", "", "Open a new tab"), { href: "/account", target: "_blank" });
  const discard = button("", () => outbox.drop(outbox.onlyInPage).then(update));
  const timer = setInterval(() => outbox.offerAgain(), OFFERS_EVERY_MS);
  function update() {
    const { length } = outbox.onlyInPage;
    if (length) {
      heading.textContent = `${length} ${length === 1 ? "answer is" : "answers are"} only in this tab`;
      discard.textContent = `Discard the ${length === 1 ? "answer" : "answers"}`;
      return;
    }
    clearInterval(timer);
    outbox.removeEventListener("change", update);
    go();
  }
  // Streamlit runs on, and may still put a dialog or a toast in the body.
  document.body.replaceChildren();
  document.body.style.display = "none";
  const parts = [element("style", "", STYLE), heading, element("p", "", WHY), newTab, discard];
  document.documentElement.append(element("main", "holding", ...parts));
  outbox.addEventListener("change", update);
  update();
  outbox.offerAgain();
}
