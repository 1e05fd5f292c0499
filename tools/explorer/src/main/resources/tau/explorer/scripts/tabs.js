// The row of tabs, which shows one view at a time.

import { followPlace, keepPlace } from "explorer/address";
import { byId, html } from "explorer/dom";

/** @import { Panel } from "explorer/panel" */
/**
 * @typedef {object} View
 * @property {string} name
 * @property {string} description
 * @property {"main" | "stage" | "unreached"} kind how its tab looks
 * @property {((() => Pick<Panel, "element" | "show">) | undefined)[]} panes each gives the same panel every time
 * @property {boolean} [steps] whether the page's stepper stands under it
 */

/** Makes a pane when it is first needed. @template T @param {() => T} make */
export function once(make) {
  /** @type {T | undefined} */
  let made;
  return () => (made ??= make());
}

export class Tabs {
  current = 0;
  #views;
  #buttons;
  #onShow;

  /** @param {View[]} views @param {(view: View) => void} [onShow] */
  constructor(views, onShow) {
    this.#views = views;
    this.#onShow = onShow;
    this.#buttons = views.map(({ name, description, kind }, index) => {
      const button = html("button", kind, name);
      button.title = description;
      button.addEventListener("click", () => this.choose(index));
      return button;
    });
    byId("tabs").append(...this.#buttons);
    byId("tabs").hidden = views.length === 1;
    followPlace("tab", (name) => this.#show(Math.max(0, this.indexOf(name))));
  }

  /** @param {string} name */
  indexOf(name) {
    return this.#views.findIndex((view) => view.name === name);
  }

  /** @param {number} index which wraps round */
  choose(index) {
    this.#show((index + this.#views.length) % this.#views.length);
    keepPlace("tab", this.#views[this.current].name);
  }

  /** A first pane that two views share stays where it is, and so keeps its scroll position. @param {number} index */
  #show(index) {
    this.current = index;
    const view = this.#views[index];
    const panes = view.panes.flatMap((pane) => (pane ? [pane()] : []));
    const [first, ...others] = panes.map(({ element }) => element);
    const kept = byId("panes").firstElementChild === first;
    [...byId("panes").children].slice(kept ? 1 : 0).forEach((element) => element.remove());
    byId("panes").append(...(kept ? others : [first, ...others]));
    this.#buttons.forEach((button, i) => (button.ariaPressed = String(i === index)));
    this.#onShow?.(view);
    panes.forEach((pane) => pane.show());
  }
}
