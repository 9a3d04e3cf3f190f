// Building the stick's call: the number, and then its parts in the order that they are said.
import { button, element, isTouch, shortcut } from "../dom.js";
import { deleteKey, Entry, enterKey } from "../entry.js";

const TOTALS = Array.from({ length: 11 }, (_, index) => String(index + 2));

// The call after one more key, or null if the key is no part of one. A 1 waits for its second digit.
export function afterKey(said, key, partOfKey) {
  if (key === "Backspace") return said.slice(0, -1);
  if (/^\d$/.test(key)) {
    const total = said[0] === "1" && TOTALS.includes(`1${key}`) ? `1${key}` : key;
    return total === "0" ? said : [total, ...said.slice(1)];
  }
  const part = partOfKey.get(key.toUpperCase());
  if (!part) return null;
  return TOTALS.includes(said[0]) ? toggled(said, part) : said;
}

const toggled = (said, part) => (said.includes(part) ? said.filter((each) => each !== part) : [...said, part]);

class Calling extends Entry {
  layout = "call";
  placeholder = isTouch() ? "The number first" : "The number, then its parts";
  #said = [];
  #keys = new Map();
  #partOfKey = new Map(this.question.rows.flatMap((row) => row.parts.map(([part, key]) => [key, part])));
  #totals = element("div", "totals", ...TOTALS.map((total) => button("figure", () => this.#say([total]), total)));
  #rows = element("div", "parts", ...this.question.rows.map((row) => this.#row(row)));

  keys() {
    const back = deleteKey(() => this.press("Backspace"));
    const done = enterKey(() => this.pad.enter(), "Call it");
    this.#say([]);
    return [element("div", "stage", this.#totals, this.#rows), element("div", "ends", back, done)];
  }

  press(key) {
    const said = afterKey(this.#said, key, this.#partOfKey);
    if (said) this.#say(said);
    return Boolean(said) || (key.length === 1 && !"H?".includes(key.toUpperCase()));
  }

  reply() {
    return TOTALS.includes(this.#said[0]) ? { typed: this.#said.join(",") } : null;
  }

  #row({ name, parts }) {
    const keys = parts.map(([part, key, label]) => {
      // The second half of a double tap on a number would land on a part.
      const press = (event) => event.detail > 1 || this.#say(toggled(this.#said, part));
      const made = button("", press, label, " ", shortcut(key));
      made.value = part;
      this.#keys.set(part, made);
      return made;
    });
    const row = element("div", "part-row", name !== "Roll" && element("span", "", name), ...keys);
    row.setAttribute("role", "group");
    row.setAttribute("aria-label", name);
    return row;
  }

  #say(said) {
    this.#said = said;
    this.box.value = said.join(", ");
    this.box.scrollLeft = this.box.scrollWidth;
    const hasNumber = TOTALS.includes(said[0]);
    this.#totals.classList.toggle("waiting", hasNumber);
    this.#rows.classList.toggle("waiting", !hasNumber);
    for (const [part, key] of this.#keys) key.setAttribute("aria-pressed", said.includes(part));
  }
}

export default (question, pad) => new Calling(question, pad);
