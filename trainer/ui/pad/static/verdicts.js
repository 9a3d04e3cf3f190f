// @ts-nocheck
// What is said after an answer, and at the end of a run.
import { button, element } from "./dom.js";

const TOO_LATE = "Not counted: that one was answered in another tab, or time was up.";

export const note = (text, tone = "") => [element("p", `note ${tone}`, text)];

export const unmarked = ({ tooLate }) => note(tooLate ? TOO_LATE : "Answer recorded.");

export const keyNote = (key) => [element("p", "key", element("b", "", "Key "), key)];

export function rightAnswer({ given = "", tip = "", call = "" }, heard = "") {
  const notes = [tip, heard && `You heard: ${heard}`, call && `Its call was “${call}”`].filter(Boolean);
  return [...note(`✓ Last one right: ${given}`, "right"), ...notes.flatMap((text) => note(text, "aside"))];
}

export function miss(verdict) {
  const figure = (className, label, text) =>
    element("span", className, element("small", "", `${label} `), element("b", "", text), " ");
  const figures = verdict.faults
    ? element("p", "figures listed", ...verdict.faults.map(([fault, bets]) => figure("given", `✗ ${fault}:`, bets)))
    : element(
        "p",
        verdict.isWordy ? "figures listed" : "figures",
        figure("given", "✗ You said", verdict.given),
        figure("answer", "Answer", verdict.answer),
      );
  const why = [verdict.slip, verdict.mispaid].filter(Boolean).join(" ");
  return [
    figures,
    why && element("p", "slip", why),
    element("ol", "working", ...verdict.working.map((line) => element("li", "", line))),
    ...(verdict.key ? keyNote(verdict.key) : []),
    ...(verdict.call ? note(`Stick: “${verdict.call}”`) : []),
  ];
}

export function summary({ score, remark, figures, misses, rolls }, summaryButtons, goOn, replay) {
  const offered = summaryButtons.filter((way) => misses.length || !way.includes("misses"));
  const listed = rolls?.map((roll) => missedRoll(roll, replay)) ?? misses.map(missedQuestion);
  return [
    element("h2", "", score),
    remark && element("p", "remark", remark),
    element(
      "dl",
      "",
      ...figures.map(([label, figure]) => element("div", "", element("dt", "", label), element("dd", "", figure))),
    ),
    element("div", "ways", ...offered.map((way, index) => button(index ? "" : "enter", () => goOn(way), way))),
    listed.length && element("ul", "", ...listed),
  ];
}

function missedQuestion({ situation, table, call, ask, given, answer }) {
  return element(
    "li",
    "",
    element("b", "", situation.replace(/[^.?”]$/, "$&.")),
    ` ${table} ${call} ${ask} `,
    element("span", "given", `You said ${given}.`),
    " ",
    element("span", "answer", `Answer: ${answer}.`),
  );
}

function missedRoll(roll, replay) {
  const key = button("", () => replay(roll), "Replay");
  key.setAttribute("aria-label", `Replay ${roll.name.toLowerCase()}`);
  const words = [element("b", "", roll.name), ` ${roll.call} `, element("span", "given", roll.faults)];
  return element("li", "roll", element("span", "", ...words), roll.first ? key : "");
}
