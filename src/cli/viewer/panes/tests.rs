//! The panes beside the board, drawn from screens that are made by hand.

use std::num::NonZeroUsize;

use proptest::prelude::*;
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Modifier;

use super::game_screen::draw_game;
use super::move_list::MOST_VARIATION_MOVES;
use super::wrapping::wrapped;
use super::{book_pane, chart, move_list};
use crate::cli::viewer::footer::Footer;
use crate::cli::viewer::hotspots::{Hotspot, Hotspots};
use crate::cli::viewer::screen::{Mistake, Notice, Screen};
use crate::cli::viewer::script::first_record;
use crate::cli::viewer::theme::{ORANGE, RED};
use crate::formats::parse_moves;
use crate::games::{GameKind, Spelling};
use crate::model::Side;
use crate::ops::book::{Book, BookFindings};
use crate::ops::study::Study;
use crate::ops::values::ValuesSoFar;
use crate::read::{Input, Overrides, OwnedRecord, Units};
use crate::render::ShownRecord;
use crate::render::text::{Charset, ColourMode, TextStyle};
use crate::search::Judgement;
use crate::tree::{NodeId, Tree};

const PLAIN: TextStyle = TextStyle { colour_mode: ColourMode::Plain, charset: Charset::Unicode };
const COLOUR: TextStyle = TextStyle { colour_mode: ColourMode::Colour, charset: Charset::Unicode };

fn record(game: GameKind, moves: &str) -> ShownRecord {
    let shown = ShownRecord::of(&OwnedRecord::standalone(game, moves, parse_moves(moves)));
    assert!(shown.fault.is_none(), "{moves}");
    shown
}

fn chess(moves: &str) -> ShownRecord {
    record(GameKind::Chess, moves)
}

fn book(lines: &str) -> Book {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("book.txt");
    std::fs::write(&path, lines).unwrap();
    let units = Units::new(vec![Input::Path(path)], Overrides::default(), 1024);
    let findings = BookFindings::read(units, None, NonZeroUsize::MIN, &mut |_| {});
    assert_eq!(findings.note_on_bad_records(), None);
    findings.book
}

fn chess_book() -> Book {
    let lines = ["e4 e5 2. Nf3", "e4 e5 2. Nf3 Nc6", "e4 c5", "e4", "d4 d5", "d4 Nf6", "c4", "Nf3 d5 2. d4"];
    book(&lines.map(|line| format!("[Event \"Book\"]\n\n1. {line} *\n\n")).concat())
}

/// Returns a screen at the node of this number. The nodes are numbered in the order of the text.
fn screen_at(shown: &ShownRecord, index: usize) -> Screen<'_> {
    let screen = Screen::new(&shown.tree, &shown.heading, Footer::Keys(Vec::new()), PLAIN);
    Screen { facts: &shown.facts, node: NodeId::from_index(index), ..screen }
}

/// Adds so many moves after the last of a line, in which the knights go out and back.
fn shuffle_knights(tree: &mut Tree, mut last: NodeId, moves: usize) {
    for _ in 0..moves {
        let name = ["Nf3", "Nf6", "Ng1", "Ng8"][tree.ply(last) % 4];
        let position = tree.position(last);
        let mut legal = position.legal_moves().into_iter();
        let played = legal.find(|&played| position.move_string(played, Spelling::HUMAN) == name).unwrap();
        last = tree.extend(last, played);
    }
}

struct Drawn {
    buffer: Buffer,
    hotspots: Hotspots,
}

impl Drawn {
    fn pane(width: u16, height: u16, draw: impl FnOnce(Rect, &mut Buffer, &mut Hotspots)) -> Drawn {
        let area = Rect::new(0, 0, width, height);
        let mut drawn = Drawn { buffer: Buffer::empty(area), hotspots: Hotspots::default() };
        draw(area, &mut drawn.buffer, &mut drawn.hotspots);
        drawn
    }

    fn book(screen: &Screen, height: u16) -> Drawn {
        Drawn::pane(35, height, |area, out, hotspots| book_pane::draw(screen, area, out, hotspots))
    }

    fn moves(screen: &Screen, height: u16) -> Drawn {
        Drawn::pane(35, height, |area, out, hotspots| move_list::draw(screen, area, height, out, hotspots))
    }

    fn graph(screen: &Screen, width: u16) -> Drawn {
        Drawn::pane(width, 6, |area, out, hotspots| chart::draw(screen, area, out, hotspots))
    }

    fn window(screen: &Screen, width: u16, height: u16) -> Drawn {
        let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
        let mut frame = terminal.get_frame();
        let hotspots = draw_game(&mut frame, screen);
        Drawn { buffer: frame.buffer_mut().clone(), hotspots }
    }

    fn rows(&self) -> Vec<String> {
        let text_of = |row: Rect| String::from_iter(row.positions().map(|at| self.buffer[at].symbol()));
        self.buffer.area.rows().map(|row| text_of(row).trim_end().to_owned()).collect()
    }

    fn text(&self) -> String {
        self.rows().join("\n")
    }

    fn find(&self, words: &str) -> Option<Position> {
        self.rows().iter().enumerate().find_map(|(y, row)| {
            let x = row[..row.find(words)?].chars().count();
            Some(Position::new(x as u16, y as u16))
        })
    }

    #[track_caller]
    fn place_of(&self, words: &str) -> Position {
        self.find(words).unwrap_or_else(|| panic!("{words} is not in\n{}", self.text()))
    }

    fn highlights(&self, node: NodeId) -> bool {
        self.buffer.area.positions().any(|at| {
            let cell = &self.buffer[at];
            let is_in_move = cell.symbol().chars().all(char::is_alphanumeric);
            is_in_move && cell.modifier.contains(Modifier::REVERSED) && self.node_at(at) == Some(node)
        })
    }

    fn node_at(&self, at: Position) -> Option<NodeId> {
        if let Some(Hotspot::Node(node)) = self.hotspots.at(at) { Some(node) } else { None }
    }
}

#[test]
fn the_book_lists_its_moves_and_marks_the_one_that_is_played() {
    let book = chess_book();
    let shown = chess("1. d4 d5");
    let drawn = Drawn::book(&Screen { book: Some(&book), ..screen_at(&shown, 0) }, 3);
    let rows = ["─ book, 2 of 4 moves ─── 8 records", " e4      4  50% ▆▆▆▆▆▆", " d4      2  25% ▆▆▆ played"];
    assert_eq!(drawn.rows(), rows);
    let d4 = shown.tree.played(NodeId::from_index(1));
    assert_eq!(drawn.hotspots.at(drawn.place_of("d4")), d4.map(Hotspot::Move));
}

#[test]
fn the_book_answers_for_rare_moves_variations_and_other_games() {
    let book = chess_book();
    for (shown, index, words) in [
        (chess("1. c4"), 0, " c4      1  13% ▆▆ played"),
        (chess("1. a3"), 0, " a3      0   0%  played"),
        (chess("1. c4 e5"), 1, "no record goes on from here"),
        (chess("1. a3 (1. e4 c5)"), 2, " c5      1  25% ▆▆▆ played"),
        (record(GameKind::Othello, "f5"), 0, "it has no record of Othello"),
    ] {
        Drawn::book(&Screen { book: Some(&book), ..screen_at(&shown, index) }, 3).place_of(words);
    }
}

#[test]
fn the_book_knows_a_twin_of_its_move_as_played() {
    let book = book("f5d6c3\nf5f6e6\n");
    for first in ["f5", "d3", "c4", "e6"] {
        let shown = record(GameKind::Othello, first);
        let drawn = Drawn::book(&Screen { book: Some(&book), ..screen_at(&shown, 0) }, 3);
        assert_eq!(drawn.rows()[1..], [format!(" {first}      2 100% ▆▆▆▆▆▆▆▆▆▆▆▆ played"), String::new()]);
    }
}

#[test]
fn the_list_marks_the_move_that_left_the_book() {
    let book = chess_book();
    let list = |shown| Drawn::moves(&Screen { book: Some(&book), ..screen_at(&shown, 0) }, 9);
    list(chess("1. e4 e5 2. Nf3 d6? 3. d4")).place_of("2...d6 leaves the book");
    // The book has this position by another order of moves.
    list(chess("1. d4 d5 2. Nf3 a6")).place_of("2...a6 leaves the book");
    assert_eq!(list(chess("1. e4 e5")).find("book"), None);
    assert_eq!(list(record(GameKind::Othello, "f5")).find("book"), None);
}

#[test]
fn variations_show_their_nesting_comments_and_figures() {
    let shown = chess(
        "1. e4 {[%clk 0:03:00]} e5 ({Sharper is} 1... c5 {[%eval 0.3] with a long fight on both of the wings} \
         2. Nf3 (2. c3 {[%clk 0:02:50]} d5) (2. Nc3) d6) 2. Nf3",
    );
    let rows = [
        "  1 e4        3:00  e5",
        "  ├ Sharper is 1...c5 +0.30 with a",
        "  │ long fight on both of…>2. Nf3",
        "  │├ 2. c3 2:50 d5",
        "  │├ 2. Nc3",
        "  │ 2...d6",
        "  2 Nf3",
    ];
    assert_eq!(Drawn::moves(&screen_at(&shown, 4), 7).rows(), rows);
}

#[test]
fn a_move_after_a_comment_has_its_number_again() {
    let shown = chess("1. e4 (1. d4 {solid} d5 2. c4 {[%csl Gc4]} e6)");
    Drawn::moves(&screen_at(&shown, 0), 3).place_of("1. d4 solid 1...d5 2. c4 e6");
}

#[test]
fn the_current_move_is_in_sight_however_long_or_deep_its_variation() {
    let mut long = chess("1. e4 (1. Nf3) e5");
    shuffle_knights(&mut long.tree, NodeId::from_index(2), 3 * MOST_VARIATION_MOVES);
    for index in (1..long.tree.node_count()).step_by(249).chain([long.tree.node_count() - 1]) {
        assert!(Drawn::moves(&screen_at(&long, index), 4).highlights(NodeId::from_index(index)), "{index}");
    }
    let deep = chess(&format!("1. e4 {}{} e5", "(1. d4 {a word} ".repeat(40), " d5)".repeat(40)));
    for node in deep.tree.nodes().skip(1) {
        for height in [1, 5] {
            assert!(Drawn::moves(&screen_at(&deep, node.index()), height).highlights(node), "{node:?}");
        }
    }
}

#[test]
fn glyphs_are_coloured_and_a_mistake_is_pointed_out() {
    let shown = chess("1. f3? {Weak.} (1. e4) (1. d4) e5 2. g4?? (2. h4??)");
    let drawn = Drawn::moves(&Screen { text_style: COLOUR, ..screen_at(&shown, 0) }, 9);
    for (words, colour) in [("f3?", ORANGE), ("g4??", RED), ("h4??", RED)] {
        assert_eq!(drawn.buffer[drawn.place_of(words)].fg, colour, "{words}");
    }
    let mistake = Some(Mistake { node: NodeId::from_index(5), better: None });
    let drawn = Drawn::moves(&Screen { mistake, ..screen_at(&shown, 4) }, 3);
    assert_eq!(drawn.rows(), ["  1 ...            >e5", "  2 g4?? ◀", "  ├ 2. h4??"]);
}

#[test]
fn wide_characters_do_not_push_a_move_out_of_its_row() {
    let shown = chess(&format!("1. e4 {{{0}}} (1. d4 {{{0}}} d5 {{{0}}} 2. c4)", "定石".repeat(30)));
    let drawn = Drawn::moves(&screen_at(&shown, 4), 9);
    drawn.place_of(">2. c4");
    assert_eq!(drawn.text().matches('…').count(), 3, "{}", drawn.text());
}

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
fn marks_of_mistakes_cover_nothing_on_the_graph() {
    let moves = "1. e4 d5 2. exd5 Qxd5 3. Qg4 Bxg4 4. Bb5+ Qxb5 5. a3 Qxb2 6. Bxb2 e5 7. Bxe5 a6 8. Bxg7";
    let plain = chess(moves);
    let mut marked = chess(moves);
    for node in plain.tree.nodes().skip(1) {
        marked.tree.add_glyph(node, 2);
    }
    let before = Drawn::graph(&screen_at(&plain, 0), 60).text();
    let after = Drawn::graph(&screen_at(&marked, 0), 60).text();
    assert_eq!(after.matches('?').count(), 15, "{after}");
    let without_marks = after.replace(['?', '_'], " ");
    let before = before.replace('_', " ");
    assert!(
        without_marks.lines().map(str::trim_end).eq(before.lines().map(str::trim_end)),
        "{before}\n{after}"
    );
}

#[test]
fn several_mistakes_in_a_column_show_as_the_worst_and_lead_to_it() {
    let mut shown = chess("1. Nf3");
    shuffle_knights(&mut shown.tree, NodeId::from_index(1), 278);
    for (ply, glyph) in [(101, 6), (103, 4), (105, 2)] {
        shown.tree.add_glyph(NodeId::from_index(ply), glyph);
    }
    let drawn = Drawn::graph(&Screen { text_style: COLOUR, ..screen_at(&shown, 0) }, 35);
    let mark = drawn.place_of("*");
    assert_eq!(drawn.buffer[mark].fg, RED);
    assert_eq!(drawn.node_at(mark), Some(NodeId::from_index(103)));
}

#[test]
fn the_scale_stays_as_it_is_from_step_to_step() {
    let shown = chess("1. e4 e5 2. d4 exd4 3. Qxd4 Qf6 4. Qxf6 Nxf6 5. a3 a6 6. b3 b6 7. c3 c6 8. g3 g6");
    for node in shown.tree.nodes() {
        Drawn::graph(&screen_at(&shown, node.index()), 14).place_of("+9");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 96, failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn the_cursor_the_bars_the_numbers_and_the_clicks_agree(
        plies in prop_oneof![1..40usize, 40..300usize],
        width in 14..150u16,
        choice: prop::sample::Index,
    ) {
        // Only the current move has an evaluation, and so a bar.
        let current = 1 + choice.index(plies);
        let mut moves = String::new();
        for ply in 1..=plies {
            moves += ["Ng8 ", "Nf3 ", "Nf6 ", "Ng1 "][ply % 4];
            if ply == current {
                moves += "{[%eval 6.0]} ";
            }
        }
        let shown = chess(&moves);
        let drawn = Drawn::graph(&screen_at(&shown, current), width);
        let cursor = drawn.place_of("▲");
        let ply_at = |x: u16| drawn.node_at(Position::new(x, cursor.y)).map(NodeId::index);
        let columns = Vec::from_iter((0..width).filter(|&x| ply_at(x).is_some()));
        prop_assert_eq!(ply_at(cursor.x), Some(current));
        prop_assert!(columns.iter().map(|&x| ply_at(x)).is_sorted());
        for &x in &columns {
            prop_assert_eq!(drawn.buffer[(x, 1)].symbol() == "█", ply_at(x) == Some(current));
        }

        // A number stands where the cursor is when its move is the current one.
        let axis = Vec::from_iter(drawn.rows()[5].chars());
        let mut x = 0;
        for run in axis.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()) {
            if let Ok(number) = String::from_iter(run).parse::<usize>() {
                let its_cursor = Drawn::graph(&screen_at(&shown, 2 * number - 1), width).place_of("▲");
                prop_assert!((x..x + run.len()).contains(&its_cursor.x.into()), "{}", drawn.text());
            }
            x += run.len();
        }
    }
}

fn at_mistake(shown: &ShownRecord, ply: usize) -> Screen<'_> {
    let tree = &shown.tree;
    let node = tree.main_line()[ply];
    let better = tree.variations(node).next().and_then(|variation| tree.played(variation.first));
    Screen { mistake: Some(Mistake { node, better }), ..screen_at(shown, tree.previous(node).index()) }
}

#[test]
fn the_marks_follow_the_glyphs_from_one_revision_to_the_next() {
    let mut shown = chess("1. f3? e5?! 2. g4? (2. h4??)");
    let screen = screen_at(&shown, 0);
    assert_eq!(screen.marks().count(Some(Side::White), Judgement::Mistake), 2);
    assert_eq!(screen.marks().count(Some(Side::Black), Judgement::Inaccuracy), 1);
    assert_eq!(screen.marks().count(Some(Side::White), Judgement::Blunder), 0);

    let kept_marks = screen.kept_marks.clone();
    shown.tree.notes_mut(NodeId::from_index(1)).clear();
    let mut study = Study::new(OwnedRecord::standalone(GameKind::Chess, "", parse_moves("")));
    study.set_comment("a change");
    let changed = Screen { kept_marks, revision: study.revision(), ..screen_at(&shown, 0) };
    assert_eq!(changed.marks().count(Some(Side::White), Judgement::Mistake), 1);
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
fn a_position_that_is_not_in_the_book_gets_no_rows_for_it() {
    let book = chess_book();
    let shown = chess("1. d4 a6");
    let height_at = |index| book_pane::height(&Screen { book: Some(&book), ..screen_at(&shown, index) }, 18);
    assert_eq!([0, 1, 2].map(height_at), [5, 4, 0]);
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

#[test]
fn the_zero_line_runs_from_its_label() {
    Drawn::graph(&screen_at(&chess("1. e4 e5 2. d4"), 3), 30).place_of(" 0______");
}
