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

/** Returns a count with its noun: "1 game", "1,200 games". */
function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** Keeps the second click of a double click from pressing whatever the first has brought under the pointer. */
function guardAgainstDoubleClicks() {
  const QUICK_MILLISECONDS = 400;
  const NEAR_PIXELS = 12;
  let last = null;
  addEventListener("click", event => {
    const isByKeyboard = event.detail === 0;
    if (isByKeyboard) return;
    const control = event.target.closest("a, button, summary, #plot");
    // Not every phone counts the taps of a double tap.
    const isDoubleTap = event.pointerType === "touch" && last !== null
      && event.timeStamp - last.time < QUICK_MILLISECONDS
      && Math.hypot(event.clientX - last.x, event.clientY - last.y) < NEAR_PIXELS;
    if ((event.detail > 1 || isDoubleTap) && control !== last?.control) {
      event.preventDefault();
      event.stopPropagation();
      return;
    }
    last = { control, time: event.timeStamp, x: event.clientX, y: event.clientY };
  }, { capture: true });
  addEventListener("mousedown", event => {
    // Such a click must not select a word or move the focus either.
    if (event.detail > 1 && last?.control) event.preventDefault();
  }, { capture: true });
}

