//! The explorer's tables, for people.

use crate::games::{AnyPosition, Game, Opening, players, with_game};
use crate::model::{Numbering, Winner};
use crate::ops::explore::{Exploration, Step};
use crate::table::{cell, lay_out};
use crate::text::plural;

const SMALLEST_SHOWN_SHARE: f64 = 0.005;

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
        exploration.start.spell_line(&exploration.line)
    };
    let mut title = format!("{}: {records} {verb} {place}", game.title());
    if let Some(opening) = exploration.opening {
        title += &format!(" ({})", opening.name);
    }
    title
}

/// Returns a header and a row for each move, or nothing if no record goes on from the position.
fn table(exploration: &Exploration) -> String {
    let steps = Vec::from_iter(exploration.walk());
    if steps.is_empty() {
        return String::new();
    }
    let is_deep = steps.iter().any(|step| step.level > 0);
    let first_ply = is_deep.then_some(exploration.line.len() + 1);
    let mut table = MoveTable::new(&steps);
    table.add_column("move", &|step| Some(move_cell(step, first_ply)));
    table.add_column("records", &|step| Some(step.explored.tally.records().to_string()));
    table.add_column("share", &|step| Some(percent(step.explored.share)));
    if let Some([first, second]) = players(exploration.game()).sides() {
        table.add_result_column(first.title(), first.winner());
        table.add_result_column("draws", Winner::Draw);
        table.add_result_column(second.title(), second.winner());
        // In a large collection a few records have no result, and their share would be shown as 0% throughout.
        if steps.iter().any(|step| share_of(step, Winner::None) >= SMALLEST_SHOWN_SHARE) {
            table.add_result_column("no result", Winner::None);
        }
    }
    table.add_column("rating", &|step| {
        step.explored.tally.rating.value().map(|rating| format!("{rating:.0}"))
    });
    table.add_column("margin", &|step| {
        step.explored.tally.margin.value().map(|margin| format!("{margin:+.1}"))
    });
    // The numbers stand between the move and its date.
    let number_columns = 1..table.header.len();
    table.add_column("last played", &|step| step.explored.tally.last_date.map(|date| date.to_string()));
    table.add_column("opening", &|step| last_cell(exploration, step));

    let mut rows = vec![table.header];
    rows.extend(table.rows);
    lay_out(&rows, number_columns)
}

/// A table with a row for each move, which is built one column at a time.
struct MoveTable<'a> {
    moves: &'a [Step<'a>],
    header: Vec<String>,
    rows: Vec<Vec<String>>,
}

impl<'a> MoveTable<'a> {
    fn new(moves: &'a [Step<'a>]) -> MoveTable<'a> {
        MoveTable { moves, header: Vec::new(), rows: vec![Vec::new(); moves.len()] }
    }

    /// Adds a column, unless no move has a cell in it.
    fn add_column(&mut self, heading: &str, cell_of: &dyn Fn(&Step) -> Option<String>) {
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
        self.add_column(heading, &|step| Some(percent(share_of(step, winner))));
    }
}

fn share_of(step: &Step, winner: Winner) -> f64 {
    let tally = &step.explored.tally;
    tally.won_by(winner) as f64 / tally.records() as f64
}

fn percent(share: f64) -> String {
    format!("{:.0}%", 100.0 * share)
}

/// Spells a move, set in by a blank for each level above it.
///
/// In a tree of several levels, whose first moves are at `first_ply`, a move has a number in every game.
fn move_cell(step: &Step, first_ply: Option<usize>) -> String {
    let mut text = step.before.spell_line(&[step.explored.played]);
    if let Some(first_ply) = first_ply
        && step.before.numbering() == Numbering::Plies
    {
        text = format!("{}. {text}", first_ply + step.level);
    }
    if step.before.must_pass() {
        text += " after a pass";
    }
    " ".repeat(step.level) + &text
}

/// Names the opening after a move, or else the place where the tree goes on from there.
fn last_cell(exploration: &Exploration, step: &Step) -> Option<String> {
    match step.explored.transposition {
        Some(transposition) => Some(exploration.describe(transposition)),
        None => step.explored.opening.map(opening_cell),
    }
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
