//! PGN as people and programs really write it.

use serde_json::{Value, json};

use crate::samples::WIPE_OUT;
use crate::scratch::{Run, Scratch};

#[test]
fn one_mark_does_not_cost_a_game() {
    let scratch = Scratch::new();
    for (result, movetext, expected) in [
        ("*", "1. e4 N e5 TN 2. Nf3± Nc6!?⩲ 3. d4+= *", "e2e4 e7e5 g1f3 b8c6 d2d4 none"),
        ("1/2-1/2", "1. d4 e6 2. c4 Bb4 + 1/2 - 1/2", "d2d4 e7e6 c2c4 f8b4 draw"),
        ("0.5-0.5", "1. d4 0.5-0.5", "d2d4 draw"),
        ("0-0", "0-0", " none"),
        ("+/-", "1. e4 +/-", "e2e4 white"),
        ("?", "-/+", " black"),
        ("*", "1. e4 +/- *", "e2e4 none"),
    ] {
        let game = format!("[Result \"{result}\"]\n\n{movetext}\n\n");
        assert_eq!(scratch.pipe(game.repeat(2), "convert --to jsonl").moves_and_winners(), [expected; 2]);
        assert_eq!(scratch.pipe(game, "validate --format json").field("warnings"), [0], "{movetext}");
    }
}

#[test]
fn a_standard_tag_in_lower_case_is_not_hidden_behind_an_unknown_one() {
    let run = Scratch::new().pipe("[Event \"x\"]\n[white \"Kit\"]\n\n1. e4 *\n", "convert --to pgn");
    run.prints("[White \"Kit\"]\n[Black \"?\"]\n[Result \"*\"]\n\n");
}

#[test]
fn wrapped_pgn_keeps_its_tags() {
    let scratch = Scratch::new();
    for (before, after) in [
        ("[pgn]", "[/pgn]"),
        ("See this:\n[PGN height=300]\n", "\n[/PGN] Nice game."),
        ("A game:\n\n```pgn\n", "\n```\n\nThe end."),
    ] {
        let run = scratch.pipe(format!("{before}[White \"Kit\"]\n\n1. e4 e5{after}\n"), "convert --to jsonl");
        assert_eq!(run.moves_and_winners(), ["e2e4 e7e5 none"], "{before}");
        assert_eq!(run.field("tags"), [json!({"White": "Kit"})], "{before}");
    }
}

#[test]
fn a_space_that_does_not_break_reads_as_a_space() {
    let scratch = Scratch::new();
    let game = "[Variant \"Atomic\"]\n\n1. e4 *";
    let plain = scratch.pipe(game, "convert --to jsonl");
    plain.exits(0);
    assert_eq!(scratch.pipe(game.replace(' ', "\u{A0}"), "convert --to jsonl"), plain);
}

#[test]
fn chess_after_othello_in_one_file_reads_back_as_chess() {
    let scratch = Scratch::new();
    let othello = scratch.generate("--game othello -n 20 --seed 1 --to pgn");
    let chess = "[Variant \"Chess960\"]\n\n1. c4 *\n\n[Event \"?\"]\n\n1. c4 c5 *\n\n";
    let unnamed_othello = othello.replace("[Game \"Othello\"]\n", "");
    let run = scratch.pipe([&othello, chess, &unnamed_othello].concat(), "stats --format json");
    run.exits(0);
    assert_eq!(run.err, "");
    assert_eq!(run.field("records"), [40, 2]);
}

#[test]
fn moves_belong_to_the_later_of_two_sets_of_tags() {
    let text = "[White \"A\"]\n[Result \"0-1\"]\n[White \"C\"]\n[Result \"1-0\"]\n\n1. d4 1-0\n";
    let run = Scratch::new().pipe(text, "convert --to jsonl");
    run.says("warning[repeated-tags]");
    assert_eq!(
        run.field("tags"),
        [json!({"White": "C", "Result": "1-0", "EarlierWhite": "A", "EarlierResult": "0-1"})]
    );
    assert_eq!(run.field("winner"), ["white"]);
}

#[test]
fn a_tag_that_breaks_off_does_not_take_the_moves_for_its_value() {
    let run = Scratch::new().pipe("[Event \"?\"]\n[Date\n\n1. e4 {[%clk 0:01:00]} *\n", "convert --to jsonl");
    run.says("error[syntax]: a tag is written");
}

const MATE: &str = "1. g4 e6 2. f3 Qh4#";

/// Returns what follows the tags of the only game in a text, on one line.
fn movetext(pgn: &str) -> String {
    let (_, moves) = pgn.split_once("\n\n").unwrap();
    moves.trim().replace('\n', " ")
}

#[test]
fn a_result_that_says_more_than_its_winner_keeps_its_text() {
    let scratch = Scratch::new();
    for (result, moves, terminator) in [
        ("*", MATE, "*"),
        ("1/2-0", "1. e4 e5", "1/2-0"),
        ("0-1/2", MATE, "0-1/2"),
        ("½-0", "1. e4", "1/2-0"),
        ("0 - 1/2", "1. e4", "0-1/2"),
        ("0.5-0", "1. e4", "1/2-0"),
        ("0-0.5", "1. e4", "0-1/2"),
        ("+/-", "1. e4", "1-0"),
        ("0-0", "1. e4", "*"),
    ] {
        let game = format!("[Result \"{result}\"]\n\n{moves} {result}\n\n");
        assert_eq!(scratch.pipe(game.repeat(2), "validate --format json").field("warnings"), [0], "{result}");
        let run = scratch.pipe(&game, "convert --to pgn --lossless");
        let written = run.prints(&format!("[Result \"{result}\"]")).exits(0);
        assert_eq!(movetext(written), format!("{moves} {terminator}"));
        let again = scratch.pipe(written, "convert --to pgn --lossless");
        assert_eq!((again.exits(0), again.err.as_str()), (written, ""));
        scratch.pipe(&game, "convert --to csv").says("Result");
    }
}

#[test]
fn an_open_result_comes_back_from_jsonl_with_or_without_its_tag() {
    let scratch = Scratch::new();
    let othello = format!("[Game \"Othello\"]\n[Result \"*\"]\n\n{WIPE_OUT} *\n");
    for game in [format!("[Result \"*\"]\n\n{MATE} *\n"), format!("[Event \"?\"]\n\n{MATE} *\n"), othello] {
        let direct = scratch.pipe(&game, "convert --to pgn");
        assert!(!direct.prints("[Result \"*\"]").out.contains("Winner"), "{game}");
        let objects = scratch.pipe(&game, "convert --to jsonl");
        assert_eq!(objects.field("winner"), ["black"]);
        assert_eq!(scratch.pipe(objects.out, "convert --to pgn"), direct);
    }
}

#[test]
fn a_kept_result_comes_back_from_jsonl_and_from_a_column_of_csv() {
    let scratch = Scratch::new();
    for (result, moves) in
        [("*", MATE), ("½-0", MATE), ("0-1/2", "1. e4"), ("+/-", "1. e4"), ("0-0", "1. e4")]
    {
        let tag = format!("[Result \"{result}\"]");
        for format in ["jsonl", "csv --tags Result,Termination"] {
            let there = scratch
                .pipe(format!("{tag}\n\n{moves} {result}\n"), &format!("convert --lossless --to {format}"));
            assert_eq!(scratch.pipe(there.exits(0), "convert --to pgn").prints(&tag).err, "");
        }
    }
    scratch.pipe(format!("result,moves\n*,{MATE}\n"), "convert --to pgn").prints("[Result \"*\"]");
    let untagged = scratch.pipe(format!("{MATE} *\n"), "convert --to csv --tags Result");
    scratch.pipe(untagged.exits(0), "convert --to pgn").prints("[Result \"*\"]");
}

#[test]
fn an_open_result_gives_way_to_the_board_when_that_is_asked_for() {
    let scratch = Scratch::new();
    for tag in ["[Result \"*\"]", "[Event \"?\"]"] {
        scratch
            .pipe(format!("{tag}\n\n{MATE} *\n"), "convert --to pgn --fix results")
            .prints("[Result \"0-1\"]");
    }
}

#[test]
fn a_record_with_no_result_is_given_the_boards() {
    Scratch::new().pipe("g4 e6 f3 Qh4#\n", "convert --to pgn").prints("[Result \"0-1\"]");
}

#[test]
fn a_score_whose_byte_is_a_star_is_no_open_result() {
    let scratch = Scratch::new();
    let games = scratch.generate("--game othello -n 200 --seed 1");
    scratch.pipe(games, "convert -o games.wtb").exits(0);
    assert!(!scratch.run("convert games.wtb --to pgn").prints("[Result \"42-22\"]").out.contains('*'));
}

#[test]
fn a_half_point_is_nobodys_win_and_ends_its_game() {
    let run = Scratch::new()
        .pipe("1. e4 e5 1/2-0 1. d4 0-1/2\n1. c4 c50-1/2 1. Nf3 ½-0\n", "convert --from pgn --to jsonl");
    assert_eq!(run.moves_and_winners(), ["e2e4 e7e5 none", "d2d4 none", "c2c4 c7c5 none", "g1f3 none"]);
}

/// Returns the comments of each game.
fn comments(run: &Run) -> Vec<Vec<String>> {
    let of_game = |game: &Value| {
        let annotations = game["annotations"].as_array().into_iter().flatten();
        annotations.map(|comment| comment["text"].as_str().unwrap().to_owned()).collect()
    };
    run.objects().iter().map(of_game).collect()
}

#[test]
fn comments_right_after_a_result_belong_to_its_game() {
    let scratch = Scratch::new();
    for (remarks, expected) in [
        (" ; one\n", &["one"][..]),
        ("\n; one\n; two\n\n", &["one", "two"]),
        (" {one}\n  {two} ; three\n", &["one", "two", "three"]),
        (" \r\n{one\r\n\r\nmore}\r\n;two\r\n\r\n", &["one more", "two"]),
        ("\n ; { Game 1 : drawn \n; Duration = 1:00 }\n\n\n", &["Game 1 : drawn", "Duration = 1:00"]),
    ] {
        let game = format!("[Event \"A\"]\n\n1. c4 e5 1/2-1/2{remarks}");
        let run = scratch.pipe(game.repeat(2).trim_end(), "convert --to jsonl");
        assert_eq!(comments(&run), [expected; 2], "{remarks:?}");
        assert_eq!(run.err, "");
    }
}

#[test]
fn a_comment_that_is_parted_from_a_result_or_leads_into_a_game_belongs_to_the_next() {
    let scratch = Scratch::new();
    for next in
        ["\n; about\n[Event \"B\"]\n\n1. d4 *\n", "{about} 1. d4 *\n", "{about} [Event \"B\"] 1. d4 *\n"]
    {
        let run = scratch.pipe(format!("[Event \"A\"]\n\n1. c4 1-0\n{next}"), "convert --to jsonl");
        assert_eq!(comments(&run), [&[][..], &["about"]], "{next:?}");
    }
}

#[test]
fn comments_may_follow_a_forfeit() {
    let game = "[Result \"0-0\"]\n\n0-0 {one}\n; two 0-0\n\n";
    let run = Scratch::new().pipe(game.repeat(2), "convert --to jsonl");
    assert_eq!(comments(&run), [["one", "two 0-0"]; 2]);
    assert_eq!(run.err, "");
}

#[test]
fn an_unclosed_comment_below_a_result_does_not_cost_the_game() {
    let text = "[Event \"A\"]\n\n1. c4 1-0\n{open\n[Event \"B\"]\n\n1. d4 *\n";
    assert_eq!(Scratch::new().pipe(text, "validate --format json").field("valid"), [2]);
}

#[test]
fn a_line_that_goes_on_from_the_last_move_is_written_with_that_move() {
    let scratch = Scratch::new();
    let castled = "1. e4 e5 2. Nf3 Nf6 3. Be2 Be7 4. O-O";
    for (given, expected) in [
        ("1. e4 e5 (2. Nf3 Nc6)", "1. e4 e5 (1... e5 2. Nf3 Nc6)"),
        ("1. e4 ({Or} 1...c5 2.Nf3) 1... e5", "1. e4 (1. e4 {Or} 1... c5 2. Nf3) 1... e5"),
        ("1. e4 (1. d4 (1. ... d5 (1... f5)))", "1. e4 (1. d4 (1. d4 d5 (1... f5)))"),
        ("1. e4 e5 (2. f4) (1... c5)", "1. e4 e5 (1... e5 2. f4) (1... c5)"),
        // Either side could castle here, so only the number tells.
        (&format!("{castled} (4... O-O)"), &format!("{castled} (4. O-O O-O)")),
        (&format!("{castled} (4. O-O)"), &format!("{castled} (4. O-O)")),
    ] {
        let run = scratch.pipe(format!("[Event \"A\"]\n\n{given} *\n"), "convert --to pgn --lossless");
        assert_eq!(movetext(run.exits(0)), format!("{expected} *"));
        assert_eq!(run.err, "");
    }
    scratch
        .pipe("[Event \"A\"]\n\n1. e4 e5 (2. Nf3) *\n", "validate --strict")
        .prints("goes on from")
        .exits(1);
}

#[test]
fn a_move_in_a_variation_is_named_by_its_own_number() {
    let scratch = Scratch::new();
    for (record, name) in [
        ("1. e4 e5 (1... c5 2. Ke3) *", "move 2. Ke3)"),
        ("1. e4 e5 (1... Ke3) *", "move 1...Ke3)"),
        ("1. e4 e5 (1... c5 2. Nf3) (1... e6 2. d4 Ke3) *", "move 2...Ke3)"),
        ("1. e4 (1. d4 d5 (1... Nf6 2. Ke3)) e5 *", "move 2. Ke3)"),
        ("1. e4 (1. d4 d5 (1... Nf6 2. c4) 2. c4 Ke3) e5 *", "move 2...Ke3)"),
        ("1. e4 e5 (2. Nf3 Ke3) *", "move 2...Ke3)"),
        ("1. e4 e5 (1... c5 2. Nf3+) 2. d4 *", "move 2. Nf3+)"),
        ("1. e4 e5 (1... c5 2. Nf3 d6) 2. d4+ *", "move 2. d4+)"),
        ("[FEN \"4k3/8/8/8/8/8/8/R3K3 b - - 0 30\"]\n\n30... Kd7 (30... Kf7 31. Ke3) *", "move 31. Ke3)"),
        ("[Game \"Othello\"]\n\n1. f5 d6 (1... f6 2. a1) *", "move 3)"),
    ] {
        scratch.pipe(record, "validate --from pgn --strict --format short").prints(name);
    }
    let run = scratch.pipe("1. e4 e5 (1... c5 2. Ke3) *", "validate --from pgn --format json");
    assert_eq!(run.objects()[0]["ply"], 2);
}

#[test]
fn a_variation_that_cannot_be_played_keeps_its_numbers() {
    let run =
        Scratch::new().pipe("[Event \"A\"]\n\n1. e4 e5 (1. d4 d5 2.c4 {x} 2...e6) *\n", "convert --to pgn");
    assert_eq!(movetext(run.says("bad-variation").exits(0)), "1. e4 e5 {1. d4 d5 2. c4 x 2... e6} *");
}

#[test]
fn null_moves_and_detached_checks_are_read_in_every_spelling() {
    let scratch = Scratch::new();
    for (given, expected) in [
        ("1. d4 d5 2. --- Nf6 (2... @@@@) *", "1. d4 d5 2. -- Nf6 (2... --) *"),
        ("1. e4 f5 2. Qh5 +!? g6 *", "1. e4 f5 2. Qh5+ $5 2... g6 *"),
        ("1. e4 f5 2. Qh5 +? g6 *", "1. e4 f5 2. Qh5+ $2 2... g6 *"),
        ("1. g4 e6 2. f3 Qh4 #!! 0-1", "1. g4 e6 2. f3 Qh4# $3 0-1"),
        ("1. g4 e6 2. f3 Qh4 #0-1", "1. g4 e6 2. f3 Qh4# 0-1"),
        ("1. e4 a6 2. e5 d5 3. exd6 ep! *", "1. e4 a6 2. e5 d5 3. exd6 $1 *"),
    ] {
        let run = scratch.pipe(format!("[Event \"A\"]\n\n{given}\n"), "convert --to pgn");
        assert_eq!(movetext(run.exits(0)), expected);
    }
}

#[test]
fn a_tag_in_another_case_takes_a_standard_place_only_if_that_is_free() {
    let game = "[white \"x\"]\n[date \"junk\"]\n[black \"Marit\"]\n[White \"Kit\"]\n[Date \"2021.12.25\"]\n\n1. e4 *\n";
    let run = Scratch::new().pipe(game, "convert --to pgn --lossless");
    run.prints("[Date \"2021.12.25\"]\n[Round \"?\"]\n[White \"Kit\"]\n[Black \"Marit\"]\n");
    run.prints("[Result \"*\"]\n[white \"x\"]\n[date \"junk\"]\n").exits(0);
}
