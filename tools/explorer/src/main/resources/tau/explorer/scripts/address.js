// The reader's place, such as the tab and the step. It is kept in the address, for a link or a reload.

/** Browsers limit how often the address may change. */
const MILLISECONDS_TO_SETTLE = 200;

let place = new URLSearchParams(location.hash.slice(1));
let timer = 0;

addEventListener("hashchange", () => {
  clearTimeout(timer);
  place = new URLSearchParams(location.hash.slice(1));
});

/** Calls back with a part of the place, now and whenever the reader edits the address. @param {string} name @param {(value: string) => void} follow */
export function followPlace(name, follow) {
  const read = () => follow(place.get(name) ?? "");
  addEventListener("hashchange", read);
  read();
}

/** @param {string} name @param {string | number} value */
export function keepPlace(name, value) {
  place.set(name, String(value));
  clearTimeout(timer);
  timer = setTimeout(writeAddress, MILLISECONDS_TO_SETTLE);
}

export function writeAddress() {
  history.replaceState(null, "", `#${place}`);
}
