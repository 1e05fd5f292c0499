// The parts of a long pane, each of which is filled in only when it is about to be seen.

export class LazyParts {
  /** @type {Map<Element, () => void>} */
  #unfilled = new Map();
  /** @type {Set<Element>} */
  #near = new Set();
  #observer;
  #paint;

  /** @param {Element} scroller @param {(part: Element) => void} paint */
  constructor(scroller, paint) {
    this.#paint = paint;
    this.#observer = new IntersectionObserver(
      (entries) => {
        for (const { target, isIntersecting } of entries) {
          if (isIntersecting) {
            this.fill(target);
          } else {
            this.#near.delete(target);
          }
        }
      },
      { root: scroller, rootMargin: "50%" },
    );
  }

  /** @param {Element} part @param {() => void} fill */
  add(part, fill) {
    this.#unfilled.set(part, fill);
    this.#observer.observe(part);
  }

  /** Makes a part ready to be seen now. @param {Element} part */
  fill(part) {
    this.#unfilled.get(part)?.();
    this.#unfilled.delete(part);
    this.#near.add(part);
    this.#paint(part);
  }

  paint() {
    this.#near.forEach(this.#paint);
  }

  clear() {
    this.#observer.disconnect();
    this.#unfilled.clear();
    this.#near.clear();
  }
}
