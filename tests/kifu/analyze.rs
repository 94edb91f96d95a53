//! `kifu analyze`, and the solver that other commands share with it.

use serde_json::Value;

use crate::scratch::Scratch;

const SCHOLARS_MATE: &str = "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#";

fn othello_games(scratch: &Scratch, count: usize) -> String {
    scratch.generate(&format!("--game othello -n {count} --seed 3 --level 1"))
}

/// Returns the ply of each move that was judged a blunder.
fn blunders(rows: &[Value]) -> Vec<&Value> {
    rows.iter().filter(|row| row["judgement"] == "blunder").map(|row| &row["ply"]).collect()
}

/// Returns 1 for a row of Black's, and -1 for one of White's.
fn sign_of_side(row: &Value) -> i64 {
    if row["side"] == "black" { 1 } else { -1 }
}

#[test]
fn exact_losses_add_up_to_the_result_for_any_job_count() {
    let scratch = Scratch::new();
    let games = othello_games(&scratch, 3);
    let run = scratch.pipe(&games, "analyze --empties 10 --depth 2 --format json -j 1");
    assert_eq!(run.exits(0), scratch.pipe(&games, "analyze --empties 10 --depth 2 --format json -j 3").out);

    let rows = run.objects();
    let black_scores = scratch.pipe(&games, "convert --to jsonl").field("black_score");
    for (record, black_score) in (1..).zip(black_scores) {
        let exact = Vec::from_iter(rows.iter().filter(|row| row["record"] == record && row["exact"] == true));
        assert_eq!(exact[0]["ply"], 51);
        let mut blacks_lead = exact[0]["before"].as_i64().unwrap();
        for row in exact {
            blacks_lead -= sign_of_side(row) * row["loss"].as_i64().unwrap();
        }
        assert_eq!(blacks_lead, 2 * black_score.as_i64().unwrap() - 64);
    }
}

#[test]
fn the_report_is_printed_as_recorded() {
    let scratch = Scratch::new();
    let games = othello_games(&scratch, 2);
    insta::assert_snapshot!("report", scratch.pipe(&games, "analyze --empties 12 --depth 3").exits(0));
}

#[test]
fn an_annotated_record_keeps_its_moves_and_gains_evaluations() {
    let scratch = Scratch::new();
    let games = othello_games(&scratch, 2);
    for format in ["pgn", "sgf", "ggf", "jsonl"] {
        let written = scratch.pipe(&games, &format!("analyze --empties 8 --depth 2 --to {format}")).out;
        assert_eq!(scratch.pipe(&written, "convert --to compact").exits(0), games);
        assert!(scratch.pipe(&written, "convert --to pgn").out.contains("[%eval"), "{format}");
    }
}

#[test]
fn a_position_is_valued_for_the_side_that_it_names_and_its_scores_are_checked() {
    // Black fills the board with c1, which flips White's only disc.
    let board = format!("XO-{}", "X".repeat(61));
    let problems = format!("{board} X; C1:+62;\n{board} O;\n");
    let run = Scratch::new().pipe(problems, "analyze --format json");
    run.says("C1 is worth +64, not +62").exits(0);
    assert_eq!(run.field("value"), [64, -64]);
    assert_eq!(run.field("best"), ["c1", "pass"]);
    assert_eq!(run.field("side"), ["black", "white"]);
}

#[test]
fn theoretical_scores_and_labels_agree_with_the_analysis() {
    // The row of this index is that of the first position with ten empty squares.
    const FIRST_SOLVED: usize = 50;
    let scratch = Scratch::new();
    let game = othello_games(&scratch, 1);
    let analysis = scratch.pipe(&game, "analyze --empties 10 --depth 1 --format json").objects();
    let blacks_lead = analysis[FIRST_SOLVED]["before"].as_i64().unwrap();

    let positions = scratch.pipe(&game, "positions --solve 10 --format json").objects();
    let solved_position = &positions[FIRST_SOLVED];
    assert_eq!(positions[FIRST_SOLVED - 1]["exact"], Value::Null);
    assert_eq!(solved_position["exact"], sign_of_side(solved_position) * blacks_lead);

    let solved = scratch.pipe(&game, "convert --theoretical 10 --to jsonl");
    let tag = format!(r#""TheoreticalScore":"{}""#, 32 + blacks_lead / 2);
    solved.prints(&tag);
    let wrong = solved.out.replace(&tag, r#""TheoreticalScore":"99""#);
    scratch.pipe(wrong, "convert --theoretical 10 --to jsonl").says("not the recorded 99");
}

#[test]
fn only_missing_theoretical_scores_are_solved() {
    let scratch = Scratch::new();
    let moves = othello_games(&scratch, 1);
    let solved_score = |score: &str, empties: u32| {
        let tags = format!("[TheoreticalScore \"{score}\"]\n[TheoreticalEmpties \"{empties}\"]");
        let run =
            scratch.pipe(format!("{tags}\n\n{moves}"), "convert --theoretical 10 --only-missing --to jsonl");
        run.objects()[0]["tags"]["TheoreticalScore"].clone()
    };
    let solved = scratch.pipe(&moves, "convert --theoretical 10 --to jsonl").objects();
    let true_score = &solved[0]["tags"]["TheoreticalScore"];
    assert_ne!(true_score, "1");
    assert_eq!(solved_score("1", 10), "1");
    assert_eq!(&solved_score("1", 12), true_score);
    assert_eq!(&solved_score("?", 10), true_score);
}

#[test]
fn chess_is_judged_by_its_own_evaluations() {
    let game = "1. e4 {[%eval 0.2]} e5 {[%eval 0.2]} 2. Ba6 {[%eval -5.0]} Nxa6 {[%eval #-9]} *";
    let rows = Scratch::new().pipe(game, "analyze --format json").objects();
    assert_eq!(blunders(&rows), [3]);
    assert_eq!(rows[0]["before"], 15);
    assert_eq!(rows[3]["mate"], -9);
    assert_eq!(rows[4]["decisive_ply"], 3);
}

#[test]
fn a_mistake_that_was_made_good_little_by_little_is_not_decisive() {
    let scratch = Scratch::new();
    let decisive_ply = |last_eval: &str| {
        let game = format!(
            "1. e4 {{[%eval 2.5]}} e5 {{[%eval 2.5]}} 2. a3 {{[%eval 1.0]}} a6 {{[%eval 1.5]}} \
             3. h3 {{[%eval 1.5]}} h6 {{[%eval 1.9]}} 4. b3 {{[%eval 1.9]}} b6 {{[%eval {last_eval}]}} *"
        );
        let rows = scratch.pipe(game, "analyze --format json").objects();
        rows[8]["decisive_ply"].clone()
    };
    assert_eq!(decisive_ply("1.9"), 3);
    assert_eq!(decisive_ply("2.1"), Value::Null);
}

#[test]
fn a_slide_that_loses_2048_is_a_blunder() {
    // Only a slide to the right or down makes room.
    let game = r#"{"game":"2048","start":"2,4,8,16/4,8,16,32/8,16,32,64/128,256,512,0","moves":["Ra4=2"]}"#;
    let row = &Scratch::new().pipe(game, "analyze --format json").objects()[0];
    assert_eq!(row["best"], "D");
    assert_eq!(row["after"], 0);
    assert_eq!(row["judgement"], "blunder");
}

#[test]
fn a_safe_slide_that_breaks_the_top_row_is_judged_by_the_expected_score() {
    let game = "a1=1024 b1=512 c1=256 d1=128 a2=4 b2=8 c2=16 d2=64 a3=2 b3=4 c3=2 a4=4 Dd1";
    let rows = Scratch::new().pipe(game, "analyze --effort quick --lines all --format json").objects();
    let [slide, record] = &rows[..] else { panic!("{rows:?}") };
    assert_eq!([&slide["before"], &slide["after"]], [100, 100]);
    assert_eq!(slide["best"], "R");
    assert!(slide["judgement"].is_string(), "{slide}");
    assert_eq!(slide["lines"][0]["value"], slide["expected_before"]);
    assert_eq!(slide["lines"][1]["value"], slide["expected_after"]);
    assert_eq!(slide["lines"][1]["chance"], slide["after"]);
    assert_eq!(record["decisive_ply"], 1);
    assert_eq!(record["source"], "kifu");
}

#[test]
fn another_size_of_2048_is_said_to_go_by_the_chance_of_lasting() {
    let scratch = Scratch::new();
    let game = r#"{"game":"2048","start":"2,4,8/4,8,16/32,64,0","moves":["Ra3=2"]}"#;
    scratch.pipe(game, "analyze --effort quick").prints("by the chance of lasting: it has learnt");
    let row = &scratch.pipe(game, "analyze --effort quick --format json").objects()[0];
    assert_eq!(row.get("expected_before"), Some(&Value::Null));
}

#[test]
#[ignore = "needs stockfish"]
fn stockfish_finds_the_blunder_and_plays_chess960() {
    let scratch = Scratch::new();
    let run = scratch.pipe(SCHOLARS_MATE, "analyze --nodes 20000 --format json -j 1");
    assert_eq!(blunders(&run.objects()), [6]);
    assert_eq!(run.out, scratch.pipe(SCHOLARS_MATE, "analyze --nodes 20000 --format json -j 3").out);
    let castling =
        "[Variant \"Chess960\"]\n[FEN \"4rk2/4p1p1/8/8/8/8/8/4K2R w K - 0 1\"]\n\n1. Kd1 -- 2. Kc1 *";
    assert_eq!(scratch.pipe(castling, "analyze --depth 8 --format json").objects()[0]["best"], "e1h1");
    scratch.pipe(SCHOLARS_MATE, "analyze --option Nonsense=1").says("has no option Nonsense").exits(2);
}
