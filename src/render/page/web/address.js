// The address of each view, and the browser's history.
//
//   #find=TEXT     the list of games, with a search
//   #standings     the standings
//   #5/30          the fifth game after 30 plies; a page of one game leaves out the `5/`
//   #5/30v2.3      the third move of the second variation on that move; another `v` goes deeper

const LIST_PREFIX = "#find=";
const STANDINGS_ADDRESS = "#standings";

function listAddress(query) {
  return LIST_PREFIX + encodeURIComponent(query);
}

/** Returns the address of a node, given the address of its game: `#5/`, or `#` alone. */
function nodeAddress(gamePrefix, node) {
  if (!node.head) return gamePrefix + node.ply;
  const replaced = node.head.replaces;
  const variation = replaced.variations.indexOf(node.head) + 1;
  return `${nodeAddress(gamePrefix, replaced)}v${variation}.${node.ply - replaced.ply + 1}`;
}

/** Takes an address apart. Its `view` is "home", "list", "standings", "game" or "unknown". */
function parseAddress(hash) {
  if (hash === "") return { view: "home" };
  if (hash === STANDINGS_ADDRESS) return { view: "standings" };
  if (hash.startsWith(LIST_PREFIX)) return { view: "list", query: new URLSearchParams(hash.slice(1)).get("find") };

  const game = /^#(?:(?<number>\d+)\/)?(?<ply>\d+)(?<turns>(?:v\d+\.\d+)*)$/.exec(hash)?.groups;
  if (!game) return { view: "unknown" };
  const turns = [...game.turns.matchAll(/v(\d+)\.(\d+)/g)];
  return {
    view: "game",
    number: Number(game.number ?? 1),
    ply: Number(game.ply),
    turns: turns.map(([, variation, move]) => ({ variation: Number(variation), move: Number(move) })),
  };
}

/** Returns the node of an address, or else the last node on the way to it and the words for what is missing. */
function findNode(mainLine, { ply, turns }) {
  if (ply >= mainLine.length) {
    return { node: mainLine.at(-1), missing: `This game ends before ply ${ply}, so here is its end.` };
  }
  let node = mainLine[ply];
  for (const { variation, move } of turns) {
    const deeper = lineFrom(node.variations[variation - 1])[move - 1];
    if (!deeper) return { node, missing: "The link names a variation's move that this game does not have." };
    node = deeper;
  }
  return { node };
}

/**
 * The browser's history. Each entry keeps what its address does not say, such as how far its list was scrolled.
 * Browsers refuse about a hundred changes in ten seconds, so in a hurry the address is changed after a pause.
 */
class Trail {
  static MOST_CHANGES = 80;
  static WINDOW_MILLISECONDS = 10_000;
  static PAUSE_MILLISECONDS = 200;

  changeTimes = [];
  waitingChange = null;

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
    clearTimeout(this.waitingChange);
    this.show(parseAddress(location.hash), this.kept);
  }

  /** Goes to a new entry, from which the browser's Back returns to this one. */
  visit(address, kept = {}) {
    history.pushState(kept, "", address);
    this.arrive();
  }

  /** Changes the current entry at once. */
  replace(address, kept) {
    clearTimeout(this.waitingChange);
    history.replaceState(kept, "", address);
  }

  /** Changes the current entry, for something that may happen many times a second. */
  update(address, kept = this.kept) {
    const now = performance.now();
    this.changeTimes = this.changeTimes.filter(time => now - time < Trail.WINDOW_MILLISECONDS);
    if (this.changeTimes.length < Trail.MOST_CHANGES) {
      this.changeTimes.push(now);
      this.replace(address, kept);
    } else {
      clearTimeout(this.waitingChange);
      this.waitingChange = setTimeout(() => this.replace(address, kept), Trail.PAUSE_MILLISECONDS);
    }
  }
}

