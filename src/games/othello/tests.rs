//! The bitboards, held against published counts and a plain board.

use proptest::prelude::*;

use super::position::{Position, WIPE_OUT};
use super::{Othello, Square};
use crate::games::{GameKind, Notate, Rules};
use crate::model::{Ending, Outcome, Side};

/// Counts the lines of `depth` plies. A pass uses a ply, and a finished game is a leaf.
fn perft(position: Position, depth: u32) -> u64 {
    match (depth, position.legal_squares()) {
        (0, _) => 1,
        (_, 0) if position.must_pass() => perft(position.passed(), depth - 1),
        (_, 0) => 1,
        (_, legal_squares) => {
            Square::all_in(legal_squares).map(|at| perft(position.after(at).unwrap(), depth - 1)).sum()
        }
    }
}

#[test]
fn perft_gives_the_counts_of_aart_bik() {
    let counts: Vec<u64> = (1..=9).map(|depth| perft(Position::START, depth)).collect();
    assert_eq!(counts, [4, 12, 56, 244, 1396, 8200, 55_092, 390_216, 3_005_288]);
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn perft_gives_his_count_at_ten_plies() {
    assert_eq!(perft(Position::START, 10), 24_571_284);
}

type Cells = [Option<Side>; 64];

/// Returns the board after `side` plays on `at`, found by walking in each direction.
fn naive_move(cells: Cells, side: Side, at: usize) -> Option<Cells> {
    let mut after = cells;
    for (across, down) in [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)] {
        let ray: Vec<usize> = (1..8)
            .map(|step| (at as i32 % 8 + step * across, at as i32 / 8 + step * down))
            .take_while(|(column, row)| (0..8).contains(column) && (0..8).contains(row))
            .map(|(column, row)| (8 * row + column) as usize)
            .collect();
        let run = ray.iter().take_while(|&&cell| cells[cell] == Some(side.other())).count();
        if ray.get(run).is_some_and(|&cell| cells[cell] == Some(side)) {
            for &cell in &ray[..run] {
                after[cell] = Some(side);
            }
        }
    }
    let is_legal = cells[at].is_none() && after != cells;
    after[at] = Some(side);
    is_legal.then_some(after)
}

fn cells_of(position: Position) -> Cells {
    std::array::from_fn(|index| position.owner(Square::from_index(index as u8)))
}

/// Plays to the end, and at each step compares the fate of all 64 squares.
fn follow_the_plain_board(mut position: Position, choices: &[usize]) {
    for choice in choices {
        let cells = cells_of(position);
        let can_move = |side| (0..64).any(|at| naive_move(cells, side, at).is_some());
        let Some(mover) = [position.turn, position.turn.other()].into_iter().find(|&side| can_move(side))
        else {
            assert!(position.ending().is_finished());
            return;
        };
        assert_eq!(Othello::mover(&position), Some(mover));
        assert_eq!(position.ending(), Ending::UNFINISHED);
        for square in Square::all_in(u64::MAX) {
            assert_eq!(position.after(square).map(cells_of), naive_move(cells, mover, square.index()));
        }
        let legal = Othello::legal_moves(&position);
        assert_eq!(legal.len(), (0..64).filter_map(|at| naive_move(cells, mover, at)).count());
        Othello::play(&mut position, legal[choice % legal.len()]);
    }
}

proptest! {
    #![proptest_config(crate::seeded::config(48))]

    #[test]
    fn games_from_the_start_follow_the_plain_board(choices in prop::collection::vec(0..64usize, 61)) {
        follow_the_plain_board(Position::START, &choices);
    }

    #[test]
    fn games_from_any_position_follow_the_plain_board(
        (black, white) in any::<(u64, u64)>(),
        choices in prop::collection::vec(0..64usize, 61),
    ) {
        let position = Position::new(black, white & !black, Side::White);
        let text = Othello::position_string(&position);
        let read_back = Othello::setup(GameKind::Othello, Some(&text), None).unwrap().position;
        prop_assert_eq!(read_back, position.after_forced_pass());
        follow_the_plain_board(position, &choices);
    }
}

fn after(moves: &str) -> Position {
    let mut position = Position::START;
    for written in moves.split_whitespace() {
        assert!(Othello::step(&mut position, written.as_bytes()).is_some(), "{written}");
    }
    position
}

#[test]
fn a_forced_pass_may_be_written_or_left_out() {
    assert_eq!(after("c4 c3 c2 b2 f5 c1 a1 a3 -- c5"), after("c4 c3 c2 b2 f5 c1 a1 a3 c5"));
}

#[test]
fn a_wipe_out_gives_the_empty_squares_to_the_winner() {
    let end = after("c4 c3 c2 c5 e6 d6 c6 f6 g7");
    assert_eq!(end.ending(), WIPE_OUT);
    assert_eq!(end.count(Side::Black), 13);
    assert_eq!(Othello::board_outcome(&end, end.ending()), Outcome::of_discs(64, 0));
    assert_eq!(super::empties_to_winner((31, 31)), (32, 32));
}

#[test]
fn each_refusal_has_its_reason() {
    for (moves, written, reason) in [
        ("f5", "a1", "a1 flips no disc"),
        ("f5", "f5", "f5 is already taken by a black disc"),
        ("f5", "pass", "White cannot pass while f4 can be played"),
        ("f5", "d3", "d3 flips no disc for White, whose turn it is; only Black could play there"),
        (
            "",
            "c5",
            "c5 flips no disc; it is a legal first move only on a mirrored board, with the centre colours swapped",
        ),
    ] {
        assert_eq!(Othello::step(&mut after(moves), written.as_bytes()), None);
        assert_eq!(Othello::explain(&after(moves), written.as_bytes()).unwrap().message, reason);
    }
}
