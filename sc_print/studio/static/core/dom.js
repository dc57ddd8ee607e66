// Making elements. Text only ever enters the page as text nodes and attribute values.

/** An element from "tag.class.class", attributes, `on…` listeners and children. */
export function h(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag || "div");
  if (classes.length) element.classList.add(...classes);
  return set(element, attributes, children);
}

export function svg(tag, attributes = {}, ...children) {
  return set(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

function set(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) element.style.setProperty(name, value);
    else if (name.startsWith("aria-") && value === false) element.setAttribute(name, "false");
    else if (value || value === 0 || value === "") element.setAttribute(name, value);
  }
  element.append(...present(children));
  return element;
}

const present = (children) => children.flat(Infinity).filter((child) => child || child === 0);

/** Replace an element's children. Lists are flattened, and false or null is left out. */
export function fill(element, ...children) {
  element.replaceChildren(...present(children));
}

const shown = new WeakMap();

/** `fill`, but only if `key` has changed, so that focus stays and nothing is announced twice. */
export function refill(element, key, children) {
  const written = JSON.stringify(key);
  if (shown.get(element) === written) return;
  shown.set(element, written);
  fill(element, children());
}

/** Give a field a value without disturbing the caret of someone who has just typed it. */
export function showValue(input, value) {
  if (input.value !== String(value)) input.value = value;
}

/** Grey a button out but leave it the focus, which `disabled` would take away. */
export function enable(button, enabled) {
  button.setAttribute("aria-disabled", String(!enabled));
}

let made = 0;
export const newId = () => `part-${++made}`;
