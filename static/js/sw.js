// The service worker. The build defines PRECACHE (each file with its revision), SIZES, GAMES (the
// files that only one game needs) and BUILD.
import { clientsClaim, setCacheNameDetails } from "workbox-core";
import { PrecacheController, PrecacheRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { FOLDER, keepDrawings, lastDrawing } from "./drawings.js";
import { fromOlderRelease, keepUp } from "./upkeep.js";

setCacheNameDetails({ prefix: "hornburg" });

const precache = new PrecacheController();
precache.addToCacheList(PRECACHE);
registerRoute(new PrecacheRoute(precache, { ignoreURLParametersMatching: [/./] }));
registerRoute(
  ({ url }) => url.href.startsWith(`${registration.scope}static/`),
  ({ request }) => fromOlderRelease(precache, request),
);
registerRoute(({ url }) => url.href.startsWith(FOLDER), lastDrawing);
keepUp(precache, BUILD, SIZES, GAMES);
keepDrawings();
clientsClaim();

addEventListener("message", ({ data }) => data === "update" && skipWaiting());
