//! `analyze --puzzles`.

use serde_json::json;

use crate::opinions::{ANALYZE, HARSH, MILD, with_opinions};
use crate::scratch::Scratch;

const GAME: &str = r#"[White "Quell"]
[Black "Orsolt"]
[Result "0-1"]
[Termination "Time forfeit"]
[PlyCount "4"]

1. e4 {Best by test} e5 2. Ba6 Nxa6 0-1

"#;

#[test]
fn a_puzzle_starts_before_the_move_and_its_tags_are_true_of_it() {
    let scratch = with_opinions(HARSH);
    scratch.pipe(GAME, &format!("{ANALYZE} --puzzles p.pgn")).says("1 puzzle for p.pgn").prints("blunder");
    let expected = r#"[Event "?"]
[Site "?"]
[Date "????.??.??"]
[Round "?"]
[White "Quell"]
[Black "Orsolt"]
[Result "*"]
[PlyCount "3"]
[GameResult "0-1"]
[GameTermination "Time forfeit"]
[ChapterName "Quell - Orsolt, White's move 2"]
[SetUp "1"]
[FEN "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2"]

{On move 2 White chose Ba6, a blunder. Find a better move.} 2. Nf3 Nc6 3. Bb5 *"#;
    assert_eq!(scratch.text("p.pgn").trim_end(), expected);
    scratch.run("validate --strict p.pgn").exits(0);
    scratch.pipe(GAME, &format!("{ANALYZE} --player Orsolt --puzzles p.pgn")).says("0 puzzles");
}

#[test]
fn no_tag_of_the_game_is_lost_or_renamed_without_need() {
    let scratch = with_opinions(HARSH);
    let own_tags = "[GameDuration \"00:01:00\"]\n[GameResult \"lost\"]\n[ChapterName \"Round 3\"]\n";
    scratch.pipe(format!("{own_tags}{GAME}"), &format!("{ANALYZE} --puzzles p.jsonl")).exits(0);
    let tags = &scratch.run("convert p.jsonl --to jsonl").field("tags")[0];
    assert_eq!(tags["GameDuration"], "00:01:00");
    assert_eq!(tags["GameResult"], "lost");
    assert_eq!(tags["GameGameResult"], "0-1");
    assert_eq!(tags["GameChapterName"], "Round 3");
    assert_eq!(tags["ChapterName"], "Quell - Orsolt, White's move 2");
}

#[test]
fn own_evaluations_give_a_puzzle_only_where_a_verdict_names_the_better_move() {
    let scratch = Scratch::new();
    let game = "1. e4 {[%eval 0.2]} e5 {[%eval 0.2]} 2. Ba6?? {[%eval -5]} {Blunder. d4 was best.} (2. d4 exd4 3. c3) \
        Ke7 {[%eval 1]} *\n\n";
    let run = scratch.pipe(game, "analyze --puzzles p.jsonl");
    run.says("no puzzle was made of 1 bad move").says("--engine").exits(0);
    assert_eq!(scratch.run("convert p.jsonl --to jsonl").field("moves"), [json!(["d2d4", "e5d4", "c2c3"])]);

    let games = |count| format!("[Event \"Club\"]\n\n{game}").repeat(count);
    scratch.pipe(games(65), "analyze --by phase --puzzles p.pgn").says("only the first 64");
    assert!(!scratch.pipe(games(64), "analyze --by phase --puzzles p.pgn").err.contains("only the first"));
}

#[test]
fn othello_and_2048_have_puzzles_too() {
    let scratch = Scratch::new();
    let tiles = scratch.generate("--game 2048 -n 4 --seed 1 --level 0");
    let othello = scratch.generate("--game othello -n 1 --seed 3");
    for (record, flags) in [(othello.as_str(), "--empties 8"), (&tiles, "")] {
        let rows = scratch
            .pipe(record, &format!("analyze --depth 1 {flags} --format json --puzzles p.jsonl"))
            .objects();
        let errors = rows.iter().filter(|row| row["judgement"] == "mistake" || row["judgement"] == "blunder");
        let errors = Vec::from_iter(errors);
        let puzzles = scratch.run("convert p.jsonl --to jsonl").objects();
        assert!(!errors.is_empty() && puzzles.len() == errors.len(), "{puzzles:?}");
        for (error, puzzle) in errors.into_iter().zip(puzzles) {
            assert!(puzzle["moves"][0].as_str().unwrap().starts_with(error["best"].as_str().unwrap()));
        }
        scratch.run("validate --strict p.jsonl").exits(0);
    }
}

#[test]
fn the_file_is_guarded_and_written_whole_or_not_at_all() {
    let scratch = with_opinions(HARSH);
    scratch.write("game.pgn", GAME);
    for (flags, message) in [
        ("--puzzles game.pgn", "is also an input"),
        ("--puzzles p.pgn -o p.pgn", "two outputs"),
        ("--puzzles -", "two outputs"),
        ("--puzzles p.sgf", "sgf cannot hold a game of chess"),
        ("--puzzles p.png", "asks for png"),
        ("missing.pgn --puzzles p.pgn", "p.pgn was not written"),
    ] {
        scratch.run(&format!("{ANALYZE} game.pgn {flags}")).says(message).exits(2);
        assert_eq!(scratch.files("."), ["engine", "game.pgn", "opinions"]);
    }
    scratch
        .run(&format!("{ANALYZE} game.pgn --puzzles p.epd"))
        .says("1 puzzle not written: EPD holds positions")
        .exits(1);
}

#[test]
fn with_no_puzzle_more_effort_is_named_where_it_could_help() {
    const ADVICE: &str = "more --effort may find some";
    let notes = |opinions, flags| {
        with_opinions(opinions).pipe(GAME, &format!("{ANALYZE} --puzzles p.pgn {flags}")).err
    };
    assert!(notes(MILD, "").contains(ADVICE));
    for (opinions, flags) in [(HARSH, ""), (MILD, "--effort deep"), (MILD, "--nodes 100")] {
        assert!(!notes(opinions, flags).contains(ADVICE), "{flags}");
    }
    let by_record = Scratch::new().pipe("1. e4 {[%eval 0.2]} *", "analyze --puzzles p.pgn");
    assert!(!by_record.says("0 puzzles").err.contains(ADVICE));
}
