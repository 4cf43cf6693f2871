// While others play, a viewport shows what they do. Afterwards it gives the player's view back.

/** For how long all that they did stays in sight once the player is asked, in milliseconds. */
const HOLD = 1400;

/**
 * @typedef {{ middle: number[], scale: number }} Place
 * @typedef {object} View
 * @property {HTMLElement} box
 * @property {string} [focus]
 * @property {() => Place} whereabouts
 * @property {(middle: number[], scale: number, smoothly: boolean) => void} show
 * @property {(box: string, smoothly: boolean, from?: Place) => boolean} frame
 */

export class Glance {
  /** @param {View} view */
  constructor(view) {
    this.view = view;
    /** @type {(Place & { focus?: string }) | undefined} Where the player had the view. */
    this.home = undefined;
    /** @type {string | undefined} */
    this.shown = undefined;
    /** @type {ReturnType<typeof setTimeout> | undefined} */
    this.timer = undefined;
    this.wasWatching = false;
  }

  /** The player has taken hold of the view, so it stays where it is. */
  letGo() {
    clearTimeout(this.timer);
    this.home = this.timer = undefined;
  }

  /** After each drawing. Returns whether it has seen to the camera. */
  settle() {
    const { view } = this;
    const { glance, focus } = view.box.dataset;
    const watching = Boolean(view.box.closest("[data-watching]"));
    const [asked, refocused] = [this.wasWatching && !watching, focus !== view.focus];
    const fresh = glance && glance !== this.shown ? glance : undefined;
    [this.shown, this.wasWatching] = [glance, watching];
    const { speed } = document.documentElement.dataset;
    const hold = speed === "instant" ? 0 : HOLD * ({ slow: 1.6, fast: 0.5 }[speed ?? ""] ?? 1);
    const wanted = watching ? (fresh ?? (refocused ? focus : undefined)) : hold && fresh;
    if (wanted) {
      this.home ??= { ...view.whereabouts(), focus: view.focus };
      view.frame(wanted, true);
    }
    if (!this.home) return false;
    view.focus = focus;
    if (watching || wanted || asked || refocused || !glance) clearTimeout(this.timer);
    if (watching) return true;
    if (glance && (wanted || asked)) this.timer = setTimeout(() => this.giveBack(), hold);
    else if (refocused || !glance) this.giveBack();
    return true;
  }

  giveBack() {
    const { home, view } = this;
    this.letGo();
    if (!home || !view.box.isConnected) return;
    const elsewhere = view.focus && view.focus !== home.focus && view.frame(view.focus, true, home);
    if (!elsewhere) view.show(home.middle, home.scale, true);
  }
}
