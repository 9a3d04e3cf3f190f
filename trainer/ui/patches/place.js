// @ts-nocheck
// Moving between pages as a browser would: one step of history for one thing done, a new page
// opening at its top, the chooser opening at its choice, and a phone's menu closing behind the choice.

const LEADS_ON = 'a, [data-testid="stButton"], [data-testid="stFormSubmitButton"], [data-testid="stPagination"]';
// These ask the server to do something, so Back must never come to an address that has one.
const ACTS_ONCE = /[?&](afresh|of|onward)=/;

const toTheTop = () => document.querySelector('[data-testid="stMain"]')?.scrollTo(0, 0);

// Streamlit changes the query and then the path, and adds a step for each, and for every redirect.
// Back would stop at addresses where nobody has been, or be sent forward again.
function keepHistory() {
  const push = history.pushState.bind(history);
  let hasActed = false;
  let ledOn = false;
  for (const type of ["pointerdown", "click", "keydown", "input"]) {
    const note = (event) => {
      if (!event.isTrusted || ACTS_ONCE.test(location.search)) return;
      hasActed = true;
      ledOn = Boolean(event.target.closest(LEADS_ON));
    };
    addEventListener(type, note, true);
  }
  history.pushState = (state, title, address) => {
    const from = location.pathname;
    if (hasActed && !ACTS_ONCE.test(location.search)) push(state, title, address);
    else history.replaceState(state, title, address);
    hasActed = false;
    if (ledOn || location.pathname !== from) toTheTop();
  };
  addEventListener("popstate", () => {
    hasActed = ledOn = false;
    toTheTop();
  });
}

function closeMenu(event) {
  if (!event.target.closest('[data-testid="stSidebarNavLink"]')) return;
  setTimeout(() => document.querySelector('[data-testid="stSidebarCollapseButton"] button')?.click());
}

// Streamlit tells nobody when a popover has been drawn, so markup.css gives its chosen tile an animation.
function showChosenTile({ animationName, target }) {
  if (animationName !== "chosen-tile") return;
  const tiles = target.closest(".st-key-tiles");
  const [tile, list] = [target, tiles].map((each) => each.getBoundingClientRect());
  if (tile.top < list.top || tile.bottom > list.bottom) tiles.scrollTop += tile.top - list.top - list.height / 2;
}

keepHistory();
addEventListener("animationstart", showChosenTile);
addEventListener("to-the-top", toTheTop);
addEventListener("click", closeMenu, true);
