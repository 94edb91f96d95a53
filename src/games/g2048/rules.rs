//! 2048 as a [`Game`].

use super::notation::{self, Written};
use super::position::{Phase, Position, SIDES};
use super::reason;
use super::turn::{Direction, Exponent, NewTile, Square, Turn, exponent, value};
use crate::games::board::{Board, Mark, Piece, Surface};
use crate::games::{
    Game, GameKind, Layout, Line, Players, Rng, Setup, SpawnOptions, Spelling, Step, Verdict,
};
use crate::model::{Code, Ending, Fault, Outcome, RecordedResult, Score, Side, View, Winner};
use crate::text::quoted;

#[derive(Clone, Debug)]
pub struct G2048;

impl Game for G2048 {
    type Position = Position;
    type Move = Turn;

    const KIND: GameKind = GameKind::G2048;
    const PLAYERS: Players = Players::One;
    const SEPARATOR: &'static str = "";

    fn initial() -> Position {
        Position::empty(4, 4)
    }

    #[inline]
    fn play(position: &mut Position, turn: Turn) {
        position.try_play(turn);
    }

    fn legal_moves(position: &Position) -> Vec<Turn> {
        let mut turns = Vec::new();
        for (direction, slid) in position.slides() {
            for square in slid.empty_squares() {
                turns.extend([NewTile::Two, NewTile::Four].map(|tile| Turn { direction, square, tile }));
            }
        }
        turns
    }

    fn ending(position: &Position) -> Ending {
        let is_stuck = position.slides().next().is_none() && position.tile_count() > 0;
        if is_stuck { Ending::Blocked } else { Ending::Unfinished }
    }

    fn mover(_: &Position) -> Option<Side> {
        None
    }

    fn board_outcome(position: &Position, _: Ending) -> Outcome {
        Outcome { winner: Winner::None, score: Some(Score::Points(position.score)) }
    }

    fn settle(position: &Position, ending: Ending, record: View) -> Verdict {
        let outcome = Self::board_outcome(position, ending);
        match record.parsed.result {
            RecordedResult::Nothing | RecordedResult::Winner(Winner::None) => {
                Verdict { outcome, warning: None }
            }
            RecordedResult::Score(score @ Score::Points(points)) => {
                let warning = (points != position.score).then(|| {
                    let made = position.score;
                    let message = format!("the record gives {points} points, but its moves make {made}");
                    Code::ResultMismatch.because(message)
                });
                Verdict { outcome: Outcome { score: Some(score), ..outcome }, warning }
            }
            _ => {
                let warning = Code::OddResult.because("2048 has one player, so this result is ignored");
                Verdict { outcome, warning: Some(warning) }
            }
        }
    }

    fn setup(position: Option<&str>, variant: Option<&str>) -> Result<Setup<Position>, Fault> {
        let is_standard = |name: &&str| matches!(name.to_lowercase().trim(), "" | "?" | "standard");
        if let Some(name) = variant.filter(|name| !is_standard(name)) {
            let name = quoted(name.as_bytes());
            return Err(Code::Unsupported.because(format!("kifu has no rules for 2048 as {name}")));
        }
        let position = position.map_or(Ok(Self::initial()), notation::read_position);
        Ok(Setup { position: position.map_err(|why| Code::BadPosition.because(why))?, warning: None })
    }

    fn check_start(start: &Position) -> Result<(), Fault> {
        reason::check_start(start)
    }

    #[inline(always)]
    fn step(position: &mut Position, text: &[u8]) -> Option<(Step<Turn>, usize)> {
        let Some((turn, len)) = notation::read_turn(text) else {
            return set_up(position, text).map(|len| (Step::Setup, len));
        };
        let is_ready = position.phase == Phase::Play || position.tile_count() >= 2;
        (is_ready && position.try_play(turn)).then_some((Step::Move(turn), len))
    }

    fn move_len(text: &[u8]) -> usize {
        notation::move_len(text)
    }

    fn explain(position: &Position, written: &[u8]) -> Option<Fault> {
        reason::explain(position, written)
    }

    fn likeness(word: &[u8]) -> u32 {
        let (mut weight, mut unread) = (0, 0);
        for written in Self::moves_in(word).take(60) {
            match notation::read(written).filter(|&(_, len)| len == written.len()) {
                // `Rd1` is a chess move too, and `8x8` stands in titles.
                Some(_) if written.len() == 3 && word.len() == 3 => weight += 1,
                Some(_) => weight += 8,
                None => unread += written.len() as u32,
            }
        }
        if unread * 8 <= weight { weight } else { 0 }
    }

    fn write_move(_: &Position, turn: Turn, how: Spelling, out: &mut Vec<u8>) {
        notation::write_turn(turn, how.layout, out);
    }

    fn position_string(position: &Position) -> String {
        notation::position_string(position)
    }

    fn first_tile(start: &Position) -> Option<String> {
        let first = start.start_tiles().next()?;
        (Some(first) != start.bare().start_tiles().next()).then(|| first.to_string())
    }

    fn write_start(line: &Line<Self>, layout: Layout, out: &mut Vec<u8>) {
        let start = &line.start;
        notation::write_size(start, layout, out);
        for (index, square) in start.start_tiles().enumerate() {
            if index > 0 && layout == Layout::Alone {
                out.push(b'\n');
            }
            notation::write_tile(start, square, out);
        }
    }

    fn normalized(position: &Position) -> Position {
        position.bare()
    }

    fn reaches(line: &Line<Self>, target: &Position) -> bool {
        // Every turn adds to the sum of the tiles, so only one ply can match.
        let sum = |at: &Position| at.squares().map(|square| value(at.tile(square))).sum::<u64>();
        let Some(mut missing) = sum(target).checked_sub(sum(&line.start)) else { return false };
        let mut position = line.start;
        for &turn in &line.moves {
            let Some(less) = missing.checked_sub(value(turn.tile as Exponent)) else { break };
            missing = less;
            position.try_play(turn);
        }
        position.bare() == *target
    }

    fn respellings(position: &Position, model: &[u8], offer: &mut dyn FnMut(&[u8])) {
        if position.phase == Phase::Setup {
            for square in position.empty_squares() {
                offer(format!("{square}=2").as_bytes());
                offer(format!("{square}=4").as_bytes());
            }
        }
        let layout = if model.ends_with(b"=2") { Layout::Alone } else { Layout::Joined };
        let mut text = Vec::new();
        for turn in Self::legal_moves(position) {
            text.clear();
            notation::write_turn(turn, layout, &mut text);
            offer(&text);
        }
    }

    fn random_start(spawn_options: SpawnOptions, rng: &mut impl Rng) -> Position {
        let mut position = Position::empty(spawn_options.columns, spawn_options.rows);
        for _ in 0..2 {
            if let Some((square, tile)) = spawn(&position, spawn_options, rng) {
                position.put(square, tile as Exponent);
            }
        }
        position
    }

    fn random_move(position: &Position, spawn_options: SpawnOptions, rng: &mut impl Rng) -> Option<Turn> {
        let slides = Direction::ALL.map(|direction| Some((direction, position.slid(direction)?)));
        let count = Some(slides.iter().flatten().count()).filter(|&count| count > 0)?;
        let (direction, slid) = slides.iter().flatten().nth(rng.below(count))?;
        let (square, tile) = spawn(slid, spawn_options, rng)?;
        Some(Turn { direction: *direction, square, tile })
    }

    fn complete(position: &Position, typed: &str, spawn_options: SpawnOptions, rng: &mut impl Rng) -> String {
        let is_typed = |way: &Direction| {
            [way.name(), &way.name()[..1]].iter().any(|name| typed.eq_ignore_ascii_case(name))
        };
        let Some(direction) = Direction::ALL.into_iter().find(is_typed) else {
            return typed.to_owned();
        };
        // A slide that moves nothing gets any tile, so that `explain` can refuse the slide itself.
        let spawned = position.slid(direction).and_then(|slid| spawn(&slid, spawn_options, rng));
        let (square, tile) = spawned.unwrap_or((Square::new(0, 0), NewTile::Two));
        Self::move_string(position, Turn { direction, square, tile }, Spelling::PLAIN)
    }

    fn choices(position: &Position) -> Vec<String> {
        position.slides().map(|(direction, _)| direction.name().to_owned()).collect()
    }

    fn board(position: &Position, last: Option<(&Position, Turn)>) -> Board {
        let (columns, rows) = position.size();
        let mut board = Board::new(Surface::Tiles, columns.into(), rows.into());
        for (cell, square) in board.cells.iter_mut().zip(position.squares()) {
            cell.piece = Some(value(position.tile(square))).filter(|&n| n > 0).map(Piece::Tile);
            cell.mark = last.filter(|(_, turn)| turn.square == square).map(|_| Mark::Last);
        }
        let won = if Self::top_tile(position) >= Some(2048) { ", 2048 reached" } else { "" };
        board.standing = format!("score {}{won}", position.score);
        board
    }

    fn measure(position: &Position) -> i64 {
        i64::try_from(position.score).unwrap_or(i64::MAX)
    }

    fn top_tile(position: &Position) -> Option<u64> {
        position.squares().map(|square| position.tile(square)).max().map(value)
    }
}

/// Takes in a size or an opening tile, and returns its length.
#[cold]
fn set_up(position: &mut Position, text: &[u8]) -> Option<usize> {
    let (written, len) = notation::read(text).filter(|_| position.phase == Phase::Setup)?;
    match written {
        Written::Size { columns, rows } => {
            let fits = SIDES.contains(&columns) && SIDES.contains(&rows);
            (fits && *position == G2048::initial()).then(|| *position = Position::empty(columns, rows))?
        }
        Written::Tile(square, worth) if position.contains(square) && position.tile(square) == 0 => {
            position.put_start_tile(square, exponent(worth)?);
        }
        _ => return None,
    }
    Some(len)
}

/// Draws an empty square, then the tile.
fn spawn(position: &Position, spawn_options: SpawnOptions, rng: &mut impl Rng) -> Option<(Square, NewTile)> {
    let count = Some(position.empty_squares().count()).filter(|&count| count > 0)?;
    let square = position.empty_squares().nth(rng.below(count))?;
    Some((square, if rng.chance(spawn_options.four_odds) { NewTile::Four } else { NewTile::Two }))
}
