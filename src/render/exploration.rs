//! The explorer's tables, for people.

use crate::games::{AnyMove, AnyPosition, Game, Opening, players, with_game};
use crate::model::Winner;
use crate::ops::explore::{Exploration, ExploredMove};
use crate::table::{cell, lay_out};
use crate::text::plural;

/// Returns a title and a table for each exploration, with an empty line between each two.
pub fn tables(explorations: &[Exploration]) -> String {
    let mut parts = Vec::new();
    for exploration in explorations {
        parts.push(format!("{}\n{}", title(exploration), table(exploration)));
    }
    parts.join("\n")
}

/// Says where the position is, and how many records reach it.
fn title(exploration: &Exploration) -> String {
    let game = exploration.game();
    let records = plural(exploration.records, "record");
    let verb = if exploration.records == 1 { "reaches" } else { "reach" };
    let place = if exploration.line.is_empty() {
        name_start(&exploration.start)
    } else {
        spell_line(&exploration.start, &exploration.line)
    };
    let mut title = format!("{}: {records} {verb} {place}", game.title());
    if let Some(opening) = exploration.opening {
        title += &format!(" ({})", opening.name);
    }
    title
}

/// Returns a header and a row for each move, or nothing if no record goes on from the position.
fn table(exploration: &Exploration) -> String {
    let moves = &exploration.next_moves;
    if moves.is_empty() {
        return String::new();
    }
    let all_records: u64 = moves.iter().map(|next| next.tally.records()).sum();
    let mut table = MoveTable::new(moves);
    table.add_column("move", &|next| Some(spell_line(&exploration.position, &[next.played])));
    table.add_column("records", &|next| Some(next.tally.records().to_string()));
    table.add_column("share", &|next| Some(percent(next.tally.records(), all_records)));
    if let Some([first, second]) = players(exploration.game()).sides() {
        table.add_result_column(first.title(), first.winner());
        table.add_result_column("draws", Winner::Draw);
        table.add_result_column(second.title(), second.winner());
    }
    table.add_column("rating", &|next| next.tally.rating.value().map(|rating| format!("{rating:.0}")));
    table.add_column("margin", &|next| next.tally.margin.value().map(|margin| format!("{margin:+.1}")));
    // The numbers stand between the move and its opening.
    let number_columns = 1..table.header.len();
    table.add_column("opening", &|next| next.opening.map(opening_cell));

    let mut rows = vec![table.header];
    rows.extend(table.rows);
    lay_out(&rows, number_columns)
}

/// A table with a row for each move, which is built one column at a time.
struct MoveTable<'a> {
    moves: &'a [ExploredMove],
    header: Vec<String>,
    rows: Vec<Vec<String>>,
}

impl<'a> MoveTable<'a> {
    fn new(moves: &'a [ExploredMove]) -> MoveTable<'a> {
        MoveTable { moves, header: Vec::new(), rows: vec![Vec::new(); moves.len()] }
    }

    /// Adds a column, unless no move has a cell in it.
    fn add_column(&mut self, heading: &str, cell_of: &dyn Fn(&ExploredMove) -> Option<String>) {
        let cells = Vec::from_iter(self.moves.iter().map(cell_of));
        if cells.iter().all(Option::is_none) {
            return;
        }
        self.header.push(heading.to_owned());
        for (row, cell) in self.rows.iter_mut().zip(cells) {
            row.push(cell.unwrap_or_default());
        }
    }

    /// Adds a column with the share of each move's records that have this winner.
    fn add_result_column(&mut self, heading: &str, winner: Winner) {
        self.add_column(heading, &|next| Some(percent(next.tally.won_by(winner), next.tally.records())));
    }
}

fn percent(part: u64, whole: u64) -> String {
    format!("{:.0}%", 100.0 * part as f64 / whole as f64)
}

fn opening_cell(opening: Opening) -> String {
    match opening.eco {
        Some(eco) => cell(&format!("{eco} {}", opening.name)),
        None => cell(opening.name),
    }
}

/// Returns the position string, or the words "the start" for the usual start.
fn name_start(start: &AnyPosition) -> String {
    fn unusual_start<G: Game>(start: &AnyPosition) -> Option<String> {
        G::unusual_start(start.typed::<G>())
    }
    let position = with_game!(start.game(), G => unusual_start::<G>(start));
    position.unwrap_or_else(|| "the start".to_owned())
}

/// Spells moves as people write them, with their numbers.
fn spell_line(start: &AnyPosition, moves: &[AnyMove]) -> String {
    fn spell<G: Game>(start: &AnyPosition, moves: &[AnyMove]) -> String {
        let moves = Vec::from_iter(moves.iter().map(|played| played.typed::<G>()));
        G::spell_line(start.typed::<G>(), &moves)
    }
    with_game!(start.game(), G => spell::<G>(start, moves))
}
