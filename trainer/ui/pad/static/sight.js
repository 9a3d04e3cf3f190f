// @ts-check
// Tells the school for how long an exam's page has been in front. The rest was out of sight.
import { post } from "./server.js";
import { Stopwatch } from "./stopwatch.js";

const EVERY_MS = 10_000;

/** @type {(run: number, signal: AbortSignal) => void} */
export function reportSight(run, signal) {
  const stopwatch = new Stopwatch(() => !document.hidden && document.hasFocus());
  let told = 0;
  // What does not get through goes with the next report, so an outage is no absence.
  const report = async () => {
    const { millis } = stopwatch;
    const { status } = await post("/pad/seen", { run, millis: millis - told }, { keepalive: true });
    if (status === 200) told = Math.max(told, millis);
  };
  // A page that is out of sight keeps silent, since another tab or device may have the exam in front.
  const timer = setInterval(() => stopwatch.millis > told && report(), EVERY_MS);
  for (const name of ["focus", "blur", "pagehide"]) addEventListener(name, report, { signal });
  document.addEventListener("visibilitychange", report, { signal });
  signal.addEventListener("abort", () => {
    clearInterval(timer);
    report();
  });
  report();
}
