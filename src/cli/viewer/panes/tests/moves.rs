//! The list of moves, with its variations, comments and glyphs.

use super::*;
use crate::cli::viewer::panes::move_list::MOST_VARIATION_MOVES;
use crate::cli::viewer::theme::{ORANGE, RED};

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
