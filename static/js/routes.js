// The address, and the Back button. An open sheet has a history entry of its own, so that Back
// closes it. Removing an entry is asynchronous, so one that is no longer needed stays, to be reused.
const here = () => location.hash || "#/";
const onSheetEntry = () => history.state === "sheet";
let route = here();
let wasOnSheetEntry = onSheetEntry();

export function setRoute(next, replace) {
  history[replace || onSheetEntry() ? "replaceState" : "pushState"](null, "", next);
  route = here();
  wasOnSheetEntry = false;
}

export function noteSheet() {
  if (!onSheetEntry()) history.pushState("sheet", "");
  wasOnSheetEntry = true;
}

export function followRoutes(send) {
  const moved = () => {
    const leftSheetEntry = wasOnSheetEntry && !onSheetEntry();
    wasOnSheetEntry = onSheetEntry();
    if (here() !== route) send("route", (route = here()));
    else if (leftSheetEntry && document.querySelector("dialog[open]")) send("close", "");
    else if (leftSheetEntry) history.back();
  };
  addEventListener("popstate", moved);
  addEventListener("hashchange", moved);
  send("route", (route = here()));
}
