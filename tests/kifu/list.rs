//! `kifu list`.

use crate::samples::{CLUB, WTHOR_FOLDER, pgn};
use crate::scratch::Scratch;

#[test]
fn the_table_is_printed_as_recorded() {
    insta::assert_snapshot!("table", Scratch::new().pipe(CLUB, "list").exits(0));
}

/// Returns the names of the columns in the first line of a table.
fn header(table: &str) -> String {
    Vec::from_iter(table.lines().next().unwrap().split([' ', ',']).filter(|name| !name.is_empty())).join(" ")
}

#[test]
fn a_table_of_othello_has_black_first() {
    let scratch = Scratch::new();
    let game =
        pgn(&[("Game", "Othello"), ("White", "Quell"), ("Black", "Okonde"), ("Result", "40-24")], "1. f5 d6");
    let table = scratch.pipe(&game, "list");
    table.prints("black   white").prints("Okonde  Quell");
    table.prints("black_score  white_score").prints("40           24");

    let columns = |flags: &str| header(scratch.run(&format!("list {WTHOR_FOLDER} {flags}")).exits(0));
    assert!(columns("fixtures/good/2048/compact").contains("black white"));
    assert!(columns("--format csv").contains("white black"));
    assert!(columns("--format csv").contains("white_score black_score"));
}

#[test]
fn the_first_game_orders_the_sides_for_every_page() {
    let scratch = Scratch::new();
    let othello = pgn(&[("Game", "Othello"), ("White", "Quell"), ("Black", "Okonde")], "1. f5 d6");
    let chess = pgn(&[("White", "Zorn"), ("Black", "Ebert")], "1. e4 *");
    for (first, later, sides) in [(&othello, &chess, "black white"), (&chess, &othello, "white black")] {
        scratch.write("first.pgn", first);
        scratch.write("later.pgn", later.repeat(2000));
        let run = scratch.run("list first.pgn later.pgn");
        let headers = Vec::from_iter(run.exits(0).lines().filter(|line| line.contains("winner")).map(header));
        assert_eq!(headers.len(), 2);
        assert!(headers.iter().all(|header| header.contains(sides)), "{headers:?}");
    }
}

/// Four games whose tags sort wrongly as plain text.
fn event() -> String {
    [
        pgn(
            &[("White", "de Vries"), ("Date", "2021.10.02"), ("Round", "3.10"), ("WhiteElo", "950")],
            "1. e4 e5 1-0",
        ),
        pgn(
            &[("White", "Zorn"), ("Date", "????.??.??"), ("Round", "?"), ("WhiteElo", "0")],
            "1. d4 d5 2. c4 *",
        ),
        pgn(
            &[("White", "Ébert"), ("Date", "2021.9.30"), ("Round", "3.9"), ("WhiteElo", "2100")],
            "1. c4 e5 0-1",
        ),
        pgn(&[("White", "?"), ("Date", "25 Dec 2020"), ("Round", "10"), ("WhiteElo", "1800")], "1. e4 1-0"),
    ]
    .concat()
}

#[test]
fn each_column_sorts_by_its_kind_with_missing_values_last() {
    let scratch = Scratch::new();
    scratch.write("book.txt", "e4 c5\nd4 d5 Nf3\nd4 Nf6\n");
    for (sort, records) in [
        ("white", [1, 3, 2, 4]),
        ("white:desc", [2, 3, 1, 4]),
        ("date", [4, 3, 1, 2]),
        ("date:desc", [1, 3, 4, 2]),
        ("round", [3, 1, 4, 2]),
        ("WhiteElo", [1, 4, 3, 2]),
        ("WhiteElo:desc", [3, 4, 1, 2]),
        ("moves", [2, 1, 3, 4]),
        ("moves:asc", [4, 1, 3, 2]),
        ("moves,record:desc", [2, 3, 1, 4]),
        ("winner,date", [3, 4, 1, 2]),
        ("eco", [3, 4, 1, 2]),
        ("left_book", [2, 1, 3, 4]),
        ("book_move", [1, 3, 2, 4]),
        ("opening_name", [3, 1, 4, 2]),
        ("White:DESC", [2, 3, 1, 4]),
    ] {
        let run = scratch.pipe(
            event(),
            &format!("list --tags Round,WhiteElo --book book.txt --format json --sort {sort}"),
        );
        assert_eq!(run.field("record"), records, "{sort}");
    }
}

#[test]
fn the_keys_of_convert_sort_without_adding_a_column() {
    let scratch = Scratch::new();
    for (sort, records) in
        [("round", [3, 1, 4, 2]), ("tag:WhiteElo", [1, 4, 3, 2]), ("tag:WhiteElo:desc", [3, 4, 1, 2])]
    {
        let run = scratch.pipe(event(), &format!("list --format json --sort {sort}"));
        assert_eq!(run.field("record"), records, "{sort}");
        assert!(!run.out.contains("Round") && !run.out.contains("WhiteElo"));
    }
}

#[test]
fn rows_sort_by_file_game_and_event() {
    let scratch = Scratch::new();
    scratch.write("10.pgn", "[Event \"Spring\"]\n\n1. e4 *\n");
    scratch.write("9.pgn", "[Event \"autumn\"]\n[Game \"Othello\"]\n\n1. f5 d6\n");
    scratch.write("2.pgn", "[Event \"Winter\"]\n[Variant \"Atomic\"]\n\n1. e4 *\n");
    let files = |sort: &str| {
        scratch.run(&format!("list 10.pgn 9.pgn 2.pgn --format json --sort {sort}")).field("file")
    };
    assert_eq!(files("file"), ["2.pgn", "9.pgn", "10.pgn"]);
    assert_eq!(files("game"), ["2.pgn", "10.pgn", "9.pgn"]);
    assert_eq!(files("event"), ["9.pgn", "10.pgn", "2.pgn"]);
}

#[test]
fn book_moves_sort_alike_in_every_format() {
    let scratch = Scratch::new();
    scratch.write("book.txt", "e4 e5 Nf3\nd4 d5 c4\n");
    let games = "e4 e5 a3\nd4 d5 a3\n";
    let list = |flags: &str| scratch.pipe(games, &format!("list --book book.txt --sort book_move {flags}"));
    assert_eq!(list("--format json").field("book_move"), ["c2c4", "g1f3"]);
    assert!(list("").exits(0).ends_with("Nf3\n"));
}

#[test]
fn a_sorted_listing_has_the_same_rows_with_any_number_of_jobs() {
    let scratch = Scratch::new();
    scratch.write("games.txt", scratch.generate("--game othello --count 2000 --seed 1"));
    let mut expected = scratch.run("list games.txt --format json").objects();
    expected.sort_by_key(|row| std::cmp::Reverse(row["black_score"].as_u64()));
    for jobs in [1, 4] {
        let sorted = scratch.run(&format!("list games.txt --sort black_score --format json --jobs {jobs}"));
        assert_eq!(sorted.objects(), expected);
    }
}

#[test]
fn a_sort_that_cannot_work_says_why() {
    let scratch = Scratch::new();
    let sort = |flags: &str| scratch.pipe(CLUB, &format!("list --sort {flags}"));
    sort("Site").says("the columns are file, record, game").says("tag:NAME").exits(2);
    sort("date:down").says(":asc or :desc").exits(2);
    sort("left_book").says("--book adds").exits(2);
    sort("date,date:desc").says("named twice").exits(2);
    sort("score,white").says("--sort score changed nothing").exits(0);
    sort("Round --tags Round").says("no record has the tag Round").exits(0);
    let undated = pgn(&[("Date", "some Tuesday")], "1. e4 *");
    scratch.pipe(undated, "list --sort date").says("could not be read for certain in 1 record").exits(0);
}
