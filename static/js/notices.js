// Messages that do not depend on Python: start-up, the offline copy, updates.

/** Shows the notice with this key, replacing its last. With no text, removes it. */
export function notice(key, text, actions = {}) {
  const id = `notice-${key}`;
  document.getElementById(id)?.remove();
  if (!text) return;
  const box = Object.assign(document.createElement("div"), { id, className: "notice" });
  box.setAttribute("role", "alert");
  box.append(Object.assign(document.createElement("p"), { textContent: text }));
  for (const [textContent, onclick] of Object.entries(actions)) {
    box.append(Object.assign(document.createElement("button"), { className: "btn", textContent, onclick }));
  }
  document.getElementById("notices").append(box);
}
