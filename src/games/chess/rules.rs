//! Chess as a [`Game`].

use super::moves::{Kind, Move};
use super::position::{Position, Variant};
use super::read::{self, Action};
use super::square::{Square, Squares, rank_squares};
use super::{draws, fen, legal, reason, resolve, write};
use crate::games::board::{Board, Mark, Piece, Role, Surface};
use crate::games::{Game, GameKind, Layout, Line, Marks, Notation, Players, Setup, Spelling, Step, Verdict};
use crate::model::{Code, Ending, Fault, Outcome, RecordedResult, Side, View, Winner};
use crate::text::{folded, quoted};

#[derive(Clone, Debug)]
pub struct Chess;

impl Game for Chess {
    type Position = Position;
    type Move = Move;

    const KIND: GameKind = GameKind::Chess;
    const PLAYERS: Players = Players::Two { first: Side::White };
    const SEPARATOR: &'static str = " ";
    const HAS_MANY_MOVES: bool = true;

    fn initial() -> Position {
        Position::START
    }

    #[inline]
    fn play(position: &mut Position, played: Move) {
        position.play_unchecked(played);
    }

    fn legal_moves(position: &Position) -> Vec<Move> {
        legal::legal_moves(position)
    }

    fn ending(position: &Position) -> Ending {
        legal::ending(position)
    }

    #[inline]
    fn mover(position: &Position) -> Option<Side> {
        Some(position.turn)
    }

    fn board_outcome(position: &Position, ending: Ending) -> Outcome {
        Outcome::won_by(match ending {
            Ending::Checkmate => position.turn.other().winner(),
            Ending::Unfinished => Winner::None,
            _ => Winner::Draw,
        })
    }

    fn settle(position: &Position, ending: Ending, record: View) -> Verdict {
        let board = Self::board_outcome(position, ending);
        let winner = match record.parsed.result {
            RecordedResult::Nothing | RecordedResult::Winner(Winner::None) => board.winner,
            RecordedResult::Point(side) => side.winner(),
            RecordedResult::Winner(winner) => winner,
            RecordedResult::Score(_) | RecordedResult::Margin(_) => {
                let warning = Code::OddResult.because("a score is no chess result, so it is ignored");
                return Verdict { outcome: board, warning: Some(warning) };
            }
        };
        let warning = (ending.is_finished() && winner != board.winner).then(|| {
            let state = match ending {
                Ending::Checkmate => format!("{} is checkmated", position.turn.title()),
                Ending::Stalemate => format!("{} is stalemated", position.turn.title()),
                _ => "neither side has the pieces to mate".to_owned(),
            };
            Code::ResultMismatch.because(format!("the record gives {}, but {state}", winner.phrase()))
        });
        Verdict { outcome: Outcome::won_by(winner), warning }
    }

    #[inline]
    fn audit(line: &Line<Self>, warn: &mut dyn FnMut(usize, Fault)) {
        draws::audit(&line.start, &line.moves, warn);
    }

    fn can_claim_draw(line: &Line<Self>) -> bool {
        draws::can_be_claimed(&line.start, &line.moves, &line.end)
    }

    fn setup(position: Option<&str>, variant: Option<&str>) -> Result<Setup<Position>, Fault> {
        let variant = variant.map_or(Ok(Variant::Standard), read_variant)?;
        match position {
            Some(text) => fen::read(&folded(text), variant).map_err(|why| Code::BadPosition.because(why)),
            None => Ok(Setup { position: Position { variant, ..Position::START }, warning: None }),
        }
    }

    #[inline(always)]
    fn step(position: &mut Position, text: &[u8]) -> Option<(Step<Move>, usize)> {
        Some((Step::Move(resolve::play_written(position, text)?), text.len()))
    }

    fn move_len(text: &[u8]) -> usize {
        text.len()
    }

    fn explain(position: &Position, written: &[u8]) -> Option<Fault> {
        reason::explain(position, written)
    }

    fn guess(position: &Position, written: &[u8]) -> Option<Move> {
        reason::guess(position, written)
    }

    fn marks(before: &Position, played: Move, written: &[u8]) -> Marks {
        write::marks(before, played, written)
    }

    #[inline]
    fn move_number(position: &Position) -> Option<u32> {
        Some(position.move_number)
    }

    fn likeness(word: &[u8]) -> u32 {
        match read::read(word).map(|found| found.action) {
            None => 0,
            Some(Action::Path(path)) if path.from == path.to.bit() => 0,
            // A bare square, a null move or a number could be many things.
            Some(_) if word.len() == 2 || word.iter().all(u8::is_ascii_digit) => 1,
            Some(_) => 8,
        }
    }

    #[inline]
    fn write_move(before: &Position, played: Move, how: Spelling, out: &mut Vec<u8>) {
        write::write(before, played, how.notation, out);
    }

    fn spelling_needs_position(how: Spelling) -> bool {
        how.notation != Notation::Uci
    }

    fn position_string(position: &Position) -> String {
        fen::write(position)
    }

    fn unusual_start(start: &Position) -> Option<String> {
        let is_usual = Position { variant: Variant::Standard, ..*start } == Position::START;
        (!is_usual).then(|| fen::write_standalone(start))
    }

    fn variant(start: &Position) -> Option<&'static str> {
        (start.variant == Variant::Chess960).then_some("Chess960")
    }

    fn write_start(line: &Line<Self>, _: Layout, out: &mut Vec<u8>) {
        match Self::unusual_start(&line.start) {
            Some(fen) => {
                let then = if line.moves.is_empty() { "" } else { " moves" };
                out.extend_from_slice(format!("position fen {fen}{then}").as_bytes());
            }
            None if line.moves.is_empty() => out.extend_from_slice(b"position startpos"),
            None => {}
        }
    }

    fn normalized(position: &Position) -> Position {
        draws::normalized(position)
    }

    fn reaches(line: &Line<Self>, target: &Position) -> bool {
        // No move brings back a piece or a pawn to its first square, so the search can stop there.
        let unmoved = |at: &Position| {
            let pawns_of = |side, rank| at.all(Role::Pawn) & at.pieces(side) & rank_squares(rank);
            pawns_of(Side::White, 1) | pawns_of(Side::Black, 6)
        };
        let (needed, mut position) = (unmoved(target), line.start);
        let mut spare = position.occupied().count_ones().checked_sub(target.occupied().count_ones());
        let mut moves = line.moves.iter();
        loop {
            if position.ours == target.ours && draws::normalized(&position) == *target {
                return true;
            }
            let Some(&played) = moves.next() else { return false };
            spare = spare.and_then(|spare| spare.checked_sub((position.taken_by(played) != 0).into()));
            if spare.is_none() || (played.role == Role::Pawn && played.from.bit() & needed != 0) {
                return false;
            }
            position.play_unchecked(played);
        }
    }

    fn respellings(position: &Position, model: &[u8], offer: &mut dyn FnMut(&[u8])) {
        let mut text = Vec::new();
        for played in legal::legal_moves(position) {
            text.clear();
            write::write_like(position, played, model, &mut text);
            offer(&text);
        }
    }

    fn board(position: &Position, last: Option<(&Position, Move)>) -> Board {
        let mut board = Board::new(Surface::Chequered, 8, 8);
        board.rows.reverse();
        for square in Square::all_in(Squares::MAX) {
            let piece = position.piece_on(square).map(|(side, role)| Piece::Chess(side, role));
            board.cells[cell(square)].piece = piece;
        }
        if let Some((_, played)) = last.filter(|(_, played)| played.kind != Kind::Null) {
            board.cells[cell(played.from)].mark = Some(Mark::Changed);
            board.cells[cell(played.landing())].mark = Some(Mark::Last);
        }
        board.standing = match Self::measure(position) {
            0 => "material even".to_owned(),
            lead @ 1.. => format!("material White +{lead}"),
            lead => format!("material Black +{}", -lead),
        };
        board
    }

    fn targets(position: &Position) -> Vec<usize> {
        legal::legal_moves(position).iter().map(|played| cell(played.landing())).collect()
    }

    fn measure(position: &Position) -> i64 {
        let material = |side| {
            let worths = Role::ALL.into_iter().zip([1, 3, 3, 5, 9, 0]);
            let count = |role| i64::from((position.all(role) & position.pieces(side)).count_ones());
            worths.map(|(role, worth)| worth * count(role)).sum::<i64>()
        };
        material(Side::White) - material(Side::Black)
    }
}

/// A square's index in [`Board::cells`], where rank 8 comes first.
fn cell(square: Square) -> usize {
    square.index() ^ 56
}

fn read_variant(name: &str) -> Result<Variant, Fault> {
    let is = |known: &&str| {
        let letters = name.chars().filter(|c| c.is_alphanumeric()).map(|c| c.to_ascii_lowercase());
        letters.eq(known.chars())
    };
    if ["", "standard", "fromposition", "normal", "chess", "classical"].iter().any(is) {
        Ok(Variant::Standard)
    } else if ["chess960", "960", "fischerandom", "fischerrandom", "frc"].iter().any(is) {
        Ok(Variant::Chess960)
    } else {
        let message = format!("kifu has no rules for the chess variant {}", quoted(name.as_bytes()));
        Err(Code::Unsupported.because(message))
    }
}
