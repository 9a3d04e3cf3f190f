// @ts-nocheck
// Lets /pocket open with no connection, from the copy that the page has made of itself.
// The network comes first, so an upgrade reaches a phone the next time that it has a signal.
const PATIENCE_MS = 3000;

addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil(clients.claim()));

addEventListener("fetch", (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  if (request.method !== "GET") return;
  if (pathname === "/pocket") event.respondWith(page(request));
  else if (pathname.startsWith("/pad/"))
    event.respondWith(caches.match(request, { ignoreVary: true }).then((kept) => kept ?? fetch(request)));
});

async function page(request) {
  const kept = await caches.match("/pocket", { ignoreVary: true });
  if (!kept) return fetch(request);
  const fresh = fetch(request).then((response) => (response.ok ? response : kept));
  const tooSlow = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
  return Promise.race([fresh.catch(() => kept), tooSlow]);
}
