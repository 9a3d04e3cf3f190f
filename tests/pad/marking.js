// For test_marking.py: marks the answers that it is piped, as the pad would.
import { readFileSync } from "node:fs";
import { Unreadable } from "../../trainer/ui/pad/static/amounts.js";
import { mark } from "../../trainer/ui/pad/static/offline/marking.js";
import { summaryOf } from "../../trainer/ui/pad/static/offline/tally.js";

const { cases, runs } = JSON.parse(readFileSync(0, "utf8"));
const marked = [];
for (const { card, replies } of cases) {
  const kind = await import(`../../trainer/ui/pad/static/answers/${card.question.kind}.js`);
  for (const reply of replies) {
    try {
      marked.push(mark(card, reply, kind));
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      marked.push(error.message);
    }
  }
}
console.log(JSON.stringify({ marked, summaries: runs.map((terms) => summaryOf(terms, terms)) }));
