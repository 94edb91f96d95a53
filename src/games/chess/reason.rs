//! The reasons why a chess move cannot be played. None of this runs until a move has failed.

use super::attacks::{between, pawn_attacks, reach};
use super::castling::Obstacle;
use super::legal::{movement, origins};
use super::moves::{Move, Wing, must_promote};
use super::playable::Playable;
use super::position::Position;
use super::read::read;
use super::resolve::{castling_meant, guess};
use super::square::{Square, Squares, file_squares};
use super::write::write_algebraic;
use super::written::{Action, WrittenPath};
use crate::games::Notation;
use crate::games::board::Role;
use crate::model::{Code, Fault};
use crate::sorting::Arrange;
use crate::text::{decode, list, quoted};

pub const NO_DROPS: &str =
    "only Crazyhouse has drops; a Variant tag or --game crazyhouse says that this is one";
pub const NULL_MOVE_IN_CHECK: &str = "a null move cannot answer a check";

/// The letters that stand for a piece only in languages other than English.
const FOREIGN_PIECE_LETTERS: &[u8] = b"SLTDFCAHGWJV";

pub fn explain(position: &Position, text: &[u8]) -> Option<Fault> {
    let Some(written) = read(text) else { return misspelling(text) };
    let message = match written.action {
        Action::Null => NULL_MOVE_IN_CHECK.to_owned(),
        Action::Drop(..) => NO_DROPS.to_owned(),
        Action::Castle(wing) => castling_refusal(position, wing)?,
        Action::Path(path) => match castling_meant(position, &path) {
            Some(wing) => castling_refusal(position, wing)?,
            None => return Some(path_refusal(position, &path, text)),
        },
    };
    Some(Code::IllegalMove.because(message))
}

/// Says whether a word is a move such as `NF3` or `EXD5`, which cannot be read but is plainly one of chess.
pub fn is_move_in_capitals(word: &[u8]) -> bool {
    let opens_like_one = matches!(word, [b'A'..=b'Z', b'A'..=b'H' | b'X', _, ..]);
    opens_like_one && is_move_with_lower_case_files(word)
}

/// Says whether a word would be a move if all of it, or all but its first letter, were in lower case.
fn is_move_with_lower_case_files(word: &[u8]) -> bool {
    let mut respelt = word.to_ascii_lowercase();
    if read(&respelt).is_some() {
        return true;
    }
    let Some(&first) = word.first() else { return false };
    respelt[0] = first;
    read(&respelt).is_some()
}

/// Says what is wrong with an unreadable word, if it would be a move in another language or in another case.
pub fn misspelling(text: &[u8]) -> Option<Fault> {
    let (&first, rest) = text.split_first()?;
    let is_piece_move = || read(&[b"N", rest].concat()).is_some();
    let written = quoted(text);
    let message = if FOREIGN_PIECE_LETTERS.contains(&first) && is_piece_move() {
        format!("{written} begins with a piece letter of another language; --language says which")
    } else if b"kqrn".contains(&first) && is_piece_move() {
        format!("{written} is not a chess move: piece letters are capitals")
    } else if is_move_with_lower_case_files(text) {
        format!("{written} is not a chess move: files are lower case")
    } else {
        return None;
    };
    Some(Code::UnreadableMove.because(message))
}

fn role_name(position: &Position, square: Square) -> &'static str {
    position.role_on(square).map_or("piece", Role::name)
}

/// Names the piece on a square, as in "the rook on a1".
pub fn piece(position: &Position, square: Square) -> String {
    format!("the {} on {square}", role_name(position, square))
}

/// Spells a move in SAN, without its check mark.
pub fn san(position: &impl Playable, played: Move) -> String {
    let mut text = Vec::new();
    write_algebraic(position, played, Notation::San, &mut text);
    decode(&text).into_owned()
}

/// Says why the side to move cannot castle on a wing, if it cannot.
pub fn castling_refusal(playable: &impl Playable, wing: Wing) -> Option<String> {
    let obstacle = playable.castle(wing).err()?;
    Some(describe_obstacle(playable.board(), wing, obstacle))
}

fn describe_obstacle(position: &Position, wing: Wing, obstacle: Obstacle) -> String {
    let side = position.turn.title();
    let way = if wing == Wing::King { "kingside" } else { "queenside" };
    match obstacle {
        Obstacle::NoRight => format!("{side} has lost the right to castle {way}"),
        Obstacle::Piece(square) => format!("castling {way} is blocked by {}", piece(position, square)),
        Obstacle::Attack { square, attacker } if square == position.king() => {
            format!("{side} cannot castle while in check from {}", piece(position, attacker))
        }
        Obstacle::Attack { square, attacker } => {
            format!("{side} cannot castle {way}: {} attacks {square}", piece(position, attacker))
        }
    }
}

/// Says why a path, which was read from `text`, does not stand for exactly one legal move.
pub fn path_refusal(playable: &impl Playable, path: &WrittenPath, text: &[u8]) -> Fault {
    let position = playable.board();
    let role = match moving_role(position, path) {
        Ok(role) => role,
        Err(message) => return Code::IllegalMove.because(message),
    };
    let mut options = Vec::new();
    for played in playable.moves_to(role, path.to) {
        if played.from.bit() & path.from != 0 {
            options.push(san(playable, played));
        }
    }
    options.arrange_by(Ord::cmp);
    match options.len() {
        0 => Code::IllegalMove.because(no_legal_move(position, role, path, text)),
        1 => Code::IllegalMove.because(wrong_promotion(role, path)),
        _ => Code::AmbiguousMove.because(format!("{} could be {}", decode(text), list(&options, "or"))),
    }
}

/// Returns the role that a path moves, or else says why its first square has no piece that could.
fn moving_role(position: &Position, path: &WrittenPath) -> Result<Role, String> {
    if let Some(role) = path.role {
        return Ok(role);
    }
    let origin = Square::first_in(path.from);
    match position.piece_on(origin) {
        None => Err(format!("there is no piece on {origin}")),
        Some((owner, role)) if owner == position.turn => Ok(role),
        Some((owner, _)) => {
            let found = piece(position, origin);
            Err(format!("{found} is {}'s, and it is {}'s move", owner.title(), position.turn.title()))
        }
    }
}

/// Says what is wrong with a path that exactly one piece can follow. Only its promotion can be.
fn wrong_promotion(role: Role, path: &WrittenPath) -> String {
    match path.promotion {
        None => format!("the pawn reaches {}, but the move does not say what it becomes", path.to),
        Some(chosen) if must_promote(role, path.to) => format!("a pawn cannot become a {}", chosen.name()),
        Some(_) => "only a pawn that reaches the last rank promotes".to_owned(),
    }
}

/// Says why no piece can follow a path.
fn no_legal_move(position: &Position, role: Role, path: &WrittenPath, text: &[u8]) -> String {
    let to = path.to;
    if let Some(capture) = guess(position, text) {
        return format!("no pawn can step to {to}; the capture there is written {}", san(position, capture));
    }
    let pieces = position.our(role) & path.from;
    if pieces == 0 {
        return format!("{} has no {}{}", position.turn.title(), role.name(), place_phrase(path.from));
    }
    if position.ours & to.bit() != 0 {
        return format!("{to} is taken by {}'s own {}", position.turn.title(), role_name(position, to));
    }
    if let Some(message) = aimed_piece_refusal(position, role, pieces, to) {
        return message;
    }
    if role == Role::Pawn
        && let Some(message) = pawn_refusal(position, pieces, to)
    {
        return message;
    }
    if pieces.count_ones() == 1 {
        format!("{} cannot move to {to}", piece(position, Square::first_in(pieces)))
    } else {
        format!("no {} {} can move to {to}", position.turn.name(), role.name())
    }
}

/// Names the square, the file or the rank that a move is said to come from, after a blank. Anywhere has no name.
fn place_phrase(from: Squares) -> String {
    let first = Square::first_in(from);
    let [file, rank] = first.ascii().map(char::from);
    match from.count_ones() {
        1 => format!(" on {first}"),
        8 if from == file_squares(first.file()) => format!(" on the {file}-file"),
        8 => format!(" on rank {rank}"),
        _ => String::new(),
    }
}

/// Says what stops one of `pieces` that is aimed at `to`, if any is: danger to its king, or a piece in its way.
fn aimed_piece_refusal(position: &Position, role: Role, pieces: Squares, to: Square) -> Option<String> {
    let aimed = origins(position, role, to) & pieces;
    if let Some(from) = Square::all_in(aimed).find(|&from| position.is_clear_between(from, to)) {
        return Some(king_danger(position, movement(position, role, from, to)));
    }
    let from = Square::all_in(aimed).next()?;
    let blockers = Square::all_in(between(from, to) & position.occupied());
    let nearest = blockers.min_by_key(|blocker| blocker.index().abs_diff(from.index()))?;
    Some(format!("{} is blocked at {nearest}", piece(position, from)))
}

/// Says so if one of `pawns` would have to capture on an empty square, or to step onto an occupied one.
fn pawn_refusal(position: &Position, pawns: Squares, to: Square) -> Option<String> {
    let attacking = pawns & pawn_attacks(position.turn.other(), to);
    if let Some(from) = Square::all_in(attacking).next() {
        return Some(format!("{} has nothing to take on {to}", piece(position, from)));
    }
    let vacated = Position { theirs: position.theirs & !to.bit(), ..*position };
    let from = Square::all_in(origins(&vacated, Role::Pawn, to) & pawns).last()?;
    Some(format!("{} is blocked at {to}", piece(position, from)))
}

/// Says why a move that the piece could make would leave its king attacked.
pub fn king_danger(position: &Position, played: Move) -> String {
    let Some(threat) = position.threat_after(played) else { return "the move is not legal".to_owned() };
    let king = position.king();
    let attacker = piece(position, threat);
    if played.role == Role::King {
        let is_other_king = position.all(Role::King) & reach(Role::King, played.to) & threat.bit() != 0;
        let how = if is_other_king { "next to" } else { "in check from" };
        format!("on {} the king would be {how} {attacker}", played.to)
    } else if position.attacker(king, threat.bit(), position.occupied()).is_some() {
        format!("the king on {king} is in check from {attacker}, and this move leaves it there")
    } else {
        format!("{} is pinned to its king by {attacker}", piece(position, played.from))
    }
}
