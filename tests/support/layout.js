// @ts-check
// Lists what is wrong with the page's layout, as a person with a phone would meet it.
/** @param {{top: number, right: number, bottom: number, left: number}} insets what the phone's own parts cover */
async (insets) => {
  const SLACK = 1.5;
  const HEADER = 60; // a page scrolls under it
  const CONTROLS = "a[href], button, input, textarea, select, summary, img, #felt";
  const FIELDS =
    "[contenteditable=true], textarea, select, input:not([type=checkbox], [type=radio], [type=file], [type=range], [type=hidden])";
  const faults = new Set();

  /** @type {(root: ParentNode) => Element[]} */
  const within = (root) =>
    [...root.querySelectorAll(":not(svg, svg *)")].flatMap((each) => [
      each,
      ...(each.shadowRoot ? within(each.shadowRoot) : []),
    ]);
  /** @type {(node: any) => Element[]} the node, and all that it is in */
  const lineage = (node) => (node ? [node, ...lineage(node.parentElement ?? node.getRootNode().host)] : []);
  /** @type {(node: Element) => string} */
  const named = (node) =>
    `${node.id ? `#${node.id}` : node.localName} “${(node.ariaLabel ?? node.textContent ?? "").trim().slice(0, 30)}”`;
  /** @type {(node: Element) => DOMRect[]} */
  const linesOf = (node) =>
    [...node.childNodes]
      .filter((child) => child instanceof Text && child.data.trim())
      .flatMap((text) => {
        const range = new Range();
        range.selectNode(text);
        // A line's box is taller than its letters.
        return [...range.getClientRects()].map(
          ({ x, y, width, height }) => new DOMRect(x, y + height / 4, width, height / 2),
        );
      });
  /** @type {(style: CSSStyleDeclaration) => boolean} */
  const clips = ({ overflow, display }) => overflow !== "visible" && !["inline", "contents"].includes(display);
  const nextFrame = () =>
    new Promise((resolve) => {
      const watcher = new ResizeObserver(() => resolve(watcher.disconnect()));
      watcher.observe(document.documentElement);
    });

  await document.fonts.ready;
  await nextFrame();
  for (const animation of document.getAnimations()) if (animation instanceof CSSTransition) animation.finish();
  const { clientWidth: width, clientHeight: height } = document.documentElement;
  const nodes = within(document.body);
  const pad = nodes.find((node) => node.matches("#pad:not([data-state=over])"));

  for (const page of document.querySelectorAll("html, [data-testid=stMain]")) {
    page.scrollTo(0, 0);
    if (page.scrollWidth > width + SLACK) faults.add(`the page is ${page.scrollWidth} px wide`);
  }

  if (!document.querySelector("meta[name=viewport][content*='viewport-fit=cover']"))
    faults.add("the page is told of no insets");
  const [menu, bar] = ["[data-testid=stExpandSidebarButton]", ".st-key-bar"].map((each) =>
    document.querySelector(each)?.getBoundingClientRect(),
  );
  if (menu && bar && bar.top < menu.bottom && bar.left < menu.right) faults.add("the bar covers Menu");
  const miss = pad?.querySelector("#verdict:has(.given):not(:has(.line))");
  if (miss && miss.clientHeight < Math.min(miss.scrollHeight - SLACK, 60))
    faults.add("the miss has no room to be read");

  for (const node of nodes) {
    const isControl = node.matches(CONTROLS);
    const boxes = () => (isControl ? [node.getBoundingClientRect()] : linesOf(node)).filter((box) => box.width > 2);
    if (!node.checkVisibility({ visibilityProperty: true })) continue;
    if (node.matches(FIELDS) && parseFloat(getComputedStyle(node).fontSize) < 16)
      faults.add(`${named(node)} zooms the page`);
    if (!node.checkVisibility({ opacityProperty: true }) || !boxes().length) continue;
    const around = lineage(node).map((each) => ({ each, style: getComputedStyle(each) }));
    const isForScreenReaders = around.some(({ each, style }) => clips(style) && each.clientWidth <= 1);
    if (isForScreenReaders || node.closest("[data-testid=stSidebar][data-collapsed=true], [aria-hidden=true], canvas"))
      continue;
    const fault = faultOf(node, around, boxes);
    if (fault) faults.add(`${named(node)} ${fault}`);
  }
  for (const node of nodes) if (node.scrollTop || node.scrollLeft) node.scrollTo(0, 0);
  return [...faults];

  /** @type {(node: Element, around: {each: Element, style: CSSStyleDeclaration}[], boxes: () => DOMRect[]) => string | undefined} */
  function faultOf(node, around, boxes) {
    const isInPad = around.some(({ each }) => each === pad);
    const scrolls = (/** @type {string} */ overflow) => ["auto", "scroll"].includes(overflow);
    // On the pad, only a long explanation, or the players' talk, may have to be scrolled to.
    const verdict = isInPad && node.closest(".talk, #verdict, .calling .stage");
    if (verdict) verdict.scrollTop += boxes()[0].top - verdict.getBoundingClientRect().top - 6;
    else if (!isInPad) node.scrollIntoView({ block: "center", inline: "nearest", behavior: "instant" });
    const pans = around.some(
      ({ each, style }) =>
        scrolls(style.overflowX) && each.scrollWidth > each.clientWidth && !each.matches("[data-testid=stMain]"),
    );
    const isHeld =
      isInPad ||
      (node.matches("button") && around.some(({ style }) => style.position === "sticky" && style.bottom !== "auto"));
    const isShortened = around.some(
      ({ each, style }) => style.textOverflow === "ellipsis" && each.scrollWidth > each.clientWidth,
    );
    const all = verdict ? boxes().slice(0, 1) : boxes();

    for (const box of all) {
      if (!pans && !isShortened && (box.left < insets.left - SLACK || box.right > width - insets.right + SLACK))
        return "is off the side";
      if (isHeld && box.bottom > height - insets.bottom + SLACK) return "is out of reach";
      for (const { each, style } of around.slice(node.matches(CONTROLS) ? 1 : 0)) {
        if (style.position === "fixed" || (!isInPad && (scrolls(style.overflowY) || isShortened))) break;
        if (!clips(style) || each.matches("html, body")) continue;
        const edge = each.getBoundingClientRect();
        const isCutAcross = !isShortened && (box.left < edge.left - SLACK || box.right > edge.right + SLACK);
        if (isCutAcross || box.top < edge.top - SLACK || box.bottom > edge.bottom + SLACK) return "is cut off";
      }
    }
    if (isInPad && node.matches("button, #felt")) {
      const [box] = all;
      if (Math.min(box.width, box.height) < (node.id === "felt" ? 48 : 27)) return "is too small";
      if (node.matches("button") && node.scrollWidth > node.clientWidth + SLACK) return "is too narrow for its words";
    }
    for (const box of all) {
      for (const share of isInPad ? [0.15, 0.5, 0.85] : [0.5]) {
        const [x, y] = [box.x + share * box.width, box.y + share * box.height];
        if (isShortened || (!isInPad && (pans || y < HEADER || y > height))) continue;
        const top = /** @type {Document} */ (node.getRootNode()).elementFromPoint(x, y);
        const isOwn = !top || top.contains(node) || node.contains(top) || node.closest("label")?.contains(top);
        if (!isOwn && top.checkVisibility({ opacityProperty: true })) return `is covered by ${named(top)}`;
      }
    }
  }
};
