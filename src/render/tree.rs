//! A record as a tree of steps that can be shown without knowing its game.

use crate::games::board::{Board, Mark};
use crate::games::{Game, GameKind, Spelling, with_game};
use crate::model::{Ending, Outcome, Problem, Side, tag};
use crate::read::{OwnedRecord, RecordRef};
use crate::replay::Item;

/// The start, or a move. Steps refer to one another by index, and the start is step 0.
#[derive(Clone, Debug, Default)]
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

/// A record's players, event and result. Any part may be empty.
#[derive(Clone, Debug, Default)]
pub struct Heading {
    pub players: String,
    /// The event and the date.
    pub occasion: String,
    pub result: String,
    /// It is looked up only for a record that is shown in full.
    pub opening: Option<&'static str>,
}

impl Heading {
    pub fn of<G: Game>(record: &RecordRef<G>) -> Heading {
        let known = |name: &str| record.view.known_tag(name);
        let players = match G::PLAYERS.sides().map(|sides| sides.map(|side| (side, known(side.title())))) {
            Some([(_, None), (_, None)]) => String::new(),
            Some(named) => named
                .map(|(side, name)| format!("{} ({})", name.unwrap_or("?".into()), side.title()))
                .join(" - "),
            None => known(tag::PLAYER).unwrap_or_default().into_owned(),
        };
        let date = known(tag::DATE).map(|date| date.replace(".??", "").into());
        let occasion = [known(tag::EVENT), date].into_iter().flatten().collect::<Vec<_>>().join(", ");
        let outcome = record.replay.outcome;
        Heading {
            opening: None,
            players,
            occasion,
            result: if outcome == Outcome::default() { String::new() } else { outcome.describe() },
        }
    }

    pub fn parts(&self) -> impl Iterator<Item = &str> {
        [&self.players, &self.occasion, &self.result]
            .into_iter()
            .map(String::as_str)
            .filter(|part| !part.is_empty())
    }
}

/// The board after a step.
pub struct BoardView {
    pub board: Board,
    /// "White to move", "checkmate".
    pub state: String,
    /// The legal moves, in words.
    pub choices: Vec<String>,
    targets: Vec<usize>,
    has_many_moves: bool,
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

pub trait GameTree {
    fn game(&self) -> GameKind;

    fn heading(&self) -> &Heading;

    fn nodes(&self) -> &[Node];

    /// The step after each number of moves of the main line, from none.
    fn main_line(&self) -> &[usize];

    /// The error that stops the main line.
    fn fault(&self) -> Option<&Problem>;

    fn scene(&self, step: usize) -> BoardView;

    fn position_string(&self, step: usize) -> String;

    fn last_step(&self) -> usize {
        self.main_line().last().copied().unwrap_or(0)
    }
}

pub fn tree_of(record: &OwnedRecord) -> Box<dyn GameTree> {
    with_game!(record.game(), G => Box::new(TypedTree::of(&record.as_game::<G>())))
}

/// The [`GameTree`] of one game.
pub struct TypedTree<G: Game> {
    pub heading: Heading,
    nodes: Vec<Node>,
    /// For each step, its move and the position after it.
    positions: Vec<(Option<G::Move>, G::Position)>,
    main_line: Vec<usize>,
    fault: Option<Problem>,
}

impl<G: Game> TypedTree<G> {
    pub fn new(start: G::Position) -> TypedTree<G> {
        let nodes = vec![Node { measure: G::measure(&start), ..Node::default() }];
        TypedTree {
            heading: Heading::default(),
            nodes,
            positions: vec![(None, start)],
            main_line: vec![0],
            fault: None,
        }
    }

    fn of(record: &RecordRef<G>) -> TypedTree<G> {
        let mut tree = TypedTree::new(record.replay.line.start);
        tree.heading = Heading::of(record);
        tree.heading.opening = crate::ops::openings::of(&record.replay.line).map(|opening| opening.name);
        tree.fault = record.replay.faults.error.clone().map(|error| record.problem(error));
        // The last step, and the steps that open variations replace.
        let (mut last, mut outer) = (0, Vec::new());
        // A comment that opens a variation is held back until its first move.
        let mut waiting: Option<String> = None;
        for (_, item) in record.replay.items(record.view) {
            match item {
                Item::Pass(_) => {}
                Item::Comment(text) => {
                    let comment = waiting.as_mut().unwrap_or(&mut tree.nodes[last].comment);
                    comment.extend([if comment.is_empty() { "" } else { " " }, &text]);
                }
                Item::Glyph(glyph) => tree.nodes[last].text += &glyph_text(glyph),
                Item::Open => {
                    outer.push(last);
                    waiting = Some(String::new());
                }
                Item::Close => last = outer.pop().unwrap_or(last),
                Item::Move(played) => {
                    let opening = waiting.take();
                    let step =
                        tree.add(if opening.is_some() { tree.nodes[last].previous } else { last }, played);
                    match opening {
                        Some(comment) => {
                            tree.nodes[last].variations.push(step);
                            tree.nodes[step].comment = comment;
                        }
                        None => tree.nodes[last].next = Some(step),
                    }
                    tree.nodes[step].replaces = outer.last().copied();
                    tree.main_line.extend(outer.is_empty().then_some(step));
                    last = step;
                }
            }
        }
        tree
    }

    /// Adds a move to the main line.
    pub fn push(&mut self, played: G::Move) {
        let last = self.last_step();
        let step = self.add(last, played);
        self.nodes[last].next = Some(step);
        self.main_line.push(step);
    }

    /// Takes back moves, in a tree with no variations, until `plies` are left.
    pub fn truncate(&mut self, plies: usize) {
        self.nodes.truncate(plies + 1);
        self.positions.truncate(plies + 1);
        self.main_line.truncate(plies + 1);
        self.nodes[plies].next = None;
    }

    fn add(&mut self, previous: usize, played: G::Move) -> usize {
        let (before, mut after) = (self.positions[previous].1, self.positions[previous].1);
        G::play(&mut after, played);
        self.positions.push((Some(played), after));
        self.nodes.push(Node {
            previous,
            ply: self.nodes[previous].ply + 1,
            numbering: G::numbering(&self.positions[0].1),
            side: G::mover(&before),
            follows_pass: G::must_pass(&before),
            text: G::move_string(&before, played, Spelling::HUMAN),
            measure: G::measure(&after),
            ..Node::default()
        });
        self.nodes.len() - 1
    }
}

fn glyph_text(glyph: u8) -> String {
    match glyph {
        1..=6 => ["!", "?", "!!", "??", "!?", "?!"][usize::from(glyph - 1)].to_owned(),
        10 => " =".to_owned(),
        14..=19 => [" +=", " =+", " +/-", " -/+", " +-", " -+"][usize::from(glyph - 14)].to_owned(),
        _ => format!(" ${glyph}"),
    }
}

impl<G: Game> GameTree for TypedTree<G> {
    fn game(&self) -> GameKind {
        G::KIND
    }

    fn heading(&self) -> &Heading {
        &self.heading
    }

    fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    fn main_line(&self) -> &[usize] {
        &self.main_line
    }

    fn fault(&self) -> Option<&Problem> {
        self.fault.as_ref()
    }

    fn scene(&self, step: usize) -> BoardView {
        let (played, position) = &self.positions[step];
        let before = &self.positions[self.nodes[step].previous].1;
        let state = match (G::ending(position), G::mover(position)) {
            (Ending::UNFINISHED, None) => String::new(),
            (Ending::UNFINISHED, Some(side)) if G::must_pass(position) => {
                format!("{} must pass, {} to move", side.other().title(), side.title())
            }
            (Ending::UNFINISHED, Some(side)) => format!("{} to move", side.title()),
            (ending, _) => ending.phrase().to_owned(),
        };
        let board = G::board(position, played.map(|played| (before, played)));
        BoardView {
            board,
            state,
            choices: G::choices(position),
            targets: G::targets(position),
            has_many_moves: G::HAS_MANY_MOVES,
        }
    }

    fn position_string(&self, step: usize) -> String {
        G::position_string(&self.positions[step].1)
    }
}
