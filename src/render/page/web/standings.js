// The standings of an event. A name leads to that player's games, and a cell of the crosstable to those of its pair.

function drawStandings({ tables, footnotes }) {
  const drawnTables = tables.map(table => standingsTable(table, tables.length > 1));
  const notes = footnotes.map(footnote => make("p", footnote, { class: "quiet" }));
  fill(part("standings-pane"), [...drawnTables, ...notes]);
}

function standingsTable({ game, rows }, needsCaption) {
  const heading = (text, name = "") => make("th", text, { scope: "col", class: name });
  const opponents = rows[0].against ? rows : [];
  // Where places are shared, they do not tell which column is whose.
  const isNumbered = opponents.some((row, index) => row.place !== String(index + 1));
  const headings = [
    isNumbered && heading("No."),
    heading("Place"),
    heading("Player", "name"),
    heading("Score"),
    heading("Games"),
    ...opponents.map((_, index) => heading(String(index + 1), "against")),
    heading("Won, drawn, lost"),
    heading("S-B"),
  ];
  const table = make("table", [
    needsCaption && make("caption", game),
    make("thead", make("tr", headings)),
    make("tbody", rows.map((row, index) => standingsRow(row, opponents, isNumbered ? index + 1 : null))),
  ]);
  return make("div", table, { class: "scroller" });
}

function standingsRow(row, opponents, number) {
  const name = row.name ? make("a", row.name, { href: listAddress(queryForPlayers(row.name)) }) : "(no name)";
  return make("tr", [
    number && make("td", String(number), { class: "quiet" }),
    make("td", row.place),
    make("th", name, { scope: "row", class: "name", title: row.name }),
    make("td", row.score, { class: "score" }),
    make("td", String(row.games)),
    ...opponents.map((opponent, index) => pairCell(row, opponent, row.against[index])),
    make("td", row.results),
    make("td", row.tieBreak),
  ]);
}

function pairCell(row, opponent, points) {
  if (row === opponent) return make("td", [], { class: "against self" });
  // Tab would take too long over the cells, and the names lead to the same games.
  const attributes = { href: listAddress(queryForPlayers(row.name, opponent.name)), title: `against ${opponent.name}`, tabindex: -1 };
  const canBeFound = points && row.name && opponent.name;
  return make("td", canBeFound ? make("a", points, attributes) : points, { class: "against" });
}

