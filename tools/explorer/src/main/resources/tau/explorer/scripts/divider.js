// The right-hand edge of a pane, which can be dragged to trade width with the next pane.

import { html } from "explorer/dom";

const SMALLEST_SHARE = 0.15;

/** @param {HTMLElement} left @param {HTMLElement} right @param {number} x where they should meet */
function share(left, right, x) {
  const start = left.getBoundingClientRect().left;
  const wanted = (x - start) / (right.getBoundingClientRect().right - start);
  const fraction = Math.max(SMALLEST_SHARE, Math.min(wanted, 1 - SMALLEST_SHARE));
  const total = Number(getComputedStyle(left).flexGrow) + Number(getComputedStyle(right).flexGrow);
  left.style.flexGrow = String(total * fraction);
  right.style.flexGrow = String(total * (1 - fraction));
}

export function divider() {
  const handle = html("div", "divider");
  handle.addEventListener("pointerdown", (event) => {
    event.preventDefault();
    handle.setPointerCapture(event.pointerId);
  });
  handle.addEventListener("pointermove", ({ pointerId, clientX }) => {
    const left = handle.parentElement;
    if (handle.hasPointerCapture(pointerId) && left?.nextElementSibling instanceof HTMLElement) {
      share(left, left.nextElementSibling, clientX);
    }
  });
  return handle;
}
