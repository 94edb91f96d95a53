//! The tree of one game's record. It holds the moves, and replays a few of them for each position that is asked for.

use std::collections::BTreeMap;

use super::heading::{Heading, Participant};
use super::tree::{BoardView, GameTree, Node};
use crate::games::{Game, GameKind, Spelling, with_game};
use crate::model::{Ending, Problem, Readings};
use crate::read::{OwnedRecord, RecordRef};
use crate::replay::{Item, MoveReadings};

/// A position is kept before one move in so many.
const KEPT_EVERY: u32 = 32;

pub fn tree_of(record: &OwnedRecord) -> Box<dyn GameTree> {
    with_game!(record.game(), G => Box::new(TypedTree::of(&record.as_game::<G>())))
}

/// A move, and the steps around it. Nothing leads to the start, so 0 stands for none in `next` and `replaces`.
struct Link<M> {
    played: Option<M>,
    previous: u32,
    next: u32,
    replaces: u32,
    ply: u32,
}

/// What only some steps have.
#[derive(Default)]
struct Notes {
    variations: Vec<usize>,
    glyphs: String,
    comment: String,
    readings: Readings,
}

pub struct TypedTree<G: Game> {
    pub heading: Heading,
    start: G::Position,
    links: Vec<Link<G::Move>>,
    notes: BTreeMap<usize, Notes>,
    /// The position before some of the steps.
    kept: BTreeMap<usize, G::Position>,
    main_line: Vec<usize>,
    fault: Option<Problem>,
}

impl<G: Game> TypedTree<G> {
    pub fn new(start: G::Position) -> TypedTree<G> {
        TypedTree {
            heading: Heading {
                participants: G::PLAYERS
                    .each()
                    .into_iter()
                    .map(|side| Participant { side, ..Participant::default() })
                    .collect(),
                ..Heading::default()
            },
            start,
            links: vec![Link { played: None, previous: 0, next: 0, replaces: 0, ply: 0 }],
            notes: BTreeMap::new(),
            kept: BTreeMap::from([(0, start)]),
            main_line: vec![0],
            fault: None,
        }
    }

    fn of(record: &RecordRef<G>) -> TypedTree<G> {
        let line = &record.replay.line;
        let mut tree = TypedTree::new(line.start);
        tree.links.reserve_exact(line.moves.len());
        tree.main_line.reserve_exact(line.moves.len());
        let tags = record.view.tags().filter(|(_, value)| !crate::model::tag::is_unknown(value)).take(100);
        let tags = tags.map(|(name, value)| (name.into_owned(), value.into_owned())).collect();
        tree.heading =
            Heading { opening: G::opening(line).map(|opening| opening.name), tags, ..Heading::of(record) };
        tree.fault = record.replay.faults.error.clone().map(|error| record.problem(error));
        // The last step, and the steps that open variations replace.
        let (mut last, mut outer) = (0, Vec::new());
        // A comment that opens a variation is held back until its first move.
        let mut waiting: Option<String> = None;
        for (before, item) in record.replay.items(record.view) {
            match item {
                Item::Pass(_) => {}
                Item::Comment(text) => {
                    let comment =
                        waiting.as_mut().unwrap_or_else(|| &mut tree.notes.entry(last).or_default().comment);
                    comment.extend([if comment.is_empty() { "" } else { " " }, &text]);
                }
                Item::Glyph(glyph) => tree.notes.entry(last).or_default().glyphs += &glyph_text(glyph),
                Item::Open => {
                    outer.push(last);
                    waiting = Some(String::new());
                }
                Item::Close => (last, waiting) = (outer.pop().unwrap_or(last), None),
                Item::Move(played) => {
                    let step = tree.add(
                        if waiting.is_some() { tree.links[last].previous as usize } else { last },
                        before,
                        played,
                    );
                    match waiting.take() {
                        Some(comment) => {
                            tree.notes.entry(last).or_default().variations.push(step);
                            tree.notes.entry(step).or_default().comment = comment;
                        }
                        None => tree.links[last].next = step as u32,
                    }
                    tree.links[step].replaces = outer.last().map_or(0, |&replaced| replaced as u32);
                    tree.main_line.extend(outer.is_empty().then_some(step));
                    last = step;
                }
            }
        }
        if !record.replay.annotations.is_empty() {
            for (step, readings) in
                tree.main_line[1..].iter().zip(MoveReadings::of(record.view, record.replay).moves)
            {
                tree.notes.entry(*step).and_modify(|notes| notes.readings = readings);
            }
        }
        tree
    }

    /// Adds a move to the main line.
    pub fn push(&mut self, played: G::Move) {
        let last = self.last_step();
        let step = self.add(last, self.around(last).1, played);
        self.links[last].next = step as u32;
        self.main_line.push(step);
    }

    /// Takes back moves, in a tree with no variations, until `plies` are left.
    pub fn truncate(&mut self, plies: usize) {
        self.links.truncate(plies + 1);
        self.main_line.truncate(plies + 1);
        self.kept.split_off(&(plies + 1));
        self.links[plies].next = 0;
    }

    fn add(&mut self, previous: usize, before: G::Position, played: G::Move) -> usize {
        let (step, ply) = (self.links.len(), self.links[previous].ply + 1);
        self.links.push(Link { played: Some(played), previous: previous as u32, next: 0, replaces: 0, ply });
        if ply.is_multiple_of(KEPT_EVERY) {
            self.kept.insert(step, before);
        }
        step
    }

    /// The positions before and after a step.
    fn around(&self, step: usize) -> (G::Position, G::Position) {
        let link = &self.links[step];
        let before = match link.ply % KEPT_EVERY {
            0 => self.kept[&step],
            _ => self.around(link.previous as usize).1,
        };
        let mut after = before;
        link.played.inspect(|&played| G::play(&mut after, played));
        (before, after)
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
        G::game(&self.start)
    }

    fn heading(&self) -> &Heading {
        &self.heading
    }

    fn steps(&self) -> usize {
        self.links.len()
    }

    fn node(&self, step: usize) -> Node<'_> {
        let (link, notes, (before, after)) = (&self.links[step], self.notes.get(&step), self.around(step));
        let some = |step: u32| (step > 0).then_some(step as usize);
        let text = link.played.map(|played| G::move_string(&before, played, Spelling::HUMAN));
        Node {
            previous: link.previous as usize,
            next: some(link.next),
            variations: notes.map_or(&[], |notes| &notes.variations),
            replaces: some(link.replaces),
            ply: link.ply as usize,
            numbering: G::numbering(&self.start),
            side: G::mover(&before).filter(|_| step > 0),
            follows_pass: step > 0 && G::must_pass(&before),
            text: text.unwrap_or_default() + notes.map_or("", |notes| &notes.glyphs),
            comment: notes.map_or("", |notes| &notes.comment),
            readings: notes.map(|notes| notes.readings).unwrap_or_default(),
            measure: G::measure(&after),
        }
    }

    fn main_line(&self) -> &[usize] {
        &self.main_line
    }

    fn fault(&self) -> Option<&Problem> {
        self.fault.as_ref()
    }

    fn scene(&self, step: usize) -> BoardView {
        let (before, position) = &self.around(step);
        let state = match (G::ending(position), G::mover(position)) {
            (Ending::UNFINISHED, None) => String::new(),
            (Ending::UNFINISHED, Some(side)) if G::must_pass(position) => {
                format!("{} must pass, {} to move", side.other().title(), side.title())
            }
            (Ending::UNFINISHED, Some(side)) => format!("{} to move", side.title()),
            (ending, _) => ending.phrase().to_owned(),
        };
        BoardView {
            board: G::board(position, self.links[step].played.map(|played| (before, played))),
            state,
            choices: G::choices(position),
            targets: G::targets(position),
            has_many_moves: G::HAS_MANY_MOVES,
        }
    }

    fn position_string(&self, step: usize) -> String {
        G::position_string(&self.around(step).1)
    }
}
