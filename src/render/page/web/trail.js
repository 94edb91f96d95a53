// The browser's history.

/**
 * Each entry of the history keeps what its address does not say, such as how far its list was scrolled.
 * Browsers refuse about a hundred changes in ten seconds, so in a hurry the address is changed after a pause.
 */
class Trail {
  static MOST_CHANGES = 80;
  static WINDOW_MILLISECONDS = 10_000;
  static PAUSE_MILLISECONDS = 200;

  changeTimes = [];
  /** The change that waits for a pause, if one does. */
  waiting = null;
  timer = null;

  /** `show` is called whenever the reader goes to another entry. */
  constructor(show) {
    this.show = show;
    history.scrollRestoration = "manual";
    addEventListener("popstate", () => this.arrive());
  }

  /** The things that the current entry keeps. */
  get kept() {
    return history.state ?? {};
  }

  arrive() {
    this.forgetWaiting();
    this.show(parseAddress(location.hash), this.kept);
  }

  /** Goes to a new entry, from which the browser's Back returns to this one. */
  visit(address, kept = {}) {
    if (this.waiting) this.replace(this.waiting.address, this.waiting.kept);
    history.pushState(kept, "", address);
    this.arrive();
  }

  /** Changes the current entry at once. */
  replace(address, kept) {
    this.forgetWaiting();
    history.replaceState(kept, "", address);
  }

  forgetWaiting() {
    clearTimeout(this.timer);
    this.waiting = null;
  }

  /** Changes the current entry, for something that may happen many times a second. */
  update(address, kept = this.kept) {
    const now = performance.now();
    this.changeTimes = this.changeTimes.filter(time => now - time < Trail.WINDOW_MILLISECONDS);
    if (this.changeTimes.length < Trail.MOST_CHANGES) {
      this.changeTimes.push(now);
      this.replace(address, kept);
    } else {
      this.forgetWaiting();
      this.waiting = { address, kept };
      this.timer = setTimeout(() => this.replace(address, kept), Trail.PAUSE_MILLISECONDS);
    }
  }
}

