// Keeps the whole site for use offline. The build puts SITE, its version and files, above this.

const PREFIX = `floorcall ${registration.scope} `;
const CACHE = PREFIX + SITE.version;

addEventListener("install", (event) => {
  const requests = ["./", ...SITE.files].map((url) => new Request(url, { cache: "no-cache" }));
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(requests)).then(() => skipWaiting()));
});

addEventListener("activate", (event) => {
  const isStale = (name) => name.startsWith(PREFIX) && name !== CACHE;
  const sweep = (names) => Promise.all(names.filter(isStale).map((name) => caches.delete(name)));
  event.waitUntil(caches.keys().then(sweep).then(() => clients.claim()));
});

addEventListener("fetch", (event) => {
  const kept = caches.match(event.request, { cacheName: CACHE, ignoreSearch: true, ignoreVary: true });
  event.respondWith(kept.then((response) => response ?? fetch(event.request)));
});
