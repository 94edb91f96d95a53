//! `--book`, in `list` and in `analyze`.

use serde_json::{Value, json};

use crate::samples::{WTHOR_FOLDER, pgn};
use crate::scratch::{Run, Scratch};

const CHESS_BOOK: &str = "e4 e5 Nf3 Nc6\ne4 c5 Nf3\ne4 e5 Bc4\nd4 d5\ne4 e5 Nf3 Nf6\n";

/// These flags keep the analysis of Othello short.
const QUICKLY: &str = "--depth 1 --empties 0";

fn with_book(book: &str) -> Scratch {
    let scratch = Scratch::new();
    scratch.write("book.txt", book);
    scratch
}

/// Returns `left_book` and `book_move` of each row that has them.
fn departures(run: &Run) -> Value {
    let pairs = run.field("left_book").into_iter().zip(run.field("book_move"));
    pairs.map(|(ply, book_move)| json!([ply, book_move])).collect()
}

/// Lists games against a book. A file is read twice and a pipe once, and both must give the same answer.
#[track_caller]
fn listed(book: &str, games: &str) -> Value {
    // The blank lines make the book the larger file.
    let scratch = with_book(&format!("{book}{}", "\n".repeat(games.len())));
    scratch.write("games.txt", games);
    let from_pipe = scratch.pipe(games, "list --book book.txt --format json");
    from_pipe.exits(0);
    assert_eq!(
        departures(&scratch.run("list games.txt --book book.txt --format json")),
        departures(&from_pipe)
    );
    departures(&from_pipe)
}

#[test]
fn a_game_leaves_the_book_at_its_first_new_position() {
    let games = "e4 e5 d4\ne4 c5\nd4 d5 c4\nc4 e5\nNf3 e5 e4 Nc6\n";
    let expected = json!([[3, "g1f3"], [null, null], [3, null], [1, "e2e4"], [1, "e2e4"]]);
    assert_eq!(listed(CHESS_BOOK, games), expected);
}

#[test]
fn transpositions_count_whatever_the_counters_and_a_useless_en_passant_square() {
    let book = "d4 Nf6 c4 e6 Nc3\nc4 e6 d4 Nf6 Nf3\nc4 Nf6 d4 e6 Nf3\nd4 e6 Nf3\n";
    assert_eq!(listed(book, "d4 Nf6 c4 e6 g3\nd4 e6 c4\n"), json!([[5, "g1f3"], [null, null]]));
    // Only in the book can White take on d6.
    assert_eq!(listed("e4 a6 e5 d5 exd6\ne4 d5 e5 h6\n", "e4 d5 e5 a6\n"), json!([[4, "h7h6"]]));
}

#[test]
fn a_record_that_repeats_a_position_counts_once() {
    let book = "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8 Nf3\nd4 d5\nd4 e6\n";
    assert_eq!(listed(book, "e4 e5\n"), json!([[1, "d2d4"]]));
}

#[test]
fn the_move_of_an_othello_book_is_turned_as_the_game_is() {
    let book = "f5d6c3d3\ne6f4c3c4\nd3c5f6f5\nf5f6\n";
    let games = "f5d6c3g5\nc4e3f6b4\ne6f4c3e7\nd3c5f6d2\nc4c5\n";
    let expected = json!([[4, "d3"], [4, "e6"], [4, "c4"], [4, "f5"], [2, "e3"]]);
    assert_eq!(listed(book, games), expected);
}

#[test]
fn a_start_that_the_book_lacks_is_left_at_once() {
    let start = "bqnbrkrn/pppppppp/8/8/8/8/PPPPPPPP/BQNBRKRN w KQkq - 0 1";
    let shuffled = |moves| pgn(&[("Variant", "Chess960"), ("FEN", start)], moves);
    let run = with_book(CHESS_BOOK).pipe(shuffled("1. e4 *"), "list --book book.txt --format json");
    run.says("lacks the start of 1 record").exits(0);
    assert_eq!(departures(&run), json!([[0, null]]));
    assert_eq!(listed(&shuffled("1. O-O *"), &shuffled("1. e4 *")), json!([[1, "f1g1"]]));

    let after_e4 = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 7 30";
    assert_eq!(listed(CHESS_BOOK, &pgn(&[("FEN", after_e4)], "30... d5 *")), json!([[1, "e7e5"]]));
}

#[test]
fn each_game_has_its_own_part_of_a_book() {
    let atomic = |moves| pgn(&[("Variant", "Atomic")], moves);
    let book = atomic("1. Nf3 *") + &pgn(&[], "1. d4 *");
    let games = atomic("1. d4 *") + &pgn(&[], "1. Nf3 *");
    assert_eq!(listed(&book, &games), json!([[1, "g1f3"], [1, "d2d4"]]));

    let scratch = with_book(CHESS_BOOK);
    let lacking = "--book has no record of Othello, only of chess";
    scratch.run("list --moves f5d6 --book book.txt").says(lacking).exits(0);
    scratch.run("analyze --moves f5d6 --book book.txt").says(lacking).exits(2);
    let tiles = scratch.run("list fixtures/good/2048/compact --book book.txt --format json");
    tiles.says("--book is for Othello and chess, not for 2048").exits(0);
    assert_eq!(departures(&tiles)[0], json!([null, null]));
}

#[test]
fn the_columns_come_with_the_book_and_people_get_their_own_notation() {
    let scratch = with_book(CHESS_BOOK);
    let list = |flags: &str| scratch.run(&format!("list --moves 'e4 e5 d4' {flags}"));
    list("--book book.txt").prints("left_book  book_move").prints("3          Nf3");
    list("--book book.txt --tags Round --format csv")
        .prints("score,left_book,book_move,Round")
        .prints(",3,g1f3,");
    assert!(!list("--format csv").out.contains("book"));
    list("--book book.txt --tags left_book").says("named twice").exits(2);
}

#[test]
fn the_flags_for_the_games_do_not_apply_to_the_book() {
    let scratch = with_book(CHESS_BOOK);
    scratch.write("games.pgn", pgn(&[], "1. a3 *") + &pgn(&[("White", "Quell")], "1. e4 e5 2. d4 *"));
    let flags = "--from pgn --player Quell --number 2 --limit 1 --format json";
    assert_eq!(
        departures(&scratch.run(&format!("list games.pgn --book book.txt {flags}"))),
        json!([[3, "g1f3"]])
    );
}

#[test]
fn a_book_that_is_of_no_use_is_refused() {
    let scratch = with_book("");
    let list = |book: &str| scratch.run(&format!("list --moves 'e4 e5' --format csv --book {book}"));
    assert_eq!(list("missing.pgn").says("--book: missing.pgn could not be read").exits(2), "");
    assert_eq!(list("book.txt").says("--book: book.txt").exits(2), "");
    list("fixtures/good/2048/compact").says("has no valid record of Othello or chess").exits(2);
}

#[test]
fn what_a_book_leaves_out_is_told() {
    let run =
        with_book("e4 e5\nd4 d5 Ke3\nd4 d4\n").run("list --moves 'c4 e5' --book book.txt --format json");
    run.says("invalid or unsupported: 2 of 3 records; the first is book.txt:2:").exits(1);
    assert_eq!(departures(&run), json!([[1, "e2e4"]]));

    let run =
        with_book(&pgn(&[], "1. e4 (1. c4) *")).run("list --moves 'c4 e5' --book book.txt --format json");
    run.says("the variations in 1 record are left out").exits(0);
    assert_eq!(departures(&run), json!([[1, "e2e4"]]));
}

#[test]
fn a_quiet_run_still_says_why_a_book_gives_exit_1() {
    let run = with_book("e4 e5\nd4 d5 Ke3\n").run("list --moves 'e4 c5' --book book.txt -q");
    run.says("invalid or unsupported: 1 of 2 records").exits(1);
}

#[test]
fn the_warnings_of_a_book_are_counted() {
    let run = with_book("e4 e5\nd4 d4\n").run("list --moves 'e4 c5' --book book.txt");
    run.says("--book: its records have 1 warning; kifu validate lists them").exits(0);
}

#[test]
fn a_note_says_that_no_game_left_the_book() {
    let scratch = with_book(CHESS_BOOK);
    scratch.pipe("e4 e5 Nf3\nd4 d5\n", "list --book book.txt").says("2 records: no game left it").exits(0);
    assert_eq!(scratch.pipe("e4 e5 Nf3\nd4 e6\n", "list --book book.txt").err, "");
}

#[test]
fn a_note_says_that_the_book_holds_an_input_and_how_to_take_it_out() {
    let scratch = Scratch::new();
    scratch.write("games/a.txt", "f5d6\n");
    scratch.write("games-2/a.txt", "f5f6\n");
    for (paths, shared) in [
        ("games --book ./games/", "games"),
        ("games/a.txt --book games", "games/a.txt"),
        ("games-2 games --book games/a.txt", "games/a.txt"),
    ] {
        let note = format!("--book: {shared} is both in the input and in the book");
        scratch.run(&format!("list {paths}")).says(&note).says("--invert --to compact").exits(0);
        scratch.run(&format!("analyze {paths} {QUICKLY}")).says(&note).exits(0);
    }
    assert_eq!(scratch.run("list games-2 --book games").err, "");

    let name = scratch.run(&format!("list {WTHOR_FOLDER} --format json")).field("black").remove(0);
    let player = format!("--player '={}'", name.as_str().unwrap());
    let others = scratch.run(&format!("convert {WTHOR_FOLDER} {player} --invert --to compact"));
    let run = scratch.pipe(others.exits(0), &format!("list {WTHOR_FOLDER} {player} --book - --format json"));
    assert!(run.field("left_book")[0].is_u64(), "{}", run.out);
}

#[test]
fn standard_input_is_either_the_book_or_the_games() {
    let scratch = Scratch::new();
    let run = scratch.pipe(CHESS_BOOK, "list --moves 'e4 e5 d4' --book - --format json");
    assert_eq!(departures(&run), json!([[3, "g1f3"]]));
    scratch.pipe(CHESS_BOOK, "list --book -").says("cannot be both").exits(2);
    scratch.pipe(CHESS_BOOK, "analyze - --book -").says("cannot be both").exits(2);
}

#[test]
fn a_book_is_never_overwritten() {
    let scratch = with_book("f5d6\n");
    for line in ["list -o book.txt", "analyze -o book.txt", "analyze --puzzles book.txt"] {
        scratch.run(&format!("{line} --moves f5f6 --book book.txt")).says("is also an input").exits(2);
    }
    assert_eq!(scratch.text("book.txt"), "f5d6\n");
}

#[test]
fn a_large_book_gives_the_same_answers_with_any_number_of_jobs() {
    let scratch = Scratch::new();
    scratch.write("book.txt", scratch.generate("--game othello --count 2000 --seed 1"));
    scratch.write("games.txt", scratch.generate("--game othello --count 50 --seed 2"));
    let list = |flags: &str| scratch.run(&format!("list games.txt --book book.txt --format json {flags}"));
    assert_eq!(list("--jobs 1"), list("--jobs 4"));
    assert!(list("").field("left_book").iter().all(|ply| (4..12).contains(&ply.as_u64().unwrap())));

    let own = scratch.run(&format!("list {WTHOR_FOLDER} --book {WTHOR_FOLDER} --format json"));
    assert_eq!(own.field("left_book"), vec![Value::Null; 4]);
}

#[test]
fn an_analysis_says_who_left_the_book() {
    let scratch = with_book("f5d6c3d3\nf5d6c3d3c4\nf5d6c3f4\nf5f6\n");
    let analyze =
        |moves: &str, flags: &str| scratch.run(&format!("analyze --moves {moves} {QUICKLY} {flags}"));
    let report = |moves: &str| analyze(moves, "--book book.txt");
    report("c4e3f6b4")
        .prints("White left the book with 4. b4. The book plays 4. e6 there, in 2 of 3 records.\n");
    report("f5f6e6")
        .prints("Black left the book with 3. e6. The book gets so far in 1 record, and no further.\n");
    report("f5d6").prints("The game never left the book, which has its last position in 3 records.\n");
    assert_eq!(departures(&analyze("c4e3f6b4", "--book book.txt --format json")), json!([[4, "e6"]]));
    assert!(!analyze("c4e3f6b4", "--format json").out.contains("book"));
    for flags in ["--by phase", "--to sgf"] {
        analyze("f5d6", &format!("--book book.txt {flags}")).says("--book is for the report").exits(2);
    }

    let game = pgn(&[], "1. e4 {[%eval 0.2]} d5 {[%eval 0.6]} *");
    let run = with_book(CHESS_BOOK).pipe(game, "analyze --book book.txt");
    run.prints("Black left the book with 1...d5. The book plays 1...e5 there, in 3 of 4 records.\n");
}
