//! Input at and past the limits of `docs/limits.md`.

use crate::samples::WIPE_OUT;
use crate::scratch::Scratch;

const MIB: usize = 1 << 20;

/// The most bytes in one record.
const RECORD_LIMIT: usize = 16 * MIB;

/// The most variations inside one another.
const NESTING_LIMIT: usize = 512;

const GOOD_GAME: &str = "[Event \"After\"]\n\n1. d4 *\n\n";

/// Checks that, of three records, one is refused with a message that names the limit, and the others are read.
#[track_caller]
fn assert_one_is_refused(records: &str, limit: &str) {
    let run = Scratch::new().pipe(records, "validate --format json");
    assert_eq!(run.field("code"), ["limit-exceeded"]);
    assert_eq!(run.field("valid"), [2]);
    run.prints(limit).exits(1);
}

fn between_good_games(game: &str) -> String {
    format!("{GOOD_GAME}{game}\n\n{GOOD_GAME}")
}

#[test]
fn a_game_past_the_limit_is_refused_by_name_and_the_next_is_read() {
    let comment = "word ".repeat((RECORD_LIMIT + MIB) / 5);
    let game = format!("[Event \"Long\"]\n\n1. e4 {{{comment}}} *");
    assert_one_is_refused(&between_good_games(&game), "16 MiB");
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn a_game_past_the_limit_hides_none_that_lacks_a_line_with_an_event_tag() {
    let long_game = format!("1. e4 {{{}}} *", "x".repeat(RECORD_LIMIT + MIB));
    for gap in ["\n\n", "\r\n\r\n", " "] {
        let games =
            ["1. d4 *", &long_game, "1. c4 *"].map(|moves| format!("[White \"Kit\"]{gap}{moves}{gap}"));
        assert_one_is_refused(&games.concat(), "16 MiB");
    }
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn an_object_past_the_limit_hides_no_other_however_they_are_laid_out() {
    let small = r#"{"moves":"e4 e5 Nf3"}"#;
    let large = format!(r#"{{"moves":"d4","note":"{}\"}},{{","more":{{}}}}"#, "x".repeat(RECORD_LIMIT + MIB));
    let indented = large.replace("\"more", "\n    \"more");
    for records in [
        format!("[{large},{small},{small}]"),
        format!("[{small},{small},{large}]"),
        format!("{small}{large}{small}"),
        format!(r#"{{"games":[{small},{large},{small}]}}"#),
        format!(r#"{{"data":[{large},{small},{small}]}}"#),
        format!(r#"{{"game":{small},"record":{large},"games":[{small}]}}"#),
        format!("[\n  {small},\n  {indented},\n  {small}\n]\n"),
    ] {
        assert_one_is_refused(&records, "16 MiB");
    }
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn an_object_whose_moves_lie_past_the_limit_is_refused_once() {
    let small = r#"{"moves":"e4 e5 Nf3"}"#;
    let item = format!(r#"{{"word":"{}"}},"#, "x".repeat(1000));
    let list = format!("[{}{{}}]", item.repeat((RECORD_LIMIT + MIB) / item.len()));
    let string = format!(r#""{}""#, "x".repeat(RECORD_LIMIT + MIB));
    for (value, codes) in
        [(list, ["dropped-field", "limit-exceeded"]), (string, ["limit-exceeded", "dropped-field"])]
    {
        let records = format!(r#"[{small},{{"note":{value},"moves":"d4"}},{small}]"#);
        let run = Scratch::new().pipe(records, "validate --format json");
        assert_eq!(run.field("code"), codes);
        assert_eq!(run.field("valid"), [2]);
    }
}

#[test]
fn a_cell_of_many_lines_past_the_limit_costs_one_row() {
    let line = format!("a \"\"word\"\", and {}\r\n", "more ".repeat(20));
    let cell = line.repeat((RECORD_LIMIT + MIB) / line.len());
    let table = format!("white,moves\r\nKit,e4\r\n\"{cell}\",d4\r\nTeo,c4\r\n");
    assert_one_is_refused(&table, "16 MiB");

    let run = Scratch::new().pipe(format!("{table}Zed,e5\r\n"), "validate --format json");
    assert_eq!(run.field("line"), [3, table.lines().count() + 1]);
}

#[test]
fn a_stray_quote_costs_one_row_however_far_the_next_quote_is() {
    let row = format!("{},e4 e5\n", "x".repeat(1000));
    let rows = (RECORD_LIMIT + MIB) / row.len();
    let table = format!("white,moves\nKit,e4\n\"Teo,d4\n{}", row.repeat(rows));
    let run = Scratch::new().pipe(table, "validate --format json");
    assert_eq!(run.field("code"), ["syntax"]);
    assert_eq!(run.field("valid"), [rows + 1]);
}

#[test]
fn rows_that_each_close_a_quote_and_open_another_are_each_reported() {
    const ROWS: usize = 100_000;
    let table = format!("white,moves\n{}{}", "Kit,e4 e5\n".repeat(20), "a\",\"e4\n".repeat(ROWS));
    let run = Scratch::new().pipe(table, "validate --format json");
    run.prints(&format!("\"invalid\":{ROWS},")).exits(1);
}

#[test]
fn a_row_may_have_a_hundred_cells_of_many_lines() {
    let scratch = Scratch::new();
    for (count, exit) in [(100, 0), (101, 1)] {
        let names = String::from_iter((0..count).map(|nth| format!(",note{nth}")));
        let table = format!("moves{names}\ne4 e5 Nf3{}\n", ",\"one\ntwo\"".repeat(count));
        scratch.pipe(table, "validate").exits(exit);
    }
}

#[test]
fn a_header_past_the_limit_is_refused_by_name() {
    let scratch = Scratch::new();
    let names = String::from_iter((0..100_000).map(|nth| format!("column{nth},")));
    let values = "a,".repeat(100_000);
    for table in [format!("moves,{names}\ne4 e5,{values}\n"), format!("{names}moves\n{values}e4 e5\n")] {
        scratch.write("wide.csv", table);
        scratch.run("validate wide.csv").says("its first row is past the limit of 64 KiB").exits(2);
    }
}

#[test]
fn a_comment_full_of_unclosed_commands_hides_no_closed_one() {
    let scratch = Scratch::new();
    let unclosed = "[%eval [%clk [%cal ".repeat(50_000);
    let game = format!("[Event \"?\"]\n\n1. f5 {{{unclosed}[%eval 2.5] [%csl Gf5] {unclosed}}} *\n");
    assert_eq!(scratch.pipe(&game, "positions --columns eval,clock --format json").field("eval"), [2.5]);
    let edited = scratch.pipe(&game, "convert --to pgn --strip evals,clocks --orient c4");
    assert!(edited.exits(0).contains("Gc4]") && !edited.out.contains("2.5"));
}

#[test]
fn a_crosstable_past_the_limit_is_refused_unless_it_is_cut_or_in_rows() {
    let scratch = Scratch::new();
    let games = String::from_iter((0..2501).map(|nth| format!("White {nth},Black {nth},1-0,e4\n")));
    scratch.write("open.csv", format!("white,black,result,moves\n{games}"));
    let refused = scratch.run("stats open.csv --crosstable --top 9000");
    assert_eq!(refused.says("up to 5000 players, and this one has 5002").exits(2), "");
    scratch.run("stats open.csv --crosstable").prints("the first 50 of 5002 players").exits(0);
    assert_eq!(scratch.run("stats open.csv --crosstable --format json").objects().len(), 5002);
}

#[test]
fn a_line_past_the_limit_is_refused_by_name_and_the_next_is_read() {
    let line = "f5".repeat((RECORD_LIMIT + MIB) / 2);
    assert_one_is_refused(&format!("{WIPE_OUT}\n{line}\n{WIPE_OUT}\n"), "16 MiB");
}

#[test]
fn variations_past_the_limit_are_refused_by_name_and_the_next_game_is_read() {
    let depth = NESTING_LIMIT + 1;
    let game = format!("[Event \"Deep\"]\n\n1. e4 {}{} *", "(e4 ".repeat(depth), ")".repeat(depth));
    assert_one_is_refused(&between_good_games(&game), "512");
}

#[test]
fn a_tag_past_the_limit_is_refused_by_name_and_the_next_game_is_read() {
    let game = format!("[Event \"{}\"]\n\n1. e4 *", "x".repeat(MIB));
    assert_one_is_refused(&between_good_games(&game), "1 MiB");
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn a_record_of_exactly_the_limit_is_read_and_one_byte_more_is_not() {
    let scratch = Scratch::new();
    let game_with = |comment: &str| format!("[Event \"x\"]\n\n1. e4 {{{comment}}} *");
    for (size, valid) in [(RECORD_LIMIT, 2), (RECORD_LIMIT + 1, 1)] {
        let game = game_with(&"a".repeat(size - game_with("").len()));
        let run = scratch.pipe(format!("{game}\n\n{GOOD_GAME}"), "validate --format json");
        assert_eq!(run.field("records"), [2]);
        assert_eq!(run.field("valid"), [valid]);
    }
}

#[test]
fn a_zstd_window_past_the_limit_is_named() {
    // This frame asks for a window of 2^32 bytes.
    let frame = [0x28, 0xB5, 0x2F, 0xFD, 0, (32 - 10) << 3, 0x19, 0, 0, b'f', b'5', b'\n'];
    Scratch::new().pipe(frame, "validate").says("window is past the limit").exits(2);
}

/// Converts a game to `jsonl` and back to PGN, and counts how often `part` then stands in it.
fn count_after_round_trip(game: &str, part: &str) -> usize {
    let scratch = Scratch::new();
    let object = scratch.pipe(game, "convert --to jsonl --lossless");
    let pgn = scratch.pipe(object.exits(0), "convert --to pgn");
    pgn.exits(0).matches(part).count()
}

#[test]
fn variations_at_the_limit_survive_a_round_trip() {
    let variations = "(1. d4 ".repeat(NESTING_LIMIT) + &")".repeat(NESTING_LIMIT);
    let game = format!("[Event \"?\"]\n\n1. e4 {variations} *\n");
    assert_eq!(count_after_round_trip(&game, "d4"), NESTING_LIMIT);
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn large_records_below_the_limits_survive_a_round_trip() {
    const COUNT: usize = 100_000;
    let tags: String = (0..COUNT).map(|n| format!("[Tag{n} \"{n}\"]\n")).collect();
    assert_eq!(count_after_round_trip(&format!("{tags}\n1. e4 *\n"), "[Tag"), COUNT);

    let game_with_many = |annotation: &str| format!("[Event \"?\"]\n\n1. e4 {}*\n", annotation.repeat(COUNT));
    assert_eq!(count_after_round_trip(&game_with_many("{note} "), "{note}"), COUNT);
    assert_eq!(count_after_round_trip(&game_with_many("(1. d4) "), "d4)"), COUNT);
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn a_word_of_a_million_pieces_is_read() {
    let scratch = Scratch::new();
    for piece in ["!", "1."] {
        let game = format!("e4 {} e5", piece.repeat(1_000_000));
        assert_eq!(scratch.pipe(game, "validate --format json").field("moves"), [2]);
    }
}

#[test]
fn a_very_long_2048_game_is_read_whole() {
    let scratch = Scratch::new();
    // This game is longer than a batch of input.
    let game = scratch.generate("--game 2048 --size 7x6 -n 1 --seed 2 --to lines");
    // The first three lines give the size of the board and its two tiles.
    let moves = game.lines().count() - 3;
    assert!(moves > 20_000, "{moves}");
    assert_eq!(scratch.pipe(game, "validate --format json").field("moves"), [moves]);
}

#[test]
fn a_game_past_the_limit_of_a_gif_or_a_page_is_refused() {
    let scratch = Scratch::new();
    scratch.write("long.txt", "g1f3 g8f6 f3g1 f6g8 ".repeat(50_001));
    scratch.run("render long.txt -o long.gif").says("up to 2000 plies").exits(2);
    scratch.run("render long.txt -o long.html").says("up to 200000 plies,").exits(2);
    assert_eq!(scratch.files(""), ["long.txt"]);
}

#[test]
fn a_wrapped_game_is_kept_though_the_line_after_it_is_past_the_limit() {
    let text = format!("1. f5 d6 2. c3 d3\n3. c4 f4\n1. {}\nf5d6\n", "x".repeat(RECORD_LIMIT + MIB));
    Scratch::new().pipe(text, "validate --from compact").prints("3 records in 1 file: 2 valid").exits(1);
}

/// No system has room for a stack of this size, so no thread can be started.
#[cfg(target_os = "linux")]
const WITHOUT_THREADS: &str = "RUST_MIN_STACK=1000000000000000 kifu";

#[test]
#[cfg(target_os = "linux")]
fn a_system_that_allows_no_thread_gives_the_same_records() {
    let scratch = Scratch::new();
    let games = format!("{WIPE_OUT}\n").repeat(30_000);
    scratch.write("games.txt", &games);
    scratch.shell("gzip games.txt").exits(0);
    scratch.shell(&format!("{WITHOUT_THREADS} convert games.txt.gz -j 16 --to compact -o out.txt")).exits(0);
    assert_eq!(scratch.text("out.txt"), games);
}

#[test]
#[cfg(target_os = "linux")]
fn a_tar_says_that_it_needs_a_thread() {
    let scratch = Scratch::new();
    scratch.write("games.txt", WIPE_OUT);
    scratch.shell("tar cf games.tar games.txt").exits(0);
    let run = scratch.shell(&format!("{WITHOUT_THREADS} convert games.tar -o out.pgn"));
    run.says("games.tar: no thread could be started to unpack it").exits(2);
    assert_eq!(scratch.files(""), ["games.tar", "games.txt"]);
}

#[test]
#[cfg(target_os = "linux")]
fn parquet_says_that_it_needs_a_thread() {
    let run = Scratch::new().shell(&format!("{WITHOUT_THREADS} positions --moves f5d6 -o out.parquet"));
    run.says("no thread could be started to write Parquet").exits(2);
}
