//! JSON: kifu's own `jsonl`, the exports of chess sites, and data sets.

use serde_json::json;

use crate::scratch::{Run, Scratch};

#[test]
fn a_repeated_tag_is_set_apart_among_any_number_of_others() {
    let scratch = Scratch::new();
    for count in [1, 60, 2000] {
        let tags = String::from_iter((0..count).map(|nth| format!("[Tag{nth} \"first\"]\n")));
        let run = scratch.pipe(format!("{tags}[Tag0 \"second\"]\n\n1. e4 *\n"), "convert --to jsonl");
        assert_eq!(run.field("tags")[0]["Tag0"], "first");
        assert_eq!(
            run.field("repeated_tags"),
            [json!([{"index": count, "name": "Tag0", "value": "second"}])]
        );
    }
}

/// Returns a game as Lichess exports it. `ending` holds the fields that say how it ended.
fn lichess_game(ending: &str) -> String {
    let players = r#"{"white":{"user":{"name":"Kit","id":"kit"},"rating":1500},"black":{"aiLevel":3}}"#;
    let clock = r#"{"initial":180,"increment":2}"#;
    format!(
        r#"{{"variant":"standard","createdAt":1709990000000,"players":{players},"moves":"e4 e5","clock":{clock},{ending}}}"#
    )
}

#[test]
fn a_lichess_export_gives_names_ratings_date_clock_and_result() {
    let scratch = Scratch::new();
    let games = [
        lichess_game(r#""status":"outoftime","winner":"black""#),
        lichess_game(r#""status":"outoftime""#),
        lichess_game(r#""status":"started""#),
    ];
    let as_lines = games.join("\n");
    let as_array = format!("[{}]", games.join(","));
    let as_page = format!(
        "{{\"page\":[1,{{\"n\":2}}],\"data\":{{\"list\":[\n{}\n]}},\"next\":null}}",
        games.join(",\n")
    );
    for text in [as_lines, as_array, as_page] {
        let run = scratch.pipe(text, "convert --to jsonl");
        assert_eq!(run.moves_and_winners(), ["e2e4 e7e5 black", "e2e4 e7e5 draw", "e2e4 e7e5 none"]);
        let tags = &run.field("tags")[0];
        assert_eq!(tags["White"], "Kit");
        assert_eq!(tags["Black"], "Computer level 3");
        assert_eq!(tags["WhiteElo"], "1500");
        assert_eq!(tags["Date"], "2024.03.09");
        assert_eq!(tags["TimeControl"], "180+2");
    }
}

#[test]
fn an_array_that_does_not_end_is_cut_short() {
    let game = lichess_game(r#""status":"outoftime","winner":"black""#);
    Scratch::new().pipe(format!("[{game},"), "validate").says("cut short").exits(2);
}

/// Returns an archive of one game, whose moves and some of whose tags stand in a field as PGN.
fn archive_with_pgn(moves: &str) -> String {
    let game = json!({
        "pgn": format!("[White \"Kit\"]\n\n{moves} 1-0"),
        "fen": "8/8/8/4k3/8/8/4P3/4K3 w - -",
        "rules": "chess",
        "black": {"username": "Pál", "rating": 1400, "result": "resigned"},
    });
    json!({"games": [game]}).to_string()
}

#[test]
fn a_whole_game_in_a_field_is_read_with_its_tags() {
    let archives = format!("{}\n{{\"games\":[]}}\n{}", archive_with_pgn("1. e4"), archive_with_pgn("1. d4"));
    let run = Scratch::new().pipe(archives, "convert --to jsonl");
    assert_eq!(run.moves_and_winners(), ["e2e4 white", "d2d4 white"]);
    let tags = &run.field("tags")[1];
    assert_eq!(tags["White"], "Kit");
    assert_eq!(tags["Black"], "Pál");
    assert_eq!(tags["BlackElo"], "1400");
}

#[test]
fn a_problem_in_such_a_game_is_placed_in_the_file() {
    // In ASCII, columns can be counted by bytes.
    let archive = archive_with_pgn("1. e5").replace('á', "a");
    let column = archive.find("e5").unwrap() + 1;
    assert_eq!(Scratch::new().pipe(&archive, "validate --format json").field("column"), [column]);
}

#[test]
fn data_sets_are_read_as_they_spell_their_moves() {
    let scratch = Scratch::new();
    let problems = r#"{"problems":[{"fen":"8/8/8/4k3/8/8/4P3/4K3 w - - 0 1","moves":"e2-e3;e5-e4"}]}"#;
    assert_eq!(scratch.pipe(problems, "convert --to jsonl").moves_and_winners(), ["e2e3 e5e4 none"]);
    let game = r#"{"players":[{"name":"Ines"},{"name":"Teo"}],"position":{"moves":[{"t":1,"m":"f5"},{"m":"d6"},{"m":"c3"}]}}"#;
    assert_eq!(scratch.pipe(game, "convert --to jsonl").moves_and_winners(), ["f5 d6 c3 none"]);
}

/// Converts a text to `jsonl`, which must hold no errors.
fn read(text: impl AsRef<[u8]>) -> Run {
    let run = Scratch::new().pipe(text, "convert --to jsonl");
    run.exits(0);
    run
}

/// Returns the movetext of one game as kifu writes it in PGN, on one line.
fn movetext(text: &str) -> String {
    let run = Scratch::new().pipe(text, "convert --to pgn");
    let (_, moves) = run.exits(0).split_once("\n\n").unwrap();
    Vec::from_iter(moves.split_whitespace()).join(" ")
}

#[test]
fn the_outermost_moves_are_the_game_wherever_they_stand() {
    let own = r#""moves":"d4 d5 c4""#;
    for nested in [
        r#""opening":{"name":"King's Pawn","moves":"e4"}"#,
        r#""x":[{"moves":["e4"]},{"moves":["c4"]}]"#,
        r#""x":{"a":{"moves":"e4"},"b":{"pgn":"1. c4"}}"#,
        r#""game":{"pgn":"[White \"Teo\"]\n\n1. e4 *"}"#,
    ] {
        for fields in [format!("{nested},{own}"), format!("{own},{nested}")] {
            let game = format!(r#"{{"white":"Kit",{fields},"winner":"white"}}"#);
            for text in [game.clone(), format!("[{game}]"), format!(r#"{{"n":1,"page":[{game}]}}"#)] {
                let run = read(&text);
                assert_eq!(run.moves_and_winners(), ["d2d4 d7d5 c2c4 white"], "{text}");
                assert_eq!(run.field("tags")[0]["White"], "Kit");
            }
        }
    }
}

#[test]
fn the_fields_around_a_nested_game_are_kept() {
    let game = r#"{"id":1,"white":"Kit","opening":{"moves":"d4"},"a":{"date":"2024.03.09",
        "b":{"id":2,"black":"Teo","moves":"e4 e5","lines":[{"moves":"c4"}]}},"winner":"white"}"#;
    for text in [game.to_owned(), format!(r#"{{"games":[{game}]}}"#)] {
        let run = read(text);
        assert_eq!(run.moves_and_winners(), ["e2e4 e7e5 white"]);
        let expected = json!({
            "outer.id": "1", "White": "Kit", "opening.moves": "d4", "Date": "2024.03.09",
            "id": "2", "Black": "Teo", "lines": r#"[{"moves":"c4"}]"#,
        });
        assert_eq!(run.field("tags"), [expected]);
    }
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn a_game_in_very_many_objects_is_refused() {
    let text = format!(r#"{}{{"moves":"e4"}}{}"#, r#"{"a":"#.repeat(100_000), "}".repeat(100_000));
    Scratch::new().pipe(text, "validate").prints("0 valid, 1 invalid").exits(1);
}

#[test]
fn games_under_their_ids_and_a_list_of_openings_are_records() {
    for text in [
        r#"{"a":{"moves":"e4"},"meta":{},"b":{"moves":"e3"}}"#,
        r#"{"openings":[{"moves":"e4"},{"moves":"e3"}]}"#,
        r#"{"featured":{"moves":"e4"},"page":{"list":[{"moves":"e3"}]}}"#,
    ] {
        let run = read(text);
        assert_eq!(run.moves_and_winners(), ["e2e4 none", "e2e3 none"]);
        assert_eq!(run.err, "");
    }
}

#[test]
fn a_game_without_moves_is_reported() {
    let scratch = Scratch::new();
    let many = r#"{"id":1},"#.repeat(100);
    for (text, counts) in [
        (r#"{"white":"Kit","opening":{"moves":"e4"}}"#.to_owned(), "0 valid, 1 invalid"),
        (r#"{"month":3,"games":[{"id":1},{"id":2}]}"#.to_owned(), "0 valid, 2 invalid"),
        (r#"{"done":[{"moves":"e4"}],"due":[{"white":"Kit"}]}"#.to_owned(), "1 valid, 1 invalid"),
        (r#"{"a":{"moves":"e4"},"b":{"white":"Kit"},"c":{"moves":"e3"}}"#.to_owned(), "2 valid, 1 invalid"),
        (format!(r#"{{"page":[{many}{{"moves":"e4"}}]}}"#), "1 valid, 100 invalid"),
    ] {
        scratch.pipe(text, "validate").prints("has no \"moves\"").prints(counts).exits(1);
    }
}

#[test]
fn the_parts_of_a_wrapper_that_no_record_gets_are_named() {
    let run = read(
        r#"{"n":2,"event":"Open","teams":[{"id":1},{"id":2}],"list":[{"moves":"e4"},null,{"moves":"e3"}]}"#,
    );
    assert_eq!(run.moves_and_winners(), ["e2e4 none", "e2e3 none"]);
    assert_eq!(run.err.matches("warning[dropped-field]").count(), 3, "{}", run.err);
    run.says("warning[skipped-text]");
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn a_long_preamble_does_not_hide_the_games() {
    let long = "x".repeat(100_000);
    let many = r#""x","#.repeat(30_000);
    for preamble in [format!(r#""{long}""#), format!("[{many}1]"), format!(r#"{{"a":[{many}1]}}"#)] {
        for games in [r#""games":[{"moves":"e4"}]"#, r#""list":[{"moves":"e4"}]"#, r#""moves":"e4""#] {
            assert_eq!(
                read(format!("{{\n \"meta\": {preamble},\n{games}}}")).moves_and_winners(),
                ["e2e4 none"]
            );
        }
    }
    Scratch::new().pipe(format!(r#"{{"meta":"{long}"}}"#), "validate").says("no records").exits(2);
}

#[test]
fn a_quotation_in_a_comment_of_pgn_is_no_preamble() {
    let game = "[Event \"Open\"]\n\n{\"A quiet\nstart\" he said} 1. e4 *\n\n";
    Scratch::new().pipe(game.repeat(2000), "validate").prints("2,000 valid").exits(0);
}

#[test]
fn a_wrapper_is_entered_before_its_end_is_seen() {
    let game = format!(r#"{{"note":"{}","moves":"e4"}}"#, "x".repeat(1000));
    let text = format!(r#"{{"n":1,"page":[{}"#, vec![game; 1200].join(","));
    let scratch = Scratch::new();
    scratch.pipe(format!("{text}]}}"), "validate").prints("1,200 valid").exits(0);
    scratch.pipe(text, "validate").says("cut short").prints("1,200 valid").exits(2);
}

#[test]
fn annotations_stand_among_the_moves_of_a_string() {
    let annotations =
        r#""annotations":[{"ply":0,"type":"comment","text":"A"},{"ply":2,"type":"glyph","glyph":1}]"#;
    assert_eq!(
        movetext(&format!(r#"{{"moves":"1. e4 e5 2. Nf3",{annotations}}}"#)),
        "{A} 1. e4 e5 $1 2. Nf3 *"
    );
    let of_run = read(format!(r#"{{"moves":"f5d6c3",{annotations}}}"#));
    assert_eq!(of_run.field("annotations")[0][1], json!({"ply": 2, "type": "glyph", "glyph": 1}));
    Scratch::new()
        .pipe(format!(r#"{{"moves":"e4",{annotations}}}"#), "validate")
        .prints("past the last")
        .exits(1);

    let foreign = read(r#"{"moves":"e4","annotations":["sharp"]}"#);
    assert_eq!(foreign.says("only kept as a tag").field("tags"), [json!({"annotations": "[\"sharp\"]"})]);
}

#[test]
fn lichess_clocks_and_analysis_go_on_the_moves() {
    let lists = r#""clocks":[18003,17850.0,"6000"],"analysis":[{"eval":-5},{"mate":-3,"best":"c7c5",
        "variation":"c5 Nf3","judgment":{"name":"Blunder","comment":"Blunder. c5 was best."}}]"#;
    let game = lichess_game(lists);
    assert_eq!(
        movetext(&game),
        "1. e4 {[%eval -0.05] [%clk 0:03:00.03]} 1... e5 $4 {[%eval #-3] [%clk 0:02:58.5] Blunder. c5 was best.} \
         (1... c5 2. Nf3) *"
    );
    let run = read(&game);
    let tags = &run.field("tags")[0];
    assert_eq!(
        (&tags["FinalClock"], tags.get("clocks"), tags.get("analysis")),
        (&json!("0:01:00"), None, None)
    );
    assert_eq!(run.err, "");
    let positions = Scratch::new().pipe(&game, "positions --format json --columns clock,eval");
    assert_eq!(positions.field("clock")[..2], [json!(180.03), json!(178.5)]);
}

#[test]
fn a_list_that_does_not_fit_the_moves_loses_nothing() {
    let short = lichess_game(r#""clocks":[18000],"analysis":[{"eval":200}]"#);
    assert_eq!(movetext(&short), "1. e4 {[%eval 2.00] [%clk 0:03:00]} 1... e5 *");
    for (key, list, complaint, comments) in [
        ("clocks", "[18000,18000,17000,16000]", "4 items for 2 plies", 2),
        ("analysis", r#"[{"eval":1},{"eval":2},{"eval":3}]"#, "3 items for 2 plies", 2),
        ("clocks", "[180,178]", "does not fit the time control", 0),
        ("clocks", "[180000,178000]", "does not fit the time control", 0),
        ("clocks", r#"["3:00"]"#, "not a list of hundredths", 0),
        ("analysis", r#"[{"eval":0.25}]"#, "not as Lichess writes it", 0),
    ] {
        let run = read(lichess_game(&format!(r#""{key}":{list}"#)));
        assert_eq!(run.says(complaint).field("tags")[0][key], list);
        assert_eq!(run.out.matches("\"comment\"").count(), comments, "{list}");
    }
    read(r#"{"moves":"e4","clocks":[18000]}"#).says("no time control confirms");
}

#[test]
fn the_comments_of_a_whole_game_count_before_the_lists() {
    let pgn = r#""pgn":"[White \"Kit\"]\n\n1. e4 { [%clk 0:03:00] } 1... e5 { [%clk 0:02:58] } *""#;
    let game = lichess_game(&format!(r#"{pgn},"clocks":[18003,17803],"analysis":[{{"eval":15}}]"#));
    assert_eq!(movetext(&game), "1. e4 {[%eval 0.15]} {[%clk 0:03:00]} 1... e5 {[%clk 0:02:58]} *");
}

#[test]
fn a_time_control_is_spelt_as_the_standard_has_it() {
    for (fields, expected) in [
        (r#""moves":"e4","daysPerTurn":3"#, "1/259200"),
        (r#""pgn":"[TimeControl \"-\"]\n\n1. e4 *","daysPerTurn":1"#, "1/86400"),
        (r#""clock":{"initial":60000,"increment":2000},"type":"gameFull","state":{"moves":"e2e4"}"#, "60+2"),
    ] {
        assert_eq!(read(format!("{{{fields}}}")).field("tags")[0]["TimeControl"], expected);
    }
}

#[test]
fn a_list_of_two_players_has_the_first_mover_first() {
    let rated = r#"[{"name":"Ines","rating":1500},{"user":{"name":"Teo"},"elo":1400}]"#;
    let with_sides = r#"[{"name":"Ines","color":"black"},{"name":"Teo"}]"#;
    for (players, moves, expected) in [
        (r#"["Ines","Teo"]"#, "e4 e5", json!({"White": "Ines", "Black": "Teo"})),
        (r#"["Ines","Teo"]"#, "c4 c5 Nf3", json!({"White": "Ines", "Black": "Teo"})),
        (r#"["Ines","Teo"]"#, "f5 d6", json!({"Black": "Ines", "White": "Teo"})),
        (rated, "e4", json!({"White": "Ines", "WhiteElo": "1500", "Black": "Teo", "BlackElo": "1400"})),
        (with_sides, "e4", json!({"Black": "Ines", "players.0.color": "black", "White": "Teo"})),
        (r#"{"white":"Ines","black":"Teo"}"#, "f5", json!({"White": "Ines", "Black": "Teo"})),
        (r#"[{"等级":1500,"name":"Ines"}]"#, "e4", json!({"players.0.等级": "1500", "White": "Ines"})),
        (r#"["A","B","C"]"#, "e4", json!({"players.0": "A", "players.1": "B", "players.2": "C"})),
    ] {
        assert_eq!(read(format!(r#"{{"players":{players},"moves":"{moves}"}}"#)).field("tags"), [expected]);
    }
    read(r#"{"players":["Ines","Teo"],"moves":[]}"#).says("get no sides");
    let of_quest = read(r#"{"gtype":"reversi","players":["Ines","Teo"],"position":{"moves":[]}}"#);
    assert_eq!(of_quest.field("tags")[0]["Black"], "Ines");
}

#[test]
fn squares_may_be_numbers() {
    let lists = [
        "[37,43,18,19]",
        "[34,40,19,20,0,0]",
        "[56, 64,\n 33, 34]",
        r#"["37","43","18","19"]"#,
        "\"37 43 18 19\"",
    ];
    for moves in lists {
        assert_eq!(read(format!(r#"{{"moves":{moves}}}"#)).moves_and_winners(), ["f5 d6 c3 d3 none"]);
    }
    assert_eq!(read(r#"{"moves":[34,33]}"#).moves_and_winners(), ["d3 c3 none"]);
    assert_eq!(read(r#"{"moves":["5254","0000"]}"#).moves_and_winners(), ["e2e4 0000 none"]);
    read(r#"{"moves":[34]}"#).says("more than one numbering");
    let scratch = Scratch::new();
    scratch.pipe(r#"{"moves":[37,43,99]}"#, "validate").prints("99 is not a square").exits(1);
    scratch.pipe(r#"{"moves":[1,2]}"#, "validate").prints("any numbering").exits(1);
}

#[test]
fn bughouse_is_unsupported_even_with_no_moves() {
    let bughouse = r#"{"tcn":"mC0K","rules":"bughouse","white":{"username":"Kit"}}"#;
    let scratch = Scratch::new();
    for text in [
        bughouse.to_owned(),
        format!("{{\n  \"games\": [{bughouse}]}}"),
        r#"{"rules":"bughouse","pgn":"1. e4 *"}"#.to_owned(),
        "rules,pgn\nbughouse,\nchess,1. e4 e5 *\n".to_owned(),
    ] {
        scratch.pipe(text, "validate").prints("chess variant \"bughouse\"").prints("1 unsupported").exits(1);
    }
}

#[test]
fn a_kept_result_may_be_repeated_after_many_other_tags() {
    let tags = r#""Note":"x","#.repeat(20_000) + &r#""Result":"*","#.repeat(20_000);
    let game = format!(r#"{{"moves":"f3 e5 g4 Qh4#","tags":{{{tags}"Event":"Open"}}}}"#);
    Scratch::new().pipe(game, "convert --to csv").says("the tags Note and Result").prints("Open").exits(0);
}

#[test]
fn a_repeated_key_does_not_replace_the_first() {
    let game = lichess_game(r#""clocks":[18000],"clocks":[17000],"tags":{"A":"1"},"tags":{"B":"2"}"#);
    assert_eq!(movetext(&game), "1. e4 {[%clk 0:03:00]} 1... e5 *");
    let run = read(&game);
    let tags = &run.says("more than once").field("tags")[0];
    assert_eq!([&tags["clocks"], &tags["A"], &tags["B"]], ["[17000]", "1", "2"]);
}

#[test]
fn the_fields_of_a_move_become_comments() {
    let game = r#"{"moves":[{"san":"e4","uci":"e2e4","comment":"hi","clock":59,"eval":{"cp":30}},
        {"san":"e5","clock":"0:02:58","comments":["[a]","b"],"variations":[]},{"san":"Nf3","comment":""}]}"#;
    assert_eq!(
        movetext(game),
        "1. e4 {hi} {clock: 59, eval.cp: 30} 1... e5 {[%clk 0:02:58]} {[a]} {b} 2. Nf3 *"
    );
    let scratch = Scratch::new();
    scratch.pipe(game, "validate --strict").exits(0);
    scratch.pipe(game, "convert --to jsonl --lossless").exits(0);
    assert_eq!(read(r#"{"moves":[{"t":800,"m":"f5"}]}"#).field("annotations")[0][0]["text"], "t: 800");
}

#[test]
fn a_field_of_a_move_that_is_dropped_is_a_loss() {
    let scratch = Scratch::new();
    for item in [r#"{"san":"e5","variations":[[{"san":"c5"}]]}"#, r#"{"x":4,"y":4}"#] {
        let game = format!(r#"{{"moves":["e4",{item}]}}"#);
        read(&game).says("warning[dropped-field]");
        scratch.pipe(&game, "convert --to jsonl --lossless").says("--lossless").exits(2);
    }
}

#[test]
fn a_move_may_be_two_squares() {
    let game =
        r#"{"moves":[{"from":"e2","to":"e4","promotion":"q"},{"from":"E7","to":"E5","promotion":null}]}"#;
    assert_eq!(movetext(game), "1. e4 e5 *");
    for piece in ["n", "N", "knight"] {
        let moves = format!(r#"[{{"from":"a7","to":"a8","promotion":"{piece}"}}]"#);
        let run = read(format!(r#"{{"fen":"8/P6p/8/4k3/8/8/8/4K3 w - - 0 1","moves":{moves}}}"#));
        assert_eq!(run.moves_and_winners(), ["a7a8n none"]);
    }
}

#[test]
fn any_field_beside_the_games_is_a_loss() {
    let scratch = Scratch::new();
    let games = r#""games":[{"moves":"e4 e5 Nf3"}]"#;
    for field in [
        r#""name":"Oslo Open""#,
        r#""year": 2020"#,
        r#""meta":{"n":2}"#,
        r#""rounds":[1,2]"#,
        r#""variant":"standard""#,
        r#""start":0"#,
        r#""fen":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1""#,
        r#""Round 2" : [{"moves":"d4 d5 Nf3"}]"#,
    ] {
        let key = field.split(':').next().unwrap().trim();
        for text in [format!("{{{field},{games}}}"), format!("{{{games},{field}}}")] {
            read(&text).says(&format!("warning[dropped-field]: {key} stands outside"));
            scratch.pipe(&text, "convert --to jsonl --lossless").says("--lossless").exits(2);
        }
    }
    let empty = format!(r#"{{"next":null,"name":"","teams":[],{games}}}"#);
    scratch.pipe(empty, "convert --to jsonl --lossless").exits(0);
}

#[test]
fn a_variant_beside_the_games_is_harmless_if_each_has_its_own() {
    let scratch = Scratch::new();
    let own = r#"{"variant":"atomic","moves":"e4 e5"}"#;
    let repeated =
        scratch.pipe(format!(r#"{{"variant":"atomic","games":[{own},{own}]}}"#), "convert --to jsonl");
    repeated.exits(0);
    assert_eq!(repeated.field("game"), ["atomic", "atomic"]);
    let lacking = format!(r#"{{"variant":"atomic","games":[{own},{{"moves":"d4"}}]}}"#);
    scratch.pipe(lacking, "convert --to jsonl").says("cannot be applied").exits(1);
}

#[test]
fn a_start_or_a_variant_beside_the_games_is_unsupported() {
    let scratch = Scratch::new();
    let list = r#"[{"moves":"e2e4"},{"moves":"e2e3"}]"#;
    for field in [
        r#""fen":"8\/8/8/4k3/8/8/4P3/4K3 w - - 0 1""#,
        r#""variant":"atomic""#,
        r#""variant":{"key":"chess960"}"#,
        r#""rules":"crazyhouse""#,
    ] {
        for (text, counts) in [
            (format!(r#"{{{field},"games":{list}}}"#), "0 valid, 0 invalid, 1 unsupported"),
            (format!(r#"{{"pvs":{list},{field}}}"#), "0 valid, 0 invalid, 1 unsupported"),
            (format!(r#"{{"data":{{{field},"pvs":{list}}}}}"#), "0 valid, 0 invalid, 1 unsupported"),
            (format!(r#"{{"games":{list},{field}}}"#), "2 valid, 0 invalid, 1 unsupported"),
        ] {
            scratch.pipe(text, "validate").prints("move it into each").prints(counts).exits(1);
        }
    }
}

#[test]
fn the_key_of_a_game_is_a_tag_even_in_a_copy() {
    let text = r#"{"English Opening": {"moves":"c4 e5 Nc3"},"Réti":{"id":1,"a":{"moves":"Nf3 d5"}}}"#;
    let expected = [json!({"Key": "English Opening"}), json!({"id": "1", "Key": "Réti"})];
    assert_eq!(read(text).field("tags"), expected);
    let copy = Scratch::new().pipe(text, "filter");
    assert_eq!(copy.field("English Opening")[0], json!({"moves": "c4 e5 Nc3"}));
    assert_eq!(read(&copy.out).field("tags"), expected);
}

#[test]
fn the_object_that_is_called_the_game_outranks_others() {
    let run = read(r#"[{"id":"a","hint":{"moves":"d4 d5"},"record":{"moves":"e4 e5 Nf3"}}]"#);
    assert_eq!(run.field("tags"), [json!({"id": "a", "hint.moves": "d4 d5"})]);
    let run = read(r#"{"white":"Kit","game":{"moves":"e4 e5 Nf3"},"prev":{"moves":"d4"}}"#);
    assert_eq!(run.field("tags"), [json!({"White": "Kit", "prev.moves": "d4"})]);
    let run = read(r#"{"game":{"moves":"e4"},"more":[{"moves":"e3"}]}"#);
    assert_eq!(run.moves_and_winners(), ["e2e4 none", "e2e3 none"]);
}

#[test]
fn listed_players_take_the_sides_that_the_record_shows() {
    let tags_of = |fields: &str| read(format!(r#"{{{fields},"moves":"e4 e5 Nf3"}}"#));
    for fields in [
        r#""players":[{"name":"Ines","is_white":false},{"name":"Teo","is_white":true}]"#,
        r#""players":[{"name":"Ines","isBlack":true},{"name":"Teo"}]"#,
        r#""players":["Ines","Teo"],"white":"Teo""#,
        r#""players":[{"id":"Ines"},{"id":"Teo"}],"black":"Ines""#,
    ] {
        let tags = &tags_of(fields).field("tags")[0];
        assert_eq!([&tags["White"], &tags["Black"]], ["Teo", "Ines"], "{fields}");
    }
    let alike = tags_of(r#""players":[{"name":"Ines","color":"white"},{"name":"Teo","color":"white"}]"#);
    assert_eq!(alike.says("contradict").field("tags")[0].get("Black"), None);
    let with_id = tags_of(r#""players":[{"id":"ines","name":"Ines"}]"#);
    assert_eq!(with_id.field("tags"), [json!({"players.0.id": "ines", "White": "Ines"})]);
}

#[test]
fn lists_of_numbers_on_one_line_are_a_game_each() {
    let text = "[[37,43,18], [37,29],[19]]";
    let expected = ["f5 d6 c3 none", "f5 f4 none", "d3 none"];
    assert_eq!(read(text).moves_and_winners(), expected);
    let scratch = Scratch::new();
    scratch.pipe("[[37,43],[18,19]]", "validate").prints("1 valid, 1 invalid").exits(1);
    assert_eq!(scratch.pipe(text, "filter").out.lines().count(), 3);
}
