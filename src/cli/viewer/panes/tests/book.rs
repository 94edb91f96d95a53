//! The pane of the book, and the mark of the move that leaves it.

use super::*;

#[test]
fn the_book_lists_its_moves_and_marks_the_one_that_is_played() {
    let book = chess_book();
    let shown = chess("1. d4 d5");
    let drawn = Drawn::book(&Screen { book: Some(&book), ..screen_at(&shown, 0) }, 3);
    let rows = ["─ book, 2 of 4 moves ─── 8 records", " e4      4  50% ▆▆▆▆▆▆", " d4      2  25% ▆▆▆ played"];
    assert_eq!(drawn.rows(), rows);
    let d4 = shown.tree.played(NodeId::from_index(1));
    assert_eq!(drawn.hotspots.at(drawn.place_of("d4")), d4.map(Hotspot::Move));
}

#[test]
fn the_book_answers_for_rare_moves_variations_and_other_games() {
    let book = chess_book();
    for (shown, index, words) in [
        (chess("1. c4"), 0, " c4      1  13% ▆▆ played"),
        (chess("1. a3"), 0, " a3      0   0%  played"),
        (chess("1. c4 e5"), 1, "no record goes on from here"),
        (chess("1. a3 (1. e4 c5)"), 2, " c5      1  25% ▆▆▆ played"),
        (record(GameKind::Othello, "f5"), 0, "it has no record of Othello"),
    ] {
        Drawn::book(&Screen { book: Some(&book), ..screen_at(&shown, index) }, 3).place_of(words);
    }
}

#[test]
fn the_book_knows_a_twin_of_its_move_as_played() {
    let book = book("f5d6c3\nf5f6e6\n");
    for first in ["f5", "d3", "c4", "e6"] {
        let shown = record(GameKind::Othello, first);
        let drawn = Drawn::book(&Screen { book: Some(&book), ..screen_at(&shown, 0) }, 3);
        assert_eq!(drawn.rows()[1..], [format!(" {first}      2 100% ▆▆▆▆▆▆▆▆▆▆▆▆ played"), String::new()]);
    }
}

#[test]
fn the_list_marks_the_move_that_left_the_book() {
    let book = chess_book();
    let list = |shown| Drawn::moves(&Screen { book: Some(&book), ..screen_at(&shown, 0) }, 9);
    list(chess("1. e4 e5 2. Nf3 d6? 3. d4")).place_of("2...d6 leaves the book");
    // The book has this position by another order of moves.
    list(chess("1. d4 d5 2. Nf3 a6")).place_of("2...a6 leaves the book");
    assert_eq!(list(chess("1. e4 e5")).find("book"), None);
    assert_eq!(list(record(GameKind::Othello, "f5")).find("book"), None);
}

#[test]
fn a_position_that_is_not_in_the_book_gets_no_rows_for_it() {
    let book = chess_book();
    let shown = chess("1. d4 a6");
    let height_at = |index| book_pane::height(&Screen { book: Some(&book), ..screen_at(&shown, index) }, 18);
    assert_eq!([0, 1, 2].map(height_at), [5, 4, 0]);
}
