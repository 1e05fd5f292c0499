// Makes elements. Text enters the page only through these, as text nodes, so it is never markup.

const RIGHT_TO_LEFT = "\\p{sc=Hebrew}\\p{sc=Arabic}\\p{sc=Syriac}\\p{sc=Thaana}\\p{sc=Nko}";
const PHRASE = new RegExp(`([${RIGHT_TO_LEFT}](?:[ \\p{M}]*[${RIGHT_TO_LEFT}])*\\p{M}*)`, "u");

/**
 * Isolates each right-to-left phrase, which would otherwise reverse the code around it.
 * @param {(Node | string)[]} children
 * @param {(phrase: string) => Node | string} isolate
 */
function isolated(children, isolate) {
  return children.flatMap((child) =>
    typeof child === "string" && PHRASE.test(child)
      ? child.split(PHRASE).map((part, i) => (i % 2 ? isolate(part) : part))
      : [child],
  );
}

/** @param {string} phrase */
function bdi(phrase) {
  return Object.assign(document.createElement("bdi"), { textContent: phrase });
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} classes
 * @param {(Node | string)[]} children
 */
export function html(tag, classes = "", ...children) {
  const element = document.createElement(tag);
  element.className = classes;
  element.append(...isolated(children, bdi));
  return element;
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) {
    element.setAttribute(name, String(value));
  }
  element.append(...isolated(children, (phrase) => `\u2068${phrase}\u2069`));
  return element;
}

/** @param {string} id of an element of page.html */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} classes @param {string} text @param {string} title @param {() => void} action */
export function button(classes, text, title, action) {
  const element = html("button", classes, text);
  element.title = title;
  element.addEventListener("click", action);
  return element;
}

/** Drawings are measured in units that follow the size of the text. */
export const UNITS_PER_REM = 14;

/** The width of a character in a drawing. */
export const CHARACTER = 7.8;

/** How many units wide an element is. @param {Element} element */
export function unitsAcross(element) {
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  return (element.clientWidth / rem) * UNITS_PER_REM;
}

/** An empty drawing. @param {number} width @param {number} height @param {number} scale */
export function canvas(width, height, scale) {
  const drawing = svg("svg", { class: "drawing", viewBox: `0 0 ${width} ${height}` });
  drawing.style.width = `${(width * scale) / UNITS_PER_REM}rem`;
  drawing.style.height = `${(height * scale) / UNITS_PER_REM}rem`;
  return drawing;
}

/**
 * Scrolls until an element is in view: a little if it is near, else to put it in the upper middle.
 * @param {Element} element
 * @param {Element} scroller
 * @param {boolean} sideways whether to scroll across as well, back to the margin if that shows it
 */
export function bringIntoView(element, scroller, sideways = false) {
  const box = element.getBoundingClientRect();
  const view = scroller.getBoundingClientRect();
  const margin = Math.min(box.height * 1.5, view.height / 5);
  const above = view.top + margin - box.top;
  const below = box.bottom + margin - (view.top + scroller.clientHeight);
  if (Math.max(above, below) > view.height / 3) {
    scroller.scrollTop += box.top - view.top - view.height / 3;
  } else if (above > 0 || below > 0) {
    scroller.scrollTop += above > 0 ? -above : below;
  }
  const left = box.left - view.left + scroller.scrollLeft;
  const right = left + Math.min(box.width, view.width / 3);
  if (sideways && right <= scroller.clientWidth) {
    scroller.scrollLeft = 0;
  } else if (sideways && (box.left < view.left + view.width / 5 || box.right > view.right)) {
    scroller.scrollLeft = left - Math.max(view.width / 5, (view.width - box.width) / 2);
  }
}

/** Text on one line, of at most `width` characters. @param {string} text @param {number} width */
export function shortened(text, width) {
  const characters = [...text.slice(0, 20 * width).replace(/\s+/g, " ")];
  return characters.length > width
    ? `${characters.slice(0, width - 1).join("")}…`
    : characters.join("");
}

/** About how many columns a text takes: Chinese and emoji take two each. @param {string} text */
export function columns(text) {
  return [...text].reduce((sum, character) => sum + (character >= "\u2e80" ? 2 : 1), 0);
}

/** "1 error", "2,000 steps". @param {number} count @param {string} noun */
export function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}
