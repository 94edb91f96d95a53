//! The graph of the game: its scale, its cursor and its marks of mistakes.

use proptest::prelude::*;

use super::*;
use crate::cli::viewer::theme::RED;
use crate::model::Side;
use crate::ops::study::Study;
use crate::search::Judgement;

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
fn the_zero_line_runs_from_its_label() {
    Drawn::graph(&screen_at(&chess("1. e4 e5 2. d4"), 3), 30).place_of(" 0______");
}
