// Takes the pictures that py/hornburg/shell/gallery.py sends, and makes each a class's background.

/** A bitmap's pixels to one of the drawing's, which is enough for a card on a phone's screen. */
const SHARPNESS = 3;

/** @type {Map<string, File>} By the game and the picture's class. */
const bitmaps = new Map();

/**
 * A drawing is painted afresh whenever its box changes, so small boxes get a bitmap of it.
 * @param {string} drawing
 */
async function bitmapOf(drawing) {
  const image = Object.assign(new Image(), { src: drawing });
  await image.decode();
  const [width, height] = [image.width * SHARPNESS, image.height * SHARPNESS];
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  if (!pen) return;
  pen.drawImage(image, 0, 0, width, height);
  // `toBlob` waits for an idle moment, which a busy page may not have for seconds.
  const bitmap = await fetch(canvas.toDataURL("image/jpeg", 0.92));
  return bitmap.blob();
}

/** @param {string[]} rules */
function addSheet(rules) {
  const textContent = rules.join("\n");
  document.head.append(Object.assign(document.createElement("style"), { textContent }));
}

/**
 * @param {string} game
 * @param {File} bitmap Named by its class.
 */
function ruleFor(game, bitmap) {
  bitmaps.set(`${game} ${bitmap.name}`, bitmap);
  return `.${game} .${bitmap.name} { background-image: url("${URL.createObjectURL(bitmap)}") }`;
}

/**
 * Each batch is a sheet of its own, since adding one restyles only what it names.
 * @param {string} game
 * @param {string} pictures JSON: by class, an SVG document.
 */
export async function hang(game, pictures) {
  const rules = Object.entries(JSON.parse(pictures)).map(async ([name, svg]) => {
    const drawing = `data:image/svg+xml,${encodeURIComponent(svg)}`;
    const large = `.${game} .enlarged > .${name} { background-image: url("${drawing}") }`;
    if (bitmaps.has(`${game} ${name}`)) return large;
    const bitmap = await bitmapOf(drawing).catch(() => undefined);
    if (!bitmap) return `.${game} .${name} { background-image: url("${drawing}") }`;
    return ruleFor(game, new File([bitmap], name, { type: bitmap.type })) + large;
  });
  addSheet(await Promise.all(rules));
}

/**
 * The bitmaps that a drawing needs, as far as they have been made.
 * @param {string} game
 * @param {string} html
 */
export function hungIn(game, html) {
  const names = new Set(html.match(/picture-[\w-]+/g));
  return [...names].flatMap((name) => bitmaps.get(`${game} ${name}`) ?? []);
}

/**
 * @param {string} game
 * @param {File[]} kept What `hungIn` gave.
 */
export const hangAgain = (game, kept) => addSheet(kept.map((it) => ruleFor(game, it)));
