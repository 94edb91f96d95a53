//! The marks along the main line: its bad moves, and the move that left the book.
//!
//! Finding them takes a look at every move, so that is done once for each revision of a record.

use std::cell::RefCell;
use std::ops::Range;
use std::rc::Rc;

use super::screen::Screen;
use crate::games::with_game;
use crate::model::Side;
use crate::ops::analysis::judgement_on;
use crate::ops::book::Book;
use crate::ops::study::Revision;
use crate::search::Judgement;
use crate::tree::Tree;

#[derive(Clone, Copy)]
pub struct BadMove {
    pub ply: usize,
    /// The mover, in a game for two.
    pub side: Option<Side>,
    pub judgement: Judgement,
}

pub struct MainLineMarks {
    revision: Revision,
    /// The bad moves, in the order that they were played.
    pub bad_moves: Vec<BadMove>,
    /// The ply with which the line left the book, if there is a book of its game and it did.
    pub ply_out_of_book: Option<usize>,
}

impl MainLineMarks {
    pub fn bad_moves_in(&self, plies: Range<usize>) -> &[BadMove] {
        let first = self.bad_moves.partition_point(|bad| bad.ply < plies.start);
        let end = self.bad_moves.partition_point(|bad| bad.ply < plies.end);
        &self.bad_moves[first..end]
    }

    /// Counts a side's moves that have this judgement.
    pub fn count(&self, side: Option<Side>, judgement: Judgement) -> u64 {
        self.bad_moves.iter().filter(|bad| bad.side == side && bad.judgement == judgement).count() as u64
    }
}

/// The marks of a record as it was last drawn. All the screens of one record share them.
#[derive(Clone, Default)]
pub struct KeptMarks(Rc<RefCell<Option<Rc<MainLineMarks>>>>);

impl Screen<'_> {
    pub(super) fn marks(&self) -> Rc<MainLineMarks> {
        let mut kept = self.kept_marks.0.borrow_mut();
        kept.take_if(|marks| marks.revision != self.revision);
        let marks = kept.get_or_insert_with(|| {
            Rc::new(MainLineMarks {
                revision: self.revision,
                bad_moves: bad_moves(self.tree),
                ply_out_of_book: self.book.and_then(|book| ply_out_of_book(self.tree, book)),
            })
        });
        Rc::clone(marks)
    }
}

fn bad_moves(tree: &Tree) -> Vec<BadMove> {
    let mut found = Vec::new();
    for (ply, &node) in tree.main_line().iter().enumerate() {
        if let Some(judgement) = judgement_on(tree, node) {
            let side = tree.position(tree.previous(node)).mover();
            found.push(BadMove { ply, side, judgement });
        }
    }
    found
}

fn ply_out_of_book(tree: &Tree, book: &Book) -> Option<usize> {
    if !book.games.has(tree.game()) {
        return None;
    }
    with_game!(tree.game(), G => book.departure(&tree.line::<G>()))?.ply()
}
