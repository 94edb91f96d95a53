// Finding and making elements.

function part(id) {
  return document.getElementById(id);
}

/** Makes an element. A record's text only ever reaches the document as such a child, so it stays text. */
function make(tag, children = [], attributes = {}) {
  return fill(document.createElement(tag), children, attributes);
}

function makeSvg(tag, attributes = {}, children = []) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), children, attributes);
}

/** Gives an element its attributes and its children, and passes over any child that is missing. */
function fill(element, children, attributes = {}) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.replaceChildren();
  for (const child of [children].flat()) {
    if (child) element.append(child);
  }
  return element;
}

function makeButton(children, onClick, attributes = {}) {
  const button = make("button", children, attributes);
  button.addEventListener("click", onClick);
  return button;
}

/** Marks an element as the current one among its like, or takes that mark off. */
function setCurrent(element, isCurrent) {
  if (isCurrent) element.setAttribute("aria-current", "true");
  else element.removeAttribute("aria-current");
}

/** Says whether a click on a link asks for nothing special, such as a new tab. */
function isPlainClick(event) {
  return !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
}

/** Runs `change`. If that hides or removes the element that had the focus, `fallback` names the one that gets it. */
function keepingFocus(change, fallback) {
  const hadFocus = document.activeElement !== document.body;
  change();
  const focused = document.activeElement;
  const isLost = focused === document.body || focused.closest("[hidden]");
  if (hadFocus && isLost) fallback().focus({ preventScroll: true });
}

