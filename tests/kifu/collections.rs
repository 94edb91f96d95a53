//! `filter`, `stats`, `dedupe`, `positions` and `generate`.

use serde_json::json;

use crate::scratch::{Scratch, WIPE_OUT};

const OPEN: &str = "fixtures/good/chess/pgn/open.pgn";

#[test]
fn each_flag_selects_its_records() {
    let scratch = Scratch::new();
    let sicilian = "--position 'rnbqkbnr/pp2pppp/3p4/2p5/4P3/5N2/PPPP1PPP/RNBQKB1R w KQkq - 9 9'";
    for (flags, records) in [
        ("--player PAL", &[1, 4][..]),
        ("--white velloway --black kit", &[3]),
        ("--winner draw", &[4]),
        ("--tag WhiteElo>=2120", &[2, 3]),
        ("--tag WhiteElo>999", &[1, 2, 3, 4]),
        ("--tag Event~blitz --tag Round!=2", &[3]),
        ("--tag Date<2031-3-9", &[1]),
        ("--since 2031-03-09 --until 2031", &[2]),
        ("--min-moves 7 --max-moves 25", &[2, 3]),
        ("--opening 'e4 c5'", &[1]),
        (sicilian, &[1, 4]),
        ("--ending checkmate", &[3]),
        ("--player anouk --invert", &[4]),
        ("--player kit --limit 2", &[2, 3]),
        ("--player nobody", &[]),
    ] {
        let run = scratch.run(&format!("positions {OPEN} --format json {flags}"));
        let mut found = run.field("record");
        found.dedup();
        assert_eq!((run.code, json!(found)), (0, json!(records)), "{flags}");
    }
}

#[test]
fn othello_matches_under_symmetry_and_2048_by_score_and_tile() {
    let scratch = Scratch::new();
    let games = "f5d6c3\ne6f4c3\nf5f6e6\n";
    assert_eq!(scratch.pipe(games, "filter --opening c4e3").exits(0), "f5d6c3\ne6f4c3\n");
    let position = scratch.pipe("d3c3c4", "replay --ply end --format position").out;
    assert_eq!(scratch.pipe(games, &format!("filter --position '{}'", position.trim())).exits(0), "f5f6e6\n");
    let scores =
        |flags| scratch.run(&format!("convert fixtures/good/2048/compact --to jsonl {flags}")).field("score");
    assert_eq!(scores("--min-score 169"), [1208, 2048]);
    assert_eq!(scores("--min-tile 256"), [2048]);
}

#[test]
fn a_malformed_condition_is_a_usage_error_with_an_example() {
    let scratch = Scratch::new();
    for (flags, example) in
        [("--tag WhiteElo", "WhiteElo>=2700"), ("--since 3/4", "2020-06-30"), ("--opening e9", "e4 c5")]
    {
        scratch.run(&format!("filter {OPEN} {flags}")).says(example).exits(2);
    }
}

#[test]
fn filter_copies_the_source_and_its_header() {
    let scratch = Scratch::new();
    let table = "id;white;moves\r\n1;Kit;E2E4  E7E5\r\n2;Anouk;D2D4\r\n";
    assert_eq!(scratch.pipe(table, "filter --white kit").exits(0), "id;white;moves\r\n1;Kit;E2E4  E7E5\r\n");
    for inputs in ["fixtures/good/othello/wthor", "fixtures/good/chess"] {
        scratch.run(&format!("filter {inputs} --min-moves 1")).says("--to").exits(2);
    }
}

#[test]
fn tags_rule_a_record_out_unplayed_and_a_limit_stops_the_reports() {
    let (scratch, games) = (Scratch::new(), "[White \"a\"]\n\n1. e4 *\n\n[White \"b\"]\n\n1. e5 *\n");
    for (flags, code) in [("--white a", 0), ("--limit 1", 0), ("--white a --invert", 1)] {
        assert_eq!(scratch.pipe(games, &format!("filter {flags}")).exits(code).is_empty(), code == 1);
    }
}

#[test]
fn stats_counts_by_record_or_by_board() {
    let scratch = Scratch::new();
    let row = |white, black, draws, undecided| {
        [json!({"game": "chess", "records": 4, "moves": 78, "finished": 1,
            "white_wins": white, "black_wins": black, "draws": draws, "undecided": undecided})]
    };
    assert_eq!(scratch.run(&format!("stats {OPEN} --format json")).objects(), row(2, 1, 1, 0));
    assert_eq!(
        scratch.run(&format!("stats {OPEN} --format json --outcome board")).objects(),
        row(1, 0, 0, 3)
    );
}

#[test]
fn stats_prints_its_tables_as_recorded() {
    let scratch = Scratch::new();
    let table = |flags: &str| {
        format!("## {flags}\n{}", scratch.run(&format!("stats fixtures/good/{flags}")).exits(0))
    };
    let tables = [
        "othello/compact",
        "2048/compact",
        "chess/pgn/open.pgn --by player",
        "chess/pgn/open.pgn --by player --format csv",
        "chess/pgn/open.pgn --by year,tag:Round --top 2",
        "chess/pgn/open.pgn --by opening --opening e4",
        "othello/compact --by opening --depth 3 --format csv",
    ];
    insta::assert_snapshot!("stats", tables.map(table).join("\n"));
}

#[test]
fn dedupe_keeps_the_first_of_each_set() {
    let scratch = Scratch::new();
    let games = "black,moves\nZoé,f5d6c3\nZOE,F5 D6 C3\nTeo,f5d6c3\nTeo,e6f4c3\nTeo,f5f6e6\n";
    scratch.write("held.record", "f5\nf6\ne6\n");
    for (flags, kept) in [
        ("", &[1, 3, 4, 5][..]),
        ("--moves-only", &[1, 4, 5]),
        ("--symmetry", &[1, 3, 5]),
        ("--against held.record", &[1, 3, 4]),
    ] {
        let rows: Vec<&str> = games.lines().collect();
        let expected: String = [0].iter().chain(kept).map(|&row| format!("{}\n", rows[row])).collect();
        assert_eq!(
            scratch.pipe(games, &format!("dedupe {flags}")).says("dropped").exits(0),
            expected,
            "{flags}"
        );
    }
}

#[test]
fn records_with_no_moves_are_the_same_only_with_all_their_tags() {
    let games = ["1", "2", "1"].map(|round| format!("[Round \"{round}\"]\n\n*\n\n")).concat();
    Scratch::new().pipe(games, "dedupe --moves-only").says("kept 2 records, dropped 1 duplicate");
}

#[test]
fn positions_gives_the_position_before_each_move() {
    let scratch = Scratch::new();
    let rows = scratch.pipe(WIPE_OUT, "positions --format json").objects();
    let start = format!("{}OX------XO{0} X", "-".repeat(27));
    let first = json!({"game": "othello", "file": "<stdin>", "record": 1, "ply": 1, "position": start, "side": "black",
        "move": "c4", "winner": "black", "white_score": 0, "black_score": 64, "score": null});
    assert_eq!((rows.len(), &rows[0]), (9, &first));
    assert_eq!(
        scratch.pipe("g1f3 g8f6 f3g1 f6g8 g1f3 e7e5", "positions --unique --format json").field("ply"),
        [1, 2, 3, 4]
    );
}

#[test]
fn every_row_of_positions_in_csv_shows_that_cells_may_be_quoted() {
    let scratch = Scratch::new();
    scratch.write("=a.txt", "e2e4 1-0\n2x2:a1=2b1=2Lb2\n");
    let table = scratch.run("positions =a.txt").out;
    assert_eq!(
        table.lines().skip(1).collect::<Vec<_>>(),
        [
            r#"chess,"'=a.txt",1,1,rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1,white,e2e4,white,,,"#,
            r#"2048,"'=a.txt",2,1,"2,2/0,0",,Lb2=2,none,,,4"#,
        ]
    );
}

/// These records are promised to every later release.
#[test]
fn a_seed_keeps_its_games() {
    let scratch = Scratch::new();
    let games = ["othello", "chess", "2048", "2048 --size 3x2 --four-odds 0.5"];
    let made = games.map(|game| scratch.run(&format!("generate --game {game} -n 2 --seed 7")).out);
    insta::assert_snapshot!("generated", made.concat());
}

#[test]
fn generated_games_are_legal_and_the_same_for_any_number_of_jobs() {
    let scratch = Scratch::new();
    for game in ["othello", "chess", "2048"] {
        let [one, three] =
            [1, 3].map(|jobs| scratch.run(&format!("generate --game {game} -n 700 --seed 3 -j {jobs}")).out);
        assert!(one == three, "{game}");
        assert!(one.starts_with(&scratch.run(&format!("generate --game {game} -n 15 --seed 3")).out));
        assert_eq!(scratch.pipe(one, "validate --strict --format json").field("valid"), [700]);
    }
}

#[test]
fn a_limit_stops_at_the_same_record_for_any_number_of_jobs() {
    let scratch = Scratch::new();
    scratch.run("generate --game othello -n 20000 --seed 1 -o games.txt").exits(0);
    let wins = scratch.run("filter games.txt --winner white").out;
    for (limit, jobs) in [(1, 3), (4321, 1), (4321, 3), (20_000, 3)] {
        let flags = format!("games.txt --winner white --limit {limit} -j {jobs}");
        let expected: Vec<&str> = wins.lines().take(limit).collect();
        assert!(scratch.run(&format!("filter {flags}")).out.lines().eq(expected.iter().copied()), "{flags}");
        assert_eq!(scratch.run(&format!("stats {flags} --format json")).field("records"), [expected.len()]);
    }
}

#[test]
fn a_merge_of_copies_reads_back_as_the_same_records() {
    let scratch = Scratch::new();
    for (first, second) in [
        (&b"[White \"Zo\xE9\"]\r\n[Result \"1-0\"]\r\n\r\n1. e4 e5\r\n"[..], "1. Nf3 {Pál}\nNc6 *\n"),
        (b"[White \"Zo\xE9\"]\n", "[Black \"Pál\"]\n\n1. d4 *"),
        (b"[White \"a\"]\n\n1. e4 ; 1-0", "{Before} [Black \"b\"]\n\n1. d4 *"),
    ] {
        scratch.write("a.pgn", first);
        scratch.write("b.pgn", second);
        for command in ["filter", "dedupe", "repair"] {
            scratch.run(&format!("{command} a.pgn b.pgn -o m.pgn")).exits(0);
            assert_eq!(
                scratch.run("convert m.pgn --to jsonl").out,
                scratch.run("convert a.pgn b.pgn --to jsonl").out,
                "{}",
                scratch.text("m.pgn")
            );
            assert!(String::from_utf8(scratch.bytes("m.pgn")).is_ok());
        }
    }
    scratch.write("a.txt", "f5d6c3");
    scratch.write("b.txt", "Games of the winter\nf5f6e6\n");
    assert_eq!(
        scratch.pipe(scratch.run("repair a.txt b.txt").out, "convert --to compact").exits(0),
        "f5d6c3\nf5f6e6\n"
    );
}

#[test]
fn tags_are_compared_by_what_they_mean() {
    let scratch = Scratch::new();
    let table = "white,TimeControl,round,date,UTCDate,moves\n\"Quell,M\",60+0,1.1,25.12.2021,,a3\n\"Quell, Marit\",180+2,1.10,?,2015.03.05,b3\n\
                 Marit Quell,40/7200:3600,2,01/02/2021,,c3\nQuell,soon,10,last spring,,d3\n";
    for (flags, moves, note) in [
        ("--tag TimeControl>=180+0", "b3 c3", "1 record, such as \"soon\""),
        ("--tag TimeControl>180", "b3 c3", ""),
        ("--tag Round=1.1", "a3", ""),
        ("--tag Round>1.9", "b3 c3 d3", ""),
        ("--since 2021", "a3 c3", "1 record, such as \"last spring\""),
        ("--since 2021-02", "a3", "2 records, such as \"01/02/2021\""),
        ("--until 2015", "b3", ""),
        ("--player 'Quell, M'", "a3 b3 c3", ""),
        ("--player 'm m'", "", ""),
        ("--tag WhitElo>2000", "", "no record has the tag WhitElo"),
    ] {
        let run = scratch
            .pipe(table, &format!("convert --from csv --game chess --to compact --notation san {flags}"));
        assert_eq!(run.says(note).exits(0).replace('\n', " ").trim(), moves, "{flags}");
    }
}
