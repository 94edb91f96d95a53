//! A replayed record: its main line, annotations, faults and outcome.

use super::item::{Annotation, Comment, Item};
use super::move_text::span_of_ply;
use super::numbering::move_number;
use super::variations::{self, Stop};
use crate::games::{Game, GameKind, Line, Passes};
use crate::model::limits::WARNINGS_PER_RECORD;
use crate::model::{Code, Ending, Faults, Outcome, Span, Strictness, Text, Token, TokenKind, View};

/// A replayed record. Its buffers are reused from one record to the next.
#[derive(Clone, Debug)]
pub struct Replay<G: Game> {
    pub line: Line<G>,
    /// Everything but the main line. Each has the number of main-line moves before it.
    pub annotations: Vec<(usize, Annotation<G::Move>)>,
    pub faults: Faults,
    pub ending: Ending,
    pub outcome: Outcome,
    /// Known only if the line was replayed in a batch.
    pub(super) passes: Option<Passes>,
    /// The move that could not be played, until it is explained.
    pub(super) stop: Option<Stop>,
}

impl<G: Game> Replay<G> {
    /// Returns an empty replay. Every record that is replayed in it is played as `game`.
    pub fn new(game: GameKind) -> Replay<G> {
        Replay {
            line: Line::from_usual_start(game),
            annotations: Vec::new(),
            faults: Faults::default(),
            ending: Ending::UNFINISHED,
            outcome: Outcome::default(),
            passes: None,
            stop: None,
        }
    }

    #[inline]
    pub fn game(&self) -> GameKind {
        self.line.game()
    }

    /// A line that was made rather than read.
    pub fn of(line: Line<G>) -> Replay<G> {
        let mut replay = Replay::new(line.game());
        replay.line = line;
        replay.settle_by_board();
        replay
    }

    /// Replays and concludes a record, leniently.
    pub fn run(game: GameKind, view: View) -> Replay<G> {
        let mut replay = Replay::new(game);
        replay.replay(view, Strictness::Lenient);
        replay.conclude(view);
        replay
    }

    /// Returns the comments and glyphs that are in no variation, each with the number of moves before it.
    #[inline]
    pub fn main_line_annotations(&self) -> impl Iterator<Item = (usize, Annotation<G::Move>)> {
        let mut depth = 0;
        self.annotations.iter().copied().filter(move |(_, item)| {
            match item {
                Item::Open => depth += 1,
                Item::Close => depth -= 1,
                _ => return depth == 0,
            }
            false
        })
    }

    pub fn settle_by_board(&mut self) {
        self.ending = G::ending(&self.line.end);
        self.outcome = self.board_outcome();
    }

    pub fn board_outcome(&self) -> Outcome {
        G::board_outcome(&self.line.end, self.ending)
    }

    /// The passes of the main line, if they are known without playing it again.
    #[inline]
    pub fn passes(&self) -> Option<Passes> {
        if G::HAS_PASSES { self.passes } else { Some(Passes::NONE) }
    }

    #[inline]
    pub fn is_valid(&self) -> bool {
        self.stop.is_none() && self.faults.error.is_none()
    }

    /// Replays a record as far as it is legal. [`Replay::conclude`] does the rest.
    #[inline]
    pub fn replay(&mut self, view: View, strictness: Strictness) {
        self.clear();
        let Some(start) = self.set_up(view) else { return };
        let is_done = match strictness {
            Strictness::Lenient => self.replay_main_line(view, start, G::play_word),
            Strictness::Strict => self.replay_main_line(view, start, G::play_word_strictly),
        };
        if !is_done {
            self.line.reset(start);
            self.annotations.clear();
            self.stop =
                variations::walk(view, strictness, &mut self.line, &mut self.annotations, &mut self.faults);
        }
        if let Err(fault) = G::check_start(&self.line.start)
            && self.is_valid()
        {
            self.faults.push(fault.at(view.parsed.tokens.first().map_or(Span::default(), |t| view.span(t))));
        }
    }

    /// Takes over a line that [`Shortcuts::replay_batch`] has filled, leaving a spare one in its place.
    #[inline]
    pub fn adopt(&mut self, line: &mut Line<G>, passes: Passes) {
        self.clear();
        self.passes = Some(passes);
        std::mem::swap(&mut self.line, line);
    }

    /// Explains an illegal move, or else settles the result.
    #[inline]
    pub fn conclude(&mut self, view: View) {
        if let Some(stop) = self.stop.take() {
            self.faults.push(stop.explain(view, &self.line));
        }
        if !view.parsed.faults.is_empty() {
            self.faults.include(&view.parsed.faults);
        }
        self.ending = G::ending(&self.line.end);
        if self.faults.error.is_some() {
            return self.outcome = Outcome::default();
        }
        if let Some(end) = view.parsed.open_end.filter(|_| !self.ending.is_finished()) {
            self.faults.push(
                Code::MissingResult
                    .because("the game is unfinished and does not end in a result, so it may be cut short")
                    .at(end),
            );
        }
        let verdict = G::settle(&self.line.end, self.ending, view);
        self.outcome = verdict.outcome;
        if let Some(warning) = verdict.warning {
            self.faults.push(warning.at(view.parsed.result_span));
        }
        let (faults, mut count) = (&mut self.faults, 0);
        G::audit(&self.line, &mut |ply, warning| {
            count += 1;
            let span = if count <= WARNINGS_PER_RECORD { span_of_ply(view, &self.line, ply) } else { None };
            faults.push(warning.at(span.unwrap_or_default()).on_ply(ply));
        });
    }

    #[inline]
    fn clear(&mut self) {
        self.annotations.clear();
        self.faults.clear();
        (self.passes, self.stop) = (None, None);
    }

    #[inline]
    fn set_up(&mut self, view: View) -> Option<G::Position> {
        match (view.parsed.start, view.parsed.variant) {
            (None, None) => Some(G::initial(self.game())),
            (start, variant) => self.set_up_given(view, start, variant),
        }
    }

    fn set_up_given(
        &mut self,
        view: View,
        start: Option<(Text, Span)>,
        variant: Option<(Text, Span)>,
    ) -> Option<G::Position> {
        let [position, name] = [start, variant].map(|given| given.map(|(text, _)| view.string(text)));
        let span_of = |given: Option<(Text, Span)>| given.map_or(Span::default(), |(_, span)| span);
        match G::setup(self.game(), position.as_deref(), name.as_deref()) {
            Ok(setup) => {
                if let Some(warning) = setup.warning {
                    self.faults.push(warning.at(span_of(start)));
                }
                Some(setup.position)
            }
            Err(fault) => {
                let is_variant = G::setup(self.game(), None, name.as_deref()).is_err();
                self.faults.push(fault.at(span_of(if is_variant { variant } else { start })));
                self.line.reset(G::initial(self.game()));
                None
            }
        }
    }

    /// The loop for a legal main line with no variations and nothing to warn of. It returns false for anything else,
    /// which [`variations::walk`] then replays.
    #[inline(never)]
    fn replay_main_line(
        &mut self,
        view: View,
        start: G::Position,
        play_word: impl Fn(&mut Line<G>, &[u8]) -> bool,
    ) -> bool {
        self.line.reset(start);
        for token in &view.parsed.tokens {
            if token.kind == TokenKind::Moves {
                if !play_word(&mut self.line, view.bytes(token.text)) {
                    return false;
                }
            } else if token.kind == TokenKind::Number {
                if G::move_number(&self.line.end) != Some(move_number(view.bytes(token.text))) {
                    return false;
                }
            } else if !self.annotate(token) {
                return false;
            }
        }
        true
    }

    /// Adds a comment or a glyph to the last move, and returns false for any other token.
    /// Inlined, it would make the loop above jump through a table for every move.
    #[inline(never)]
    fn annotate(&mut self, token: &Token) -> bool {
        let annotation = match token.kind {
            TokenKind::Comment => Item::Comment(Comment::Text(token.text)),
            TokenKind::Glyph(glyph) => Item::Glyph(glyph),
            _ => return false,
        };
        self.annotations.push((self.line.moves.len(), annotation));
        true
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::games::{Layout, SpawnOptions, Spelling, TestRng, with_game};
    use crate::model::ParsedRecord;

    /// Replays a random game, with perhaps one byte changed, by both loops.
    fn compare<G: Game>(game: GameKind, seed: u64, (at, byte): (usize, u8)) {
        let (mut line, mut text, mut parsed) =
            (Line::<G>::from_usual_start(game), Vec::new(), ParsedRecord::default());
        let mut rng = TestRng(seed);
        line.reset(G::random_start(game, SpawnOptions::default(), &mut rng));
        while line.moves.len() < 60
            && let Some(played) = G::random_move(&line.end, SpawnOptions::default(), &mut rng)
        {
            line.push(played);
        }
        if !line.has_usual_start() {
            G::write_start(&line, Layout::Joined, &mut text);
        }
        for (before, played) in line.steps() {
            text.push(b' ');
            G::write_move(&before, played, Spelling::HUMAN, &mut text);
        }
        if let Some(changed) = text.get_mut(at) {
            *changed = byte;
        }
        text.split(|&byte| byte == b' ')
            .filter(|word| !word.is_empty())
            .for_each(|word| parsed.push(TokenKind::Moves, Span::of(word, &text)));

        let (mut quick, mut general) = (Replay::<G>::new(game), Replay::<G>::new(game));
        let is_strictly_legal =
            quick.replay_main_line(parsed.view(&text), G::initial(game), G::play_word_strictly);
        let is_legal = quick.replay_main_line(parsed.view(&text), G::initial(game), G::play_word);
        let Replay { line, annotations, faults, .. } = &mut general;
        let stop = variations::walk(parsed.view(&text), Strictness::Strict, line, annotations, faults);
        assert_eq!(is_strictly_legal, stop.is_none() && faults.is_empty(), "{}", text.escape_ascii());
        assert_eq!(is_legal, stop.is_none(), "{}", text.escape_ascii());
        let Line { start, moves, end } = quick.line;
        assert!(!is_legal || (start, &moves, end) == (line.start, &line.moves, line.end));
    }

    proptest! {
        #![proptest_config(crate::seeded::config(600))]

        #[test]
        fn the_main_line_loop_agrees_with_the_stepper(
            game in prop::sample::select(GameKind::ALL),
            seed in any::<u64>(),
            slip in (0..400usize, prop::sample::select(b"abcdx1248=-+NLU ".as_slice())),
        ) {
            with_game!(game, G => compare::<G>(game, seed, slip));
        }
    }
}
