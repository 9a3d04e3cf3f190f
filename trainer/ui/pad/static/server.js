// @ts-nocheck
// The pad's requests. A message is sent until it gets through; the server ignores repeats.
import { Kept } from "./kept.js";

const RETRY_MS = 1000;
const PATIENCE_MS = 15000;
export const NOT_ALLOWED = 403;
const TOO_FAST = 429;
const LONGEST_BACK_OFF_MS = 16_000;
const RELOADS_APART_MS = 60_000;
// Where this code came from, less the number of any further try at loading it.
const code = () => new URL(".", import.meta.url).pathname.replace(/(-\d+)?\/$/, "");
const OFFLINE = "No connection to the trainer.";

export class Refusal extends Error {}

// The page no longer matches who is here or what they may do, so the way on is to load it again.
export class OutOfStep extends Refusal {}

export class Server {
  constructor({ run, isLive }, signal, onTrouble) {
    Object.assign(this, { routes: isLive ? "/pad/live" : "/pad", run, signal, onTrouble });
  }

  async send(action, message = {}, options = {}) {
    const { routes, run, signal, onTrouble } = this;
    const trying = { ...options, signal, onTrouble };
    const { status, body } = await keepPosting(`${routes}/${action}`, () => ({ ...message, run }), trying);
    if (status === 200) return body;
    throw status === NOT_ALLOWED ? new OutOfStep(body.error) : new Refusal(body.error);
  }
}

// Tries until the server takes or refuses a message. Each try sends what `latest` gives then.
export async function keepPosting(address, latest, { signal = null, onTrouble = () => {}, ...options }) {
  while (!signal?.aborted) {
    const reply = await post(address, latest(), options);
    if (signal?.aborted) break;
    if (reply.status === 200 || isRefusal(reply.status)) return reply;
    onTrouble(reply.body.error);
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
  return new Promise(() => {}); // the pad has gone, and nobody is waiting
}

// One try. A failure to get through is told as the server tells its own.
export async function post(address, message, options = {}) {
  try {
    const response = await fetch(address, {
      method: "POST",
      headers: { "Content-Type": "application/json", "Pad-Code": code() },
      body: JSON.stringify(message),
      signal: AbortSignal.timeout(PATIENCE_MS),
      ...options,
    });
    const body = await response.json();
    if (body.isOutdated) loadNewCode();
    if (body.isBusy) await backOff(address);
    else backOffs.delete(address);
    return { status: response.status, body };
  } catch {
    return { status: 503, body: { error: OFFLINE } };
  }
}

const backOffs = new Map(); // the last wait, by address, for as long as the server is too busy for it

// Holds up the caller's next try: twice as long each time, and by a random share, so that a class does not return as one.
function backOff(address) {
  const longest = Math.min(2 * (backOffs.get(address) ?? RETRY_MS), LONGEST_BACK_OFF_MS);
  backOffs.set(address, longest);
  return new Promise((resolve) => setTimeout(resolve, (longest * (1 + Math.random())) / 2));
}

// The app has been upgraded. The outbox objects for as long as it has answers that are only in this page.
function loadNewCode() {
  const last = new Kept("reloaded-at");
  if (Math.abs(Date.now() - last.value) < RELOADS_APART_MS) return;
  if (!dispatchEvent(new Event("outdated", { cancelable: true }))) return;
  last.keep(Date.now());
  location.reload();
}

export const isRefusal = (status) => status >= 400 && status < 500 && status !== TOO_FAST;
