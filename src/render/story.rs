//! A record as a tree of steps that can be shown without knowing its game.

use crate::diagnostic::Problem;
use crate::games::board::{Board, Mark};
use crate::games::{Game, GameKind, Spelling, with_game};
use crate::judge::{Judged, Kept};
use crate::record::{Ending, Outcome, Side, tag};
use crate::replay::Remark;

/// The start, or a move. Steps refer to one another by index, and the start is step 0.
#[derive(Clone, Debug, Default)]
pub struct Step {
    pub previous: usize,
    pub next: Option<usize>,
    /// The first step of each variation that replaces this move.
    pub variations: Vec<usize>,
    /// In a variation: the move that the variation replaces.
    pub replaces: Option<usize>,
    pub ply: usize,
    pub side: Option<Side>,
    /// Whether the other side had to pass before it.
    pub follows_pass: bool,
    /// The move with its marks, such as `Nf3!?`.
    pub text: String,
    pub comment: String,
    /// The first player's lead, or the score.
    pub measure: i64,
}

impl Step {
    /// "move 3: Black c3".
    pub fn title(&self) -> String {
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

/// What is said of a record as a whole. Any part may be empty.
#[derive(Clone, Debug, Default)]
pub struct Heading {
    pub players: String,
    /// The event and the date.
    pub occasion: String,
    pub result: String,
}

impl Heading {
    pub fn of<G: Game>(judged: &Judged<G>) -> Heading {
        let known = |name: &str| judged.view.known_tag(name);
        let players = match G::PLAYERS.sides().map(|sides| sides.map(|side| (side, known(side.title())))) {
            Some([(_, None), (_, None)]) => String::new(),
            Some(named) => named
                .map(|(side, name)| format!("{} ({})", name.unwrap_or("?".into()), side.title()))
                .join(" - "),
            None => known(tag::PLAYER).unwrap_or_default().into_owned(),
        };
        let date = known(tag::DATE).map(|date| date.replace(".??", "").into());
        let occasion = [known(tag::EVENT), date].into_iter().flatten().collect::<Vec<_>>().join(", ");
        let outcome = judged.played.outcome;
        Heading {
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
pub struct Scene {
    pub board: Board,
    /// "White to move", "checkmate".
    pub state: String,
    /// The legal moves, in words.
    pub choices: Vec<String>,
    targets: Vec<usize>,
    has_many_moves: bool,
}

impl Scene {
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

pub trait Story {
    fn game(&self) -> GameKind;

    fn heading(&self) -> &Heading;

    fn steps(&self) -> &[Step];

    /// The step after each number of moves of the main line, from none.
    fn main_line(&self) -> &[usize];

    /// The error that stops the main line.
    fn fault(&self) -> Option<&Problem>;

    fn scene(&self, step: usize) -> Scene;

    fn position_string(&self, step: usize) -> String;

    fn last_step(&self) -> usize {
        self.main_line().last().copied().unwrap_or(0)
    }
}

pub fn story_of(record: &Kept) -> Box<dyn Story> {
    with_game!(record.game, G => Box::new(Tale::of(&record.judged::<G>())))
}

/// The [`Story`] of one game.
pub struct Tale<G: Game> {
    pub heading: Heading,
    steps: Vec<Step>,
    /// For each step, its move and the position after it.
    positions: Vec<(Option<G::Move>, G::Position)>,
    main_line: Vec<usize>,
    fault: Option<Problem>,
}

impl<G: Game> Tale<G> {
    pub fn new(start: G::Position) -> Tale<G> {
        let steps = vec![Step { measure: G::measure(&start), ..Step::default() }];
        Tale {
            heading: Heading::default(),
            steps,
            positions: vec![(None, start)],
            main_line: vec![0],
            fault: None,
        }
    }

    fn of(judged: &Judged<G>) -> Tale<G> {
        let mut tale = Tale::new(judged.played.line.start);
        tale.heading = Heading::of(judged);
        tale.fault = judged.played.faults.error.clone().map(|error| judged.place.problem(error));
        // The last step, and the steps that open variations replace.
        let (mut last, mut outer) = (0, Vec::new());
        // A comment that opens a variation waits for its first move.
        let mut waiting: Option<String> = None;
        judged.played.tour(|_, remark| {
            let mut say = |words: &str| {
                let comment = waiting.as_mut().unwrap_or(&mut tale.steps[last].comment);
                *comment += if comment.is_empty() { "" } else { " " };
                *comment += words;
            };
            match remark {
                Remark::Comment(text) => say(&judged.view.string(text)),
                Remark::Unplayed(token) => say(&judged.view.string(token.text)),
                Remark::Glyph(glyph) => tale.steps[last].text += &glyph_text(glyph),
                Remark::Open => {
                    outer.push(last);
                    waiting = Some(String::new());
                }
                Remark::Close => last = outer.pop().unwrap_or(last),
                Remark::Move(played) => {
                    let opening = waiting.take();
                    let step =
                        tale.add(if opening.is_some() { tale.steps[last].previous } else { last }, played);
                    match opening {
                        Some(comment) => {
                            tale.steps[last].variations.push(step);
                            tale.steps[step].comment = comment;
                        }
                        None => tale.steps[last].next = Some(step),
                    }
                    tale.steps[step].replaces = outer.last().copied();
                    tale.main_line.extend(outer.is_empty().then_some(step));
                    last = step;
                }
            }
        });
        tale
    }

    /// Adds a move to the main line.
    pub fn push(&mut self, played: G::Move) {
        let last = self.last_step();
        let step = self.add(last, played);
        self.steps[last].next = Some(step);
        self.main_line.push(step);
    }

    /// Takes back moves, in a tale with no variations, until `plies` are left.
    pub fn truncate(&mut self, plies: usize) {
        self.steps.truncate(plies + 1);
        self.positions.truncate(plies + 1);
        self.main_line.truncate(plies + 1);
        self.steps[plies].next = None;
    }

    fn add(&mut self, previous: usize, played: G::Move) -> usize {
        let (before, mut after) = (self.positions[previous].1, self.positions[previous].1);
        G::play(&mut after, played);
        self.positions.push((Some(played), after));
        self.steps.push(Step {
            previous,
            ply: self.steps[previous].ply + 1,
            side: G::mover(&before),
            follows_pass: G::must_pass(&before),
            text: G::move_string(&before, played, Spelling::HUMAN),
            measure: G::measure(&after),
            ..Step::default()
        });
        self.steps.len() - 1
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

impl<G: Game> Story for Tale<G> {
    fn game(&self) -> GameKind {
        G::KIND
    }

    fn heading(&self) -> &Heading {
        &self.heading
    }

    fn steps(&self) -> &[Step] {
        &self.steps
    }

    fn main_line(&self) -> &[usize] {
        &self.main_line
    }

    fn fault(&self) -> Option<&Problem> {
        self.fault.as_ref()
    }

    fn scene(&self, step: usize) -> Scene {
        let (played, position) = &self.positions[step];
        let before = &self.positions[self.steps[step].previous].1;
        let state = match (G::ending(position), G::mover(position)) {
            (Ending::Unfinished, None) => String::new(),
            (Ending::Unfinished, Some(side)) if G::must_pass(position) => {
                format!("{} must pass, {} to move", side.other().title(), side.title())
            }
            (Ending::Unfinished, Some(side)) => format!("{} to move", side.title()),
            (ending, _) => ending.phrase().to_owned(),
        };
        let board = G::board(position, played.map(|played| (before, played)));
        Scene {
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
