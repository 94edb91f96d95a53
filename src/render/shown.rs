//! A record's tree with what is shown beside it: its heading, its fault, and each move in words.

use super::heading::{Heading, Participant};
use crate::facts::MoveFacts;
use crate::games::board::{Board, Mark};
use crate::games::{AnyMove, AnyPosition, Game, GameKind, Present, Spelling, players, with_game};
use crate::model::{Ending, Problem, Side, tag};
use crate::read::{OwnedRecord, RecordRef};
use crate::replay::MainLineFacts;
use crate::tree::{NodeId, Note, Tree};

/// The most tags that a heading keeps.
const MOST_TAGS: usize = 100;

/// The start, or a move. Steps refer to one another by index, and the start is step 0.
#[derive(Clone, Debug)]
pub struct Node {
    pub previous: usize,
    pub next: Option<usize>,
    /// The first step of each variation that replaces this move.
    pub variations: Vec<usize>,
    /// In a variation: the move that the variation replaces.
    pub replaces: Option<usize>,
    pub ply: usize,
    pub numbering: crate::model::Numbering,
    pub side: Option<Side>,
    /// Whether the other side had to pass before it.
    pub follows_pass: bool,
    /// The move with its marks, such as `Nf3!?`.
    pub text: String,
    pub comment: String,
    pub readings: MoveFacts,
    /// The first player's lead, or the score.
    pub measure: i64,
}

impl Node {
    /// The move after its number, in a game that numbers moves in pairs.
    pub fn numbered(&self) -> Option<String> {
        self.numbering.before(self.ply, &self.text).filter(|_| self.ply > 0)
    }

    /// "move 3: Black c3", or "move 2. Nf3".
    pub fn title(&self) -> String {
        if let Some(numbered) = self.numbered() {
            return format!("move {numbered}");
        }
        match (self.ply, self.side) {
            (0, _) => "start".to_owned(),
            (ply, None) => format!("move {ply}: {}", self.text),
            (ply, Some(side)) if self.follows_pass => {
                format!("move {ply}: {} passes, {} {}", side.other().title(), side.title(), self.text)
            }
            (ply, Some(side)) => format!("move {ply}: {} {}", side.title(), self.text),
        }
    }
}

/// The board after a step.
pub struct BoardView {
    pub board: Board,
    /// "White to move", "checkmate".
    pub state: String,
    /// The legal moves, in words.
    pub choices: Vec<String>,
    pub(super) targets: Vec<usize>,
    pub(super) has_many_moves: bool,
}

impl BoardView {
    pub fn mark_legal_moves(&mut self) {
        self.targets.iter().for_each(|&cell| self.board.cells[cell].mark = Some(Mark::Legal));
    }

    /// Chess has so many legal moves that their marks would hide the position.
    pub fn mark_legal_moves_if_few(&mut self) {
        if !self.has_many_moves {
            self.mark_legal_moves();
        }
    }

    /// "Black 4, White 1; White to move".
    pub fn summary(&self) -> String {
        if self.state.is_empty() {
            self.board.standing.clone()
        } else {
            format!("{}; {}", self.board.standing, self.state)
        }
    }
}

pub struct ShownRecord {
    pub heading: Heading,
    tree: Tree,
    /// The step after each number of moves of the main line.
    main_line: Vec<usize>,
    /// The clock and evaluation of each move of the main line. It is empty if the record has no annotations.
    readings: Vec<MoveFacts>,
    fault: Option<Problem>,
}

impl ShownRecord {
    /// Returns a record with no moves and no names yet.
    pub fn new(start: AnyPosition) -> ShownRecord {
        let sides = players(start.game()).each();
        let participants =
            sides.into_iter().map(|side| Participant { side, ..Participant::default() }).collect();
        ShownRecord {
            heading: Heading { participants, ..Heading::default() },
            tree: Tree::new(start),
            main_line: vec![0],
            readings: Vec::new(),
            fault: None,
        }
    }

    pub fn of(record: &OwnedRecord) -> ShownRecord {
        with_game!(record.game(), G => ShownRecord::of_game(&record.as_game::<G>()))
    }

    fn of_game<G: Game>(record: &RecordRef<G>) -> ShownRecord {
        let known_tags = record.view.tags().filter(|(_, value)| !tag::is_unknown(value)).take(MOST_TAGS);
        let heading = Heading {
            opening: G::opening(&record.replay.line).map(|opening| opening.name),
            tags: known_tags.map(|(name, value)| (name.into_owned(), value.into_owned())).collect(),
            ..Heading::of(record)
        };
        let readings = if record.replay.annotations.is_empty() {
            Vec::new()
        } else {
            MainLineFacts::of(record.view, record.replay).moves
        };
        let tree = Tree::of(record.view, record.replay);
        let main_line = tree.main_line().iter().map(|node| node.index()).collect();
        let fault = record.replay.faults.error.clone().map(|error| record.problem(error));
        ShownRecord { heading, tree, main_line, readings, fault }
    }

    /// Adds a move to the main line.
    pub fn push(&mut self, played: AnyMove) {
        let node = self.tree.extend(self.tree.end(), played);
        self.main_line.push(node.index());
    }

    /// Takes back moves until `plies` are left.
    pub fn truncate(&mut self, plies: usize) {
        self.tree.truncate(plies);
        self.main_line.truncate(plies + 1);
    }

    pub fn game(&self) -> GameKind {
        self.tree.game()
    }

    pub fn heading(&self) -> &Heading {
        &self.heading
    }

    /// Counts the steps, with the start and the variations.
    pub fn steps(&self) -> usize {
        self.tree.node_count()
    }

    /// Returns the step after each number of moves of the main line, from none.
    pub fn main_line(&self) -> &[usize] {
        &self.main_line
    }

    pub fn last_step(&self) -> usize {
        self.tree.end().index()
    }

    /// Returns the error that stops the main line.
    pub fn fault(&self) -> Option<&Problem> {
        self.fault.as_ref()
    }

    pub fn node(&self, step: usize) -> Node {
        let tree = &self.tree;
        let node = NodeId::from_index(step);
        let before = tree.position(tree.previous(node));
        let played = tree.played(node);
        let after = played.map_or(before, |played| before.after(played));
        let spelt = played.map(|played| before.move_string(played, Spelling::HUMAN)).unwrap_or_default();
        Node {
            previous: tree.previous(node).index(),
            next: tree.next(node).map(NodeId::index),
            variations: tree.variations(node).map(|variation| variation.first.index()).collect(),
            replaces: tree.replaces(node).map(NodeId::index),
            ply: tree.ply(node),
            numbering: tree.start().numbering(),
            side: played.and_then(|_| before.mover()),
            follows_pass: played.is_some() && before.must_pass(),
            text: spelt + &glyphs_text(tree.notes(node)),
            comment: self.comment(node),
            readings: self.readings(node).unwrap_or_default(),
            measure: after.measure(),
        }
    }

    /// Joins the comments on a move, with those that open its variation first.
    fn comment(&self, node: NodeId) -> String {
        let notes = self.tree.introduction(node).iter().chain(self.tree.notes(node));
        let mut joined = String::new();
        for text in notes.filter_map(Note::text) {
            if !joined.is_empty() {
                joined.push(' ');
            }
            joined += text;
        }
        joined
    }

    /// Only a move of the main line that has some note has readings.
    fn readings(&self, node: NodeId) -> Option<MoveFacts> {
        if self.tree.replaces(node).is_some() || self.tree.notes(node).is_empty() {
            return None;
        }
        self.readings.get(self.tree.ply(node).checked_sub(1)?).copied()
    }

    pub fn scene(&self, step: usize) -> BoardView {
        let node = NodeId::from_index(step);
        let before = self.tree.position(self.tree.previous(node));
        let (position, board) = match self.tree.played(node) {
            Some(played) => (before.after(played), before.board_after(played)),
            None => (before, before.board()),
        };
        BoardView {
            board,
            state: state_text(&position),
            choices: position.choices(),
            targets: position.targets(),
            has_many_moves: with_game!(self.game(), G => G::HAS_MANY_MOVES),
        }
    }

    pub fn position_string(&self, step: usize) -> String {
        self.tree.position(NodeId::from_index(step)).position_string()
    }
}

/// Says whose move it is, or how the game has ended.
fn state_text(position: &AnyPosition) -> String {
    match (position.ending(), position.mover()) {
        (Ending::UNFINISHED, None) => String::new(),
        (Ending::UNFINISHED, Some(side)) if position.must_pass() => {
            format!("{} must pass, {} to move", side.other().title(), side.title())
        }
        (Ending::UNFINISHED, Some(side)) => format!("{} to move", side.title()),
        (ending, _) => ending.phrase().to_owned(),
    }
}

/// Returns the signs of a move's glyphs. A glyph before a variation's first move counts for the move that it replaces.
fn glyphs_text(notes: &[Note]) -> String {
    let sign = |note: &Note| match note {
        Note::Glyph(glyph) => glyph_text(*glyph),
        Note::Variation(variation) => glyphs_text(&variation.introduction),
        Note::Comment(_) | Note::Unplayed(_) => String::new(),
    };
    notes.iter().map(sign).collect()
}

fn glyph_text(glyph: u8) -> String {
    match glyph {
        1..=6 => ["!", "?", "!!", "??", "!?", "?!"][usize::from(glyph - 1)].to_owned(),
        10 => " =".to_owned(),
        14..=19 => [" +=", " =+", " +/-", " -/+", " +-", " -+"][usize::from(glyph - 14)].to_owned(),
        _ => format!(" ${glyph}"),
    }
}
