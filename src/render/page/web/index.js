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
      const players = playersAskedFor(row, query);
      const isFound = players === "" || hasPlayers(row, players);
      row.link.parentElement.hidden = !isFound;
      // The event's page then opens on the games of those players.
      const address = players === "" ? "" : listAddress(players);
      row.link.setAttribute("href", row.path + address);
      if (isFound) this.found.push(row);
    }
    for (const year of document.querySelectorAll("section")) year.hidden = !year.querySelector("li:not([hidden])");
    for (const link of part("other-pages").children) link.hash = listAddress(query);
    part("years").hidden = query !== "";
    part("found").textContent = query && `${counted(this.found.length, "event")} found`;
  }
}

function searchableRow(link, index) {
  const { names, games } = PAIRINGS_BY_ROW[index];
  const players = names.map(folded);
  return {
    link,
    path: link.getAttribute("href"),
    words: wordsOf(folded(`${link.textContent} ${link.closest("section").id}`)),
    players,
    wordsOfPlayers: players.map(name => wordsOf(name).join(" ")),
    games,
  };
}

/** Returns the part of a query that a row's own words do not answer, and that must therefore name its players. */
function playersAskedFor(row, query) {
  if (query.startsWith("=")) return query;
  const isAnswered = word => row.words.some(own => own.startsWith(word));
  return wordsOfQuery(folded(query)).filter(word => !isAnswered(word)).join(" ");
}

/** Says whether each word of a text is in the name of a player of one and the same game. */
function hasPlayers(row, text) {
  if (text.startsWith("=")) return row.players.some(nameTest(text));
  const words = wordsOf(text);
  const hasWord = (game, word) => game.some(player => row.wordsOfPlayers[player].includes(word));
  return row.games.some(game => words.every(word => hasWord(game, word)));
}

new IndexSearch().followAddress();
