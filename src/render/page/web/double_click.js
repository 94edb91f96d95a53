// A guard for views that change under the pointer.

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

