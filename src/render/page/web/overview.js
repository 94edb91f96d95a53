// The view of all the games: the search, the list and the standings.

/** The list grows by this many games at a time. */
const GAMES_AT_ONCE = 500;

class Overview {
  /** The records that match the search. */
  found = [];
  /** The number of those that are listed. */
  listed = 0;
  /** Whether the standings are shown in place of the list. */
  showsStandings = false;

  constructor(contents, search, trail) {
    this.contents = contents;
    this.search = search;
    this.trail = trail;
    part("event-title").textContent = contents.title;
    part("event-about").textContent = contents.about;
    part("tabs").hidden = !this.hasStandings && !contents.site?.standings;
    if (contents.site) this.linkToSite(contents.site);
    drawStandings(contents.standings);
    this.listen();
  }

  get hasStandings() {
    return this.contents.standings.tables.length > 0;
  }

  get query() {
    return part("search").value;
  }

  linkToSite({ index, standings }) {
    part("index-link").hidden = false;
    part("index-link").setAttribute("href", index);
    if (standings) part("standings-tab").setAttribute("href", standings + STANDINGS_ADDRESS);
  }

  listen() {
    part("search").addEventListener("input", () => this.followTyping());
    part("search-form").addEventListener("submit", event => {
      event.preventDefault();
      if (this.found.length === 1 && !this.showsStandings) this.open(this.found[0]);
      else part("records").querySelector("a")?.focus();
    });
    part("show-more").addEventListener("click", () => {
      const firstNew = this.listed;
      this.listUpTo(firstNew + GAMES_AT_ONCE);
      part("records").children[firstNew].querySelector("a").focus();
    });
    part("overview").addEventListener("click", event => {
      const address = event.target.closest("a[href^='#']")?.getAttribute("href");
      if (!address || !isPlainClick(event)) return;
      event.preventDefault();
      const { view, number } = parseAddress(address);
      if (view === "game") this.open(this.contents.records[number - 1]);
      else if (address !== this.address()) this.leaveFor(address);
    });
  }

  address() {
    return this.showsStandings ? STANDINGS_ADDRESS : listAddress(this.query);
  }

  /** Shows the list for a query, or else the standings. `kept` is what `leaveFor` kept of an earlier visit. */
  show({ view, query = "" }, kept, warning) {
    document.title = this.contents.title;
    part("event-warnings").textContent = joinKnown([warning, ...this.contents.warnings], " ");
    part("search").value = query;
    this.choosePane(view === "standings");
    this.findGames(kept.listed ?? GAMES_AT_ONCE);
    scrollTo(0, kept.scroll ?? 0);
    const openedRow = kept.opened && part("records").querySelector(`[href="${gameAddress(kept.opened)}"]`);
    openedRow?.focus({ preventScroll: true });
  }

  choosePane(showsStandings) {
    this.showsStandings = showsStandings;
    part("standings-pane").hidden = !showsStandings;
    part("games-pane").hidden = showsStandings;
    setCurrent(part("standings-tab"), showsStandings);
    setCurrent(part("games-tab"), !showsStandings);
  }

  followTyping() {
    if (this.showsStandings) this.leaveFor(listAddress(this.query));
    this.findGames(GAMES_AT_ONCE);
    this.trail.update(this.address(), {});
  }

  open(record) {
    this.leaveFor(gameAddress(record.number), record.number);
  }

  /** Goes to another address, and keeps all that is needed to come back to the same place. */
  leaveFor(address, opened = null) {
    const { query } = this;
    this.trail.replace(this.address(), { scroll: scrollY, listed: this.listed, opened });
    this.trail.visit(address, { query, isAboveList: opened !== null });
  }

  findGames(mostListed) {
    const { records, byPlayer } = this.search.find(this.query);
    const { title, records: all, site } = this.contents;
    const isAll = records.length === all.length;
    this.found = records;
    part("found").textContent = this.describeFound(byPlayer);
    const label = isAll ? "Download all" : "Download these";
    fill(part("found-downloads"), downloadButtons(records, label, isAll ? title : `${title} ${this.query}`));
    part("games-tab").setAttribute("href", listAddress(this.query));
    // The other pages of a large event open on the same search.
    const link = ({ label, href }) => make("a", label, { class: "key", href: href + listAddress(this.query) });
    fill(part("other-pages"), site?.parts.map(link) ?? []);
    this.listed = 0;
    fill(part("records"), []);
    this.listUpTo(mostListed);
  }

  describeFound(byPlayer) {
    const { records, site } = this.contents;
    const all = counted(records.length, "game") + (site?.parts.length > 0 ? " on this page" : "");
    if (this.query.trim() === "") return all;
    const found = `${this.found.length.toLocaleString("en")} of ${all}`;
    const isMixed = byPlayer > 0 && byPlayer < this.found.length;
    return isMixed ? `${found}, the first ${byPlayer} by a player's name` : found;
  }

  listUpTo(count) {
    for (const record of this.found.slice(this.listed, count)) part("records").append(this.row(record));
    this.listed = Math.min(count, this.found.length);
    part("show-more").hidden = this.listed === this.found.length;
  }

  row(record) {
    const event = this.contents.isOneEvent ? "" : record.event;
    const about = joinKnown([event, roundOf(record), record.date, openingOf(record)]);
    const children = [make("span", titleOf(record)), make("strong", record.result), make("small", about)];
    return make("li", make("a", children, { href: gameAddress(record.number) }));
  }
}

