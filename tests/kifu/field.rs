//! Exports, data sets and pasted text of the kinds that people hold.

use serde_json::{Value, json};

use crate::scratch::Scratch;

/// The records of a text that must read with no error, each as its moves and its winner.
fn read(text: &str, flags: &str) -> (Vec<String>, Vec<Value>) {
    let run = Scratch::new().pipe(text, &format!("convert --to jsonl {flags}"));
    run.exits(0);
    let moves = |record: &Value| {
        record["moves"]
            .as_array()
            .unwrap()
            .iter()
            .map(|text| text.as_str().unwrap())
            .collect::<Vec<_>>()
            .join(" ")
    };
    let summaries = run
        .objects()
        .into_iter()
        .map(|record| format!("{} {}", moves(&record), record["winner"].as_str().unwrap()));
    (summaries.collect(), run.field("tags"))
}

#[test]
fn one_mark_does_not_cost_a_game() {
    for (result, movetext, expected) in [
        ("*", "1. e4 N e5 TN 2. Nf3± Nc6!?⩲ 3. d4+= *", "e2e4 e7e5 g1f3 b8c6 d2d4 none"),
        ("1/2-1/2", "1. d4 e6 2. c4 Bb4 + 1/2 - 1/2", "d2d4 e7e6 c2c4 f8b4 draw"),
        ("0-0", "0-0", " none"),
        ("+/-", "1. e4 +/-", "e2e4 white"),
        ("?", "-/+", " black"),
        ("*", "1. e4 +/- *", "e2e4 none"),
    ] {
        let game = format!("[Result \"{result}\"]\n\n{movetext}\n\n");
        assert_eq!(read(&game.repeat(2), "").0, [expected; 2]);
        assert_eq!(Scratch::new().pipe(game, "validate --format json").field("warnings"), [0], "{movetext}");
    }
}

#[test]
fn wrapped_pgn_keeps_its_tags() {
    for (before, after) in [
        ("[pgn]", "[/pgn]"),
        ("See this:\n[PGN height=300]\n", "\n[/PGN] Nice game."),
        ("A game:\n\n```pgn\n", "\n```\n\nThe end."),
    ] {
        let (games, tags) = read(&format!("{before}[White \"Kit\"]\n\n1. e4 e5{after}\n"), "");
        assert_eq!(
            (games, tags),
            (vec!["e2e4 e7e5 none".to_owned()], vec![json!({"White": "Kit"})]),
            "{before}"
        );
    }
}

#[test]
fn piece_letters_are_read_in_the_language_named_or_the_only_one_that_fits() {
    let scratch = Scratch::new();
    assert_eq!(read("1. e4 e5 2. Re2 Cf6", "--language fr").0, ["e2e4 e7e5 e1e2 g8f6 none"]);
    for moves in [
        "1. e4 e5 2. Sf3 Sc6 3. Lb5",
        "1. e4 e5 2. Cf3 Cc6 3. Ab5",
        "1. e4 e5 2. Pf3 Pc6 3. Lb5",
        "1. e4 e5 2. Jf3 Jc6 3. Sb5",
    ] {
        let run = scratch.pipe(moves, "convert --to compact --notation san");
        assert_eq!(run.says("warning[guessed-language]").exits(0), "e4 e5 Nf3 Nc6 Bb5\n");
    }
    scratch.pipe("1. e4 e5 2. Nf3 Sc6", "convert --to compact").says("--language").exits(1);
    scratch.pipe("1. e4 e5 2. Sf3 Sc6", "convert --to compact --language en").exits(1);
}

#[test]
fn moves_can_be_an_argument() {
    let scratch = Scratch::new();
    assert_eq!(scratch.run("convert --moves '1. e4 c5' --to compact").exits(0), "e2e4 c7c5\n");
    assert!(scratch.run("replay --moves f5d6 --ply end").exits(0).contains("White d6"));
    scratch.run("replay f5d6c3").says("--moves").exits(2);
    assert!(!scratch.run("validate a1.pgn").err.contains("--moves"));
}

#[test]
fn a_lichess_export_gives_names_ratings_date_clock_and_result() {
    let game = |rest: &str| {
        format!(
            r#"{{"variant":"standard","createdAt":1709990000000,"players":{{"white":{{"user":{{"name":"Kit","id":"kit"}},"rating":1500}},"black":{{"aiLevel":3}}}},"moves":"e4 e5","clock":{{"initial":180,"increment":2}},{rest}}}"#
        )
    };
    let games =
        [r#""status":"outoftime","winner":"black""#, r#""status":"outoftime""#, r#""status":"started""#]
            .map(game);
    for text in [
        games.join("\n"),
        format!("[{}]", games.join(",")),
        format!(
            "{{\"page\":[1,{{\"n\":2}}],\"data\":{{\"list\":[\n{}\n]}},\"next\":null}}",
            games.join(",\n")
        ),
    ] {
        let (found, tags) = read(&text, "");
        assert_eq!(found, ["e2e4 e7e5 black", "e2e4 e7e5 draw", "e2e4 e7e5 none"]);
        let named = ["White", "Black", "WhiteElo", "Date", "TimeControl"].map(|name| &tags[0][name]);
        assert_eq!(named, ["Kit", "Computer level 3", "1500", "2024.03.09", "180+2"]);
    }
    Scratch::new().pipe(format!("[{},", games[0]), "validate").says("cut short").exits(2);
}

#[test]
fn a_whole_game_in_a_field_is_read_with_its_tags_and_its_places() {
    let scratch = Scratch::new();
    let object = |moves: &str| {
        json!({"games": [{"pgn": format!("[White \"Kit\"]\n\n{moves} 1-0"), "fen": "8/8/8/4k3/8/8/4P3/4K3 w - -", "rules": "chess", "black": {"username": "Pál", "rating": 1400, "result": "resigned"}}]}).to_string()
    };
    let (found, tags) = read(&format!("{}\n{{\"games\":[]}}\n{}", object("1. e4"), object("1. d4")), "");
    assert_eq!(
        (found.join(", "), ["White", "Black", "BlackElo"].map(|name| &tags[1][name])),
        ("e2e4 white, d2d4 white".into(), [&json!("Kit"), &json!("Pál"), &json!("1400")])
    );
    let wrong = object("1. e5").replace('á', "a");
    assert_eq!(
        scratch.pipe(&wrong, "validate --format json").field("column"),
        [wrong.find("e5").unwrap() + 1]
    );

    let table = "w_user,result,pgn\nKit,0-1,\"[Event \"\"Open\"\"]\n\n1. e4 e5 1-0\"\n";
    let run = scratch.pipe(table, "convert --to jsonl");
    run.says("warning[result-mismatch]");
    assert_eq!(
        (run.field("tags"), run.field("winner")),
        (vec![json!({"Event": "Open", "White": "Kit"})], vec![json!("black")])
    );
}

#[test]
fn data_sets_are_read_as_they_spell_their_moves() {
    for (text, expected) in [
        ("id,moves\n1,\"['e4', 'e5']\"\n", "e2e4 e7e5 none"),
        ("id,moves\n1,W1.e4 B1.e5 W2.Nf3\n", "e2e4 e7e5 g1f3 none"),
        ("W1.e4 B1.e5 W2.Nf3\n", "e2e4 e7e5 g1f3 none"),
        ("p1,8/8/8/4k3/8/8/4P3/4K3 w - - 0 1,e2e3 e5e4 e1e2,1200,short\n", "e2e3 e5e4 e1e2 none"),
        (
            r#"{"problems":[{"fen":"8/8/8/4k3/8/8/4P3/4K3 w - - 0 1","moves":"e2-e3;e5-e4"}]}"#,
            "e2e3 e5e4 none",
        ),
        (
            r#"{"players":[{"name":"Ines"},{"name":"Teo"}],"position":{"moves":[{"t":1,"m":"f5"},{"m":"d6"},{"m":"c3"}]}}"#,
            "f5 d6 c3 none",
        ),
    ] {
        assert_eq!(read(text, "").0, [expected]);
    }
    let (_, tags) =
        read("created_at,white_id,black_username,moves\n1.70999E+12,kit,Pál,e4\n", "--game chess");
    assert_eq!(["Date", "White", "Black"].map(|name| &tags[0][name]), ["2024.03.09", "kit", "Pál"]);
}

#[test]
fn text_from_a_web_page_or_a_word_processor_reads_as_plain_text_does() {
    let scratch = Scratch::new();
    let read = |text: &str| {
        let run = scratch.pipe(text, "convert --to jsonl");
        (run.exits(0).to_owned(), run.err.clone())
    };
    let epd = "r3k3/8/8/8/8/8/8/4K2R w Kq - bm Rh8+ Kf2; id \"first;second\"; hmvc 2;";
    assert!(read(epd).0.contains("4K2R w Kq - 2 1"));
    for saved in [
        epd.replace(' ', "\u{A0}"),
        epd.replace('-', "–"),
        epd.replace(" -", ""),
        epd.replacen('"', "“", 1).replace('"', "”"),
    ] {
        assert_eq!(read(&saved), read(epd), "{saved}");
    }
    let pgn = "[Variant \"Atomic\"]\n\n1. e4 *";
    assert_eq!(read(&pgn.replace(' ', "\u{A0}")), read(pgn));
    scratch.pipe("4k3/8/8/8/8/8/8/4K3 w - - Zoë Marrowby", "convert --to jsonl").says("kept in the tag c0");
}

#[test]
fn epd_comes_out_as_it_went_in_and_a_bare_fen_is_a_record() {
    let scratch = Scratch::new();
    let line = scratch.text("fixtures/good/chess/epd/suite.epd").lines().next().unwrap().to_owned() + "\n";
    assert_eq!(
        scratch.pipe(scratch.pipe(&line, "convert --to jsonl").out, "convert --to epd --lossless").exits(0),
        line
    );
    let fen = "8/8/8/4k3/8/8/4P3/4K3 b - - 3 40";
    assert_eq!(scratch.pipe(fen, "replay --format position").exits(0).trim(), fen);
    scratch.pipe("e4 e5", "convert --to epd").says("kifu positions").exits(1);
}

#[test]
fn othello_is_read_as_it_is_pasted_and_emitted() {
    for text in [
        "●f5 ○d6 ●c3",
        "https://example.org/b4?moves=f5d6c3&side=b",
        "37 43 18 -1",
        "34,40,19,0",
        "[56, 64, 33]",
        "F5d6C3  Lamp\nF5d6C3\tLamp lit\n",
    ] {
        assert_eq!(read(text, "").0[0], "f5 d6 c3 none", "{text}");
    }
    assert_eq!(read("c4 c3 c2 b2 f5 c1 a1 a3 パス c5", "").0, ["c4 c3 c2 b2 f5 c1 a1 a3 c5 none"]);
    let grid = Scratch::new().pipe("f5d6c3", "convert --to grid").out;
    for moves in [" f5d6c3\n", "\nf5d6c3\n", "\nf5\nd6\nc3\n", &format!("\n{grid}")] {
        let (found, tags) = read(&format!("Ines Ames 36-28 Brook{moves}\n").repeat(2), "");
        assert_eq!(
            (found.join(", "), &tags[1]),
            ("f5 d6 c3 black, f5 d6 c3 black".into(), &json!({"Black": "Ines Ames", "White": "Brook"})),
            "{moves}"
        );
    }
    let board = format!("{0}...ox...\n...xxx..\n{0}", "........\n".repeat(3));
    let run = Scratch::new().pipe(board, "replay --format position");
    assert!(run.says("taken to be White's").exits(0).ends_with("-OX------XXX-------------------------- O\n"));
}
