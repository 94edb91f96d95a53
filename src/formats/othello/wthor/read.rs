//! Reading a file of games.

use std::sync::Arc;

use super::layout::{self, Contents, GAME_LEN, HEADER_LEN, Header};
use super::names::{PLAYERS, TOURNAMENTS};
use crate::formats::{Confidence, End, Frame, FrameKind, Parser, Sample};
use crate::model::{
    Code, Mapping, ParseOptions, ParsedRecord, RecordedResult, Score, Span, Text, Token, TokenKind, tag,
};

/// There is no magic number, so the header must make sense and most bytes of the games be squares.
pub fn sniff(sample: &Sample) -> Confidence {
    let Some(header) = Header::read(sample.bytes) else { return Confidence::No };
    let is_dated = matches!(sample.bytes[..4], [19..=21, 0..=99, 0..=12, 0..=31]);
    let moves =
        || sample.bytes[HEADER_LEN..].chunks_exact(GAME_LEN).take(20).flat_map(|game| &game[layout::MOVES..]);
    let squares = moves().filter(|&&byte| is_padding(byte) || spell(byte).is_some()).count();
    match header.contents {
        Contents::Games => {
            Confidence::Sure.when(is_dated && header.names == 0 && squares * 2 >= moves().count())
        }
        _ => Confidence::Sure
            .when(is_dated && (header.games > 0 && header.year <= 9999 && header.games < 1 << 24)),
    }
}

pub fn open(sample: &Sample) -> Result<Box<dyn Parser>, String> {
    let header = Header::read(sample.bytes).ok_or("it does not open with a WTHOR header")?;
    let names = [TOURNAMENTS, PLAYERS].map(|kind| kind.find(sample));
    Ok(Box::new(Games { header, names: Arc::new(names), date: format!("{:04}.??.??", header.year) }))
}

#[derive(Clone)]
struct Games {
    header: Header,
    /// Tournaments and players, if their files were found.
    names: Arc<[Option<Vec<String>>; 2]>,
    date: String,
}

impl Parser for Games {
    fn fork(&self) -> Box<dyn Parser> {
        Box::new(self.clone())
    }

    fn preamble(&self) -> Vec<Frame> {
        vec![
            FrameKind::Header
                .of(HEADER_LEN + if self.header.contents == Contents::Puzzles { 512 } else { 0 }),
        ]
    }

    #[inline]
    fn frame(&mut self, bytes: &[u8], end: End) -> Option<Frame> {
        let len = match self.header.contents {
            Contents::Games => GAME_LEN,
            Contents::TenByTen => 104,
            Contents::Puzzles => 36,
        };
        Some(FrameKind::Record.of(if bytes.len() < len { end.at_eof(bytes)? } else { len }))
    }

    fn parse(&mut self, source: &[u8], options: ParseOptions, record: &mut ParsedRecord) {
        let whole = Span::new(0, source.len());
        let game = match (self.header.contents, <&[u8; GAME_LEN]>::try_from(source)) {
            (Contents::Games, Ok(game)) => game,
            (Contents::Games, Err(_)) => {
                let message = format!("this game has {} of its {GAME_LEN} bytes", source.len());
                return record.fault(Code::TruncatedRecord, message, whole);
            }
            (Contents::TenByTen, _) => {
                return record.fault(
                    Code::Unsupported,
                    "kifu has no rules for Othello on a 10x10 board",
                    whole,
                );
            }
            (Contents::Puzzles, _) => {
                return record.fault(Code::Unsupported, "this is a puzzle, which kifu does not read", whole);
            }
        };
        read_moves(game, record);
        let (black, span) = (game[layout::SCORE], Span::new(layout::SCORE, layout::SCORE + 1));
        match black {
            0..=64 => {
                record.set_result(RecordedResult::Score(Score::Discs { black, white: 64 - black }), span)
            }
            layout::UNKNOWN_SCORE => {}
            _ => record.fault(Code::OddResult, format!("Black cannot have {black} discs"), span),
        }
        for (list, at) in [(0, 0), (1, 2), (1, 4)] {
            let index = u16::from_le_bytes([game[at], game[at + 1]]);
            if let Some(names) = self.names[list].as_ref().filter(|names| names.len() <= index.into()) {
                let message = format!(
                    "name {index} is past the end of its name file, which has {}; it may be another file's",
                    names.len()
                );
                record.fault(Code::OddTag, message, Span::new(at, at + 2));
            }
        }
        if options.keeps_tags() {
            self.read_tags(game, record);
        }
    }

    fn folder_note(&self) -> Option<String> {
        let missing = match &*self.names {
            [Some(_), Some(_)] => return None,
            [None, None] => "WTHOR.JOU and WTHOR.TRN were not found, so players and tournaments",
            [_, None] => "WTHOR.JOU was not found, so players",
            [None, _] => "WTHOR.TRN was not found, so tournaments",
        };
        Some(format!("{missing} in this folder keep their index numbers, such as #12"))
    }

    fn declared_records(&self) -> Option<u64> {
        Some(self.header.games.into())
    }
}

impl Games {
    fn read_tags(&self, game: &[u8; GAME_LEN], record: &mut ParsedRecord) {
        let name = |tag: &str, list: usize, at: usize, record: &mut ParsedRecord| {
            let (index, span) =
                (usize::from(u16::from_le_bytes([game[at], game[at + 1]])), Span::new(at, at + 2));
            match self.names[list].as_ref().and_then(|names| names.get(index)) {
                Some(name) if tag::is_unknown(name) => {}
                Some(name) => record.store_tag(tag, name, span),
                None => {
                    let (name, start) = (record.store(tag), record.scratch.len());
                    record.scratch.push(b'#');
                    record.scratch.extend(itoa::Buffer::new().format(index).bytes());
                    record.push_tag(name, Text::scratch(start, record.scratch.len()), span);
                }
            }
        };
        name(tag::EVENT, 0, 0, record);
        if self.header.year != 0 {
            record.store_tag(tag::DATE, &self.date, Span::default());
        }
        name(tag::BLACK, 1, 2, record);
        name(tag::WHITE, 1, 4, record);
        if let score @ 0..=64 = game[layout::THEORETICAL_SCORE] {
            let mut digits = itoa::Buffer::new();
            record.store_tag(tag::THEORETICAL_SCORE, digits.format(score), Span::default());
            record.store_tag(tag::THEORETICAL_EMPTIES, digits.format(self.header.empties), Span::default());
        }
    }
}

/// Edax fills a short game with 92 where others write 0.
fn is_padding(byte: u8) -> bool {
    matches!(byte, 0 | 92)
}

/// A move is ten times its row, plus its column.
const fn spell(byte: u8) -> Option<[u8; 2]> {
    match (byte % 10, byte / 10) {
        (column @ 1..=8, row @ 1..=8) => Some([b'a' + column - 1, b'0' + row]),
        _ => None,
    }
}

#[inline]
fn read_moves(game: &[u8; GAME_LEN], record: &mut ParsedRecord) {
    const NO_SQUARE: [u8; 2] = [0; 2];
    static SPELLINGS: [[u8; 2]; 256] = {
        let mut table = [NO_SQUARE; 256];
        let mut byte = 0;
        while byte < 100 {
            if let Some(square) = spell(byte) {
                table[byte as usize] = square;
            }
            byte += 1;
        }
        table
    };
    let squares: [[u8; 2]; 60] = std::array::from_fn(|nth| SPELLINGS[usize::from(game[layout::MOVES + nth])]);
    let count = match squares.iter().fold(true, |all, &square| all & (square != NO_SQUARE)) {
        true => squares.len(),
        false => squares.iter().take_while(|&&square| square != NO_SQUARE).count(),
    };
    let text: Text = record.store(squares.as_flattened()).slice(0, 2 * count);
    record.tokens.push(Token {
        kind: TokenKind::Moves,
        text,
        at: layout::MOVES as u32,
        mapping: Mapping::Packed,
    });

    let stop = layout::MOVES + count;
    if game[stop..].iter().any(|&byte| !is_padding(byte)) {
        let message = match game[stop] {
            0 => "a zero ends the moves here, but more follow".to_owned(),
            byte => format!("the byte {byte} is not a square"),
        };
        record
            .faults
            .push(Code::UnreadableMove.because(message).at(Span::new(stop, stop + 1)).on_ply(count + 1));
    }
}
