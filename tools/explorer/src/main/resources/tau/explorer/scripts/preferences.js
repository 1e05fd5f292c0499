// The size of the text and the theme, which the browser remembers if it may.

const ZOOM_STEP = 1.1;
const SMALLEST_ZOOM = 0.6;
const LARGEST_ZOOM = 2;
const PROPERTIES = ["--zoom", "color-scheme"];
const { style } = document.documentElement;

/** Undefined where the reader has forbidden pages to store anything. @param {"localStorage" | "sessionStorage"} name */
export function storage(name) {
  try {
    return window[name] ?? undefined;
  } catch {
    return undefined;
  }
}

/** @param {string} property @param {string} value */
function prefer(property, value) {
  style.setProperty(property, value);
  storage("localStorage")?.setItem(`tau ${property}`, value);
}

export function startPreferences() {
  for (const property of PROPERTIES) {
    style.setProperty(property, storage("localStorage")?.getItem(`tau ${property}`) ?? null);
  }
}

export function switchTheme() {
  const dark = style.colorScheme
    ? style.colorScheme === "dark"
    : matchMedia("(prefers-color-scheme: dark)").matches;
  prefer("color-scheme", dark ? "light" : "dark");
}

/** @param {1 | -1} direction */
export function zoom(direction) {
  const wanted = Number(style.getPropertyValue("--zoom") || 1) * ZOOM_STEP ** direction;
  prefer("--zoom", String(Math.max(SMALLEST_ZOOM, Math.min(wanted, LARGEST_ZOOM))));
}
