//! What the columns of a table and the keys of an object mean.

use super::result::stated;
use crate::games::{GameKind, Players, is_position, likeness, max_side_score, players};
use crate::model::{Code, Outcome, ParsedRecord, RecordedResult, Score, Span, Text, Winner, tag};
use crate::text::{decode, folded, quoted};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Game,
    Moves,
    Start,
    Variant,
    Winner,
    Result,
    BlackScore,
    WhiteScore,
    Score,
    /// A tag of the common vocabulary.
    Tag(&'static str),
    /// A tag that keeps its own name.
    Other,
}

impl Field {
    /// Case, blanks and punctuation in the name do not matter.
    pub fn named(name: &[u8]) -> Field {
        let letters: Vec<u8> =
            name.iter().filter(|byte| byte.is_ascii_alphanumeric()).map(u8::to_ascii_lowercase).collect();
        match &letters[..] {
            b"game" => Field::Game,
            b"moves" | b"gamemoves" | b"movelist" | b"movetext" | b"transcript" | b"kifu" | b"pgn"
            | b"san" | b"uci" | b"an" => Field::Moves,
            b"start" | b"fen" | b"startfen" | b"initialfen" | b"startposition" => Field::Start,
            b"variant" => Field::Variant,
            b"winner" => Field::Winner,
            b"result" => Field::Result,
            b"blackscore" => Field::BlackScore,
            b"whitescore" => Field::WhiteScore,
            b"score" => Field::Score,
            b"white" | b"whiteid" | b"whitename" | b"whiteplayer" | b"whiteusername" => {
                Field::Tag(tag::WHITE)
            }
            b"black" | b"blackid" | b"blackname" | b"blackplayer" | b"blackusername" => {
                Field::Tag(tag::BLACK)
            }
            b"whiteelo" | b"whiterating" => Field::Tag(tag::WHITE_ELO),
            b"blackelo" | b"blackrating" => Field::Tag(tag::BLACK_ELO),
            b"player" => Field::Tag(tag::PLAYER),
            b"date" => Field::Tag(tag::DATE),
            b"event" | b"tournament" => Field::Tag(tag::EVENT),
            b"site" => Field::Tag(tag::SITE),
            b"round" => Field::Tag(tag::ROUND),
            _ => Field::Other,
        }
    }
}

/// A value, as text of the record and as bytes.
#[derive(Clone, Copy)]
pub struct Value<'a> {
    pub text: Text,
    pub bytes: &'a [u8],
    pub span: Span,
}

/// The fields of one record that bear on its result.
#[derive(Default)]
pub struct Fields {
    winner: Option<(Winner, Span)>,
    result: Option<(RecordedResult, Span)>,
    black: Option<(u8, Span)>,
    white: Option<u8>,
    points: Option<(u64, Span)>,
}

impl Fields {
    /// Takes any field but the moves. What cannot be understood is kept as a tag.
    pub fn take(&mut self, field: Field, name: &[u8], value: Value, record: &mut ParsedRecord) {
        let (word, span) = (value.bytes.trim_ascii(), value.span);
        if word.is_empty() {
            return;
        }
        let given = Some((value.text, span));
        let number = || u64::try_from(whole_number(word)?).ok();
        let discs = || number().filter(|&count| count <= max_side_score().into()).map(|count| count as u8);
        let taken = match field {
            Field::Game => GameKind::from_name(&decode(word)).map(|_| record.game = given),
            Field::Start => {
                GameKind::ALL.iter().any(|&game| is_position(game, word)).then(|| record.start = given)
            }
            Field::Winner => winner(word).map(|winner| self.winner = Some((winner, span))),
            Field::Result => stated(word).map(|result| self.result = Some((result, span))),
            Field::BlackScore => discs().map(|count| self.black = Some((count, span))),
            Field::WhiteScore => discs().map(|count| self.white = Some(count)),
            Field::Score => (number().map(|points| self.points = Some((points, span))))
                .or_else(|| stated(word).map(|result| self.result = Some((result, span)))),
            Field::Variant | Field::Moves | Field::Tag(_) | Field::Other => None,
        };
        if taken.is_some() {
            return;
        }
        let name = match field {
            Field::Tag(known) => known.as_bytes(),
            Field::Variant => {
                record.variant = given;
                tag::VARIANT.as_bytes()
            }
            Field::Winner | Field::Result | Field::BlackScore | Field::WhiteScore => {
                record.fault(Code::OddResult, format!("{} is not a result", quoted(word)), span);
                name
            }
            _ => name,
        };
        let name = record.store(name);
        record.push_tag(name, value.text, span);
    }

    /// Takes a result that counts only if no field gives one.
    pub fn fall_back_on(&mut self, result: RecordedResult, span: Span) {
        if self.winner.is_none() {
            self.result = self.result.or(Some((result, span)));
        }
    }

    /// Sets the recorded result, once the moves are in the record.
    pub fn finish(self, source: &[u8], record: &mut ParsedRecord) {
        let discs = self
            .black
            .zip(self.white)
            .map(|((black, span), white)| (RecordedResult::Score(Score::Discs { black, white }), span));
        let mut result = discs.or(self.result.filter(|&(result, _)| result != RecordedResult::Nothing));
        if let Some((winner, span)) = self.winner.filter(|&(winner, _)| winner != Winner::None) {
            let by_score = match result {
                Some((RecordedResult::Score(Score::Discs { black, white }), _)) => {
                    Some(Outcome::of_discs(black, white).winner)
                }
                _ => None,
            };
            if by_score.is_some_and(|by_score| by_score != winner) {
                record.fault(
                    Code::ResultMismatch,
                    "the winner, which counts, is not the one that the score gives",
                    span,
                );
            }
            result =
                result.filter(|_| by_score == Some(winner)).or(Some((RecordedResult::Winner(winner), span)));
        }
        if let Some((points, span)) = self.points {
            let view = record.view(source);
            let is_of = |&game: &GameKind| {
                view.words().next().is_some_and(|word| likeness(game, word) > 1)
                    || record.start.is_some_and(|(start, _)| is_position(game, view.bytes(start)))
            };
            if GameKind::ALL.iter().filter(|&&game| players(game) == Players::One).any(is_of) {
                result = Some((RecordedResult::Score(Score::Points(points)), span));
            } else {
                record.store_tag("Score", points.to_string(), span);
            }
        }
        if let Some((result, span)) = result {
            record.set_result(result, span);
        }
    }
}

/// Reads a name, a letter, or the 1, -1 and 0 of eOthello, where Black is 1.
fn winner(word: &[u8]) -> Option<Winner> {
    Winner::from_name(word).or_else(|| match (word, whole_number(word)) {
        (b"b" | b"B", _) | (_, Some(1)) => Some(Winner::Black),
        (b"w" | b"W", _) | (_, Some(-1)) => Some(Winner::White),
        (b"d" | b"D", _) | (_, Some(0)) => Some(Winner::Draw),
        _ => None,
    })
}

/// A spreadsheet or a data frame may have written a whole number as `39.0` or `3.9E+01`.
fn whole_number(word: &[u8]) -> Option<i128> {
    let text = decode(word);
    let text = folded(&text);
    let rounded =
        || text.parse::<f64>().ok().filter(|number| number.fract() == 0.0).map(|number| number as i128);
    text.parse().ok().or_else(rounded)
}
