//! Why a chess move cannot be played. None of this runs until a move has failed.

use super::attacks::{between, pawn_attacks, reach};
use super::castling::{Obstacle, Wing};
use super::legal::{movement, origins};
use super::moves::Move;
use super::playable::Playable;
use super::position::Position;
use super::read::{Action, Path, read};
use super::resolve::{castling_meant, resolve_path};
use super::square::{BACK_RANKS, Square, Squares, file_squares};
use super::write::write_unchecked;
use crate::games::Notation;
use crate::games::board::Role;
use crate::model::{Code, Fault};
use crate::text::{decode, list, quoted};

pub const NO_DROPS: &str =
    "only Crazyhouse has drops; a Variant tag or --game crazyhouse says that this is one";

pub fn explain(position: &Position, text: &[u8]) -> Option<Fault> {
    let Some(written) = read(text) else { return misspelling(text) };
    let message = match written.action {
        Action::Null => "a null move cannot answer a check".to_owned(),
        Action::Drop(..) => NO_DROPS.to_owned(),
        Action::Castle(wing) => castling_refusal(position, wing)?,
        Action::Path(path) => match castling_meant(position, &path) {
            Some(wing) => castling_refusal(position, wing)?,
            None => return Some(path_refusal(position, &path, text)),
        },
    };
    Some(Code::IllegalMove.because(message))
}

/// The capture that a bare pawn target such as `d5` can only mean.
pub fn guess(position: &Position, text: &[u8]) -> Option<Move> {
    let Action::Path(path) = read(text)?.action else { return None };
    let is_bare = path.role == Some(Role::Pawn) && path.from == file_squares(path.to.file());
    resolve_path(position, &Path { from: Squares::MAX, ..path }).filter(|_| is_bare)
}

pub fn misspelling(text: &[u8]) -> Option<Fault> {
    let (&first, rest) = text.split_first()?;
    let with_letter = |letter| read(&[&[letter], rest].concat()).is_some();
    let written = quoted(text);
    let message = if b"SLTDFCAHGWJV".contains(&first) && with_letter(b'N') {
        format!(
            "{written} begins with a piece letter of another language; \
             --language says which"
        )
    } else if b"kqrn".contains(&first) && with_letter(b'N') {
        format!("{written} is not a chess move: piece letters are capitals")
    } else {
        let lower = [&[first], &rest.to_ascii_lowercase()[..]].concat();
        read(&lower).or(read(&text.to_ascii_lowercase()))?;
        format!("{written} is not a chess move: files are lower case")
    };
    Some(Code::UnreadableMove.because(message))
}

/// "the rook on a1".
pub fn piece(position: &Position, square: Square) -> String {
    format!("the {} on {square}", position.role_on(square).map_or("piece", Role::name))
}

pub fn san(position: &impl Playable, played: Move) -> String {
    let mut text = Vec::new();
    write_unchecked(position, played, Notation::San, &mut text);
    decode(&text).into_owned()
}

pub fn castling_refusal(playable: &impl Playable, wing: Wing) -> Option<String> {
    let position = playable.board();
    let side = position.turn.title();
    let way = if wing == Wing::King { "kingside" } else { "queenside" };
    Some(match playable.castle(wing).err()? {
        Obstacle::NoRight => format!("{side} has lost the right to castle {way}"),
        Obstacle::Piece(square) => format!("castling {way} is blocked by {}", piece(position, square)),
        Obstacle::Attack(square, by) if square == position.king() => {
            format!("{side} cannot castle while in check from {}", piece(position, by))
        }
        Obstacle::Attack(square, by) => {
            format!("{side} cannot castle {way}: {} attacks {square}", piece(position, by))
        }
    })
}

pub fn path_refusal(playable: &impl Playable, path: &Path, text: &[u8]) -> Fault {
    let position = playable.board();
    let (side, to) = (position.turn, path.to);
    let illegal = |message| Code::IllegalMove.because(message);
    let origin = Square::first_in(path.from);
    let role = match (path.role, position.piece_on(origin)) {
        (Some(role), _) => role,
        (None, None) => return illegal(format!("there is no piece on {origin}")),
        (None, Some((owner, role))) if owner == side => role,
        (None, Some((owner, _))) => {
            let (found, owner, side) = (piece(position, origin), owner.title(), side.title());
            return illegal(format!("{found} is {owner}'s, and it is {side}'s move"));
        }
    };

    let legal: Vec<Move> = playable.moves_to(role, to).filter(|m| m.from.bit() & path.from != 0).collect();
    let promotes = role == Role::Pawn && to.bit() & BACK_RANKS != 0;
    match (legal.len(), path.promotion) {
        (0, _) => illegal(no_legal_move(position, role, path, text)),
        (1, None) => illegal(format!("the pawn reaches {to}, but the move does not say what it becomes")),
        (1, Some(chosen)) if promotes => illegal(format!("a pawn cannot become a {}", chosen.name())),
        (1, Some(_)) => illegal("only a pawn that reaches the last rank promotes".to_owned()),
        _ => {
            let mut options: Vec<String> = legal.iter().map(|&m| san(playable, m)).collect();
            options.sort();
            Code::AmbiguousMove.because(format!("{} could be {}", decode(text), list(&options, "or")))
        }
    }
}

fn no_legal_move(position: &Position, role: Role, path: &Path, text: &[u8]) -> String {
    let (side, name, to) = (position.turn.title(), role.name(), path.to);
    let pieces = position.all(role) & position.ours & path.from;
    if let Some(capture) = guess(position, text) {
        return format!("no pawn can step to {to}; the capture there is written {}", san(position, capture));
    }
    if pieces == 0 {
        let [file, rank] = Square::first_in(path.from).ascii().map(char::from);
        return match path.from.count_ones() {
            1 => format!("{side} has no {name} on {file}{rank}"),
            8 if path.from & 0xFF != 0 && path.from != 0xFF => {
                format!("{side} has no {name} on the {file}-file")
            }
            8 => format!("{side} has no {name} on rank {rank}"),
            _ => format!("{side} has no {name}"),
        };
    }
    if position.ours & to.bit() != 0 {
        return format!("{to} is taken by {side}'s own {}", position.role_on(to).map_or("piece", Role::name));
    }

    let aimed = origins(position, role, to) & pieces;
    let blockers = |from| between(from, to) & position.occupied();
    if let Some(from) = Square::all_in(aimed).find(|&from| blockers(from) == 0) {
        return king_danger(position, movement(position, role, from, to));
    }
    let nearest =
        |from: Square| Square::all_in(blockers(from)).min_by_key(|at| at.index().abs_diff(from.index()));
    if let Some((from, at)) = Square::all_in(aimed).find_map(|from| Some((from, nearest(from)?))) {
        return format!("{} is blocked at {at}", piece(position, from));
    }
    if role == Role::Pawn {
        if let Some(from) = Square::all_in(pieces & pawn_attacks(position.turn.other(), to)).next() {
            return format!("{} has nothing to take on {to}", piece(position, from));
        }
        let vacated = Position { theirs: position.theirs & !to.bit(), ..*position };
        if let Some(from) = Square::all_in(origins(&vacated, role, to) & pieces).last() {
            return format!("{} is blocked at {to}", piece(position, from));
        }
    }
    match pieces.count_ones() {
        1 => format!("{} cannot move to {to}", piece(position, Square::first_in(pieces))),
        _ => format!("no {} {name} can move to {to}", position.turn.name()),
    }
}

/// Why a move that the piece could make would leave its king attacked.
pub fn king_danger(position: &Position, played: Move) -> String {
    let Some(threat) = position.threat_after(played) else { return "the move is not legal".to_owned() };
    let (king, by) = (position.king(), piece(position, threat));
    if played.role == Role::King {
        let is_king = position.all(Role::King) & reach(Role::King, played.to) & threat.bit() != 0;
        let how = if is_king { "next to" } else { "in check from" };
        format!("on {} the king would be {how} {by}", played.to)
    } else if position.attacker(king, threat.bit(), position.occupied()).is_some() {
        format!("the king on {king} is in check from {by}, and this move leaves it there")
    } else {
        format!("{} is pinned to its king by {by}", piece(position, played.from))
    }
}
