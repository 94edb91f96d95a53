//! The cells of a row, or the fields of an object, taken into a record.

use super::field_names::{Field, is_id};
use super::result::stated;
use crate::facts::{Date, unix_time};
use crate::games::{GameKind, Players, is_position, likeness, max_side_score, players};
use crate::model::{Code, Outcome, ParsedRecord, RecordedResult, Score, Span, Text, Winner, tag};
use crate::text::{decode, folded, quoted};

/// A value, as text of the record and as bytes.
#[derive(Clone, Copy)]
pub struct Value<'a> {
    pub text: Text,
    pub bytes: &'a [u8],
    pub span: Span,
}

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

/// The fields of one record that mean something only together.
#[derive(Default)]
pub struct Fields {
    winner: Option<(Winner, Span)>,
    result: Option<(RecordedResult, Span)>,
    /// The result that a status or the two sides' own results give.
    implied: Option<(Winner, Span)>,
    /// The result that the moves end in, or that their own tags give.
    embedded: Option<(RecordedResult, Span)>,
    black: Option<(u8, Span)>,
    white: Option<u8>,
    points: Option<(u64, Span)>,
    clock: [Option<u64>; 2],
    /// Tags to add where no other field has given them.
    defaults: Vec<(&'static str, String, Span)>,
    /// Whether the moves came with tags of their own, so that a position beside them is not their start.
    pub has_whole_game: bool,
}

impl Fields {
    /// Takes any field but the moves. What cannot be understood is kept as a tag.
    pub fn take(
        &mut self,
        field: Field,
        name: &[u8],
        value: Value,
        source: &[u8],
        record: &mut ParsedRecord,
    ) {
        let (word, span) = (value.bytes.trim_ascii(), value.span);
        if word.is_empty() {
            return;
        }
        let given = Some((value.text, span));
        let number = || u64::try_from(whole_number(word)?).ok();
        let discs = || number().filter(|&count| count <= max_side_score().into()).map(|count| count as u8);
        let taken = match field {
            Field::Game => GameKind::from_name(&decode(word)).map(|_| record.game = given),
            Field::Start if self.has_whole_game => {
                if record.start.is_none_or(|(start, _)| record.view(source).bytes(start) != word) {
                    record.store_tag("Position", word, span);
                }
                return;
            }
            Field::Status | Field::ResultOf(_) => {
                let is_draw = DRAWS.iter().any(|draw| draw.as_bytes() == word)
                    && (field == Field::Status || word != b"timeout");
                self.implied = match field {
                    Field::ResultOf(side) if word == b"win" => Some((side.winner(), span)),
                    _ => self.implied.or(is_draw.then_some((Winner::Draw, span))),
                };
                None
            }
            Field::Time => {
                self.defaults
                    .extend(Date::certain(&decode(word)).map(|date| (tag::DATE, date.to_string(), span)));
                None
            }
            Field::ClockBase | Field::ClockIncrement => number()
                .map(|seconds| self.clock[usize::from(field == Field::ClockIncrement)] = Some(seconds)),
            Field::Level(side) => {
                return self.defaults.push((side.title(), format!("Computer level {}", decode(word)), span));
            }
            Field::Tag(tag::DATE) if word.len() > 8 && unix_time(&decode(word)).is_some() => {
                return self.take(Field::Time, b"UnixTime", value, source, record);
            }
            Field::Tag(known @ (tag::WHITE | tag::BLACK)) if is_id(name) => {
                return self.defaults.push((known, decode(word).into_owned(), span));
            }
            Field::Start => {
                GameKind::STANDARD.iter().any(|&game| is_position(game, word)).then(|| record.start = given)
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
            Field::Tag(known) => match record.view(source).known_tag(known) {
                Some(found) if found == decode(word) => return,
                Some(_) => name,
                None => return record.replace_tag(source, known, value.text, span),
            },
            Field::Variant
                if self.has_whole_game
                    && (record.variant.is_some() || matches!(word, b"chess" | b"standard")) =>
            {
                return;
            }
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

    /// Takes the result that the moves have left in the record.
    pub fn take_embedded_result(&mut self, record: &ParsedRecord) {
        self.embedded = Some((record.result, record.result_span))
            .filter(|&(result, _)| result != RecordedResult::Nothing);
    }

    /// Takes a result that counts only if no field gives one.
    pub fn fall_back_on(&mut self, result: RecordedResult, span: Span) {
        if self.winner.is_none() {
            self.result = self.result.or(Some((result, span)));
        }
    }

    /// Sets the recorded result, once the moves are in the record.
    pub fn finish(mut self, source: &[u8], record: &mut ParsedRecord) {
        if let [Some(base), increment] = self.clock {
            self.defaults.push((
                tag::TIME_CONTROL,
                format!("{base}+{}", increment.unwrap_or(0)),
                Span::default(),
            ));
        }
        for (name, value, span) in &self.defaults {
            match record.view(source).known_tag(name) {
                None => {
                    let value = record.store(value);
                    record.replace_tag(source, name, value, *span);
                }
                Some(found)
                    if [tag::WHITE, tag::BLACK].contains(name) && !found.eq_ignore_ascii_case(value) =>
                {
                    record.store_tag(format!("{name}Id"), value, *span)
                }
                Some(_) => {}
            }
        }
        self.winner = self.winner.or(self.implied.filter(|_| self.result.is_none()));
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
        if let (Some((own, _)), Some((embedded, span))) = (result, self.embedded)
            && own.winner().zip(embedded.winner()).is_some_and(|(own, embedded)| own != embedded)
        {
            record.fault(
                Code::ResultMismatch,
                "the result in the moves is not the one given beside them, which counts",
                span,
            );
        }
        result = result.or(self.embedded.filter(|_| self.winner.is_none()));
        if let Some((points, span)) = self.points {
            let view = record.view(source);
            let is_of = |&game: &GameKind| {
                view.words().next().is_some_and(|word| likeness(game, word) > 1)
                    || record.start.is_some_and(|(start, _)| is_position(game, view.bytes(start)))
            };
            if GameKind::STANDARD.iter().filter(|&&game| players(game) == Players::One).any(is_of) {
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
