//! Selection by content, opening names, `list`, `explore` and standings.

use serde_json::json;

use crate::scratch::Scratch;

const CLUB: &str = r#"[White "Quell, Marit"][Black "Okonde, Tobiah"][WhiteElo "2100"][BlackElo "2000"][TimeControl "180+2"]
1. d4 Nf6 2. c4 e6 3. Nc3 Bb4 4. Qc2 {[%clk 0:02:50]} 1-0

[White "Okonde, Tobiah"][Black "Quell, Marit"][WhiteElo "2000"][BlackElo "2100"][TimeControl "5400+30"]
1. c4 e6 2. Nc3 Nf6 3. d4 Bb4 4. e3 {Solid} (4. a3) 1/2-1/2

[White "Quell, Marit"][Black "Okonde, Tobiah"][WhiteElo "2100"][BlackElo "0"][TimeControl "-"]
1. e4 d5 2. exd5 Qxd5 3. Nc3 Qa5 4. Nd5 1-0
"#;

#[test]
fn each_flag_selects_its_records() {
    let scratch = Scratch::new();
    scratch.write("club.pgn", CLUB);
    for (flags, records) in [
        ("--min-elo 2000", &[1, 2][..]),
        ("--max-elo 2100", &[1, 2]),
        ("--match White=^Ok", &[2]),
        ("--speed blitz,correspondence", &[1, 3]),
        ("--has clock", &[1]),
        ("--has comment,variation", &[2]),
        ("--opening nimzo", &[1, 2]),
        ("--eco B0-B2", &[3]),
        ("--material QRRBBNNP+vKQRRBBNNPPPPPPP", &[3]),
        ("--pieces Nd5,qa5", &[3]),
        ("--skip 1 --limit 1", &[2]),
        ("--sample 0", &[]),
    ] {
        assert_eq!(
            scratch.run(&format!("list club.pgn --format json {flags}")).field("record"),
            records,
            "{flags}"
        );
    }
    assert!(scratch.run("replay club.pgn --eco B01 --ply end").exits(0).contains("move 4. Nd5"));
}

#[test]
fn samples_shards_and_skips_are_the_same_for_any_job_count() {
    let scratch = Scratch::new();
    let games = scratch.run("generate --game othello -n 6000 --seed 1").out;
    let pick = |flags: &str| scratch.pipe(&games, &format!("filter {flags}")).out;
    let skipped = String::from_iter(games.split_inclusive('\n').skip(4321));
    assert_eq!([pick("--skip 4321 -j 1"), pick("--skip 4321 -j 4")], [skipped.clone(), skipped]);
    // These counts pin the hash, which users' splits depend on.
    insta::assert_debug_snapshot!(
        ["--sample 0.1", "--sample 0.1 --seed 1", "--shard 1/2", "--shard 2/2"]
            .map(|flags| pick(flags).lines().count())
    );
}

#[test]
fn the_explorer_follows_transpositions_and_symmetries() {
    let scratch = Scratch::new();
    let run = scratch.pipe(CLUB, "explore --after d4,Nf6,c4,e6,Nc3,Bb4 --format json");
    assert_eq!(
        (run.field("move"), run.field("draws")),
        (vec![json!("d1c2"), json!("e2e3")], vec![json!(0), json!(1)])
    );
    assert_eq!(run.field("mean_rating"), [2100.0, 2000.0]);
    let run =
        scratch.pipe("f5d6c3d3c4\nc4e3f6e6f5\ne6f4c3c4d3d6\n", "explore --after c4e3f6e6 --format json");
    let row = &run.objects()[0];
    assert_eq!(
        (&row["move"], &row["records"], &row["opening_name"]),
        (&json!("f5"), &json!(3), &json!("Tiger"))
    );
}

#[test]
fn tables_for_people() {
    let scratch = Scratch::new();
    let commands = [
        "list",
        "explore",
        "stats --by player",
        "stats --crosstable",
        "stats --by opening --player quell",
        "stats --by eco --sort eco",
    ];
    insta::assert_snapshot!(
        commands.map(|command| scratch.pipe(CLUB, command).exits(0).to_owned()).join("\n")
    );
}

#[test]
fn chess_is_numbered_from_its_start() {
    let game = "[FEN \"4k3/8/8/8/8/8/8/R3K3 b - - 0 40\"]\n\n40... Kd7 41. Rb2 *";
    assert!(Scratch::new().pipe(game, "validate").exits(1).contains("move 41. Rb2"));
    assert!(Scratch::new().pipe(game, "replay --ply 1").out.contains("move 40...Kd7"));
}

#[test]
fn unusual_odds_of_a_four_are_pointed_out() {
    let scratch = Scratch::new();
    for (odds, is_said) in [(0.1, false), (0.3, true)] {
        let games = scratch.run(&format!("generate --game 2048 -n 50 --seed 1 --four-odds {odds}")).out;
        assert_eq!(scratch.pipe(games, "stats").out.contains(" far "), is_said);
    }
}

#[test]
fn warnings_are_counted_after_a_few_and_a_bad_flag_is_explained_in_the_inputs_game() {
    let scratch = Scratch::new();
    let run = scratch.pipe("[Event \"A\"]\n\n1. e4\n\n".repeat(9), "stats");
    assert_eq!(run.says("9  warning[missing-result]").err.matches("does not end in a result").count(), 5);
    scratch.pipe(CLUB, "stats --opening a1").says("own rook").exits(2);
    scratch.pipe("f5d6\n", "stats --opening a1").says("flips no disc").exits(2);
}
