// What the drawings share: a pane that holds one SVG element, and arrows.

import { button, canvas, CHARACTER, columns, svg, unitsAcross, UNITS_PER_REM } from "explorer/dom";
import { Panel } from "explorer/panel";
import { saveSvg } from "explorer/save-svg";

/** @typedef {{ width: number, height: number, parts: SVGElement[] }} Picture */

const SMALLEST = 0.7;
const LARGEST = 1.6;

/** @param {string} text */
export function widthOf(text) {
  return columns(text) * CHARACTER;
}

/** The head of an arrow that arrives from the left. @param {number} x @param {number} y */
export function arrowhead(x, y) {
  return svg("path", { class: "head", d: `M${x} ${y}l-8 -3.6v7.2z` });
}

/** @param {Picture} picture @param {number} scale @param {string} label */
export function framed({ width, height, parts }, scale, label) {
  const drawing = canvas(width, height, scale);
  drawing.setAttribute("class", "diagram");
  drawing.role = "group";
  drawing.ariaLabel = label;
  drawing.append(svg("g", {}));
  parts.forEach((part) => drawing.firstElementChild?.append(part));
  return drawing;
}

export class DrawingPane extends Panel {
  /** @param {string} title @param {string} file the name under which its drawing is saved */
  constructor(title, file) {
    super("drawing-pane", title);
    this.title = title;
    const save = () => {
      const drawing = this.body.querySelector("svg");
      if (drawing) {
        saveSvg(drawing, `${file}.svg`);
      }
    };
    this.header.append(button("aside save", "Save SVG", "Save this drawing as a file", save));
  }

  /** Fits a picture to the pane, as far as its text stays legible. @param {Picture} picture */
  draw(picture) {
    const across = unitsAcross(this.body) - UNITS_PER_REM;
    const down = (across * this.body.clientHeight) / this.body.clientWidth - UNITS_PER_REM;
    const fitting = Math.min(across / picture.width, Math.max(1, down / picture.height), LARGEST);
    const whole = Math.min(fitting, down / picture.height);
    this.body.replaceChildren(
      framed(picture, whole >= SMALLEST ? whole : Math.max(SMALLEST, fitting), this.title),
    );
  }

  /** Scrolls an element of the drawing into view, this far across, unless all of it can be seen. @param {Element | null | undefined} element */
  reveal(element, across = 0.5) {
    const box = element?.getBoundingClientRect();
    const view = this.body.getBoundingClientRect();
    if (box && (box.left < view.left || box.right > view.right)) {
      this.body.scrollLeft += box.left - view.left - Math.max(0, view.width - box.width) * across;
    }
    if (box && (box.top < view.top || box.bottom > view.bottom)) {
      this.body.scrollTop += box.top - view.top - Math.max(0, view.height - box.height) / 2;
    }
  }
}
