//! Clocks, time controls and evaluations, as the programs that write them spell them.

use serde_json::{Value, json};

use crate::samples::pgn;
use crate::scratch::{Run, Scratch};

fn columns(names: &str, tags: &[(&str, &str)], moves: &str) -> Run {
    Scratch::new().pipe(pgn(tags, moves), &format!("positions --columns {names} --format json"))
}

/// Returns the numbers of a column, with `None` for a null.
fn numbers(run: &Run, column: &str) -> Vec<Option<f64>> {
    run.field(column).iter().map(Value::as_f64).collect()
}

#[track_caller]
fn assert_clocks(control: &str, moves: &str, expected: &[f64]) {
    let run = columns("clock", &[("TimeControl", control)], moves);
    assert_eq!(numbers(&run, "clock"), Vec::from_iter(expected.iter().copied().map(Some)), "{}", run.err);
    assert!(!run.err.contains("null"), "{}", run.err);
}

#[track_caller]
fn assert_evals(moves: &str, expected: &[f64]) {
    let run = columns("eval", &[], moves);
    assert_eq!(numbers(&run, "eval"), Vec::from_iter(expected.iter().copied().map(Some)));
    assert_eq!(run.err, "");
}

#[test]
fn a_whole_number_with_a_depth_is_centipawns_unless_the_record_has_pawns() {
    assert_evals("1. d4 {[%eval 24,22]} d5 {[%eval -6,21]} *", &[0.24, -0.06]);
    assert_evals("1. d4 {[%eval 0.9,22]} d5 {[%eval 1,21]} 2. c4 {[%eval 1.1,20]} *", &[0.9, 1.0, 1.1]);
    assert_evals("1. d4 {[%eval 3]} *", &[3.0]);
    assert_evals("1. d4 {[%eval 0.3]} d5 {[%eval 1,20]} *", &[0.3, 1.0]);
    assert_evals("1. d4 {[%eval 0.3,18]} d5 {[%eval 25,18]} *", &[0.3, 0.25]);
    let discs = columns("eval", &[("Game", "Othello")], "1. f5 {[%eval 4,12]} *");
    assert_eq!(numbers(&discs, "eval"), [Some(4.0)]);
}

#[test]
fn a_list_gives_the_evaluations_that_the_moves_lack() {
    assert_evals("{[%evp 0,3,18,25,\n-40,7]} 1. e4 c5 {[%eval 0.5]} 2. Nf3 *", &[0.25, 0.5, 0.07]);
    let mating = columns("eval,mate", &[], "{[%evp 1,4,32767,-90,-29999,-30000]} 1. f3 e5 2. g4 Qh4# 0-1");
    assert_eq!(numbers(&mating, "eval"), [None, Some(-0.9), None, None]);
    assert_eq!(numbers(&mating, "mate"), [None, None, Some(-1.0), Some(0.0)]);
}

#[test]
fn a_match_score_is_the_movers_unless_it_is_named_as_whites() {
    assert_evals("1. e4 {+0.35/14 0.2s} e5 {-0.30/14 0.2s} *", &[0.35, 0.3]);
    assert_evals("1. e4 {d=30, wv=0.35, R50=50,} e5 {ev=-0.30, d=31, wv=0.30, R50=50,} *", &[0.35, 0.3]);
    columns("eval", &[], "1. e4 {ev=0.30, d=31,} *").says("could not be read and is null, as in \"ev=0.30\"");
}

#[test]
fn an_evaluation_that_cannot_be_read_gets_one_note() {
    let games =
        pgn(&[], "1. e4 {[%eval good]} e5 {[%clk soon]} *") + &pgn(&[], "1. e4 {(e4 e5) +0.25/12 3} *");
    let run = Scratch::new().pipe(games, "positions --columns eval --format json");
    assert_eq!(
        run.err,
        "note: in 2 records, an evaluation could not be read and is null, as in \"[%eval good]\"\n"
    );
}

#[test]
fn analysis_finds_no_blunder_in_a_level_game_from_chessbase() {
    let game = pgn(&[], "{[%evp 0,2,20,24,-6]} 1. d4 d5 2. c4 {[%eval 12,22]} e6 {[%eval 30,22]} *");
    let run = Scratch::new().pipe(game, "analyze --format json");
    run.exits(0);
    assert_eq!(run.field("after"), [24, -6, 12, 30]);
    assert!(!run.out.contains("\"blunder\""), "{}", run.out);
}

#[test]
fn the_time_control_settles_a_clock_of_two_parts() {
    assert_clocks("5400+30", "1. d4 {[%clk 1:30]} Nf6 {[%clk 1:29]} *", &[5400.0, 5340.0]);
    assert_clocks("180", "1. d4 {[%clk 2:59]} d5 {[%clk 2:58]} 2. c4 {[%clk 0:02]} *", &[179.0, 178.0, 2.0]);
    assert_clocks(
        "1500",
        "1. d4 {[%clk 0:25]} d5 {[%clk 0:24]} 2. c4 {[%clk 19:45]} *",
        &[1500.0, 1440.0, 1185.0],
    );
    assert_clocks("25+10", "1. d4 {[%clk 24:58]} *", &[1498.0]);
    assert_clocks("?", "1. d4 {[%clk 14:58]} *", &[898.0]);
}

#[test]
fn a_clock_that_nothing_settles_is_null_with_a_note() {
    for (control, clock) in
        [("?", "[%clk 1:30]"), ("90+30", "[%clk 1:30]"), ("60", "[%clk -0:00:05]"), ("900", "0:00:04")]
    {
        let run = columns("clock", &[("TimeControl", control)], &format!("1. d4 {{{clock}}} *"));
        assert_eq!(numbers(&run, "clock"), [None]);
        run.says(&format!("a clock could not be read and is null, as in \"{clock}\""));
    }
}

#[test]
fn servers_and_match_runners_have_clocks_of_their_own() {
    assert_clocks("300", "1. e4 {0:04:57} e5 {0:04:55} *", &[297.0, 295.0]);
    assert_clocks("40/60", "1. e4 {+0.35/14 2.000s, tl=58.000s} *", &[58.0]);
    assert_clocks(
        "1800+3",
        "1. e4 {book, mb=+0+0,} e5 {d=30, mt=61500, tl=1741500, wv=0.3,} *",
        &[1800.0, 1741.5],
    );
    assert_clocks("7200+30", "1. e4 {ev=0.1, mt=00:01:00, tl=01:59:30, wv=0.1,} *", &[7170.0]);
}

#[test]
fn clocks_are_worked_out_from_the_times_of_the_moves() {
    assert_clocks("30+1", "1. d4 {book} d5 {book} 2. c4 {+0.30/12 2.0s} *", &[30.0, 30.0, 29.0]);
    let moves = "1. e4 {[%emt 0:00:04]} c5 {[%emt 0:00:06]} 2. c3 {[%emt 0:00:10]} d5 {[%emt 0:00:01]} *";
    assert_clocks("600d5", moves, &[600.0, 599.0, 595.0, 599.0]);
    assert_clocks("2/600:300", moves, &[596.0, 594.0, 886.0, 893.0]);
    assert_clocks("10 min + 2 sec", moves, &[598.0, 596.0, 590.0, 597.0]);
    columns("clock", &[("TimeControl", "fast")], moves)
        .says("has a time: the time control is missing or cannot be read");
    columns("clock", &[("TimeControl", "*600")], moves).says("does not say how the clock runs");
    columns("clock", &[("TimeControl", "12")], moves).says("add up to more than there was");
    columns("clock", &[("TimeControl", "600")], "1. e4 e5 2. d4 {[%emt 0:00:04]} *")
        .says("an earlier move has no time");
}

#[test]
fn the_clocks_in_the_tags_are_the_first_only_if_both_are_round() {
    let moves = "1. e4 {[%emt 0:01:00]} c5 {[%emt 0:00:06]} *";
    for (white_clock, expected) in [("0:08:00", [420.0, 414.0]), ("0:06:59", [540.0, 594.0])] {
        let tags = [("TimeControl", "600"), ("WhiteClock", white_clock), ("BlackClock", "0:07:00")];
        assert_eq!(numbers(&columns("clock", &tags, moves), "clock"), expected.map(Some));
    }
}

fn speed(tags: &[(&str, &str)], moves: &str) -> Run {
    Scratch::new().pipe(pgn(tags, moves), "stats --by speed --format json")
}

#[test]
fn the_first_clock_tells_minutes_from_seconds() {
    let cases = [
        ("90+30", "1. e4 {[%clk 1:30:21]} *", "classical"),
        ("90+30", "1. e4 {[%clk 0:01:30]} *", "rapid"),
        ("3+2", "1. e4 (1. d4 {[%clk 0:00:03]}) e5 {[%clk 0:03:01]} *", "blitz"),
        ("3+2", "1. e4 {book} *", "bullet"),
        ("90+30", "1. e4 {book} e5 {[%clk 1:30:21]} *", "classical"),
        ("90+1", "1. e4 *", "bullet"),
        ("90+0", "1. e4 {[%emt 0:05:00]} *", "classical"),
        ("75 mins", "1. e4 *", "classical"),
        ("2700d5", "1. e4 *", "classical"),
        ("1/259200", "1. e4 *", "correspondence"),
        ("Blitz", "1. e4 *", "blitz"),
    ];
    for (control, moves, expected) in cases {
        assert_eq!(speed(&[("TimeControl", control)], moves).field("speed"), [expected], "{control} {moves}");
    }
}

#[test]
fn a_control_that_could_well_be_minutes_has_no_speed_without_a_clock() {
    let in_doubt = speed(&[("TimeControl", "90+30")], "1. e4 *");
    assert_eq!(in_doubt.field("speed"), [json!(null)]);
    in_doubt.says("TimeControl could not be read for certain in 1 record, such as \"90+30\"");
    let online = speed(&[("TimeControl", "60+10"), ("Site", "https://lichess.org/abcd1234")], "1. e4 *");
    assert_eq!(online.field("speed"), ["blitz"]);
}

#[test]
fn selection_goes_by_the_settled_control() {
    let scratch = Scratch::new();
    let game = pgn(&[("TimeControl", "90+30")], "1. e4 {[%clk 1:30:21]} *");
    let cases = [
        ("--speed classical", 1),
        ("--speed rapid", 0),
        ("--tag TimeControl>=3600", 1),
        ("--tag TimeControl=90+30", 1),
    ];
    for (flags, count) in cases {
        assert_eq!(
            scratch.pipe(&game, &format!("list --format json {flags}")).objects().len(),
            count,
            "{flags}"
        );
    }
}

#[test]
fn a_page_shows_as_written_what_it_cannot_read() {
    let scratch = Scratch::new();
    for (clock, times_shown) in [("[%clk 0:01:30]", 0), ("[%clk 1:30]", 1)] {
        scratch.pipe(pgn(&[], &format!("1. e4 {{{clock}}} *")), "render -o game.html").exits(0);
        assert_eq!(
            scratch.text("game.html").matches(&format!("\"{clock}\"")).count(),
            times_shown,
            "{clock}"
        );
    }
}

#[test]
fn a_broadcast_or_a_control_in_periods_has_no_speed_without_a_clock() {
    let broadcast = [("TimeControl", "15+0"), ("Site", "https://lichess.org/broadcast/open/round-1/abcd")];
    let relayed =
        [("TimeControl", "90+30"), ("Site", "Chess.com"), ("Link", "https://www.chess.com/events/open")];
    for tags in [&broadcast[..], &relayed, &[("TimeControl", "40/120:20/60")]] {
        speed(tags, "1. e4 *").says("TimeControl could not be read for certain");
    }
}

#[test]
fn the_speed_may_come_from_other_tags() {
    assert_eq!(speed(&[("speed", "ultraBullet")], "1. e4 *").field("speed"), ["ultrabullet"]);
    assert_eq!(speed(&[("TimeControl", "60+10"), ("perf", "blitz")], "1. e4 *").field("speed"), ["blitz"]);
    assert_eq!(
        speed(&[("WhiteTimeControl", "300"), ("BlackTimeControl", "240")], "1. e4 *").field("speed"),
        ["blitz"]
    );
    speed(&[("WhiteTimeControl", "300"), ("BlackTimeControl", "60")], "1. e4 *").says(r#"such as "300""#);
}

#[test]
fn scores_that_are_plainly_not_the_movers_are_null_with_a_note() {
    let run = columns("eval", &[], "1. e4 {+3.50/12} e5 {+3.60/12} 2. d4 {+3.55/12} d5 {+3.70/12} 1-0");
    assert_eq!(numbers(run.says(r#"is null, as in "+3.50/12""#), "eval"), [None; 4]);
    assert_evals("1. e4 {[%clk 0:01:00] +3.50/12 1s} e5 {-3.60/12} *", &[3.5, 3.6]);
}

#[test]
fn the_value_of_a_node_of_sgf_is_an_evaluation() {
    let run = Scratch::new().pipe("(;GM[2]SZ[8];B[f5]V[2.5])", "positions --columns eval --format json");
    assert_eq!(numbers(&run, "eval"), [Some(2.5)]);
}
