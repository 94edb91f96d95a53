// The search in a site's index, by the words of each event's row and by its players.

class IndexSearch {
  /** The searchable form of each row. It is made for the first query. */
  rows = null;
  found = [];

  constructor() {
    part("search").addEventListener("input", () => {
      history.replaceState(null, "", listAddress(part("search").value));
      this.filter();
    });
    part("search-form").addEventListener("submit", event => {
      event.preventDefault();
      if (this.found.length === 1) this.found[0].link.click();
      else this.found[0]?.link.focus();
    });
    addEventListener("popstate", () => this.followAddress());
    guardAgainstDoubleClicks();
  }

  followAddress() {
    part("search").value = parseAddress(location.hash).query ?? "";
    this.filter();
  }

  filter() {
    const query = part("search").value.trim();
    if (query === "" && this.rows === null) return;
    this.rows ??= [...document.querySelectorAll("li a")].map(searchableRow);
    this.found = [];
    for (const row of this.rows) {
      const player = playerAskedFor(row, query);
      const isFound = player === "" || row.players.some(nameTest(player));
      row.link.parentElement.hidden = !isFound;
      // The event's page then opens on that player's games.
      row.link.setAttribute("href", row.path + (player && listAddress(player)));
      if (isFound) this.found.push(row);
    }
    for (const year of document.querySelectorAll("section")) year.hidden = !year.querySelector("li:not([hidden])");
    part("years").hidden = query !== "";
    part("found").textContent = query && `${counted(this.found.length, "event")} found`;
  }
}

function searchableRow(link, index) {
  return {
    link,
    path: link.getAttribute("href"),
    words: wordsOf(folded(`${link.textContent} ${link.closest("section").id}`)),
    players: PLAYERS_BY_ROW[index].map(folded),
  };
}

/** Returns the part of a query that a row's own words do not answer, and that must therefore name one of its players. */
function playerAskedFor(row, query) {
  if (query.startsWith("=")) return query;
  return wordsOf(folded(query)).filter(word => !row.words.some(own => own.startsWith(word))).join(" ");
}

new IndexSearch().followAddress();
