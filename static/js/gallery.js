// Takes the pictures that py/hornburg/shell/gallery.py sends.

/**
 * A sheet of its own for each batch, since adding one restyles only what it names.
 * @param {string} css
 */
export function hang(css) {
  document.head.append(Object.assign(document.createElement("style"), { textContent: css }));
}
