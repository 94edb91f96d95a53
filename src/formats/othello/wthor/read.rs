//! The reading of a file of games.

use std::sync::Arc;

use super::header::{self, Contents, HEADER_LEN, Header};
use super::layout::{self, GAME_LEN, GameBytes, INDEX_LEN, MOST_DISCS, MOST_MOVES, UNKNOWN_SCORE};
use super::names::{PLAYERS, TOURNAMENTS};
use crate::formats::{Confidence, End, Frame, FrameKind, Parser, Sample};
use crate::model::{
    Code, Mapping, ParseOptions, ParsedRecord, RecordedResult, Score, Span, Text, Token, TokenKind, tag,
};

// Files of these two kinds are framed only so that each of their records can be called unsupported.
const TEN_BY_TEN_GAME_LEN: usize = 104;
const PUZZLE_LEN: usize = 36;
/// A file of puzzles has this many more bytes of header.
const PUZZLE_TABLE_LEN: usize = 512;

/// Recognises a file. There is no magic number, so the header must make sense and most bytes of the games must be squares.
pub fn sniff(sample: &Sample) -> Confidence {
    const MOST_BELIEVABLE_RECORDS: u32 = (1 << 24) - 1;
    let Some(header) = Header::read(sample.bytes) else { return Confidence::No };
    let is_believable = match header.contents {
        Contents::Games => header.names == 0 && are_mostly_squares(&sample.bytes[HEADER_LEN..]),
        Contents::TenByTen | Contents::Puzzles => {
            (1..=MOST_BELIEVABLE_RECORDS).contains(&header.games) && header.year <= 9999
        }
    };
    Confidence::Sure.when(header::is_dated(sample.bytes) && is_believable)
}

/// Says whether at least half of the moves of the first games are squares or padding.
fn are_mostly_squares(games: &[u8]) -> bool {
    const GAMES_LOOKED_AT: usize = 20;
    let mut moves = 0;
    let mut squares = 0;
    for game in games.chunks_exact(GAME_LEN).take(GAMES_LOOKED_AT) {
        moves += MOST_MOVES;
        squares +=
            game[layout::MOVES..].iter().filter(|&&byte| is_padding(byte) || spell(byte).is_some()).count();
    }
    squares * 2 >= moves
}

pub fn open(sample: &Sample) -> Result<Box<dyn Parser>, String> {
    let header = Header::read(sample.bytes).ok_or("it does not open with a WTHOR header")?;
    let names = NameLists { tournaments: TOURNAMENTS.find(sample), players: PLAYERS.find(sample) };
    let date = format!("{:04}.??.??", header.year);
    Ok(Box::new(WthorParser { header, names: Arc::new(names), date }))
}

/// The names in the two files beside the games, if those were found.
struct NameLists {
    tournaments: Option<Vec<String>>,
    players: Option<Vec<String>>,
}

#[derive(Clone)]
struct WthorParser {
    header: Header,
    names: Arc<NameLists>,
    /// The value of every game's `Date` tag.
    date: String,
}

impl Parser for WthorParser {
    fn fork(&self) -> Box<dyn Parser> {
        Box::new(self.clone())
    }

    fn preamble(&self) -> Vec<Frame> {
        let len = match self.header.contents {
            Contents::Games | Contents::TenByTen => HEADER_LEN,
            Contents::Puzzles => HEADER_LEN + PUZZLE_TABLE_LEN,
        };
        vec![FrameKind::Header.of(len)]
    }

    #[inline]
    fn frame(&mut self, bytes: &[u8], end: End) -> Option<Frame> {
        let len = match self.header.contents {
            Contents::Games => GAME_LEN,
            Contents::TenByTen => TEN_BY_TEN_GAME_LEN,
            Contents::Puzzles => PUZZLE_LEN,
        };
        end.record_of_len(bytes, len)
    }

    fn parse(&mut self, source: &[u8], options: ParseOptions, record: &mut ParsedRecord) {
        match (self.header.contents, source.try_into()) {
            (Contents::Games, Ok(game)) => self.read_game(game, options, record),
            (contents, _) => refuse(contents, source.len(), record),
        }
    }

    fn folder_note(&self) -> Option<String> {
        let missing = match (&self.names.players, &self.names.tournaments) {
            (Some(_), Some(_)) => return None,
            (None, None) => "WTHOR.JOU and WTHOR.TRN were not found, so players and tournaments",
            (None, Some(_)) => "WTHOR.JOU was not found, so players",
            (Some(_), None) => "WTHOR.TRN was not found, so tournaments",
        };
        Some(format!("{missing} in this folder keep their index numbers, such as #12"))
    }

    fn declared_records(&self) -> Option<u64> {
        Some(self.header.games.into())
    }
}

impl WthorParser {
    #[inline(always)]
    fn read_game(&self, game: &GameBytes, options: ParseOptions, record: &mut ParsedRecord) {
        read_moves(game, record);
        read_score(game, record);
        let tournament = NameIndex::read(game, layout::TOURNAMENT, self.names.tournaments.as_deref());
        let black = NameIndex::read(game, layout::BLACK_PLAYER, self.names.players.as_deref());
        let white = NameIndex::read(game, layout::WHITE_PLAYER, self.names.players.as_deref());
        tournament.check(record);
        black.check(record);
        white.check(record);
        if !options.keeps_tags() {
            return;
        }
        tournament.add_as_tag(tag::EVENT, record);
        if self.header.year != 0 {
            record.store_tag(tag::DATE, &self.date, Span::default());
        }
        black.add_as_tag(tag::BLACK, record);
        white.add_as_tag(tag::WHITE, record);
        self.read_theoretical_score(game, record);
    }

    fn read_theoretical_score(&self, game: &GameBytes, record: &mut ParsedRecord) {
        let score = game[layout::THEORETICAL_SCORE];
        if score <= MOST_DISCS {
            let mut digits = itoa::Buffer::new();
            record.store_tag(tag::THEORETICAL_SCORE, digits.format(score), Span::default());
            record.store_tag(tag::THEORETICAL_EMPTIES, digits.format(self.header.empties), Span::default());
        }
    }
}

/// Gives the fault of a record of `len` bytes that is not a whole game on the usual board.
#[cold]
fn refuse(contents: Contents, len: usize, record: &mut ParsedRecord) {
    let fault = match contents {
        Contents::Games => {
            Code::TruncatedRecord.because(format!("this game has {len} of its {GAME_LEN} bytes"))
        }
        Contents::TenByTen => Code::Unsupported.because("kifu has no rules for Othello on a 10x10 board"),
        Contents::Puzzles => Code::Unsupported.because("this is a puzzle, which kifu does not read"),
    };
    record.faults.push(fault.at(Span::new(0, len)));
}

#[inline(always)]
fn read_score(game: &GameBytes, record: &mut ParsedRecord) {
    let span = Span::new(layout::SCORE, layout::SCORE + 1);
    match game[layout::SCORE] {
        black @ 0..=MOST_DISCS => {
            let score = Score::Discs { black, white: MOST_DISCS - black };
            record.set_result(RecordedResult::Score(score), span);
        }
        UNKNOWN_SCORE => {}
        black => record.fault(Code::OddResult, format!("Black cannot have {black} discs"), span),
    }
}

/// A game's reference to a player or a tournament.
#[derive(Clone, Copy)]
struct NameIndex<'a> {
    index: usize,
    span: Span,
    /// The names that it refers to, if their file was found.
    names: Option<&'a [String]>,
}

impl<'a> NameIndex<'a> {
    #[inline(always)]
    fn read(game: &GameBytes, at: usize, names: Option<&'a [String]>) -> NameIndex<'a> {
        let index = u16::from_le_bytes([game[at], game[at + 1]]);
        NameIndex { index: index.into(), span: Span::new(at, at + INDEX_LEN), names }
    }

    /// Warns if the name file is too short to have this index.
    #[inline(always)]
    fn check(self, record: &mut ParsedRecord) {
        if let Some(names) = self.names
            && self.index >= names.len()
        {
            record.fault(Code::OddTag, past_the_end(self.index, names.len()), self.span);
        }
    }

    /// Adds the name as a tag, or the index as in `#12` if there is no name for it.
    fn add_as_tag(self, tag_name: &str, record: &mut ParsedRecord) {
        match self.names.and_then(|names| names.get(self.index)) {
            Some(name) if tag::is_unknown(name) => {}
            Some(name) => record.store_tag(tag_name, name, self.span),
            None => {
                let tag_name = record.store(tag_name);
                let start = record.scratch.len();
                record.scratch.push(b'#');
                record.scratch.extend(itoa::Buffer::new().format(self.index).bytes());
                record.push_tag(tag_name, Text::scratch(start, record.scratch.len()), self.span);
            }
        }
    }
}

#[cold]
fn past_the_end(index: usize, name_count: usize) -> String {
    format!("name {index} is past the end of its name file, which has {name_count}; it may be another file's")
}

/// Says whether a byte fills up a short game. Edax writes 92 where others write 0.
fn is_padding(byte: u8) -> bool {
    matches!(byte, 0 | 92)
}

/// A square as text, such as `f5`.
type SquareName = [u8; 2];

/// Returns the square that a byte stands for, which is ten times its row plus its column.
const fn spell(byte: u8) -> Option<SquareName> {
    match (byte % 10, byte / 10) {
        (column @ 1..=8, row @ 1..=8) => Some([b'a' + column - 1, b'0' + row]),
        _ => None,
    }
}

const NO_SQUARE: SquareName = [0; 2];

/// The result of [`spell`] for every byte, so that a game is spelt with no branch.
static SQUARE_NAMES: [SquareName; 256] = {
    let mut table = [NO_SQUARE; 256];
    let mut byte = 0;
    while byte < table.len() {
        if let Some(square) = spell(byte as u8) {
            table[byte] = square;
        }
        byte += 1;
    }
    table
};

/// Adds all the moves as one token, up to the first byte that is no square.
#[inline]
fn read_moves(game: &GameBytes, record: &mut ParsedRecord) {
    let squares: [SquareName; MOST_MOVES] =
        std::array::from_fn(|nth| SQUARE_NAMES[usize::from(game[layout::MOVES + nth])]);
    // Most games fill the board. This test for that never stops early, so the compiler can use vectors.
    let is_full = squares.iter().fold(true, |all, &square| all & (square != NO_SQUARE));
    let count =
        if is_full { MOST_MOVES } else { squares.iter().take_while(|&&square| square != NO_SQUARE).count() };
    // Storing all sixty squares is quicker than storing a number that varies.
    let text = record.store(squares.as_flattened()).slice(0, count * size_of::<SquareName>());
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
        let fault = Code::UnreadableMove.because(message).at(Span::new(stop, stop + 1));
        record.faults.push(fault.on_ply(count + 1));
    }
}
