//! JSON: kifu's own `jsonl`, the exports of chess sites, and data sets.

use serde_json::json;

use crate::scratch::Scratch;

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
