//! Finding where a game was won and lost.

use std::fmt;
use std::num::NonZeroUsize;

use super::error::Error;
use super::moves::Move;
use super::record::Record;
use crate::model::Side;
use crate::ops::analysis::{Analyst, JudgedMove, Replaced, Review, annotate};
use crate::search::othello::MOST_EMPTIES;
use crate::search::{Effort, Judgement, Limit, Settings};

/// Analyses records as `kifu analyze` does. It keeps its engine and its tables from one record to the next.
///
/// Othello and 2048 are searched by kifu. Chess is judged by the [engine](Analyzer::engine) that is given, or else by
/// the record's own evaluations, or else by Stockfish.
///
/// ```
/// use kifu::{Analyzer, Game, Judgement, Record};
///
/// let moves = "1. f3 {[%eval -0.5]} e5 {[%eval -0.6]} 2. g4 {[%eval #-1]} Qh4#";
/// let analysis = Analyzer::new().analyze(&Record::from_moves(Game::Chess, moves)?)?;
/// let decisive = analysis.decisive_move().unwrap();
/// assert_eq!((decisive.ply(), decisive.judgement()), (3, Some(Judgement::Blunder)));
/// # Ok::<(), kifu::Error>(())
/// ```
#[must_use]
pub struct Analyzer {
    settings: Settings,
    threads: NonZeroUsize,
    /// It is made for the first record, and again after a setting has changed.
    analyst: Option<Analyst>,
}

impl Default for Analyzer {
    fn default() -> Analyzer {
        Analyzer { settings: Settings::default(), threads: NonZeroUsize::MIN, analyst: None }
    }
}

impl Analyzer {
    /// Returns an analyzer that searches as far as the command does by default, on one thread.
    pub fn new() -> Analyzer {
        Analyzer::default()
    }

    /// Uses a chess engine that speaks UCI. The command may have arguments, and no shell runs it.
    pub fn engine(self, command: &str) -> Analyzer {
        self.with_settings(|settings| settings.engine = Some(command.to_owned()))
    }

    /// Sets the work that is spent on each position. A [depth](Analyzer::depth) or a number of
    /// [empty squares](Analyzer::empties) overrides it.
    pub fn effort(self, effort: Effort) -> Analyzer {
        self.with_settings(|settings| settings.effort = effort)
    }

    /// Searches this many moves ahead, and at least one.
    pub fn depth(self, depth: u32) -> Analyzer {
        self.with_settings(|settings| settings.limit = Some(Limit::Depth(depth.max(1))))
    }

    /// Solves Othello exactly from this many empty squares on, and from 36 at the most.
    pub fn empties(self, empties: u32) -> Analyzer {
        self.with_settings(|settings| settings.empties = Some(empties.min(MOST_EMPTIES)))
    }

    /// Searches on this many threads. The results are the same for any number.
    pub fn threads(self, threads: NonZeroUsize) -> Analyzer {
        Analyzer { threads, analyst: None, ..self }
    }

    /// Judges each move of a record's main line.
    ///
    /// # Errors
    /// [`Error::Invalid`] if the record is not valid, and [`Error::Engine`] if it needs an engine and that fails.
    pub fn analyze(&mut self, record: &Record) -> Result<Analysis, Error> {
        record.require_valid()?;
        let analyst = self.analyst.get_or_insert_with(|| Analyst::new(&self.settings, self.threads));
        match analyst.analyze(&record.with_annotations()) {
            Ok(review) => Ok(Analysis { record: record.clone(), review }),
            Err(error) => {
                // An engine that has failed is not asked again.
                self.analyst = None;
                Err(Error::Engine(error.to_string()))
            }
        }
    }

    fn with_settings(mut self, change: impl FnOnce(&mut Settings)) -> Analyzer {
        change(&mut self.settings);
        self.analyst = None;
        self
    }
}

impl fmt::Debug for Analyzer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Analyzer").field("threads", &self.threads).finish_non_exhaustive()
    }
}

/// The judgements on one record. [`Analyzer`] has an example.
#[derive(Clone, Debug)]
pub struct Analysis {
    record: Record,
    review: Review,
}

impl Analysis {
    /// Returns each move of the main line, judged.
    pub fn moves(&self) -> impl ExactSizeIterator<Item = AnalyzedMove<'_>> {
        self.review.moves.iter().map(AnalyzedMove)
    }

    /// Returns the move that decided the game, if one did. In 2048 on a 4x4 board, it is the judged slide that
    /// lowered the expected score most.
    pub fn decisive_move(&self) -> Option<AnalyzedMove<'_>> {
        self.review.decisive().map(AnalyzedMove)
    }

    /// Returns a side's accuracy in a game of chess, from 0 to 100, by Lichess's formula.
    /// It is `None` in other games, and for a side none of whose moves has values.
    pub fn accuracy(&self, side: Side) -> Option<f64> {
        self.review.accuracy(side)
    }

    /// Returns the record with the analysis in it, as evaluations, glyphs and variations.
    pub fn annotated(&self) -> Record {
        let mut record = self.record.clone();
        annotate(record.tree_mut(), &self.review, &mut Replaced::default());
        record
    }
}

/// One move of an [`Analysis`].
///
/// A value is the first player's: discs in Othello, centipawns in chess, and in 2048 the chance in percent of lasting
/// the next few moves. It is `None` where a record's own evaluations leave it out. A forced mate has a value beyond
/// any lead, whose size may change between releases; [`AnalyzedMove::mate`] counts its moves.
#[derive(Clone, Copy, Debug)]
pub struct AnalyzedMove<'a>(&'a JudgedMove);

impl AnalyzedMove<'_> {
    /// Returns the move's number in the main line, counting each side's, from 1.
    pub fn ply(self) -> usize {
        self.0.ply
    }

    /// Returns the side that moved. A game for one player has none.
    pub fn side(self) -> Option<Side> {
        self.0.side
    }

    /// Returns the move that was played.
    pub fn played(self) -> Move {
        Move::of(&self.0.position, self.0.played)
    }

    /// Returns the best move, if it is known. In 2048, only its direction is the player's choice.
    pub fn best(self) -> Option<Move> {
        let &best = self.0.best.first()?;
        Some(Move::of(&self.0.position, best))
    }

    /// Returns the value before the move.
    pub fn value_before(self) -> Option<i32> {
        Some(self.0.before?.value)
    }

    /// Returns the value after the move.
    pub fn value_after(self) -> Option<i32> {
        Some(self.0.after?.value)
    }

    /// Returns the final score that good play could expect before the move, in 2048 on a 4x4 board.
    /// There the best move and the judgement go by it.
    pub fn expected_before(self) -> Option<i32> {
        Some(self.0.expected?.before)
    }

    /// Returns that score after the move, and before its new tile.
    pub fn expected_after(self) -> Option<i32> {
        Some(self.0.expected?.after)
    }

    /// Returns the moves until mate after this one, if a mate was found. They are negative if White is mated.
    pub fn mate(self) -> Option<i32> {
        self.0.valuation().mate(self.value_after()?)
    }

    /// Returns the value that the mover gave up. The best move gives up nothing.
    /// In 2048 on a 4x4 board the judgement does not go by this, but by [`AnalyzedMove::expected_after`].
    pub fn loss(self) -> Option<i32> {
        self.0.loss()
    }

    /// Says whether the values and the loss are exact, and not estimates.
    pub fn is_exact(self) -> bool {
        self.0.is_exact()
    }

    /// Returns the judgement, if the move is bad enough for one.
    pub fn judgement(self) -> Option<Judgement> {
        self.0.judgement()
    }
}
