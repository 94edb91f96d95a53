//! `peers pgn|wthor FILE` replays a file with other people's crates, and prints the moves in its legal games.

use std::error::Error;
use std::ops::ControlFlow::{self, Break, Continue};

use magpie::othello::{Board, Stone};
use pgn_reader::{Reader, SanPlus, Visitor};
use shakmaty::{Chess, Position};
use wthor::game_archive::GameArchive;

type Counted = Result<usize, Box<dyn Error>>;

/// Gives the length of a game's main line, or 0 if it is not legal from the usual start.
struct MainLine;

impl Visitor for MainLine {
    type Tags = ();
    type Movetext = (Chess, usize);
    type Output = usize;

    fn begin_tags(&mut self) -> ControlFlow<usize> {
        Continue(())
    }

    fn begin_movetext(&mut self, (): ()) -> ControlFlow<usize, Self::Movetext> {
        Continue(Default::default())
    }

    fn san(&mut self, (board, plies): &mut Self::Movetext, word: SanPlus) -> ControlFlow<usize> {
        *plies += 1;
        word.san.to_move(board).map_or(Break(0), |played| Continue(board.play_unchecked(played)))
    }

    fn end_game(&mut self, (_, plies): Self::Movetext) -> usize {
        plies
    }
}

fn chess_moves(path: &str) -> Counted {
    let mut reader = Reader::new(std::fs::File::open(path)?);
    Ok(reader.read_games(&mut MainLine).sum::<Result<usize, _>>()?)
}

fn othello_moves(path: &str) -> Counted {
    let bytes = std::fs::read(path)?;
    let archive = wthor::parse::<GameArchive>(&bytes).map_err(|error| format!("{error:?}"))?;
    let lengths = archive.games.iter().filter_map(|game| {
        let mut board = Board::standard();
        let replayed = game.moves.iter().try_fold(Stone::Black, |due, played| {
            let square = (played.rank, played.file).try_into().ok()?;
            let mover = match board.is_legal_move(due, square) {
                true => due,
                false if board.moves_for(due).is_empty() && board.is_legal_move(due.flip(), square) => due.flip(),
                false => return None,
            };
            board.play(mover, square);
            Some(mover.flip())
        });
        replayed.map(|_| game.moves.len())
    });
    Ok(lengths.sum())
}

fn main() -> Result<(), Box<dyn Error>> {
    let moves = match &std::env::args().collect::<Vec<_>>()[..] {
        [_, format, path] if format == "pgn" => chess_moves(path)?,
        [_, format, path] if format == "wthor" => othello_moves(path)?,
        _ => return Err("usage: peers pgn|wthor FILE".into()),
    };
    println!("{moves}");
    Ok(())
}
