// The standings of an event. A name leads to that player's games, and a cell of the crosstable to those of its pair.

function drawStandings({ caveats, tables, footnotes }) {
  const above = caveats.map(caveat => make("p", caveat, { class: "warning" }));
  const drawnTables = tables.map(table => standingsTable(table, tables.length > 1));
  const below = footnotes.map(footnote => make("p", footnote, { class: "quiet" }));
  fill(part("standings-pane"), [...above, ...drawnTables, ...below]);
}

function standingsTable({ game, hasByes, rows }, needsCaption) {
  const opponents = rows[0].against ? rows : [];
  // A crosstable numbers its rows as it does its columns. Shared places then need a column of their own.
  const rankOf = row => (opponents.length > 0 ? String(rows.indexOf(row) + 1) : row.place);
  const needsPlaces = rows.some(row => row.place !== rankOf(row));
  const plain = (heading, field) => ({ heading, cell: row => make("td", String(row[field] ?? ""), { class: field }) });
  const columns = [
    { heading: "Player", class: "name", cell: row => nameCell(row, rankOf(row)) },
    plain("Score", "score"),
    needsPlaces && plain("Place", "place"),
    ...opponents.map((opponent, index) => ({
      heading: String(index + 1),
      class: "against",
      cell: row => pairCell(row, opponent, row.against[index]),
    })),
    hasByes && plain("Byes", "byes"),
    plain("Games", "games"),
    plain("Won, drawn, lost", "results"),
    plain("S-B", "tieBreak"),
  ].filter(Boolean);

  const headings = columns.map(column => make("th", column.heading, { scope: "col", class: column.class ?? "" }));
  const table = make("table", [
    needsCaption && make("caption", game),
    make("thead", make("tr", headings)),
    make("tbody", rows.map(row => make("tr", columns.map(column => column.cell(row))))),
  ]);
  return make("div", table, { class: "scroller" });
}

function nameCell({ name }, rank) {
  const link = name ? make("a", isolated(name), { href: listAddress(queryForPlayers(name)) }) : "(no name)";
  return make("th", [make("small", rank, { class: "quiet" }), link], { scope: "row", class: "name", title: name });
}

function pairCell(row, opponent, points) {
  if (row === opponent) return make("td", [], { class: "against self" });
  if (!points || !row.name || !opponent.name) return make("td", points, { class: "against" });
  const href = listAddress(queryForPlayers(row.name, opponent.name));
  // Tab would take too long over the cells, and the names lead to the same games.
  const link = make("a", points, { href, title: `against ${opponent.name}`, tabindex: -1 });
  return make("td", link, { class: "against" });
}

