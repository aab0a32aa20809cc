// Keeps the newest release for use offline, and adds the headers that threads need, which a plain host does not send.
import type { Release } from '../common/site.ts';

declare const self: ServiceWorkerGlobalScope;
declare const release: Release;

const { scope } = self.registration;
const ourCaches = `millwright ${scope} `;
const cacheName = ourCaches + release.folder;
const digests = { ...release.first, ...release.later };
const isolation = { 'Cross-Origin-Opener-Policy': 'same-origin', 'Cross-Origin-Embedder-Policy': 'require-corp' };

// A release that is only half uploaded fails its digests, and is tried again at the next visit.
async function fileNamed(name: string): Promise<Response> {
  const cache = await caches.open(cacheName);
  const kept = await cache.match(scope + name, { ignoreVary: true });
  if (kept) return kept;
  const response = await fetch(scope + name, { integrity: digests[name] ?? '', cache: 'no-cache' });
  await cache.put(scope + name, response.clone()).catch(console.error); // a full disk must not stop the start
  return response;
}

// A tab that began before an update still starts threads from its own release.
async function fileOfAnyRelease(name: string): Promise<Response> {
  if (Object.hasOwn(digests, name)) return fileNamed(name);
  return (await caches.match(scope + name, { ignoreVary: true })) ?? Response.error();
}

async function isolated(name: string): Promise<Response> {
  const response = await fileOfAnyRelease(name);
  if (!response.ok) return response;
  const type = name.endsWith('.wasm')
    ? 'application/wasm'
    : name.endsWith('.js')
      ? 'text/javascript'
      : response.headers.get('Content-Type');
  return new Response(response.body, { headers: { ...isolation, 'Content-Type': type ?? 'text/plain' } });
}

async function removeEarlierReleases(): Promise<void> {
  const names = await caches.keys();
  if (self.registration.installing || self.registration.waiting) return;
  for (const name of names) if (name.startsWith(ourCaches) && name !== cacheName) await caches.delete(name);
}

self.addEventListener('install', (event) => {
  // Where it can, the browser spares the tables' many requests the way through here.
  const router = event as { addRoutes?: (rule: object) => Promise<void> };
  router.addRoutes?.({ condition: { urlPattern: 'tables/*' }, source: 'network' }).catch(console.error);
  // The first visit is waiting for this. An update has time, and must be whole before it takes over.
  const wanted = Object.keys(self.registration.active ? digests : release.first);
  event.waitUntil(Promise.all(wanted.map(fileNamed)));
  void self.skipWaiting();
});

// The one tab that runs says which release it is of.
self.addEventListener('message', (event) => {
  if (event.data === release.folder) event.waitUntil(removeEarlierReleases());
});

self.addEventListener('fetch', (event) => {
  const address = new URL(event.request.url);
  const name = (address.origin + address.pathname).replace(scope, '');
  if (name === '' || name === 'index.html') {
    event.respondWith(
      new Response(release.page, { headers: { ...isolation, 'Content-Type': 'text/html; charset=utf-8' } }),
    );
  } else if (Object.hasOwn(digests, name) || name.startsWith('app-')) {
    event.respondWith(isolated(name));
  }
});
