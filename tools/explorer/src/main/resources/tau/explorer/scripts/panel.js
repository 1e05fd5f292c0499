// A titled column of the page, with a body that scrolls.

import { divider } from "explorer/divider";
import { html } from "explorer/dom";

/** Panels one above another, which take one column. @param {(() => Panel)[]} panes */
export function stacked(...panes) {
  const element = html("div", "stack", divider());
  return () => {
    element.prepend(...panes.map((pane) => pane().element));
    return { element, show: () => panes.forEach((pane) => pane().show()) };
  };
}

export class Panel {
  #shownAt = "";

  /** @param {string} kind its class @param {string} title */
  constructor(kind, title) {
    this.header = html("header", "", html("h2", "", title));
    this.body = html("div", "body");
    this.body.tabIndex = 0;
    this.body.role = "group";
    this.body.ariaLabel = title;
    this.element = html("section", `pane ${kind}`, this.header, this.body, divider());
    new ResizeObserver(() => {
      if (this.element.isConnected && this.#size() !== this.#shownAt) {
        this.show();
      }
    }).observe(this.body, { box: "border-box" });
  }

  /** Refreshes the panel, which is on the page now. */
  show() {
    this.#shownAt = this.#size();
    this.refresh();
  }

  #size() {
    return `${this.body.offsetWidth} ${this.body.offsetHeight}`;
  }

  /** Comes when the panel has been shown, or it or its text has changed size. */
  refresh() {}

  /**
   * Puts a menu in the header. A choice made with the mouse hands the keyboard back to the body.
   * @param {string} label
   * @param {string[]} choices
   * @param {() => void} onChange
   */
  addMenu(label, choices, onChange) {
    const menu = html("select");
    choices.forEach((choice) => menu.add(new Option(choice)));
    menu.ariaLabel = label;
    let byMouse = false;
    menu.addEventListener("pointerdown", () => (byMouse = true));
    menu.addEventListener("blur", () => (byMouse = false));
    menu.addEventListener("change", () => {
      onChange();
      if (byMouse) {
        this.body.focus();
      }
    });
    this.header.append(menu);
    return menu;
  }
}
