//! A tree holds all that its record does, and its edits land where PGN would have them.

use super::{NodeId, Tree};
use crate::games::chess::Chess;
use crate::games::{GameKind, Notate, Spelling};
use crate::model::{ParsedRecord, Span, TokenKind};
use crate::replay::{Item, RecordMut, Replay};

/// A game of chess, from words that are moves, `(`, `)`, `$N` or a comment with a `{` before it.
struct Sample {
    text: &'static str,
    parsed: ParsedRecord,
    replay: Replay<Chess>,
}

impl Sample {
    fn new(text: &'static str) -> Sample {
        let mut parsed = ParsedRecord::default();
        for word in text.split(' ') {
            let kind = match word.as_bytes() {
                b"(" => TokenKind::Open,
                b")" => TokenKind::Close,
                [b'$', digit] => TokenKind::Glyph(digit - b'0'),
                [b'{', ..] => TokenKind::Comment,
                _ => TokenKind::Moves,
            };
            parsed.push(kind, Span::of(word.as_bytes(), text.as_bytes()));
        }
        let replay = Replay::run(GameKind::Chess, parsed.view(text.as_bytes()));
        Sample { text, parsed, replay }
    }

    fn tree(&self) -> Tree {
        Tree::of(self.parsed.view(self.text.as_bytes()), &self.replay)
    }

    /// Stores a tree in the record, and returns the record's words.
    fn words_of(mut self, tree: &Tree) -> String {
        let source = self.text.as_bytes();
        tree.store_in(&mut RecordMut { source, parsed: &mut self.parsed, replay: &mut self.replay });
        let words = self.replay.items(self.parsed.view(source)).map(|(before, item)| match item {
            Item::Move(played) => Chess::move_string(&before, played, Spelling::HUMAN),
            Item::Comment(text) => text.into_owned(),
            Item::Glyph(glyph) => format!("${glyph}"),
            Item::Open => "(".to_owned(),
            Item::Close => ")".to_owned(),
            Item::Pass(_) => unreachable!("chess has no passes"),
        });
        Vec::from_iter(words).join(" ")
    }
}

#[test]
fn every_note_comes_back_in_its_place() {
    let text = "{first e4 {a $1 ( {before $2 d4 ( c4 ) d5 {b ) {after ( Nf3 Ke3 $3 e4 ) e5";
    let sample = Sample::new(text);
    let tree = sample.tree();
    assert_eq!(sample.words_of(&tree), text);
}

#[test]
fn edits_put_glyphs_first_and_variations_last() {
    let sample = Sample::new("e4 $1 {old ( d4 d5 ) e5 Nf3");
    let mut tree = sample.tree();
    let e4 = tree.main_line()[1];
    let d4 = tree.variations(e4).next().unwrap().first;
    tree.add_variation(e4, tree.played(d4));
    tree.add_comment(e4, "{new");
    tree.add_glyph(e4, 5);
    tree.truncate(2);
    assert_eq!(sample.words_of(&tree), "e4 $1 $5 {old {new ( d4 d5 ) ( d4 ) e5");
}

/// Makes an edit at the move of this number in the text, and returns the words that are left.
fn edited(text: &'static str, edit: fn(&mut Tree, NodeId), number: usize) -> String {
    let sample = Sample::new(text);
    let mut tree = sample.tree();
    edit(&mut tree, NodeId::from_index(number));
    sample.words_of(&tree)
}

#[test]
fn a_promoted_variation_changes_places_with_the_line_that_it_leaves() {
    for (text, number, expected) in [
        ("e4 {a ( d4 d5 ) ( c4 $1 c5 ) e5", 5, "c4 $1 ( e4 {a e5 ) ( d4 d5 ) c5"),
        ("e4 ( d4 d5 ( Nf6 c4 ) Bf4 ) e5", 5, "e4 ( d4 Nf6 ( d5 Bf4 ) c4 ) e5"),
        ("e4 ( d4 ( c4 ) d5 ) e5", 3, "c4 ( e4 e5 ) ( d4 d5 )"),
        ("e4 e5 ( {or $6 c5 )", 3, "e4 {or c5 ( e5 $6 )"),
        ("e4 ( d4 ) e5", 3, "e4 ( d4 ) e5"),
    ] {
        assert_eq!(edited(text, Tree::promote, number), expected);
    }
}

#[test]
fn a_cut_takes_one_move_and_what_follows_it_but_spares_its_variations() {
    for (text, number, expected) in [
        ("e4 {a e5 {b Nf3", 2, "e4 {a"),
        ("e4 ( d4 d5 ) ( c4 ) e5", 1, "d4 ( c4 ) d5"),
        ("e4 ( d4 d5 ) ( c4 ) e5", 2, "e4 ( c4 ) e5"),
        ("e4 ( d4 d5 c4 ) e5", 3, "e4 ( d4 ) e5"),
        ("e4 ( {x d4 ( {y c4 c5 ) ( f4 ) d5 ) e5", 2, "e4 ( {y c4 ( f4 ) c5 ) e5"),
    ] {
        assert_eq!(edited(text, Tree::cut, number), expected);
    }
}

#[test]
fn a_number_is_never_given_to_another_move() {
    let mut tree = Sample::new("e4 e5").tree();
    let earlier = tree.clone();
    let played = tree.position(tree.end()).legal_moves()[0];
    let added = tree.extend(tree.end(), played);
    tree.revert_to(earlier);
    assert!(!tree.holds(added));
    assert_ne!(tree.extend(tree.end(), played), added);
}

#[test]
fn a_position_far_into_a_line_is_that_of_the_replay() {
    let sample = Sample::new("Nf3 Nf6 Ng1 Ng8 ".repeat(20).leak().trim_end());
    let tree = sample.tree();
    for (ply, position) in sample.replay.line.positions().enumerate() {
        assert_eq!(*tree.position(NodeId::from_index(ply)).typed::<Chess>(), position);
    }
}
