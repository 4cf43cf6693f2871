// Opens the bottom sheet. A modal dialog makes the browser restyle the whole table behind it, on
// opening and on closing, so a sheet is made modal only when the Tab key must be kept inside it.
import { noteSheet } from "./routes.js";

/** The open sheet, if any. What lies behind it is hidden from screen readers. */
export function settleSheet(app) {
  const sheet = app.querySelector("dialog");
  if (!sheet) return null;
  if (!sheet.open) {
    sheet.show();
    noteSheet();
  }
  for (const it of sheet.parentNode.children) if (it !== sheet) it.setAttribute("aria-hidden", "true");
  return sheet;
}

export function followSheetKeys(send) {
  addEventListener("keydown", (event) => {
    const sheet = document.querySelector("dialog[open]:not(:modal)");
    if (sheet && event.key === "Escape") send("close", "");
    if (!sheet || event.key !== "Tab") return;
    const focused = document.activeElement;
    sheet.removeAttribute("open");
    sheet.showModal();
    if (sheet.contains(focused)) focused.focus();
  });
}
