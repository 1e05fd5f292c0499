// Edges that can be dragged to share out the room.

import { html } from "explorer/dom";

const SMALLEST_SHARE = 0.15;

/** @param {string} kind its class @param {(owner: HTMLElement, to: PointerEvent) => void} drag */
export function handle(kind, drag) {
  const edge = html("div", kind);
  edge.addEventListener("pointerdown", (event) => {
    event.preventDefault();
    edge.setPointerCapture(event.pointerId);
  });
  edge.addEventListener("pointermove", (event) => {
    if (edge.hasPointerCapture(event.pointerId) && edge.parentElement) {
      drag(edge.parentElement, event);
    }
  });
  return edge;
}

/** @param {HTMLElement} left @param {HTMLElement} right @param {number} x where they should meet */
function share(left, right, x) {
  const start = left.getBoundingClientRect().left;
  const wanted = (x - start) / (right.getBoundingClientRect().right - start);
  const fraction = Math.max(SMALLEST_SHARE, Math.min(wanted, 1 - SMALLEST_SHARE));
  const total = Number(getComputedStyle(left).flexGrow) + Number(getComputedStyle(right).flexGrow);
  left.style.flexGrow = String(total * fraction);
  right.style.flexGrow = String(total * (1 - fraction));
}

/** The right-hand edge of a column, which trades width with the next column that is shown. */
export function divider() {
  return handle("divider", (left, { clientX }) => {
    let right = left.nextElementSibling;
    while (right && !right.checkVisibility()) {
      right = right.nextElementSibling;
    }
    if (right instanceof HTMLElement) {
      share(left, right, clientX);
    }
  });
}
