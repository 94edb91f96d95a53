//! Othello as a [`Game`].

use super::notation::{self, Written};
use super::position::Position;
use super::square::Square;
use super::{kernel, reason, score};
use crate::games::board::{Board, Mark, Piece, Surface};
use crate::games::{
    BATCH, Game, GameKind, Layout, Line, Players, Rng, Setup, SpawnOptions, Spelling, Step, Symmetry, Verdict,
};
use crate::model::{Code, Ending, Fault, Outcome, Side, View};
use crate::text::quoted;

#[derive(Clone, Debug)]
pub struct Othello;

impl Game for Othello {
    type Position = Position;
    type Move = Square;

    const KIND: GameKind = GameKind::Othello;
    const PLAYERS: Players = Players::Two { first: Side::Black };
    const SEPARATOR: &'static str = "";
    const SYMMETRIES: &'static [Symmetry] =
        &[Symmetry::Identity, Symmetry::HalfTurn, Symmetry::Diagonal, Symmetry::AntiDiagonal];

    fn initial() -> Position {
        Position::START
    }

    #[inline]
    fn play(position: &mut Position, square: Square) {
        *position = position.after(square).unwrap_or(*position);
    }

    fn legal_moves(position: &Position) -> Vec<Square> {
        Square::all_in(position.settled().legal_squares()).collect()
    }

    #[inline]
    fn ending(position: &Position) -> Ending {
        position.ending()
    }

    fn mover(position: &Position) -> Option<Side> {
        Some(position.settled().turn)
    }

    fn must_pass(position: &Position) -> bool {
        position.must_pass()
    }

    #[inline]
    fn board_outcome(position: &Position, ending: Ending) -> Outcome {
        score::board_outcome(position, ending)
    }

    #[inline]
    fn settle(position: &Position, ending: Ending, record: View) -> Verdict {
        score::settle(position, ending, record)
    }

    fn setup(position: Option<&str>, variant: Option<&str>) -> Result<Setup<Position>, Fault> {
        const STANDARD: [&str; 8] =
            ["", "?", "othello", "reversi", "standard", "normal", "xot", "from position"];
        if let Some(name) = variant.filter(|name| !STANDARD.contains(&name.to_lowercase().trim())) {
            let name = quoted(name.as_bytes());
            return Err(Code::Unsupported.because(format!("kifu has no rules for Othello as {name}")));
        }
        let position = position.map_or(Ok(Position::START), notation::read_position);
        Ok(Setup { position: position.map_err(|why| Code::BadPosition.because(why))?, warning: None })
    }

    #[inline]
    fn step(position: &mut Position, text: &[u8]) -> Option<(Step<Square>, usize)> {
        match notation::read(text)? {
            (Written::Disc(square), len) => {
                *position = position.after(square)?;
                Some((Step::Move(square), len))
            }
            (Written::Pass, len) => (position.legal_squares() == 0).then(|| {
                *position = position.settled();
                (Step::Pass, len)
            }),
        }
    }

    fn move_len(text: &[u8]) -> usize {
        notation::move_len(text)
    }

    fn explain(position: &Position, written: &[u8]) -> Option<Fault> {
        reason::explain(position, written)
    }

    fn likeness(word: &[u8]) -> u32 {
        let (mut squares, mut unread) = (0, 0);
        for written in Self::moves_in(word).take(kernel::LONGEST) {
            match notation::read(written) {
                Some((found, _)) => squares += u32::from(found != Written::Pass),
                None => unread += written.len() as u32,
            }
        }
        match (squares, unread) {
            (0, 0) => u32::from(word.len() == notation::move_len(word) && word != b"-"),
            (1 | 2, 0) => squares,
            (3.., _) if unread <= squares => 4 * squares,
            (2, 1 | 2) if word.len() == 6 && !word.contains(&b'=') => 1,
            _ => 0,
        }
    }

    fn replay_batch(runs: &[&[u8]; BATCH], lines: &mut [Line<Self>; BATCH]) -> [bool; BATCH] {
        let plain: [bool; BATCH] = std::array::from_fn(|lane| read_run(runs[lane], &mut lines[lane]));
        if plain.iter().filter(|&&plain| plain).count() < BATCH / 4 {
            return [false; BATCH];
        }
        let ends = kernel::replay(&std::array::from_fn(|lane| lines[lane].moves.as_slice()));
        std::array::from_fn(|lane| {
            lines[lane].end = ends[lane].unwrap_or(Position::START);
            plain[lane] && ends[lane].is_some()
        })
    }

    #[inline]
    fn write_move(_: &Position, square: Square, _: Spelling, out: &mut Vec<u8>) {
        out.extend_from_slice(&square.ascii());
    }

    fn position_string(position: &Position) -> String {
        notation::position_string(position)
    }

    fn write_start(line: &Line<Self>, _: Layout, out: &mut Vec<u8>) {
        if line.moves.is_empty() || line.start != Position::START {
            out.extend_from_slice(notation::position_string(&line.start).as_bytes());
        }
    }

    #[inline]
    fn normalized(position: &Position) -> Position {
        if *position == Position::START { *position } else { position.settled() }
    }

    fn transform_position(position: &Position, symmetry: Symmetry) -> Position {
        if *position == Position::START { *position } else { position.transformed(symmetry) }
    }

    #[inline]
    fn transform_move(square: Square, symmetry: Symmetry) -> Square {
        square.transformed(symmetry)
    }

    fn orientation(line: &Line<Self>) -> Symmetry {
        let symmetries = Self::SYMMETRIES.iter().copied();
        let found = if line.start == Position::START {
            let first = line.moves.first();
            symmetries.into_iter().find(|&s| first.is_none_or(|m| m.transformed(s).ascii() == *b"f5"))
        } else {
            symmetries.min_by_key(|&symmetry| {
                let start = line.start.transformed(symmetry);
                let moves: Vec<Square> = line.moves.iter().map(|m| m.transformed(symmetry)).collect();
                (start.ours, start.theirs, moves)
            })
        };
        found.unwrap_or(Symmetry::Identity)
    }

    fn reaches(line: &Line<Self>, target: &Position) -> bool {
        // Every move fills one square, so only one ply can match, and only on the same squares.
        let to_fill = target.occupied() & !line.start.occupied();
        let Some(moves) = line.moves.get(..to_fill.count_ones() as usize) else { return false };
        moves.iter().all(|square| square.bit() & to_fill != 0)
            && (moves.iter().try_fold(line.start, |position, &square| position.after(square)))
                .is_some_and(|position| position.settled() == *target)
    }

    fn respellings(position: &Position, model: &[u8], offer: &mut dyn FnMut(&[u8])) {
        for square in Square::all_in(position.settled().legal_squares()) {
            offer(&in_case_of(model, square));
        }
    }

    fn unmirror(written: &[u8]) -> Option<Vec<u8>> {
        Some(match notation::read(written)?.0 {
            Written::Disc(square) => in_case_of(written, square.mirrored()).to_vec(),
            Written::Pass => written.to_vec(),
        })
    }

    #[inline]
    fn random_move(position: &Position, _: SpawnOptions, rng: &mut impl Rng) -> Option<Square> {
        let legal_squares = match position.legal_squares() {
            0 => position.passed().legal_squares(),
            legal_squares => legal_squares,
        };
        (legal_squares != 0).then(|| Square::drawn_from(legal_squares, rng))
    }

    fn play_out_batch(lines: &mut [Line<Self>; BATCH], _: SpawnOptions, rng: &mut [impl Rng; BATCH]) {
        lines.iter_mut().for_each(|line| line.reset(Position::START));
        let ends = kernel::play_out(rng, |lane, square| lines[lane].moves.push(square));
        lines.iter_mut().zip(ends).for_each(|(line, end)| line.end = end);
    }

    fn board(position: &Position, last: Option<(&Position, Square)>) -> Board {
        let mut board = Board::new(Surface::Green, 8, 8);
        for square in Square::all_in(position.occupied()) {
            let cell = &mut board.cells[square.index()];
            cell.piece = position.owner(square).map(Piece::Disc);
            cell.mark = last.and_then(|(before, placed)| {
                let mark = if square == placed { Mark::Last } else { Mark::Changed };
                (before.owner(square) != position.owner(square)).then_some(mark)
            });
        }
        board.standing =
            format!("Black {}, White {}", position.count(Side::Black), position.count(Side::White));
        board
    }

    fn targets(position: &Position) -> Vec<usize> {
        Self::legal_moves(position).into_iter().map(Square::index).collect()
    }

    fn measure(position: &Position) -> i64 {
        i64::from(position.count(Side::Black)) - i64::from(position.count(Side::White))
    }
}

/// Fills `line` with the squares of `run`, if it is nothing but squares. Otherwise leaves it empty.
#[inline]
fn read_run(run: &[u8], line: &mut Line<Othello>) -> bool {
    line.reset(Position::START);
    let (pairs, odd_byte) = run.as_chunks::<2>();
    if pairs.is_empty() || pairs.len() > kernel::LONGEST || !odd_byte.is_empty() {
        return false;
    }
    // Column and row side by side in one number, with no branch, so that this vectorises.
    let offsets = pairs.iter().map(|&pair| (u16::from_le_bytes(pair) | 0x20).wrapping_sub(0x3161));
    let plain = offsets.clone().fold(0, |stray, both| stray | both & !0x0707) == 0;
    if plain {
        line.moves.extend(offsets.map(|both| Square::from_index((both >> 5 | both) as u8)));
    }
    plain
}

fn in_case_of(model: &[u8], square: Square) -> [u8; 2] {
    let [column, row] = square.ascii();
    let capitals = model.first().is_some_and(u8::is_ascii_uppercase);
    [if capitals { column.to_ascii_uppercase() } else { column }, row]
}
