// @ts-nocheck
// The page's copy of itself, from which the service worker opens it when there is no connection.

// The page goes in last and older copies go after it, so there is always one that is whole.
export async function keepCopy({ code, files }) {
  if (!navigator.serviceWorker.controller)
    await navigator.serviceWorker.register("/pocket-worker.js", { scope: "/pocket" });
  const cache = await caches.open(code);
  if (!(await cache.match("/pocket", { ignoreVary: true }))) {
    await cache.addAll(files.map((file) => `${code}/${file}`));
    const page = await fetch(`${code}/pocket.html`);
    if (!page.ok) throw new Error("The app has been upgraded meanwhile.");
    await cache.put("/pocket", page);
  }
  for (const name of await caches.keys()) if (name !== code && name.startsWith("/pad/")) await caches.delete(name);
  await navigator.serviceWorker.ready;
  navigator.storage?.persist?.(); // so that it is the last to go when the phone runs short of room
}
