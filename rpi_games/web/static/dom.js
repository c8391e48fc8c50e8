// Elements are made only here, and strings only ever become text nodes: never markup.

function fill(element, attributes, children) {
  set(element, attributes);
  element.append(...children.flat(Infinity).filter((child) => child || child === 0));
  return element;
}

export function html(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** Null removes an attribute, and a function listens. What has not changed is not touched. */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value === null || value === undefined) element.removeAttribute(name);
    else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, value);
  }
}

/** Leaves unchanged text alone, which a screen reader would otherwise say again. */
export function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** In the service's sentences, backticks mark a command. */
export const withCommands = (text) =>
  text.split(/`([^`]+)`/).map((part, n) => (n % 2 ? html("code", {}, part) : part));

/** As `write`, for a sentence that may hold a command. */
export function explain(element, text) {
  const shown = html("span", {}, withCommands(text));
  if (element.textContent !== shown.textContent) element.replaceChildren(...shown.childNodes);
}

export function button(label, click, attributes = {}) {
  return html("button", { type: "button", click, ...attributes }, label);
}

export const drawing = (width, height, name, ...children) =>
  svg("svg", { viewBox: `0 0 ${width} ${height}`, class: name, "aria-hidden": true }, children);
export const group = (name, ...children) => svg("g", { class: name }, children);
export const at = (x, y, ...children) => svg("g", { transform: `translate(${x} ${y})` }, children);
export const rect = (x, y, width, height, more) => svg("rect", { x, y, width, height, ...more });
export const circle = (r, more) => svg("circle", { r, ...more });
export const path = (d, more) => svg("path", { d, ...more });

/** A label with a `data-room` shrinks until it is no wider, as a longer language may need. */
export function label(x, y, text, more) {
  const element = svg("text", { x, y, ...more }, text);
  if (more?.["data-room"]) fitter.observe(element);
  return element;
}

const fitter = new ResizeObserver((changes) =>
  requestAnimationFrame(() => {
    for (const { target } of changes) {
      if (!target.isConnected) fitter.unobserve(target);
      const share = target.dataset.room / target.getComputedTextLength();
      if (share > 0.99) continue;
      target.style.fontSize = `${share * Number.parseFloat(getComputedStyle(target).fontSize)}px`;
    }
  }),
);

export const range = (count, from = 0) => Array.from({ length: count }, (_, n) => from + n);

/** Calls `draw` only when its plain-data argument differs from the one before. */
export function onChange(draw) {
  let before;
  return (value) => {
    const now = JSON.stringify(value);
    if (now !== before) draw(value);
    before = now;
  };
}

const stillness = matchMedia("(prefers-reduced-motion: reduce)");
const pace = () => (stillness.matches ? "instant" : "smooth");

/** Scrolls as little as it can. */
export function reveal(element) {
  element.scrollIntoView({ block: "nearest", behavior: pace() });
}

/** Scrolls it out from under a `cover` that sticks to the screen's foot, if both then fit. */
export function uncover(element, cover) {
  const [under, over] = [element, cover].map((it) => it.getBoundingClientRect());
  const hidden = over.left < under.right && over.right > under.left && under.bottom - over.top;
  if (hidden > 0 && hidden <= under.top) scrollBy({ top: Math.ceil(hidden), behavior: pace() });
}

/** Resolves when the motion is over, which for those who asked for none is at once. */
export function move(element, frames, seconds, options = {}) {
  const duration = stillness.matches ? 0 : seconds * 1000;
  return element.animate(frames, { duration, ...options }).finished.catch(() => {});
}
