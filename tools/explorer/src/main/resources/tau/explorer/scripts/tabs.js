// The row of tabs, which shows one view at a time.

import { byId, html } from "explorer/dom";
import { focus } from "explorer/focus";
import { replay } from "explorer/program";
import { views } from "explorer/views";

export class Tabs {
  current = 0;
  #buttons;
  #onShow;

  /** @param {() => void} onShow */
  constructor(onShow) {
    this.#onShow = onShow;
    this.#buttons = views.map(({ name, description, kind }, index) => {
      const button = html("button", kind, name);
      button.title = description;
      button.addEventListener("click", () => this.show(index));
      return button;
    });
    byId("tabs").append(...this.#buttons);
    byId("tabs").hidden = views.length === 1;
  }

  /** @param {number} index which wraps round */
  show(index) {
    this.current = (index + views.length) % views.length;
    const view = views[this.current];
    const panes = view.panes.flatMap((pane) => (pane ? [pane()] : []));
    this.#buttons.forEach((button, i) => (button.ariaPressed = String(i === this.current)));
    byId("stepper").hidden = !(replay && view.steps);
    byId("panes").classList.toggle("stepping", view.steps);
    // Every view starts with the same pane, which stays where it is and so keeps its scroll position.
    const [first, ...others] = panes.map(({ element }) => element);
    [...byId("panes").children].slice(1).forEach((element) => element.remove());
    byId("panes").append(...(first.isConnected ? others : [first, ...others]));
    panes.forEach((pane) => pane.update(focus.lit ?? focus.running));
    this.#onShow();
  }
}
