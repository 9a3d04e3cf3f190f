// @ts-check
// Asks after each reconnection whether the session that drew the page still stands, and reports it if not.

/** @type {MutationObserver | undefined} */
let watcher;

/** @param {{ data: string, setTriggerValue: (name: string, value: object) => void }} component */
export default function watch({ data: session, setTriggerValue }) {
  const app = /** @type {HTMLElement} */ (document.querySelector('[data-testid="stApp"]'));
  watcher?.disconnect();
  watcher = new MutationObserver(async () => {
    if (app.dataset.testConnectionState !== "CONNECTED") return;
    const asking = {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({ session }),
    };
    const { isAlive } = await fetch("/pad/session", asking)
      .then((reply) => reply.json())
      .catch(() => ({}));
    if (!isAlive) setTriggerValue("lost", { query: location.search.slice(1) });
  });
  watcher.observe(app, { attributeFilter: ["data-test-connection-state"] });
}
