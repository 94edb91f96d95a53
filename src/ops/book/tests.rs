//! A book, held equal to a search through all its records.

use std::num::NonZeroUsize;

use super::reading::{BookBatch, BookBuilder, BookReading, ReadingState};
use super::{Book, Departure, Sieve};
use crate::games::{AnyPosition, Game, GameKind, Line, with_game};

/// Plays a short game. Few of the legal moves are ever chosen, so that games often meet and transpose.
fn random_line<G: Game>(game: GameKind, rng: &mut fastrand::Rng) -> Line<G> {
    let mut line = Line::<G>::from_usual_start(game);
    for _ in 0..rng.usize(0..10) {
        let moves = G::legal_moves(&line.end);
        if moves.is_empty() {
            break;
        }
        let choices = if line.moves.is_empty() { 4 } else { 3 };
        line.push(moves[rng.usize(0..moves.len().min(choices))]);
    }
    line
}

fn batch_of<G: Game>(lines: &[Line<G>], sieve: Option<&Sieve>) -> BookBatch {
    let mut batch = BookBatch::default();
    let mut state = ReadingState::default();
    for line in lines {
        BookReading { sieve }.add_line(line, &mut state, &mut batch);
    }
    batch
}

fn book_of<G: Game>(lines: &[Line<G>], sieve: Option<&Sieve>) -> Book {
    let mut builder = BookBuilder::default();
    builder.add(&batch_of(lines, sieve));
    builder.finish(NonZeroUsize::MIN)
}

/// A record of the book, with the normalized position after each of its moves.
struct NaiveRecord<G: Game> {
    moves: Vec<G::Move>,
    positions: Vec<G::Position>,
}

/// For each record that reaches a position, lists the moves there that are the one which it plays, or its twins.
fn naive_visits<G: Game>(records: &[NaiveRecord<G>], position: &G::Position) -> Vec<Vec<G::Move>> {
    let position = G::normalized(position);
    let mut visits = Vec::new();
    for record in records {
        for (index, reached) in record.positions.iter().enumerate() {
            let mut symmetries = G::SYMMETRIES.to_vec();
            symmetries.retain(|&symmetry| G::transform_position(reached, symmetry) == position);
            if !symmetries.is_empty() {
                let turned = |&symmetry| Some(G::transform_move(*record.moves.get(index)?, symmetry));
                visits.push(symmetries.iter().filter_map(turned).collect());
                break;
            }
        }
    }
    visits
}

fn check_entry<G: Game>(book: &Book, records: &[NaiveRecord<G>], position: &G::Position) {
    let visits = naive_visits(records, position);
    let entry = book.entry(&AnyPosition::new::<G>(*position));
    assert_eq!(entry.records, visits.len() as u64);
    assert!(entry.moves.is_sorted_by(|a, b| a.records >= b.records));
    for book_move in &entry.moves {
        let playing = visits.iter().filter(|moves| moves.contains(&book_move.played.typed::<G>()));
        assert_eq!(book_move.records, playing.count() as u64);
    }
    let going_on = visits.iter().filter(|moves| !moves.is_empty()).count();
    assert_eq!(entry.moves.iter().map(|book_move| book_move.records).sum::<u64>(), going_on as u64);
}

fn check_game<G: Game>(game: GameKind) {
    let mut rng = fastrand::Rng::with_seed(1);
    let lines = Vec::from_iter((0..300).map(|_| random_line::<G>(game, &mut rng)));
    let games = Vec::from_iter((0..60).map(|_| random_line::<G>(game, &mut rng)));
    let mut records = Vec::new();
    for line in &lines {
        let positions = line.positions().map(|position| G::normalized(&position)).collect();
        records.push(NaiveRecord::<G> { moves: line.moves.clone(), positions });
    }
    let mut sieve = Sieve::default();
    sieve.add(&batch_of(&games, None));

    for book in [book_of(&lines, None), book_of(&lines, Some(&sieve))] {
        let mut deviations = 0;
        for line in &games {
            let departure = book.departure(line).unwrap();
            let first_lacking =
                line.positions().position(|position| naive_visits(&records, &position).is_empty());
            assert_eq!(departure.ply(), first_lacking);
            deviations += usize::from(matches!(departure, Departure::ByMove(_)));
            for position in line.positions() {
                check_entry(&book, &records, &position);
            }
        }
        assert!((5..55).contains(&deviations), "{deviations}");
    }
}

#[test]
fn a_book_agrees_with_a_search_through_its_records() {
    for game in [GameKind::Othello, GameKind::Chess, GameKind::Crazyhouse] {
        with_game!(game, G => check_game::<G>(game));
    }
}

#[test]
fn every_legal_move_is_told_from_the_others() {
    fn check<G: Game>(game: GameKind, start: &str) {
        let start = G::setup(game, Some(start), None).unwrap().position;
        let mut lines = Vec::new();
        for played in G::legal_moves(&start) {
            let mut line = Line::<G>::new(start);
            line.push(played);
            lines.push(line);
        }
        let entry = book_of(&lines, None).entry(&AnyPosition::new::<G>(start));
        assert_eq!(entry.moves.len(), lines.len());
        assert!(entry.moves.iter().all(|book_move| book_move.records == 1));
    }
    for (game, start) in [
        (GameKind::Chess, "r3k3/1P6/8/3pP3/8/8/8/R4K1R w AH d6"),
        (GameKind::Crazyhouse, "r3k3/1P6/8/8/8/8/8/R3K2R[QRBNP] w KQ -"),
        (GameKind::Antichess, "r1r1k3/1P6/8/8/8/8/8/8 w - -"),
    ] {
        with_game!(game, G => check::<G>(game, start));
    }
}
