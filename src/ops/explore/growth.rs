//! The growing of a tree, level by level, from the answers for single positions.

use std::cmp::Reverse;
use std::fmt;

use foldhash::{HashMap, HashMapExt};

use super::exploration::{Exploration, ExploredMove, Node};
use super::question::{Continuation, MoveTallies, Question};
use super::tally::Tally;
use crate::games::{AnyMove, AnyPosition, Game, Line, Opening, Symmetry, with_game};
use crate::model::limits::EXPLORED_MOVES;
use crate::ops::identity::{Digest, explored_position_digest};
use crate::text::thousands;

/// The bounds of a tree.
#[derive(Clone, Copy)]
pub struct Scope {
    /// The number of levels, which is at least 1.
    pub depth: usize,
    /// A move that fewer records play is left out, with all beneath it.
    pub min_records: u64,
}

impl Scope {
    pub const ALL_NEXT_MOVES: Scope = Scope { depth: 1, min_records: 1 };

    /// Says whether more is asked for than the moves from one position.
    pub fn is_deep(self) -> bool {
        self.depth > 1
    }
}

/// The error of a tree that has more moves than the limit.
#[derive(Debug)]
pub struct TreeTooLarge {
    /// The number of levels that are within the limit.
    whole_levels: usize,
}

impl fmt::Display for TreeTooLarge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "the tree is past the limit of {} moves; try --depth {}, or a higher --min-records",
            thousands(EXPLORED_MOVES as u64),
            self.whole_levels
        )
    }
}

impl std::error::Error for TreeTooLarge {}

/// All that records do in one position.
pub(super) struct Answer {
    /// The number of records that reach the position.
    records: u64,
    /// The commonest move comes first.
    moves: Vec<AnsweredMove>,
}

struct AnsweredMove {
    played: AnyMove,
    tally: Tally,
    opening: Option<Opening>,
}

impl Answer {
    pub(super) fn new<G: Game>(question: &Question<G>, tallies: &MoveTallies<G>) -> Answer {
        let mut moves = Vec::new();
        for Continuation { played, tally, opening } in question.answer(tallies) {
            moves.push(AnsweredMove { played: AnyMove::new::<G>(played), tally, opening });
        }
        Answer { records: tallies.records(), moves }
    }

    /// Makes one move of those that are mirror images of each other, as Othello's four first moves are.
    fn join_twins(&mut self, before: &AnyPosition) {
        if !with_game!(before.game(), G => is_symmetric::<G>(before)) {
            return;
        }
        let mut joined: Vec<AnsweredMove> = Vec::new();
        for next in self.moves.drain(..) {
            let digest = digest_of(&before.after(next.played));
            let is_twin = |known: &&mut AnsweredMove| digest_of(&before.after(known.played)) == digest;
            let Some(twin) = joined.iter_mut().find(is_twin) else {
                joined.push(next);
                continue;
            };
            twin.tally.merge(&next.tally);
            if with_game!(before.game(), G => is_customary::<G>(before, next.played)) {
                twin.played = next.played;
            }
        }
        joined.sort_by_key(|next| Reverse(next.tally.records()));
        self.moves = joined;
    }
}

fn is_symmetric<G: Game>(position: &AnyPosition) -> bool {
    let position = position.typed::<G>();
    let mut turns = G::SYMMETRIES.iter().filter(|&&symmetry| symmetry != Symmetry::Identity);
    turns.any(|&symmetry| G::transform_position(position, symmetry) == *position)
}

/// Says whether a move is the one of its mirror images that is usually written, as f5 is at Othello's start.
fn is_customary<G: Game>(before: &AnyPosition, played: AnyMove) -> bool {
    let mut line = Line::<G>::new(*before.typed::<G>());
    line.push(played.typed::<G>());
    G::orientation(&line) == Symmetry::Identity
}

pub(super) fn digest_of(position: &AnyPosition) -> Digest {
    with_game!(position.game(), G => explored_position_digest::<G>(position.typed::<G>(), &mut Vec::new()))
}

/// A position of the tree whose moves are still to be added.
struct Bud {
    node: Node,
    position: AnyPosition,
    opening: Option<Opening>,
    is_on_main_line: bool,
    /// The number of records that play the rarest move on the way here.
    rarest: u64,
}

/// Fills an exploration that has no moves yet. `answer_at` says what the records do in a position.
///
/// A position gets its moves only once, so no line can loop, and transpositions cannot multiply the tree.
/// It gets them where the shortest line leads to it. Among those, the main line is preferred, and then the commonest.
pub(super) fn grow(
    mut exploration: Exploration,
    scope: Scope,
    answer_at: &dyn Fn(&AnyPosition) -> Answer,
) -> Result<Exploration, TreeTooLarge> {
    let mut grown: HashMap<Digest, Node> = HashMap::new();
    let mut buds = vec![Bud {
        node: Node::Root,
        position: exploration.position,
        opening: exploration.opening,
        is_on_main_line: true,
        rarest: u64::MAX,
    }];
    for level in 0..scope.depth {
        let mut next_buds = Vec::new();
        for bud in &buds {
            let digest = digest_of(&bud.position);
            if let (Some(&first), Node::After(index)) = (grown.get(&digest), bud.node) {
                exploration.moves[index].transposes_to = Some(first);
                continue;
            }
            let mut answer = answer_at(&bud.position);
            if scope.is_deep() {
                answer.join_twins(&bud.position);
            }
            let old_bud_count = next_buds.len();
            add_moves(&mut exploration, bud, answer, scope, &mut next_buds);
            if next_buds.len() > old_bud_count {
                grown.insert(digest, bud.node);
            }
            if exploration.moves.len() > EXPLORED_MOVES {
                return Err(TreeTooLarge { whole_levels: level });
            }
        }
        next_buds.sort_by_cached_key(|bud| Reverse((bud.is_on_main_line, bud.rarest)));
        buds = next_buds;
    }
    Ok(exploration)
}

/// Adds the moves from one position that enough records play, and a bud for each.
fn add_moves(exploration: &mut Exploration, bud: &Bud, answer: Answer, scope: Scope, buds: &mut Vec<Bud>) {
    let going_on: u64 = answer.moves.iter().map(|next| next.tally.records()).sum();
    let first_index = exploration.moves.len();
    for AnsweredMove { played, tally, opening } in answer.moves {
        if tally.records() < scope.min_records {
            break;
        }
        let index = exploration.moves.len();
        let opening = opening.or(bud.opening);
        buds.push(Bud {
            node: Node::After(index),
            position: bud.position.after(played),
            opening,
            is_on_main_line: bud.is_on_main_line && index == first_index,
            rarest: bud.rarest.min(tally.records()),
        });
        exploration.moves.push(ExploredMove {
            played,
            tally,
            share: tally.records() as f64 / going_on as f64,
            opening,
            transposes_to: None,
            from: bud.node,
            replies: 0..0,
        });
    }
    let added = first_index..exploration.moves.len();
    match bud.node {
        Node::Root => {
            exploration.records = answer.records;
            exploration.first_moves = added;
        }
        Node::After(index) => exploration.moves[index].replies = added,
    }
}
