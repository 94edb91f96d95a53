//! The fields that bear on a record's result, and the one result that they settle on.

use super::value::Value;
use crate::formats::syntax::field_names::Field;
use crate::formats::syntax::result::{WrittenResult, WrittenWinner, forfeit, stated};
use crate::games::{GameKind, Players, is_position, likeness, players};
use crate::model::{Code, Outcome, ParsedRecord, RecordedResult, Score, Side, Span, View, Winner, tag};

/// The ways of ending in which, if no winner is named, the game was drawn.
const DRAWS: [&str; 10] = [
    "draw",
    "stalemate",
    "outoftime",
    "timeout",
    "insufficientMaterialClaim",
    "agreed",
    "repetition",
    "insufficient",
    "50move",
    "timevsinsufficient",
];

#[derive(Default)]
pub struct ResultFields {
    winner: Option<WrittenWinner>,
    result: Option<WrittenResult>,
    /// The winner that a status or the two sides' own results give.
    implied_winner: Option<WrittenWinner>,
    /// The result that the moves end in, or that their own tags give.
    embedded: Option<WrittenResult>,
    black_discs: Option<(u8, Span)>,
    white_discs: Option<u8>,
    points: Option<(u64, Span)>,
}

impl ResultFields {
    /// Takes a winner, a result or a score, and says whether its value could be read.
    pub fn try_take(&mut self, field: Field, value: Value) -> bool {
        let span = value.span;
        if field == Field::Winner
            && let Some(winner) = value.winner()
        {
            self.winner = Some(WrittenWinner { winner, span });
        } else if field == Field::BlackScore
            && let Some(discs) = value.discs()
        {
            self.black_discs = Some((discs, span));
        } else if field == Field::WhiteScore
            && let Some(discs) = value.discs()
        {
            self.white_discs = Some(discs);
        } else if field == Field::Score
            && let Some(points) = value.count()
        {
            self.points = Some((points, span));
        } else if matches!(field, Field::Result | Field::Score)
            && let Some(result) = stated(value.word())
        {
            self.result = Some(WrittenResult { result, span });
        } else {
            return false;
        }
        true
    }

    /// Takes the way in which the game ended, which may imply a draw.
    pub fn take_status(&mut self, status: Value) {
        if self.implied_winner.is_none() && DRAWS.iter().any(|draw| draw.as_bytes() == status.word()) {
            self.implied_winner = Some(WrittenWinner { winner: Winner::Draw, span: status.span });
        }
    }

    /// Takes the way in which the game ended for one side.
    pub fn take_result_of(&mut self, side: Side, ending: Value) {
        match ending.word() {
            b"win" => self.implied_winner = Some(WrittenWinner { winner: side.winner(), span: ending.span }),
            // Said of one side, this is a loss on time.
            b"timeout" => {}
            _ => self.take_status(ending),
        }
    }

    pub fn take_embedded(&mut self, embedded: WrittenResult) {
        self.embedded = if embedded.result == RecordedResult::Nothing { None } else { Some(embedded) };
    }

    /// Takes a result that counts only if no field gives one.
    pub fn fall_back_on(&mut self, fallback: WrittenResult) {
        // A half point has no winner, so a field that names none agrees with it.
        let is_half_point = matches!(fallback.result, RecordedResult::HalfPoint(_));
        let is_open = self.winner.is_none_or(|named| is_half_point && named.winner == Winner::None);
        if is_open && self.result.is_none() {
            self.result = Some(fallback);
        }
    }

    /// Sets the record's result, and warns where the fields contradict each other or the moves.
    pub fn settle(mut self, source: &[u8], record: &mut ParsedRecord) {
        if self.winner.is_none() && self.result.is_none() {
            self.winner = self.implied_winner;
        }
        let mut settled = self.score_or_result();
        if let Some(named) = self.winner
            && named.winner != Winner::None
        {
            settled = Some(result_with_winner(settled, named, record));
        }
        match (settled, self.embedded) {
            (Some(own), Some(embedded)) => check_embedded(own, embedded, record),
            (None, embedded) if self.winner.is_none() => settled = embedded,
            _ => {}
        }
        if let Some((points, span)) = self.points {
            if is_for_one_player(record.view(source)) {
                settled = Some(WrittenResult { result: RecordedResult::Score(Score::Points(points)), span });
            } else {
                record.store_tag("Score", points.to_string(), span);
            }
        }
        if let Some(settled) = settled {
            record.set_result(settled.result, settled.span);
        }
        // No outcome would bring back a `*` or a forfeit, so its text is kept as a tag.
        if let Some(own) = self.result
            && let Some(text) = source.get(own.span.range())
            && (text == b"*" || forfeit(text).is_some())
            && record.view(source).tag(tag::RESULT).is_none()
        {
            record.store_tag(tag::RESULT, text, own.span);
        }
    }

    /// Returns the score if both sides' discs are given, and otherwise any result that is known.
    fn score_or_result(&self) -> Option<WrittenResult> {
        if let Some((black, span)) = self.black_discs
            && let Some(white) = self.white_discs
        {
            return Some(WrittenResult {
                result: RecordedResult::Score(Score::Discs { black, white }),
                span,
            });
        }
        self.result.filter(|written| written.result != RecordedResult::Nothing)
    }
}

/// Returns the result of a game whose winner is named. Of the other results, only a score that agrees is kept.
fn result_with_winner(
    other: Option<WrittenResult>,
    named: WrittenWinner,
    record: &mut ParsedRecord,
) -> WrittenResult {
    if let Some(score) = other
        && let RecordedResult::Score(Score::Discs { black, white }) = score.result
    {
        if Outcome::of_discs(black, white).winner == named.winner {
            return score;
        }
        let message = "the winner, which counts, is not the one that the score gives";
        record.fault(Code::ResultMismatch, message, named.span);
    }
    WrittenResult { result: RecordedResult::Winner(named.winner), span: named.span }
}

/// Warns if the moves give another winner than the fields do.
fn check_embedded(own: WrittenResult, embedded: WrittenResult, record: &mut ParsedRecord) {
    if let Some(own_winner) = own.result.winner()
        && let Some(embedded_winner) = embedded.result.winner()
        && own_winner != embedded_winner
    {
        let message = "the result in the moves is not the one given beside them, which counts";
        record.fault(Code::ResultMismatch, message, embedded.span);
    }
}

/// Says whether a record's first moves, or its start, plainly belong to a game for one player.
fn is_for_one_player(view: View) -> bool {
    let is_record_of = |game: GameKind| {
        // A likeness of 1 is that of a move which another game spells alike.
        let has_its_moves = view.words().next().is_some_and(|word| likeness(game, word) > 1);
        has_its_moves || view.parsed.start.is_some_and(|(start, _)| is_position(game, view.bytes(start)))
    };
    GameKind::STANDARD.iter().any(|&game| players(game) == Players::One && is_record_of(game))
}
