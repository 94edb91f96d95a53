//! A game's result, settled from its tags and from the terminator that closes its moves.

use crate::formats::syntax::movetext::len_before_closing_comments;
use crate::formats::syntax::result::{WrittenResult, WrittenWinner, forfeit};
use crate::model::{Code, ParsedRecord, RecordedResult, Score, Span, Winner, tag};
use crate::text::decode;

/// Returns the result of a Result tag, if it is spelt as a forfeit.
#[inline]
pub fn tagged_forfeit(source: &[u8], tagged: Option<WrittenResult>) -> Option<WrittenResult> {
    tagged.filter(|tagged| forfeit(&source[tagged.span.range()]).is_some())
}

/// Returns the last word of the movetext, if it is a forfeit that stands alone or that the Result tag
/// gives too. If that tag is a forfeit, comments may follow the word.
#[inline]
pub fn closing_forfeit(
    source: &[u8],
    movetext_start: usize,
    tagged_forfeit: Option<WrittenResult>,
) -> Option<WrittenResult> {
    let mut movetext = source[movetext_start..].trim_ascii_end();
    if tagged_forfeit.is_some() {
        movetext = &movetext[..len_before_closing_comments(movetext)];
    }
    let last_word = movetext.rsplit(u8::is_ascii_whitespace).next()?;
    let result = forfeit(last_word)?;
    let stands_alone = last_word.len() == movetext.len();
    let is_tagged = tagged_forfeit.is_some_and(|tagged| &source[tagged.span.range()] == last_word);
    (stands_alone || is_tagged).then_some(WrittenResult { result, span: Span::of(last_word, source) })
}

/// Adds a Termination tag for a forfeit, unless the game has one.
#[cold]
pub fn add_termination(source: &[u8], forfeit: WrittenResult, record: &mut ParsedRecord) {
    if record.view(source).tag(tag::TERMINATION).is_none() {
        record.store_tag(tag::TERMINATION, "forfeit", forfeit.span);
    }
}

/// Sets the recorded result from the Result tag and the terminator. Where they differ, the tag counts,
/// unless only the terminator is a score.
pub fn settle(
    source: &[u8],
    tagged: Option<WrittenResult>,
    terminator: Option<WrittenResult>,
    record: &mut ParsedRecord,
) {
    let Some(terminator) = terminator else {
        settle_without_terminator(source, tagged, record);
        return;
    };
    let mut settled = terminator;
    if let Some(tagged) = tagged {
        if contradict(tagged.result, terminator.result) {
            report_mismatch(source, tagged.span, terminator.span, record);
        }
        if is_score(tagged.result) || !is_score(terminator.result) {
            settled = tagged;
        }
    }
    record.set_result(settled.result, settled.span);
}

fn settle_without_terminator(source: &[u8], tagged: Option<WrittenResult>, record: &mut ParsedRecord) {
    let len = source.trim_ascii_end().len();
    let end = Span::new(len, len);
    // Some Othello archives never write a terminator. Their tag is a score.
    if tagged.is_some_and(|tagged| is_score(tagged.result)) {
        record.open_end = Some(end);
    } else {
        record.fault(Code::MissingResult, "the game does not end in a result", end);
    }
    if let Some(tagged) = tagged {
        record.set_result(tagged.result, tagged.span);
    }
}

/// Says whether the tag and the terminator disagree. A score is compared only with another score,
/// and `*` is the standard's only terminator for a double forfeit or a half point to one side.
#[inline]
fn contradict(tagged: RecordedResult, terminator: RecordedResult) -> bool {
    if tagged == terminator {
        return false;
    }
    match (tagged, terminator) {
        (RecordedResult::Winner(Winner::None) | RecordedResult::HalfPoint(_), RecordedResult::Nothing) => {
            false
        }
        _ => is_score(tagged) == is_score(terminator),
    }
}

#[cold]
fn report_mismatch(source: &[u8], tag_span: Span, terminator_span: Span, record: &mut ParsedRecord) {
    let tagged = decode(&source[tag_span.range()]);
    let terminator = decode(&source[terminator_span.range()]);
    let message = format!("the moves end in {terminator}, but the Result tag, which counts, is {tagged}");
    record.fault(Code::ResultMismatch, message, terminator_span);
}

#[inline]
fn is_score(result: RecordedResult) -> bool {
    matches!(result, RecordedResult::Score(Score::Discs { .. }))
}

/// Lets the Winner tag stand in for a result that is missing, or that is `1-0` or `0-1`. Othello programs
/// use those for either side.
#[inline]
pub fn use_winner_tag(tagged: WrittenWinner, record: &mut ParsedRecord) {
    if matches!(record.result, RecordedResult::Nothing | RecordedResult::Point(_)) {
        record.set_result(RecordedResult::Winner(tagged.winner), tagged.span);
    }
}
