//! The full replay of a record: every kind of token, variations, and the reason for a refusal.

use super::item::{Annotation, Comment, Item};
use super::move_text::MoveText;
use super::numbering::{Numbering, move_number};
use super::stepper::{Match, Stepper};
use crate::games::{Game, Line, Marks, Spelling, Step};
use crate::model::limits::NESTING;
use crate::model::{Code, Fault, Faults, Leniency, Span, Strictness, Token, TokenKind, View};
use crate::text::decode;

/// Where the main line stopped. The reason is worked out only once the game is certain.
#[derive(Clone, Copy, Debug)]
pub struct Stop {
    token: Token,
    offset: usize,
}

impl Stop {
    pub fn explain<G: Game>(self, view: View, line: &Line<G>) -> Fault {
        let written = MoveText::at::<G>(view, self.token, self.offset);
        let fault =
            written.explain(view, &Stepper::<G>::new(line.end, Leniency::Exact), Some(line.moves.len()));
        fault.at(written.span(view)).on_ply(line.moves.len() + 1)
    }
}

/// A line that is being played.
#[derive(Clone)]
struct Branch<G: Game> {
    stepper: Stepper<G>,
    /// The position after the last move, before any written pass.
    after_last_move: G::Position,
    /// Where a variation that opened now would begin.
    before: Option<G::Position>,
}

/// A line that resumes when the current variation closes.
struct Outer<G: Game> {
    branch: Branch<G>,
    opening: Span,
    /// Where the variation's [`Item::Open`] stands.
    annotation: usize,
}

struct Walk<'a, G: Game> {
    view: View<'a>,
    strictness: Strictness,
    line: &'a mut Line<G>,
    annotations: &'a mut Vec<(usize, Annotation<G::Move>)>,
    faults: &'a mut Faults,
    branch: Branch<G>,
    outer: Vec<Outer<G>>,
    /// The variations opened since one was abandoned, counting that one.
    abandoned: usize,
    numbering: Numbering,
}

/// Plays a record from the start of `line`.
pub fn walk<G: Game>(
    view: View,
    strictness: Strictness,
    line: &mut Line<G>,
    annotations: &mut Vec<(usize, Annotation<G::Move>)>,
    faults: &mut Faults,
) -> Option<Stop> {
    let branch = Branch {
        stepper: Stepper::new(line.start, view.parsed.leniency),
        after_last_move: line.start,
        before: None,
    };
    let mut walk = Walk {
        view,
        strictness,
        line,
        annotations,
        faults,
        branch,
        outer: Vec::new(),
        abandoned: 0,
        numbering: Numbering::default(),
    };
    let mut stop = None;
    for &token in &view.parsed.tokens {
        stop = walk.take(token);
        if stop.is_some() || walk.faults.error.is_some() {
            break;
        }
    }
    if let Some(outermost) = walk.outer.first() {
        walk.branch = outermost.branch.clone();
        if view.parsed.faults.error.is_none() {
            walk.faults.push(
                Code::UnclosedVariation.because("this variation is never closed").at(outermost.opening),
            );
        }
    }
    walk.line.end = walk.branch.stepper.position;
    stop
}

impl<G: Game> Walk<'_, G> {
    fn take(&mut self, token: Token) -> Option<Stop> {
        match token.kind {
            TokenKind::Open if self.outer.len() + self.abandoned.saturating_sub(1) >= NESTING => {
                let message = format!("variations are nested past the limit of {NESTING}");
                self.fault_at(Code::LimitExceeded.because(message), &token);
            }
            TokenKind::Close if self.abandoned <= 1 => self.close(&token),
            _ if self.abandoned > 0 => {
                self.abandoned += usize::from(token.kind == TokenKind::Open);
                self.abandoned -= usize::from(token.kind == TokenKind::Close);
                self.annotate(Item::Comment(Comment::Unplayed(token)));
            }
            TokenKind::Moves | TokenKind::MoveBy(_) => return self.play(token),
            TokenKind::Open => self.open(&token),
            TokenKind::Number => self.check_number(&token),
            TokenKind::Points => self.check_points(&token),
            TokenKind::Comment => self.annotate(Item::Comment(Comment::Text(token.text))),
            TokenKind::Glyph(glyph) => self.annotate(Item::Glyph(glyph)),
            TokenKind::LooseGlyph(glyph) => self.loose_glyph(glyph, &token),
            TokenKind::Close => {}
        }
        None
    }

    fn play(&mut self, token: Token) -> Option<Stop> {
        let mut offset = 0;
        while offset < token.text.len() {
            let written = MoveText::at::<G>(self.view, token, offset);
            let before = self.branch.stepper.position;
            match self.step(written) {
                Some(Step::Move(played)) => self.record(&before, played, written),
                Some(Step::Setup) => {
                    self.line.start = self.branch.stepper.position;
                    self.branch.after_last_move = self.branch.stepper.position;
                }
                Some(Step::Pass) => self.numbering.passes += usize::from(self.outer.is_empty()),
                None if self.outer.is_empty() => return Some(Stop { token, offset }),
                None => return self.abandon(written, offset),
            }
            offset += written.text.len();
        }
        None
    }

    fn step(&mut self, written: MoveText) -> Option<Step<G::Move>> {
        let before = self.branch.stepper.position;
        let (step, how) = self.branch.stepper.step(written.text, written.token.kind)?;
        if let (Step::Move(played), Match::Guessed) = (step, how) {
            let (text, meant) = (decode(written.text), G::move_string(&before, played, Spelling::HUMAN));
            let warning =
                Code::GuessedMove.because(format!("{text} is read as {meant}, the only move that fits"));
            self.warn(warning, written.span(self.view));
        }
        Some(step)
    }

    fn record(&mut self, before: &G::Position, played: G::Move, written: MoveText) {
        if self.strictness == Strictness::Strict
            && let Marks::Missing(what) | Marks::False(what) = G::marks(before, played, written.text)
        {
            let warning = Code::WrongMark.because(format!("{} {what}", decode(written.text)));
            self.warn(warning, written.span(self.view));
        }
        self.branch.before = Some(self.branch.after_last_move);
        self.branch.after_last_move = self.branch.stepper.position;
        if self.outer.is_empty() {
            self.line.moves.push(played);
        } else {
            self.annotate(Item::Move(played));
        }
    }

    /// Ends a variation at a move that cannot be played. The rest of it is kept as text.
    fn abandon(&mut self, written: MoveText, offset: usize) -> Option<Stop> {
        let reason = written.explain(self.view, &self.branch.stepper, None).message;
        let warning = Code::BadVariation.because(format!("a variation stops here: {reason}"));
        self.warn(warning, written.span(self.view));
        let text = written.token.text.slice(offset, written.token.text.len());
        self.annotate(Item::Comment(Comment::Unplayed(Token { text, ..written.token })));
        self.abandoned = 1;
        None
    }

    fn open(&mut self, token: &Token) {
        self.outer.push(Outer {
            branch: self.branch.clone(),
            opening: self.view.span(token),
            annotation: self.annotations.len(),
        });
        self.annotate(Item::Open);
        let before = self.branch.before.take();
        match before {
            Some(position) => {
                (self.branch.stepper.position, self.branch.after_last_move) = (position, position)
            }
            None => {
                self.fault_at(
                    Code::BadVariation.because("this variation has no move before it to replace"),
                    token,
                );
                self.abandoned = 1;
            }
        }
    }

    fn close(&mut self, token: &Token) {
        let Some(outer) = self.outer.pop() else {
            return self.fault_at(Code::Syntax.because("this closes a variation, but none is open"), token);
        };
        if self.branch.before.is_some() {
            self.annotate(Item::Close);
        } else {
            // Other programs refuse a variation with no move, so only its comments are kept.
            self.annotations.remove(outer.annotation);
            if self.abandoned == 0 {
                self.faults.push(Code::BadVariation.because("this variation has no move").at(outer.opening));
            }
        }
        (self.branch, self.abandoned) = (outer.branch, 0);
    }

    fn check_number(&mut self, token: &Token) {
        let number = move_number(self.view.bytes(token.text));
        let due = match G::move_number(&self.branch.stepper.position) {
            Some(due) => (due != number).then_some(due.into()),
            None if self.outer.is_empty() => {
                self.numbering.check(number, self.line.moves.len(), self.line.has_usual_start())
            }
            None => None,
        };
        if let Some(due) = due {
            let written = self.view.string(token.text);
            let warning = Code::MoveNumber.because(format!("this is numbered {written}, but {due} is due"));
            self.warn(warning, self.view.span(token));
        }
    }

    fn loose_glyph(&mut self, glyph: u8, token: &Token) {
        self.annotate(Item::Glyph(glyph));
        if !G::HAS_LOOSE_GLYPHS {
            let message = "this is read as a mark on the move before it; if it stands for an illegible move, that move is missing";
            self.warn(Code::DoubtfulMark.because(message), self.view.span(token));
        }
    }

    fn check_points(&mut self, token: &Token) {
        let made = self
            .branch
            .before
            .map_or(0, |before| G::measure(&self.branch.stepper.position) - G::measure(&before));
        let claimed = self.view.string(token.text);
        let claimed = if claimed.is_empty() { "0" } else { &claimed };
        if claimed.parse() != Ok(made) {
            let warning = Code::ResultMismatch
                .because(format!("this move is given {claimed} points, but scores {made}"));
            self.faults.push(warning.at(self.view.span(token)).on_ply(self.line.moves.len()));
        }
    }

    fn annotate(&mut self, annotation: Annotation<G::Move>) {
        self.annotations.push((self.line.moves.len(), annotation));
    }

    /// Warns of the move that comes next, or of the one that a variation replaces.
    fn warn(&mut self, warning: Fault, span: Span) {
        self.faults.push(warning.at(span).on_ply(self.line.moves.len() + usize::from(self.outer.is_empty())));
    }

    fn fault_at(&mut self, fault: Fault, token: &Token) {
        self.faults.push(fault.at(self.view.span(token)));
    }
}
