// Marking the losers, a spot at a time, as a dealer sweeps them.
// A digit picks an area and a letter one of its spots; Space sweeps the area, and 0 the table.
import { button, element, isTouch, shortcut } from "../dom.js";
import { Entry, enterKey } from "../entry.js";

const LETTERS = "ABCDEFGIJKLMNOPQRSTUVWXYZ"; // H asks for the key

const tagsOf = (spots) => spots.flatMap((spot) => spot.tags);

class Marking extends Entry {
  layout = "bets";
  placeholder = isTouch() ? "Tap each loser" : "Number, then letter or Space";
  answersWhenBlank = true;
  #marked = new Set();
  #chips = new Map();
  #rows = new Map();
  #area = this.question.areas[0];
  #everything = this.question.areas.flatMap((area) => tagsOf(area.spots));
  #done = enterKey(() => this.pad.enter());

  keys() {
    const rows = element("div", "areas", ...this.question.areas.map((area) => this.#row(area)));
    const all = button("", () => this.sweep(this.#everything), "Mark all ", shortcut("0"));
    this.#show();
    return [rows, element("div", "ends", all, this.#done)];
  }

  press(key) {
    this.#area = this.question.areas.find((area) => area.key === key) ?? this.#area;
    const spot = key.length === 1 && this.#area.spots[LETTERS.indexOf(key.toUpperCase())];
    const swept = { " ": tagsOf(this.#area.spots), 0: this.#everything }[key];
    this.sweep(spot?.tags ?? swept ?? []);
    this.#rows.get(this.#area).scrollIntoView({ block: "nearest" });
    return key.length === 1 && key.toUpperCase() !== "H";
  }

  point(tags) {
    this.sweep(tags);
  }

  // Marks these bets, or clears them if they are all marked already.
  sweep(tags) {
    const undo = tags.every((tag) => this.#marked.has(tag));
    for (const tag of tags) this.#marked[undo ? "delete" : "add"](tag);
    this.#show();
  }

  // After a miss the marks go back on, and the spots that are wrong stand out.
  amend({ marked, bets }) {
    this.sweep(marked);
    const wrong = this.#everything.filter((tag) => marked.includes(tag) !== bets.includes(tag));
    for (const [spot, chip] of this.#chips)
      chip.classList.toggle(
        "wrong",
        spot.tags.some((tag) => wrong.includes(tag)),
      );
    this.pad.screen.markOnFelt(wrong, "wrong");
    this.pad.screen.root.querySelector(".chip.wrong")?.scrollIntoView({ block: "nearest" });
  }

  reply() {
    return { typed: [...this.#marked].join(",") };
  }

  #row(area) {
    const all = button("area", () => this.sweep(tagsOf(area.spots)), shortcut(area.key), " ", area.name);
    const chips = area.spots.map((spot, index) => {
      const chip = button("chip", () => this.sweep(spot.tags), shortcut(LETTERS[index]), " ", spot.label);
      chip.value = spot.tags.join(",");
      this.#chips.set(spot, chip);
      return chip;
    });
    const row = element("div", "row", all, ...chips);
    row.setAttribute("role", "group");
    row.setAttribute("aria-label", area.name);
    this.#rows.set(area, row);
    return row;
  }

  #show() {
    for (const [{ tags }, chip] of this.#chips) {
      const count = tags.filter((tag) => this.#marked.has(tag)).length;
      chip.setAttribute("aria-pressed", count && count < tags.length ? "mixed" : count > 0);
    }
    for (const [area, row] of this.#rows) row.classList.toggle("chosen", area === this.#area);
    this.pad.screen.markOnFelt([...this.#marked]);
    this.#done.textContent = this.#marked.size ? `Take ${this.#marked.size}` : "No losers";
  }
}

export default (question, pad) => new Marking(question, pad);
