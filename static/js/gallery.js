// Takes the pictures that py/hornburg/shell/gallery.py sends, and makes each a class's background.

/** A bitmap's pixels to one of the drawing's, which is enough for a card on a phone's screen. */
const SHARPNESS = 3;

/**
 * A drawing is painted afresh whenever its box changes, so small boxes get a bitmap of it.
 * @param {string} drawing
 * @returns {Promise<string>}
 */
async function bitmapOf(drawing) {
  const image = Object.assign(new Image(), { src: drawing });
  await image.decode();
  const [width, height] = [image.width * SHARPNESS, image.height * SHARPNESS];
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  if (!pen) return drawing;
  pen.drawImage(image, 0, 0, width, height);
  // `toBlob` waits for an idle moment, which a busy page may not have for seconds.
  const bitmap = await fetch(canvas.toDataURL("image/jpeg", 0.92));
  return URL.createObjectURL(await bitmap.blob());
}

/**
 * Each batch is a sheet of its own, since adding one restyles only what it names.
 * @param {string} game
 * @param {string} pictures JSON: by class, an SVG document.
 */
export async function hang(game, pictures) {
  const rules = Object.entries(JSON.parse(pictures)).map(async ([name, svg]) => {
    const drawing = `data:image/svg+xml,${encodeURIComponent(svg)}`;
    const bitmap = await bitmapOf(drawing).catch(() => drawing);
    return `.${game} .${name} { background-image: url("${bitmap}") }
      .${game} .enlarged > .${name} { background-image: url("${drawing}") }`;
  });
  const textContent = (await Promise.all(rules)).join("\n");
  document.head.append(Object.assign(document.createElement("style"), { textContent }));
}
