// @ts-nocheck
// What can be pointed at in a picture, as trainer/felt/targets.py wrote it.
// A target has an `area`, the `sign` that tells what it is, what it `says`, and its `tags`:
//   a pile         the tags of its bets, the flat first, such as ["2:come 6", "2:come odds 6"]
//   an empty spot  the tag of every bet that would stand there
//   the puck       "puck"
//   a puck place   its number, or "off"
import { boxFrom } from "./boxes.js";

const factsOf = ({ dataset }) => ({ area: boxFrom(dataset.area), sign: boxFrom(dataset.sign), says: dataset.says });

export function piles(picture) {
  return [...picture.querySelectorAll(".pile")].map((node) => {
    const tags = [...node.querySelectorAll("[data-bet]")].map((stack) => stack.dataset.bet);
    return { sort: "pile", tags, node, ...factsOf(node) };
  });
}

export const puck = (picture) => [{ sort: "puck", tags: ["puck"], ...factsOf(picture.querySelector(".own-puck")) }];

export function puckPlaces(picture) {
  return [...picture.querySelectorAll("[data-puck]")].map((node) => ({
    sort: "puck place",
    tags: [node.dataset.puck],
    ...factsOf(node),
  }));
}

export function spots(picture) {
  const listed = JSON.parse(picture.querySelector(".spots")?.textContent ?? "[]");
  return listed.flatMap(([names, lanes]) => lanes.flatMap((lane) => spotsIn(names, lane)));
}

// A lane too tight to tell its players apart is one spot, for them all.
function spotsIn(names, [rect, sign, says, seats, isTight]) {
  const [lane, owners] = [boxFrom(rect), isTight ? [seats] : seats.map((seat) => [seat])];
  const width = lane.width / owners.length;
  return owners.map((its, at) => ({
    sort: "spot",
    tags: its.flatMap((seat) => names.map((name) => `${seat}:${name}`)),
    area: { ...lane, x: lane.x + at * width, width },
    sign: boxFrom(sign),
    says: owners.length > 1 ? `${says}, ${at + 1} of ${owners.length} from the left` : says,
  }));
}
