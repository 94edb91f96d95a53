//! The panel as a whole: the heading, the remarks, and the sharing of its rows.

use super::*;
use crate::cli::viewer::panes::wrapping::wrapped;
use crate::cli::viewer::screen::Notice;
use crate::cli::viewer::script::first_record;
use crate::ops::values::ValuesSoFar;

#[test]
fn a_crowded_panel_keeps_the_move_and_the_whole_notice() {
    let book = chess_book();
    let mut shown = chess(&format!("1. e4 e5 2. Nf3 {{{}}} Nc6 3. Bb5 a6", "A long comment. ".repeat(30)));
    shown.heading.opening = Some("An opening with a name that needs two lines beside a small board");
    for (width, height) in [(80, 24), (81, 31), (100, 24), (140, 45), (200, 24), (220, 60)] {
        for words in [1, 30, 70] {
            let screen = Screen {
                book: Some(&book),
                values: Some(&ValuesSoFar::Waiting),
                notice: Some(Notice::Plain(format!("First {}last.", "word ".repeat(words)))),
                ..screen_at(&shown, 3)
            };
            let drawn = Drawn::window(&screen, width, height);
            drawn.place_of("First word");
            drawn.place_of("last.");
            assert!(drawn.highlights(screen.node), "{}", drawn.text());
            let has_book = drawn.find("─ book").is_some();
            assert!(has_book || words > 1, "{}", drawn.text());
            let is_graph_in_panel = drawn.find("─ material").is_some_and(|at| at.x > 0);
            assert!(has_book || !is_graph_in_panel, "{}", drawn.text());
        }
    }
}

#[test]
fn a_comment_moves_neither_the_other_panes_nor_the_current_move() {
    let book = chess_book();
    let mut shown = chess("1. Nf3");
    shuffle_knights(&mut shown.tree, NodeId::from_index(1), 200);
    shown.tree.add_comment(NodeId::from_index(100), &"A long comment. ".repeat(30));
    for (width, height) in [(80, 24), (140, 45)] {
        let places = |index| {
            let drawn =
                Drawn::window(&Screen { book: Some(&book), ..screen_at(&shown, index) }, width, height);
            [drawn.find(">N").map(|at| at.y), drawn.find("─ material").map(|at| at.y)].map(Option::unwrap)
        };
        assert_eq!(places(96), places(100));
        assert_eq!(places(104), places(100));
    }
}

#[test]
fn the_heading_keeps_the_word_of_changes_and_the_end_of_a_name() {
    let mut shown = chess("1. e4");
    shown.heading.occasion = "The Open Championship of Tarnholm and its Islands".to_owned();
    for result in ["", "Black wins", "Black wins by resignation"] {
        shown.heading.result = result.to_owned();
        for place in [
            "record 1 in 2023-spring-league-games-of-round-7.pgn",
            "record 1 in 二〇二三年春季選手権の棋譜-7.pgn",
        ] {
            let drawn = Drawn::window(&Screen { place, is_changed: true, ..screen_at(&shown, 1) }, 80, 24);
            for words in ["The Open", "unsaved changes", result, "record 1 in ", "-7.pgn"] {
                drawn.place_of(words);
            }
        }
    }
    assert_eq!(Drawn::window(&screen_at(&shown, 1), 80, 24).find("unsaved"), None);
}

#[test]
fn a_recorded_estimate_is_told_from_an_exact_value() {
    let shown =
        record(GameKind::Othello, "f5 {[%eval 2.0]} d6 {[%eval -4]} c3 {[%eval -0.0]} d3 {[%eval 56]}");
    let values = Vec::from_iter(shown.tree.nodes().filter_map(|node| screen_at(&shown, 0).value_after(node)));
    assert_eq!(values, ["~+2", "-4", "~0", "+56"]);
    let drawn = Drawn::window(&screen_at(&shown, 1), 80, 24);
    for words in ["~+2 for Black", "+24", "-24"] {
        drawn.place_of(words);
    }
}

#[test]
fn a_recorded_chance_is_named_and_the_graph_keeps_the_score() {
    let moves = r#"{"game":"2048","start":"0,0,0,0/2,4,0,0/0,0,0,0/0,0,0,0","moves":["Ua3=2","Dd1=2"]"#;
    let notes = r#""annotations":[{"ply":2,"type":"comment","text":"[%eval 90]"}]"#;
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.jsonl");
    std::fs::write(&path, format!("{moves},{notes}}}")).unwrap();
    let mut shown = ShownRecord::of(&first_record(path));
    shown.tree.add_glyph(NodeId::from_index(2), 6);
    let drawn = Drawn::window(&at_mistake(&shown, 2), 80, 24);
    drawn.place_of("after it, ~90% chance of lasting");
    drawn.place_of("─ score");
    assert!(drawn.rows()[usize::from(drawn.place_of("?! ◀").y)].ends_with("~90%"), "{}", drawn.text());
}

#[test]
fn a_mistake_names_the_better_move_once_and_stays_in_sight_in_a_crowded_panel() {
    let book = book("f5d6c3\nf5f6e6\nf5f4\n");
    let others = "(d3 {one}) (c4 {two}) (e6 {three}) (d3 c3 {four}) (c4 c3 {five}) (e6 f6 {six})";
    for verdict in ["An inaccuracy. Best was d6. Mine.", "An inaccuracy. d6 was best. Mine."] {
        let moves = format!("f5 {{[%eval 2.0]}} {others} f4?! {{[%eval 5.0] {verdict}}} (d6 c3) e3");
        let shown = record(GameKind::Othello, &moves);
        let screen =
            Screen { book: Some(&book), values: Some(&ValuesSoFar::Waiting), ..at_mistake(&shown, 2) };
        let drawn = Drawn::window(&screen, 80, 24);
        for words in
            ["f4?! ◀", "better is d6", "from ~+2 to ~+5 for Black", " An inaccuracy. Mine.", "─ book"]
        {
            drawn.place_of(words);
        }
        assert!(drawn.rows()[usize::from(drawn.place_of("─ moves").y)].ends_with("for Black"));
        assert_eq!(drawn.find("d down"), None);
    }
    let disputed = record(GameKind::Othello, "f5 f4? {A mistake. Best was f6.} (d6)");
    assert_eq!(Drawn::window(&at_mistake(&disputed, 2), 80, 24).text().matches("Best was f6.").count(), 2);
}

#[test]
fn the_better_move_has_a_line_of_its_own_if_it_must() {
    let shown = chess("1. e4 e5 2. Nf3 d6 3. Bc4 Bg4?! (3... Be7)");
    Drawn::window(&at_mistake(&shown, 6), 80, 24).place_of(" better is Be7 (v)");
}

#[test]
fn the_explanation_of_a_question_is_shown_whole() {
    let shown = chess(&format!("1. e4 {{{}}}", "A long comment. ".repeat(30)));
    for words in [5, 60, 200] {
        let screen = Screen {
            notice: Some(Notice::Plain(format!("First {}last.", "word ".repeat(words)))),
            footer: Footer::Choice { question: "Save?".to_owned(), keys: Vec::new() },
            ..screen_at(&shown, 1)
        };
        let drawn = Drawn::window(&screen, 80, 24);
        assert_eq!(drawn.text().matches("word").count(), words, "{}", drawn.text());
        assert_eq!(drawn.find("d down"), None);
    }
}

#[test]
fn a_narrow_panel_cuts_no_number_and_no_move() {
    assert_eq!(PLAIN.cut("move 9000 of 20000", 17).content, "move 9000 of …");
    assert_eq!(PLAIN.cut("White wins 24-40", 14).content, "White wins …");
    assert_eq!(PLAIN.cut("1,378 records", 7).content, "1,378 …");
    assert_eq!(wrapped("Black wins 24-40", 15), ["Black wins", "24-40"]);

    let shown = ShownRecord::of(&first_record("good/2048/compact/games.txt"));
    let screen = screen_at(&shown, 29);
    let drawn = Drawn::pane(18, 2, |area, out, hotspots| move_list::draw(&screen, area, 2, out, hotspots));
    assert_eq!(drawn.rows(), [" 28 Ub3=4", " 29>Lc3=2"]);
}

#[test]
fn a_record_with_no_result_says_so() {
    let shown = chess("1. e4");
    Drawn::window(&Screen { place: "record 3 in a.pgn", ..screen_at(&shown, 1) }, 80, 24)
        .place_of("no result");
}
