//! The pane, drawn from values that are made up.

use ratatui::layout::Position;

use super::*;
use crate::cli::viewer::footer::Footer;
use crate::games::board::Edge;
use crate::games::{AnyPosition, Notate, with_game};
use crate::render::Heading;
use crate::render::text::{Charset, ColourMode, TextStyle};
use crate::tree::Tree;

const ASCII: TextStyle = TextStyle { colour_mode: ColourMode::Plain, charset: Charset::Ascii };

fn tree(game: GameKind, start: Option<&str>) -> Tree {
    Tree::new(with_game!(game, G => AnyPosition::new::<G>(G::setup(game, start, None).unwrap().position)))
}

/// Gives each legal move a value, and the first few a line.
fn made_up(tree: &Tree, lines: usize) -> MoveValues {
    let mut moves = Vec::new();
    for (rank, choice) in tree.start().legal_moves().into_iter().enumerate() {
        let line = (rank < lines).then(|| "1. e4 e5 2. Nf3 Nc6 3. Bb5 Nf6 4. O-O Nxe4".to_owned());
        moves.push(MoveValue { choice, text: "+0.25".to_owned(), is_exact: false, is_best: rank == 0, line });
    }
    MoveValues {
        moves,
        meaning: "for White".to_owned(),
        engine: Some("Mockfish 12.3456".to_owned()),
        progress: "depth 20".to_owned(),
        lesser_depth: Some(10).filter(|_| lines > 0),
        is_deepening: true,
        warning: None,
    }
}

struct Drawn {
    rows: Vec<String>,
    hotspots: Hotspots,
}

fn drawn(tree: &Tree, values: &ValuesSoFar, width: u16, height: u16) -> Drawn {
    let heading = Heading::unnamed(tree.game());
    let screen =
        Screen { values: Some(values), ..Screen::new(tree, &heading, Footer::Keys(Vec::new()), ASCII) };
    let area = Rect::new(0, 0, width, height);
    let mut out = Buffer::empty(area);
    let mut hotspots = Hotspots::default();
    draw(&screen, area, &mut out, &mut hotspots);
    let text =
        |row: Rect| String::from_iter(row.positions().map(|cell| out[cell].symbol())).trim_end().to_owned();
    Drawn { rows: area.rows().map(text).collect(), hotspots }
}

#[test]
fn the_best_lines_come_first_and_the_moves_that_do_not_fit_are_counted() {
    let tree = tree(GameKind::Chess, None);
    let Drawn { rows, hotspots } = drawn(&tree, &ValuesSoFar::Found(made_up(&tree, 3)), 42, 6);
    assert_eq!(rows[0], "- for White | Mockfish ------ depth 20...");
    assert_eq!(rows[1], "  +0.25 1. e4 e5 2. Nf3 Nc6 3. Bb5 Nf6");
    assert!(rows[4].starts_with(" depth 10:"));
    let shown = rows[4..].concat().matches("+0.25").count();
    assert!(shown > 3 && rows[5].ends_with(&format!("  {} more", 17 - shown)), "{rows:#?}");
    let legal = tree.start().legal_moves();
    assert_eq!(hotspots.at(Position::new(30, 2)), Some(Hotspot::Move(legal[1])));
    assert_eq!(hotspots.at(Position::new(13, 4)), Some(Hotspot::Move(legal[3])));
}

#[test]
fn a_click_on_a_slide_leaves_its_tile_open() {
    let tree = tree(GameKind::G2048, Some("2,4/0,0"));
    let Drawn { hotspots, .. } = drawn(&tree, &ValuesSoFar::Found(made_up(&tree, 0)), 42, 3);
    assert_eq!(hotspots.at(Position::new(2, 1)), Some(Hotspot::Edge(Edge::Bottom)));
}

#[test]
fn a_reason_is_wrapped_and_shows_where_it_is_cut() {
    let failed = ValuesSoFar::Failed("the engine one stopped before it answered anything".to_owned());
    let Drawn { rows, .. } = drawn(&tree(GameKind::Chess, None), &failed, 17, 3);
    assert_eq!(rows, ["- no values -----", " the engine one", " stopped before ~"]);
}

#[test]
fn any_area_will_do() {
    let tree = tree(GameKind::Chess, None);
    let warned = MoveValues { warning: Some("a warning of some length".to_owned()), ..made_up(&tree, 3) };
    for values in [ValuesSoFar::Waiting, ValuesSoFar::Found(made_up(&tree, 3)), ValuesSoFar::Found(warned)] {
        for width in 1..30 {
            for height in 0..7 {
                assert!(drawn(&tree, &values, width, height).rows.iter().all(|row| row.is_ascii()));
            }
        }
    }
}
