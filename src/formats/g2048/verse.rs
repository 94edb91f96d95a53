//! 2048verse replays: `4x4-1_`, then three characters for each event.

use nom::bytes::complete::tag;
use nom::character::complete::{alphanumeric1, u8 as number};
use nom::{IResult, Parser};

use crate::facts::Seconds;
use crate::formats::syntax::by_line::{ByLine, any_line};
use crate::formats::{Confidence, Format, Sample};
use crate::games::GameKind;
use crate::model::{Code, ParseOptions, ParsedRecord, Span, TokenKind};
use crate::text::{decode, trim};

pub static FORMAT: Format = Format {
    extension: Some("vrs"),
    has_own_encoding: true,
    ..Format::text("verse", &[GameKind::G2048], sniff, |_| Ok(Box::new(ByLine { is_record, parse })))
};

/// A replay in the site's older form opens with this. It is recognised only in order to be refused.
const OLD_FORM: &[u8] = b"replay_";
/// The mode of an ordinary game, which needs no tag.
const USUAL_MODE: &[u8] = b"1";

const DIGITS_PER_EVENT: usize = 3;
const BITS_PER_DIGIT: u32 = 7;
/// The first events place the start tiles, and have no slide.
const START_TILES: usize = 2;

fn sniff(sample: &Sample) -> Confidence {
    Confidence::Sure.when(any_line(sample, is_record))
}

fn is_record(line: &[u8]) -> bool {
    header(line).is_ok() || is_old_form(line)
}

/// Says whether a line is a replay in the older form, and not a sentence or a file name that opens alike.
fn is_old_form(line: &[u8]) -> bool {
    const LOOKED_AT: usize = 40;
    line.starts_with(OLD_FORM) && !line.iter().take(LOOKED_AT).any(|byte| b" .".contains(byte))
}

struct ReplayHeader<'a> {
    rows: u8,
    columns: u8,
    mode: &'a [u8],
}

fn header(text: &[u8]) -> IResult<&[u8], ReplayHeader<'_>, ()> {
    let fields = (number, tag("x"), number, tag("-"), alphanumeric1, tag("_"));
    fields.map(|(rows, _, columns, _, mode, _)| ReplayHeader { rows, columns, mode }).parse(text)
}

/// Returns the value of a character as a digit in base 128.
fn digit(character: char) -> Option<u32> {
    let after = |first: char| character as u32 - first as u32;
    match character {
        '0'..='9' => Some(after('0')),
        'a'..='z' => Some(10 + after('a')),
        'A'..='Z' => Some(36 + after('A')),
        'À'..='ÿ' => Some(62 + after('À')),
        '¤' => Some(126),
        '¾' => Some(127),
        _ => None,
    }
}

/// The 21 bits of an event. From the lowest up, they hold the direction, the new tile, its square and the time.
#[derive(Clone, Copy)]
struct PackedEvent(u32);

impl PackedEvent {
    fn field(self, first_bit: u32, bits: u32) -> u8 {
        let mask = (1 << bits) - 1;
        ((self.0 >> first_bit) & mask) as u8
    }

    fn direction(self) -> u8 {
        b"UDLR"[usize::from(self.field(0, 2))]
    }

    fn tile(self) -> &'static [u8] {
        ["2", "4", "8", "16"][usize::from(self.field(2, 2))].as_bytes()
    }

    fn column(self) -> u8 {
        self.field(4, 3)
    }

    fn row(self) -> u8 {
        self.field(7, 3)
    }

    /// Returns the time that the move took, if it is known.
    ///
    /// The time is a number of steps from the base of one of eight bands. The later bands have longer steps.
    fn milliseconds(self) -> Option<u32> {
        const STEPS: [u32; 8] = [1, 3, 12, 48, 192, 768, 3072, 12288];
        const BASES: [u32; 8] = [0, 256, 1024, 4096, 16384, 65536, 266_734, 1_053_166];
        let band = usize::from(self.field(10, 3));
        let steps = self.field(13, 8);
        let is_unknown = band == BASES.len() - 1 && steps == u8::MAX;
        if is_unknown {
            return None;
        }
        Some(BASES[band] + STEPS[band] * u32::from(steps))
    }

    /// Adds the event as a start tile, such as `b3=2`.
    fn add_as_start_tile(self, span: Span, record: &mut ParsedRecord) {
        let (turn, len) = self.spell();
        record.push_stored(TokenKind::Moves, &turn[1..len], span);
    }

    /// Adds the event as a turn, such as `Lb3=2`, and then its time.
    fn add_as_turn(self, span: Span, options: ParseOptions, record: &mut ParsedRecord) {
        let (turn, len) = self.spell();
        record.push_stored(TokenKind::Moves, &turn[..len], span);
        if options.keeps_annotations()
            && let Some(milliseconds @ 1..) = self.milliseconds()
        {
            let comment = Seconds(f64::from(milliseconds) / 1000.0).elapsed_command();
            record.push_stored(TokenKind::Comment, comment, span);
        }
    }

    /// Spells the event as a turn, and says how many of the bytes that takes. A tile has one digit or two.
    #[inline]
    fn spell(self) -> ([u8; 6], usize) {
        let tile = self.tile();
        let last_digit = tile[tile.len() - 1];
        let turn = [self.direction(), b'a' + self.column(), b'1' + self.row(), b'=', tile[0], last_digit];
        (turn, "Lb3=".len() + tile.len())
    }
}

fn parse(source: &[u8], options: ParseOptions, record: &mut ParsedRecord) {
    let line = trim(source);
    let Ok((events, header)) = header(line) else {
        refuse_header(line, source, record);
        return;
    };
    let events_start = Span::of(events, source).start();
    let header_span = Span::new(Span::of(line, source).start(), events_start);
    if header.mode != USUAL_MODE {
        record.store_tag("Mode", header.mode, header_span);
    }
    record.push_stored(TokenKind::Moves, format!("{}x{}:", header.columns, header.rows), header_span);
    parse_events(events, events_start, options, record);
}

fn refuse_header(line: &[u8], source: &[u8], record: &mut ParsedRecord) {
    let span = Span::of(&line[..line.len().min(OLD_FORM.len())], source);
    if line.starts_with(OLD_FORM) {
        let message = "kifu does not read 2048verse's older form, which begins replay_";
        record.fault(Code::Unsupported, message, span);
    } else {
        record.fault(Code::Syntax, "a replay opens with its size and mode, such as 4x4-1_", span);
    }
}

/// Parses the events, which begin at offset `at` of the source.
fn parse_events(events: &[u8], mut at: usize, options: ParseOptions, record: &mut ParsedRecord) {
    let text = decode(events);
    // Events that are not UTF-8 have one byte for each character, and grow when they are decoded.
    let is_utf8 = text.len() == events.len();
    let mut digit_count = 0;
    let mut bits = 0;
    let mut event_start = at;
    for character in text.chars() {
        let character_start = at;
        at += if is_utf8 { character.len_utf8() } else { 1 };
        let Some(value) = digit(character) else {
            let message = format!("{character:?} is not a digit of a replay");
            record.fault(Code::Syntax, message, Span::new(character_start, at));
            return;
        };
        bits = (bits << BITS_PER_DIGIT) | value;
        digit_count += 1;
        if digit_count % DIGITS_PER_EVENT == 0 {
            let span = Span::new(event_start, at);
            if digit_count <= START_TILES * DIGITS_PER_EVENT {
                PackedEvent(bits).add_as_start_tile(span, record);
            } else {
                PackedEvent(bits).add_as_turn(span, options, record);
            }
            bits = 0;
            event_start = at;
        }
    }
    if digit_count % DIGITS_PER_EVENT != 0 {
        let message = "the replay stops in the middle of an event";
        record.fault(Code::TruncatedRecord, message, Span::new(event_start, at));
    }
}
