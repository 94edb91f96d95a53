// The search among a page's games.

/** A name in quotes is that whole name. It may have quotes of its own, so it reaches up to the next name. */
const QUOTED_NAME = /["“”](.+?)["“”](?= ["“”]|[^"“”]*$)/g;

/** The parts of a query that mean more than their words. Each is taken out of the query, and gives a test of a game. */
const PHRASES = [
  { pattern: QUOTED_NAME, test: name => game => game.names.some(own => isSameName(own, name)) },
  { pattern: /\b(white|black) (?:wins?|won)\b/g, test: side => game => game.outcome.startsWith(`${side} wins`) },
  {
    pattern: /(?<!\S)(?:draw[ns]?|1[/⁄]2(?:[-–]1[/⁄]2)?)(?!\S)/g,
    test: () => game => game.outcome.startsWith("drawn") || game.result === "½-½",
  },
  { pattern: /\bround (\d+(?:\.\d+)*)/g, test: round => game => beginsWithNumbers(game.record.round, round) },
  {
    pattern: /(?<!\S)(\d{4}(?:[-./]\d{1,2}){1,2})(?!\S)/g,
    test: date => game => beginsWithNumbers(game.record.date, date),
  },
  { pattern: /(?<!\S)(\d{1,2})[-–](\d{1,2})(?!\S)/g, test: (one, other) => game => game.result === `${one}-${other}` },
];

/** Says whether a date or a round opens with the numbers of another, as `2024.03.09` does with `2024-3`. */
function beginsWithNumbers(whole = "", start) {
  const numbersOf = text => (text.match(/\d+/g) ?? []).map(Number);
  const numbers = numbersOf(whole);
  return numbersOf(start).every((number, place) => numbers[place] === number);
}

/** Returns the folded texts of a record that the search looks in. */
function searchable(record) {
  const outcome = folded(record.outcome);
  // The winner is found only by a phrase, or else "black" would find every game that Black resigned.
  const cause = outcome.split(": ").slice(1).join(" ").replace(/^(white|black) /, "");
  const others = [record.event, record.place, record.date, record.game, openingOf(record), cause];
  return {
    record,
    names: record.players.map(player => folded(player.name ?? "")),
    words: wordsOf(folded(joinKnown(others, " "))),
    outcome,
    result: record.result,
  };
}

/** Returns the tests that a game must pass: one for each phrase of a query, and one for each other word. */
function testsOf(query) {
  const tests = [];
  let rest = folded(query);
  for (const { pattern, test } of PHRASES) {
    for (const [, ...captured] of rest.matchAll(pattern)) tests.push(test(...captured));
    rest = rest.replace(pattern, " ");
  }
  for (const word of wordsOf(rest)) {
    tests.push(game => game.names.some(name => name.includes(word)) || game.words.some(own => own.startsWith(word)));
  }
  return tests;
}

class Search {
  /** The searchable form of each record. It is made for the first query. */
  games = null;

  constructor(records) {
    this.records = records;
  }

  /**
   * Returns the `records` that match a query. Those in which the whole query names a player come first, and
   * `byPlayer` counts them.
   */
  find(text) {
    const query = text.trim();
    if (query === "") return { records: this.records, byPlayer: 0 };
    this.games ??= this.records.map(searchable);

    const namesPlayer = nameTest(query);
    const isForNameAlone = query.startsWith("=");
    const hasWholeNames = query.search(QUOTED_NAME) >= 0;
    const tests = isForNameAlone ? [] : testsOf(query);
    const byPlayer = [];
    const others = [];
    for (const game of this.games) {
      if (!hasWholeNames && game.names.some(namesPlayer)) byPlayer.push(game.record);
      else if (tests.length > 0 && tests.every(test => test(game))) others.push(game.record);
    }
    return { records: byPlayer.concat(others), byPlayer: byPlayer.length };
  }
}

/** Returns the query for the games that have all of these players. */
function queryForPlayers(...names) {
  if (names.length === 1) return `=${names[0]}`;
  return names.map(name => `"${name}"`).join(" ");
}

