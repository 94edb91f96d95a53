//! The packed and the spread board, held against a plain one.

use proptest::prelude::*;

use super::G2048;
use super::position::Position;
use super::turn::{Direction, NewTile, Square, Turn};
use crate::games::{Notate, Rules};

type Rows = Vec<Vec<u64>>;

fn text_of(rows: &Rows) -> String {
    let row = |row: &Vec<u64>| row.iter().map(u64::to_string).collect::<Vec<_>>().join(",");
    rows.iter().map(row).collect::<Vec<_>>().join("/")
}

fn position(text: &str) -> Position {
    G2048::setup(crate::games::GameKind::G2048, Some(text), None).unwrap().position
}

fn turned_clockwise(rows: Rows) -> Rows {
    (0..rows[0].len()).map(|column| rows.iter().rev().map(|row| row[column]).collect()).collect()
}

/// Turns the board until the slide is to the left, slides, and turns it back.
fn naive_slide(rows: &Rows, direction: Direction) -> (Rows, u64) {
    let turns = match direction {
        Direction::Left => 0,
        Direction::Down => 1,
        Direction::Right => 2,
        Direction::Up => 3,
    };
    let (mut rows, mut points) = ((0..turns).fold(rows.clone(), |rows, _| turned_clockwise(rows)), 0);
    for row in &mut rows {
        let (len, mut at) = (row.len(), 0);
        row.retain(|&tile| tile > 0);
        while at + 1 < row.len() {
            if row[at] == row[at + 1] {
                row[at] += row.remove(at + 1);
                points += row[at];
            }
            at += 1;
        }
        row.resize(len, 0);
    }
    ((turns..4).fold(rows, |rows, _| turned_clockwise(rows)), points)
}

/// Half are 4x4. Their tiles lie about 2, or about the largest that stays packed.
fn boards() -> impl Strategy<Value = Rows> {
    let size = prop_oneof![Just((4usize, 4usize)), (2..=8usize, 2..=8usize)];
    (size, prop_oneof![Just(0u32), Just(11), Just(13)]).prop_flat_map(|((columns, rows), base)| {
        let tile = (0..4u32).prop_map(move |rank| if rank == 0 { 0 } else { 1u64 << (base + rank) });
        prop::collection::vec(prop::collection::vec(tile, columns), rows)
    })
}

proptest! {
    #![proptest_config(crate::seeded::config(400))]

    #[test]
    fn turns_follow_the_plain_board(
        mut rows in boards(),
        turns in prop::collection::vec((0..4usize, 0..8u8, 0..8u8, any::<bool>()), 120),
    ) {
        let (mut ours, mut score) = (position(&text_of(&rows)), 0);
        for (way, column, row, is_four) in turns {
            let (direction, tile) = (Direction::ALL[way], if is_four { NewTile::Four } else { NewTile::Two });
            let (column, row) = (column % (ours.size().0 + 1) % 8, row % (ours.size().1 + 1) % 8);
            let (mut slid, points) = naive_slide(&rows, direction);
            let has_moved = slid != rows;
            let room = slid.get_mut(usize::from(row)).and_then(|row| row.get_mut(usize::from(column)));
            let room = room.filter(|cell| **cell == 0 && has_moved);
            prop_assert_eq!(ours.try_play(Turn { direction, square: Square::new(column, row), tile }), room.is_some());
            if let Some(cell) = room {
                *cell = if is_four { 4 } else { 2 };
                (rows, score) = (slid, score + points);
            }
            prop_assert_eq!((ours.bare(), ours.score), (position(&text_of(&rows)).bare(), score));
            let is_stuck = Direction::ALL.iter().all(|&way| naive_slide(&rows, way).0 == rows);
            prop_assert_eq!(G2048::ending(&ours).is_finished(), is_stuck && ours.tile_count() > 0);
        }
    }
}

#[test]
fn tiles_pair_up_from_the_wall_and_merge_once() {
    let slid = position("2,2,2,0/2,2,2,2/4,2,2,0/0,0,0,0").slid(Direction::Left).unwrap();
    assert_eq!((&*G2048::position_string(&slid), slid.score), ("4,2,0,0/4,4,0,0/4,4,0,0/0,0,0,0", 16));
}

#[test]
fn each_refusal_has_its_reason() {
    let start = position("2,0,2/0,0,0");
    for (written, reason) in [
        ("Ub2", "sliding up moves nothing"),
        ("La1", "after sliding left, a1 is not empty: it holds 4"),
        ("Ld1", "after sliding left, d1 is off the 3x2 board"),
        ("Lc2=8", "a new tile is a 2 or a 4, not 8"),
        ("b2=3", "a tile is a power of two from 2 to 2^48, not 3"),
    ] {
        assert_eq!(G2048::step(&mut { start }, written.as_bytes()), None);
        assert_eq!(G2048::explain(&start, written.as_bytes()).unwrap().message, reason);
    }
}
