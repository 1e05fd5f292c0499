// Saves a drawing as a file that needs none of the page's style sheets.

import { html } from "explorer/dom";

const PROPERTIES = (
  "fill stroke stroke-width stroke-dasharray stroke-linecap stroke-linejoin opacity " +
  "font-family font-size font-weight text-anchor dominant-baseline paint-order"
).split(" ");
const PAINTED = "rect, text, tspan, path, circle";

/** @param {SVGSVGElement} drawing @param {string} name */
export function saveSvg(drawing, name) {
  const copy = /** @type {SVGSVGElement} */ (drawing.cloneNode(true));
  const copies = copy.querySelectorAll(PAINTED);
  drawing.querySelectorAll(PAINTED).forEach((element, i) => {
    const style = getComputedStyle(element);
    PROPERTIES.forEach((key) => copies[i].setAttribute(key, style.getPropertyValue(key)));
  });
  const { width, height } = drawing.viewBox.baseVal;
  copy.setAttribute("style", `background: ${getComputedStyle(drawing).backgroundColor}`);
  copy.setAttribute("width", String(width));
  copy.setAttribute("height", String(height));
  const text = new XMLSerializer().serializeToString(copy);
  const href = `data:image/svg+xml;charset=utf-8,${encodeURIComponent(text)}`;
  Object.assign(html("a"), { href, download: name }).click();
}
