//! The full replay of a record: every kind of token, variations, and the reason for a refusal.

use super::item::{Annotation, Comment, Item};
use super::move_text::{MoveText, moves_in_token};
use super::numbering::{NumberChecker, move_number};
use super::stepper::{Match, Stepper};
use super::written_number::WrittenMoveNumber;
use crate::games::{Game, Line, Marks, Played, Spelling};
use crate::model::limits::NESTING;
use crate::model::{Code, Fault, Faults, Leniency, Span, Strictness, Token, TokenKind, View};
use crate::text::decode;

/// The move at which the main line stopped. The reason is worked out only once the game is certain.
#[derive(Clone, Copy, Debug)]
pub struct RefusedMove {
    token: Token,
    offset: usize,
}

impl RefusedMove {
    /// Says why the move cannot be played at the end of `line`.
    pub fn explain<G: Game>(self, view: View, line: &Line<G>) -> Fault {
        let written = MoveText::at::<G>(view, self.token, self.offset);
        let stepper = Stepper::<G>::new(line.end, Leniency::Exact);
        let fault = written.explain(view, &stepper, Some(line.moves.len()));
        fault.at(written.span(view)).on_ply(line.moves.len() + 1)
    }
}

/// Plays a record from the start of `line`, and returns the move at which its main line stopped, if it did.
pub fn replay_in_full<G: Game>(
    view: View,
    strictness: Strictness,
    line: &mut Line<G>,
    annotations: &mut Vec<(usize, Annotation<G::Move>)>,
    faults: &mut Faults,
) -> Option<RefusedMove> {
    let current = LineInPlay {
        stepper: Stepper::new(line.start, view.parsed.leniency),
        plies: 0,
        before_last_move: None,
        last_move: None,
        after_last_move: line.start,
    };
    let mut replay = FullReplay {
        view,
        strictness,
        line,
        annotations,
        faults,
        current,
        variations: Vec::new(),
        abandoned_depth: 0,
        numbers: NumberChecker::default(),
        refused: None,
    };
    let mut tokens = view.parsed.tokens.iter();
    while let Some(&token) = tokens.next() {
        replay.take(token, tokens.as_slice());
        if replay.refused.is_some() || replay.faults.error.is_some() {
            break;
        }
    }
    replay.finish();
    replay.refused
}

/// The main line or a variation, as far as it has been played.
#[derive(Clone)]
struct LineInPlay<G: Game> {
    stepper: Stepper<G>,
    /// The number of moves from the start of the record to here, along this line.
    plies: usize,
    /// A variation that opened now would begin from this position. A line with no move yet has none.
    before_last_move: Option<G::Position>,
    last_move: Option<G::Move>,
    /// The position after the last move, before any written pass.
    after_last_move: G::Position,
}

struct OpenVariation<G: Game> {
    /// This line resumes when the variation closes.
    parent: LineInPlay<G>,
    /// The place in the source of the token that opened the variation.
    opening: Span,
    /// The index of the variation's [`Item::Open`] among the annotations.
    first_annotation: usize,
}

struct FullReplay<'a, G: Game> {
    view: View<'a>,
    strictness: Strictness,
    line: &'a mut Line<G>,
    annotations: &'a mut Vec<(usize, Annotation<G::Move>)>,
    faults: &'a mut Faults,
    current: LineInPlay<G>,
    /// The variations that are open, innermost last. Those inside an abandoned one are not among them.
    variations: Vec<OpenVariation<G>>,
    /// A variation that cannot be played is abandoned, and the rest of it is kept as text.
    /// This is 1 in such a variation, more in the variations inside it, and 0 elsewhere.
    abandoned_depth: usize,
    numbers: NumberChecker,
    refused: Option<RefusedMove>,
}

impl<G: Game> FullReplay<'_, G> {
    fn is_on_main_line(&self) -> bool {
        self.variations.is_empty()
    }

    /// Counts the variations that are open. An abandoned one is both in the list and in its own depth.
    fn nesting(&self) -> usize {
        self.variations.len() + self.abandoned_depth.saturating_sub(1)
    }

    /// Takes one token. `later` are those after it.
    fn take(&mut self, token: Token, later: &[Token]) {
        match token.kind {
            TokenKind::Open if self.nesting() >= NESTING => {
                let message = format!("variations are nested past the limit of {NESTING}");
                self.fault_at(Code::LimitExceeded.because(message), &token);
            }
            TokenKind::Close if self.abandoned_depth > 1 => self.keep_as_text(token),
            TokenKind::Close => self.close_variation(&token),
            _ if self.abandoned_depth > 0 => self.keep_as_text(token),
            TokenKind::Moves | TokenKind::MoveBy(_) => self.play(token),
            TokenKind::Open => self.open_variation(&token, later),
            TokenKind::Number => self.check_number(&token),
            TokenKind::Points => self.check_points(&token),
            TokenKind::Comment => self.annotate(Item::Comment(Comment::Text(token.text))),
            TokenKind::Glyph(glyph) => self.annotate(Item::Glyph(glyph)),
            TokenKind::LooseGlyph(glyph) => self.add_loose_glyph(glyph, &token),
        }
    }

    /// Sets the end of the main line, and reports a variation that is still open.
    fn finish(&mut self) {
        let Some(outermost) = self.variations.first() else {
            self.line.end = self.current.stepper.position;
            return;
        };
        self.line.end = outermost.parent.stepper.position;
        // After an error in parsing, the token that closes the variation may just not have been reached.
        if self.view.parsed.faults.error.is_none() {
            let fault = Code::UnclosedVariation.because("this variation is never closed");
            self.faults.push(fault.at(outermost.opening));
        }
    }

    /// Plays the moves of a token, up to the first that cannot be played.
    fn play(&mut self, token: Token) {
        for written in moves_in_token::<G>(self.view, token) {
            let before = self.current.stepper.position;
            let Some((step, how)) = self.current.stepper.step(written.text, token.kind) else {
                self.refuse(written);
                return;
            };
            match step {
                Played::Move(played) => {
                    if how == Match::Guessed {
                        self.warn_of_guess(&before, played, written);
                    }
                    if self.strictness == Strictness::Strict {
                        self.check_marks(&before, played, written);
                    }
                    self.add_move(played);
                }
                Played::Setup => {
                    self.line.start = self.current.stepper.position;
                    self.current.after_last_move = self.current.stepper.position;
                }
                Played::Pass => self.numbers.passes += usize::from(self.is_on_main_line()),
            }
        }
    }

    fn warn_of_guess(&mut self, before: &G::Position, played: G::Move, written: MoveText) {
        let meant = G::move_string(before, played, Spelling::HUMAN);
        let message = format!("{} is read as {meant}, the only move that fits", decode(written.text));
        self.warn(Code::GuessedMove.because(message), written.span(self.view));
    }

    fn check_marks(&mut self, before: &G::Position, played: G::Move, written: MoveText) {
        if let Marks::Missing(complaint) | Marks::False(complaint) = G::marks(before, played, written.text) {
            let message = format!("{} {complaint}", decode(written.text));
            self.warn(Code::WrongMark.because(message), written.span(self.view));
        }
    }

    /// Adds to the current line the move that its stepper has just played.
    fn add_move(&mut self, played: G::Move) {
        self.current.plies += 1;
        self.current.before_last_move = Some(self.current.after_last_move);
        self.current.last_move = Some(played);
        self.current.after_last_move = self.current.stepper.position;
        if self.is_on_main_line() {
            self.line.moves.push(played);
        } else {
            self.annotate(Item::Move(played));
        }
    }

    /// Ends the current line at a move that cannot be played.
    fn refuse(&mut self, written: MoveText) {
        if self.is_on_main_line() {
            self.refused = Some(RefusedMove { token: written.token, offset: written.offset });
        } else {
            self.abandon_variation(written);
        }
    }

    fn abandon_variation(&mut self, written: MoveText) {
        let reason = written.explain(self.view, &self.current.stepper, None).message;
        let warning = Code::BadVariation.because(format!("a variation stops here: {reason}"));
        self.warn(warning, written.span(self.view));
        self.abandoned_depth = 1;
        let rest_of_token = written.token.text.slice(written.offset, written.token.text.len());
        let at = written.span(self.view).start() as u32;
        self.keep_as_text(Token { text: rest_of_token, at, ..written.token });
    }

    /// Takes a token of an abandoned variation.
    fn keep_as_text(&mut self, token: Token) {
        match token.kind {
            TokenKind::Open => self.abandoned_depth += 1,
            TokenKind::Close => self.abandoned_depth -= 1,
            // The text of a move brings its number with it.
            TokenKind::Number => return,
            _ => {}
        }
        self.annotate(Item::Comment(Comment::Unplayed(token)));
    }

    fn open_variation(&mut self, token: &Token, later: &[Token]) {
        self.variations.push(OpenVariation {
            parent: self.current.clone(),
            opening: self.view.span(token),
            first_annotation: self.annotations.len(),
        });
        self.annotate(Item::Open);
        if let Some(last_move) = self.current.last_move
            && self.goes_on_from_last_move(later)
        {
            self.repeat_last_move(last_move, token);
        } else if let Some(start) = self.current.before_last_move.take() {
            self.current.plies -= 1;
            self.current.last_move = None;
            self.current.stepper.position = start;
            self.current.after_last_move = start;
        } else {
            self.fault_at(
                Code::BadVariation.because("this variation has no move before it to replace"),
                token,
            );
            self.abandoned_depth = 1;
        }
    }

    /// Says whether the line that these tokens begin has the number of the next move, and opens with a legal one.
    fn goes_on_from_last_move(&self, tokens: &[Token]) -> bool {
        let is_annotation = |token: &&Token| {
            matches!(
                token.kind,
                TokenKind::Comment | TokenKind::Glyph(_) | TokenKind::LooseGlyph(_) | TokenKind::Number
            )
        };
        let Some(first) = tokens.iter().find(|token| !is_annotation(token)) else { return false };
        let Some(number) = WrittenMoveNumber::before(self.view, first) else { return false };
        let mut stepper = self.current.stepper;
        first.kind == TokenKind::Moves
            && number.numbering() == G::numbering(&stepper.position)
            && stepper.step(self.view.bytes(first.text), first.kind).is_some()
    }

    /// Begins a variation with the move that it follows. A variation always replaces a move, so this is how a
    /// line goes on from one.
    #[cold]
    fn repeat_last_move(&mut self, last_move: G::Move, opening: &Token) {
        self.annotate(Item::Move(last_move));
        if self.strictness == Strictness::Strict {
            let message = "this variation goes on from the move before it, which it should replace";
            self.warn_of_last_move(Code::BadVariation.because(message), self.view.span(opening));
        }
    }

    fn close_variation(&mut self, token: &Token) {
        let Some(variation) = self.variations.pop() else {
            self.fault_at(Code::Syntax.because("this closes a variation, but none is open"), token);
            return;
        };
        let has_moves = self.current.before_last_move.is_some();
        if has_moves {
            self.annotate(Item::Close);
        } else {
            // Other programs refuse a variation with no move, so only its comments are kept.
            self.annotations.remove(variation.first_annotation);
            // An abandoned variation has its warning already.
            if self.abandoned_depth == 0 {
                self.faults
                    .push(Code::BadVariation.because("this variation has no move").at(variation.opening));
            }
        }
        self.current = variation.parent;
        self.abandoned_depth = 0;
    }

    fn check_number(&mut self, token: &Token) {
        let number = move_number(self.view.bytes(token.text));
        if let Some(due) = self.correct_number(number) {
            let written = self.view.string(token.text);
            let warning = Code::MoveNumber.because(format!("this is numbered {written}, but {due} is due"));
            self.warn(warning, self.view.span(token));
        }
    }

    /// Returns the number that is due here, if `number` is wrong.
    fn correct_number(&mut self, number: u32) -> Option<i64> {
        if let Some(due) = G::move_number(&self.current.stepper.position) {
            return (due != number).then_some(due.into());
        }
        if !self.is_on_main_line() {
            return None;
        }
        if self.numbers.is_at_start() && self.line.has_usual_start() {
            self.numbers.count_from_one();
        }
        self.numbers.check(number, self.line.moves.len())
    }

    fn add_loose_glyph(&mut self, glyph: u8, token: &Token) {
        const DOUBT: &str = "this is read as a mark on the move before it; if it stands for an illegible move, that move is missing";
        self.annotate(Item::Glyph(glyph));
        if !G::HAS_LOOSE_GLYPHS {
            self.warn(Code::DoubtfulMark.because(DOUBT), self.view.span(token));
        }
    }

    /// Compares the points that are written after a move with those that it scored.
    fn check_points(&mut self, token: &Token) {
        let scored = match self.current.before_last_move {
            Some(before) => G::measure(&self.current.stepper.position) - G::measure(&before),
            None => 0,
        };
        let written = self.view.string(token.text);
        let claimed = if written.is_empty() { "0" } else { &written };
        if claimed.parse() != Ok(scored) {
            let message = format!("this move is given {claimed} points, but scores {scored}");
            self.warn_of_last_move(Code::ResultMismatch.because(message), self.view.span(token));
        }
    }

    fn annotate(&mut self, annotation: Annotation<G::Move>) {
        self.annotations.push((self.line.moves.len(), annotation));
    }

    /// Warns of the next move of the current line.
    fn warn(&mut self, warning: Fault, span: Span) {
        self.warn_of_ply(warning.at(span), self.current.plies + 1);
    }

    fn warn_of_last_move(&mut self, warning: Fault, span: Span) {
        self.warn_of_ply(warning.at(span), self.current.plies);
    }

    /// Warns of the move that has this place in the current line.
    fn warn_of_ply(&mut self, warning: Fault, ply: usize) {
        if self.is_on_main_line() {
            self.faults.push(warning.on_ply(ply));
        } else {
            self.faults.push(warning.on_ply(self.line.moves.len()).on_variation_ply(ply));
        }
    }

    fn fault_at(&mut self, fault: Fault, token: &Token) {
        self.faults.push(fault.at(self.view.span(token)));
    }
}
