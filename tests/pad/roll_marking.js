// For test_roll_marking.py: marks the logs that it is piped, as the pad would.
import { readFileSync } from "node:fs";
import { Marker, markLog } from "../../trainer/ui/pad/static/table/marker.js";

function marked(sheet, log) {
  const marker = new Marker(sheet);
  const marks = log.filter(([gesture]) => gesture !== "undo").map((action) => marker.mark(action));
  return { marks: marks.map(({ stands, says, slip }) => [stands, says, slip]), result: markLog(sheet, log) };
}

const rolls = JSON.parse(readFileSync(0, "utf8"));
console.log(JSON.stringify(rolls.flatMap(({ sheet, logs }) => logs.map((log) => marked(sheet, log)))));
