// @ts-check
// What a lesson's card shows besides its question.
import { element } from "./dom.js";

const TUMBLE = { rotate: ["-200deg", "0deg"], scale: [0.3, 1.25, 1] };
const TUMBLE_MS = 500;

/**
 * Builds a card's sentences, with each *new word* marked, and the steps of the working that it gives.
 * @param {{ text: string, lines: string[] }} teaching
 * @returns {HTMLElement[]}
 */
export function teachingParts({ text, lines }) {
  const told = element("p", "", ...text.split("*").map((piece, at) => (at % 2 ? element("dfn", "", piece) : piece)));
  return lines.length ? [told, element("ol", "steps", ...lines.map((line) => element("li", "", line)))] : [told];
}

/** @type {(felt: HTMLElement) => void} Shows the dice landing. */
export function tumbleDice(felt) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  for (const dice of felt.querySelectorAll("[data-dice]"))
    dice.animate(TUMBLE, { duration: TUMBLE_MS, easing: "ease-out" });
}
