// The service worker. The build defines PRECACHE (each file with its revision) and SIZES.
import { clientsClaim, setCacheNameDetails } from "workbox-core";
import { addPlugins, precacheAndRoute } from "workbox-precaching";

setCacheNameDetails({ prefix: "hornburg" });

const sizes = SIZES;
const total = Object.values(sizes).reduce((sum, size) => sum + size);
let done = 0;

addPlugins([
  {
    // Revalidate, so that nothing stale is cached and nothing the page just loaded comes twice.
    requestWillFetch: ({ request }) => new Request(request, { cache: "no-cache" }),
    async handlerDidComplete({ event, request, error }) {
      if (event.type !== "install" || error) return;
      done += sizes[request.url.slice(registration.scope.length)] ?? 0;
      for (const client of await clients.matchAll({ includeUncontrolled: true })) {
        if (client.url.startsWith(registration.scope)) client.postMessage({ cached: done / total });
      }
    },
  },
]);
precacheAndRoute(PRECACHE, { ignoreURLParametersMatching: [/./] });
clientsClaim();

addEventListener("message", ({ data }) => data === "update" && skipWaiting());
