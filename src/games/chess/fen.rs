//! FEN, with both Chess960 spellings of the castling rights.

use std::ops::RangeInclusive;

use super::castling::Wing;
use super::playable::Playable;
use super::position::{Position, Variant};
use super::square::{BACK_RANKS, Square, Squares, rank_squares, relative_rank};
use crate::games::Setup;
use crate::games::board::Role;
use crate::model::{Code, Side};
use crate::text::{decode, plural, quoted};

/// The largest move counter, which leaves room to count on through any record.
const LARGEST_COUNTER: u32 = 1_000_000_000;

/// Reads a FEN. The fields after the side to move may be left out.
pub fn read(text: &str, variant: Variant) -> Result<Setup<Position>, String> {
    let setup = read_if(text, variant, |position| {
        check_pieces(position, [1..=1, 1..=1], BACK_RANKS)?;
        check_waiting_side(position, |waiting| waiting.checker().is_some())
    });
    let has_hands = text.split_whitespace().next().is_some_and(|pieces| pieces.ends_with(']'));
    setup.map_err(|why| if has_hands { format!("{why}; only Crazyhouse has pieces in hand") } else { why })
}

/// The same, with `check` to say whether the pieces can stand so.
pub fn read_if(
    text: &str,
    variant: Variant,
    check: impl Fn(&Position) -> Result<(), String>,
) -> Result<Setup<Position>, String> {
    let mut fields = text.split_whitespace();
    let mut position = read_pieces(fields.next().unwrap_or(""))?;
    match fields.next() {
        Some("w" | "W") => {}
        Some("b" | "B") => position.change_sides(),
        _ => return Err("the FEN must give the side to move, w or b".to_owned()),
    }
    check(&position)?;

    let mut dropped = Vec::new();
    for letter in fields.next().filter(|&rights| rights != "-").unwrap_or("").chars() {
        if !matches!(letter.to_ascii_lowercase(), 'a'..='h' | 'k' | 'q') {
            return Err(format!("{letter:?} is not a castling right"));
        }
        match castling_rook(&position, letter, variant) {
            Some(rook) => position.castling |= rook.bit(),
            None if dropped.len() < 4 => dropped.push(format!("castling right {letter}")),
            None => {}
        }
    }
    if let Some(field) = fields.next().filter(|&field| field != "-") {
        let square = match *field.as_bytes() {
            [file, rank] => Square::from_ascii(file, rank),
            _ => None,
        };
        let square = square.ok_or(format!("{} is not an en passant square", quoted(field.as_bytes())))?;
        if can_have_passed_over(&position, square) {
            position.passed_over = square.bit();
        } else {
            dropped.push(format!("en passant square {square}"));
        }
    }
    let mut counter = |absent| match fields.next() {
        None | Some("-") => Ok(absent),
        Some(field) => (field.parse().ok().filter(|&count| count <= LARGEST_COUNTER))
            .ok_or(format!("{} is not a move counter", quoted(field.as_bytes()))),
    };
    (position.clock, position.move_number) = (counter(0)?, counter(1)?.max(1));
    if fields.next().is_some() {
        return Err("the FEN has more than six fields".to_owned());
    }

    position.variant = if has_standard_rights(&position) { variant } else { Variant::Chess960 };
    let warning = (!dropped.is_empty()).then(|| {
        let message = format!("dropped from the FEN, as the pieces rule it out: {}", dropped.join(", "));
        Code::OddPosition.because(message)
    });
    Ok(Setup { position, warning })
}

/// The pieces, with White to move.
fn read_pieces(field: &str) -> Result<Position, String> {
    let mut position = Position { roles: [0; 6], ours: 0, theirs: 0, castling: 0, ..Position::START };
    let ranks = field.split('/').count();
    if ranks != 8 {
        return Err(format!("a FEN has 8 ranks, not {ranks}"));
    }
    for (rank, row) in (0..8).rev().zip(field.split('/')) {
        let mut file = 0;
        for symbol in row.chars().take(9) {
            if let '1'..='8' = symbol {
                file += symbol as u8 - b'0';
                continue;
            }
            let role = u8::try_from(symbol.to_ascii_uppercase()).ok().and_then(Role::from_letter);
            let role = role.ok_or(format!("{symbol:?} in the FEN is not a piece"))?;
            let bit = Square::new(file % 8, rank).bit();
            position.roles[role as usize] |= bit;
            *if symbol.is_ascii_uppercase() { &mut position.ours } else { &mut position.theirs } |= bit;
            file += 1;
        }
        if file != 8 {
            return Err(format!("rank {} of the FEN does not have 8 squares", rank + 1));
        }
    }
    Ok(position)
}

/// `kings` has the number that White and Black may have, and no pawn may stand on `barred`.
pub fn check_pieces(
    position: &Position,
    kings: [RangeInclusive<u32>; 2],
    barred: Squares,
) -> Result<(), String> {
    for (side, allowed) in [Side::White, Side::Black].into_iter().zip(kings) {
        match (position.all(Role::King) & position.pieces(side)).count_ones() {
            kings if allowed.contains(&kings) => {}
            0 => return Err(format!("{} has no king in the FEN", side.title())),
            kings => return Err(format!("{} has {} in the FEN", side.title(), plural(kings.into(), "king"))),
        }
    }
    match Square::all_in(position.all(Role::Pawn) & barred).next() {
        Some(square) => Err(format!("the FEN has a pawn on {square}, where none can stand")),
        None => Ok(()),
    }
}

pub fn check_waiting_side(position: &Position, is_check: impl Fn(&Position) -> bool) -> Result<(), String> {
    match is_check(&position.with_other_turn()) {
        true => Err(format!("{} is in check in the FEN, but not to move", position.turn.other().title())),
        false => Ok(()),
    }
}

fn king_of(position: &Position, side: Side) -> Square {
    Square::first_in(position.all(Role::King) & position.pieces(side))
}

/// A side's rooks on its first rank on one wing, from a to h. None if its king has left that rank.
fn home_rooks(position: &Position, side: Side, wing: Wing) -> Squares {
    let (king, home) = (king_of(position, side), rank_squares(relative_rank(side, 0)));
    let wing_squares = if wing == Wing::Queen { king.bit() - 1 } else { !(king.bit() - 1) };
    let rooks = position.all(Role::Rook) & position.pieces(side) & home & wing_squares;
    if position.all(Role::King) & position.pieces(side) & home == 0 { 0 } else { rooks }
}

fn outermost_rook(position: &Position, side: Side, wing: Wing) -> Option<Square> {
    let mut rooks = Square::all_in(home_rooks(position, side, wing));
    if wing == Wing::Queen { rooks.next() } else { rooks.last() }
}

/// The rook that a letter of the castling field gives the right to.
fn castling_rook(position: &Position, letter: char, variant: Variant) -> Option<Square> {
    let side = if letter.is_ascii_uppercase() { Side::White } else { Side::Black };
    let king = king_of(position, side);
    let by_wing = |wing| {
        let rook = outermost_rook(position, side, wing)?;
        (variant == Variant::Chess960 || is_standard(king, rook) || looks_shuffled(position)).then_some(rook)
    };
    let rook = match letter.to_ascii_lowercase() {
        'k' => by_wing(Wing::King)?,
        'q' => by_wing(Wing::Queen)?,
        file => Square::new(file as u8 - b'a', relative_rank(side, 0)),
    };
    let on_its_wing = home_rooks(position, side, Wing::towards(rook, king));
    let is_only_one = position.castling & on_its_wing & !rook.bit() == 0;
    (on_its_wing & rook.bit() != 0 && is_only_one).then_some(rook)
}

fn is_standard(king: Square, rook: Square) -> bool {
    king.file() == 4 && matches!(rook.file(), 0 | 7)
}

/// Whether `KQkq` with no Variant tag is Chess960, not a careless FEN: both kings stand at home on
/// one file, and on each wing any rooks at home face each other.
fn looks_shuffled(position: &Position) -> bool {
    let files = |side| {
        let rooks = [Wing::Queen, Wing::King].map(|wing| outermost_rook(position, side, wing));
        (king_of(position, side).file(), rooks.map(|rook| rook.map(Square::file)))
    };
    let (white, black) = (files(Side::White), files(Side::Black));
    white == black && white.1.iter().all(Option::is_some)
}

pub fn has_standard_rights(position: &Position) -> bool {
    [Side::White, Side::Black].into_iter().all(|side| {
        let mut rooks = Square::all_in(position.castling & position.pieces(side));
        rooks.all(|rook| is_standard(king_of(position, side), rook))
    })
}

fn can_have_passed_over(position: &Position, square: Square) -> bool {
    let (pawn, origin) = (square.behind(position.turn), square.behind(position.turn.other()));
    square.rank() == relative_rank(position.turn, 5)
        && position.all(Role::Pawn) & position.theirs & pawn.bit() != 0
        && position.occupied() & (square.bit() | origin.bit()) == 0
}

pub fn write(position: &Position, out: &mut Vec<u8>) {
    write_pieces(position, out);
    write_state(position, out);
    write_counters(position, out);
}

/// How a rank is written, but for the letters of its pieces.
#[derive(Clone, Copy)]
struct RankText {
    /// The counts of empty squares, and slashes everywhere else.
    digits: [u8; 8],
    /// For each file that has a piece, where its letter goes.
    places: [u8; 8],
    len: u8,
}

/// The text for each set of occupied files.
static RANK_TEXTS: [RankText; 256] = {
    let mut table = [RankText { digits: [b'/'; 8], places: [0; 8], len: 0 }; 256];
    let mut occupied = 0;
    while occupied < 256 {
        let (rank, mut file) = (&mut table[occupied], 0);
        while file < 8 {
            let empty = ((occupied | 1 << 8) >> file).trailing_zeros() as usize;
            if empty == 0 {
                (rank.places[file], file) = (rank.len, file + 1);
            } else {
                (rank.digits[rank.len as usize], file) = (b'0' + empty as u8, file + empty);
            }
            rank.len += 1;
        }
        occupied += 1;
    }
    table
};

pub fn write_pieces(position: &Position, out: &mut Vec<u8>) {
    let start = out.len();
    out.extend_from_slice(&[b'/'; 8 * 9]);
    let (text, mut places, mut len) = (&mut out[start..][..8 * 9], [[0; 8]; 8], 0);
    let occupied = position.occupied().to_le_bytes();
    for index in (0..8).rev() {
        let rank = &RANK_TEXTS[usize::from(occupied[index])];
        text[usize::from(len)..][..8].copy_from_slice(&rank.digits);
        // One addition moves all eight places.
        places[index] = (u64::from_ne_bytes(rank.places) + u64::from_ne_bytes([len; 8])).to_ne_bytes();
        len += rank.len + 1;
    }
    for side in [Side::White, Side::Black] {
        for role in Role::ALL {
            for square in Square::all_in(position.all(role) & position.pieces(side)) {
                text[usize::from(places.as_flattened()[square.index()])] = in_case(side, role.letter());
            }
        }
    }
    out.truncate(start + usize::from(len) - 1);
}

/// The side to move, the castling rights and the en passant square, each after a blank.
pub fn write_state(playable: &impl Playable, out: &mut Vec<u8>) {
    let position = playable.board();
    out.extend_from_slice(if position.turn == Side::White { b" w " } else { b" b " });
    write_rights(position, out);
    out.push(b' ');
    match playable.en_passant() {
        Some(square) => out.extend_from_slice(&square.ascii()),
        None => out.push(b'-'),
    }
}

pub fn write_counters(position: &Position, out: &mut Vec<u8>) {
    for counter in [position.clock, position.move_number] {
        out.push(b' ');
        out.extend(itoa::Buffer::new().format(counter).bytes());
    }
}

pub fn in_case(side: Side, capital: u8) -> u8 {
    if side == Side::White { capital } else { capital.to_ascii_lowercase() }
}

/// `KQkq` for the outermost rooks, and a file letter for any other.
fn write_rights(position: &Position, out: &mut Vec<u8>) {
    if position.castling == 0 {
        return out.push(b'-');
    }
    for side in [Side::White, Side::Black] {
        for (wing, letter) in [(Wing::King, b'K'), (Wing::Queen, b'Q')] {
            for rook in Square::all_in(position.castling & home_rooks(position, side, wing)) {
                let is_clear =
                    matches!(rook.file(), 0 | 7) || outermost_rook(position, side, wing) == Some(rook);
                out.push(in_case(side, if is_clear { letter } else { b'A' + rook.file() }));
            }
        }
    }
}

/// A FEN that reads back as the same position with no Variant tag beside it.
pub fn write_standalone(position: &Position) -> String {
    let mut usual = Vec::new();
    write(position, &mut usual);
    let usual = decode(&usual).into_owned();
    let rights = |setup: Setup<Position>| setup.position.castling;
    if read(&usual, Variant::Standard).map(rights) == Ok(position.castling) {
        return usual;
    }
    let files = [Side::White, Side::Black].into_iter().flat_map(|side| {
        let rooks: Vec<Square> = Square::all_in(position.castling & position.pieces(side)).collect();
        rooks.into_iter().rev().map(move |rook| in_case(side, b'A' + rook.file()))
    });
    let files: String = files.map(char::from).collect();
    let mut fields: Vec<&str> = usual.split(' ').collect();
    fields[2] = &files;
    fields.join(" ")
}
