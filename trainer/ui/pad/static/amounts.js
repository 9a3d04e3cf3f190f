// @ts-nocheck
// Reads dollars as people type them, just as `read_amount` does on the server, and writes them.
const DOLLAR = 100;
const LARGEST_AMOUNT = 1_000_000_000 * DOLLAR;
const LONGEST_TEXT = 24;
const SIGNED = /^(?<before>[-−–+]?)\s*\$?\s*(?<after>[-−–]?)(?<figure>[\p{Nd}.,'\s]+?)\s*\$?$/u;
const FIGURES = [
  /^(?<whole>\p{Nd}+)(?:[.,](?<cents>\p{Nd}{0,2}))?$/u,
  /^(?<whole>)[.,](?<cents>\p{Nd}{1,2})$/u,
  /^(?<whole>[1-9]\p{Nd}{0,2}(?:[,'\s]\p{Nd}{3})+)(?:\.(?<cents>\p{Nd}{0,2}))?$/u,
  /^(?<whole>[1-9]\p{Nd}{0,2}(?:[.'\s]\p{Nd}{3})+),(?<cents>\p{Nd}{1,2})$/u,
];

// Its message is a hint. What could not be read is no miss.
export class Unreadable extends Error {}

// Returns whole cents.
export function readAmount(typed) {
  const text = typed.trim();
  if ([...text].length > LONGEST_TEXT) throw new Unreadable("That is too long to be an amount.");
  const signed = SIGNED.exec(text)?.groups;
  if (!signed || (signed.before && signed.after)) {
    throw new Unreadable(`“${text}” is not an amount. Type dollars, such as 27 or 7.50.`);
  }
  const figure = FIGURES.map((form) => form.exec(signed.figure)?.groups).find(Boolean);
  if (!figure) throw new Unreadable(`“${text}” could mean more than one amount. Type 1036 or 7.50.`);
  const amount = Number(digitsOf(figure.whole) + digitsOf(figure.cents ?? "").padEnd(2, "0"));
  if (amount > LARGEST_AMOUNT) throw new Unreadable("No amount here is over $1,000,000,000.");
  return signed.after || !["", "+"].includes(signed.before) ? 0 - amount : amount;
}

// Whole cents, as `dollars` writes them on the server.
export function dollars(cents) {
  const [whole, rest] = plainFigure(Math.abs(cents)).split(".");
  return `${cents < 0 ? "−" : ""}$${whole.replace(/\B(?=(\d{3})+$)/g, ",")}${rest ? `.${rest}` : ""}`;
}

// Puts figures into the server's words, where their names stand in braces.
export const fill = (words, figures) => words.replace(/\{(\w+)\}/g, (_braces, name) => figures[name]);

export function plainFigure(cents) {
  const digits = String(Math.abs(cents)).padStart(3, "0");
  return `${cents < 0 ? "-" : ""}${digits.slice(0, -2)}.${digits.slice(-2)}`.replace(/\.00$/, "");
}

const digitsOf = (text) => (text.match(/\p{Nd}/gu) ?? []).map(digitValue).join("");

// A phone may type another script's digits. Unicode lays each script's out in a row, from 0 to 9.
function digitValue(digit) {
  let before = 0;
  while (/\p{Nd}/u.test(String.fromCodePoint(digit.codePointAt(0) - before - 1))) before++;
  return before % 10;
}
