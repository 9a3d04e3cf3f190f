// @ts-nocheck
// In a live round the instructor moves the pad on, so it keeps asking where the round stands.
const EVERY_MS = 1000;

export async function follow(pad, signal) {
  while (!signal.aborted && pad.view?.stage !== "over") {
    await new Promise((resolve) => setTimeout(resolve, EVERY_MS));
    const { stage } = await pad.server.send("stage").catch(() => ({}));
    if (stage !== pad.view?.stage) pad.resume();
    else pad.screen.clearTrouble();
  }
}
