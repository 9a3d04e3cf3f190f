// @ts-nocheck
// Where a key sends the keyboard's cursor among the targets.
import { middle } from "./boxes.js";

const ROW = 30; // targets nearer than this in depth are read as one row
const SIDEWAYS_COST = 3;

export function inReadingOrder(targets) {
  const rows = [];
  for (const target of targets.toSorted((one, other) => middle(one.area).y - middle(other.area).y)) {
    const row = rows.at(-1);
    if (row && middle(target.area).y - middle(row[0].area).y < ROW) row.push(target);
    else rows.push([target]);
  }
  return rows.flatMap((row) => row.sort((one, other) => one.area.x - other.area.x));
}

// A 1 and the figure after it are one key, where a target has that number.
export function spelled(targets, before, key) {
  const isANumber = before === "1" && /^\d$/.test(key) && targets.some((target) => hasKey(target, before + key));
  return isANumber ? before + key : key;
}

// Left and right pass every target in turn. A letter or figure goes to the next bet that has it.
export function afterKey(targets, at, key) {
  const index = targets.indexOf(at);
  if (key.startsWith("Arrow") && index < 0) return targets[0];
  if (key === "ArrowRight") return targets[(index + 1) % targets.length];
  if (key === "ArrowLeft") return targets.at(index - 1);
  if (key === "ArrowDown" || key === "ArrowUp") return nextInDepth(targets, at, key === "ArrowDown" ? 1 : -1);
  if (!/^([a-z1-9]|1\d)$/i.test(key)) return undefined;
  const named = targets.filter((target) => hasKey(target, key));
  if (key.length > 1 && named.includes(at)) return at; // its first figure led here
  const names = [...new Set(named.map(nameOf))];
  const next = names[(names.indexOf(at && nameOf(at)) + 1) % names.length];
  return named.find((target) => nameOf(target) === next);
}

const nameOf = (target) => target.says.split(",")[0];
const hasKey = (target, key) => new RegExp(/\d/.test(key) ? `\\b${key}` : `^${key}`, "i").test(nameOf(target));

function nextInDepth(targets, at, way) {
  const from = middle(at.area);
  const ahead = (target) => way * (middle(target.area).y - from.y);
  const cost = (target) => ahead(target) + SIDEWAYS_COST * Math.abs(middle(target.area).x - from.x);
  return targets.filter((target) => ahead(target) > ROW / 2).sort((one, other) => cost(one) - cost(other))[0] ?? at;
}
