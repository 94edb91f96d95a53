//! 2048 by expectimax. A position's value is the chance, in percent, of lasting the next few slides.

use std::cmp::Ordering;
use std::sync::LazyLock;

use super::evaluation::{Evaluation, Judgement, Level, Search, Value};
use super::searchers::Searchers;
use crate::games::g2048::{Direction, Exponent, G2048, NewTile, Position, Square, Turn, spawn};
use crate::games::{Line, Notate, RandomPlay, Rng, SpawnOptions, Spelling};

/// How many more slides a position must last.
const HORIZON: u32 = 6;
const USUAL_DEPTH: u32 = 2;
const DEEPEST: u32 = 4;
/// Less than the rating of any board that can still move.
const STUCK: f32 = -3e6;

/// How promising a row or a column is: it has room and merges, its tiles rise or fall in order, and few are large.
fn rate_line(tiles: &[Exponent]) -> f32 {
    let cube = |tile: Exponent| f32::from(tile) * f32::from(tile) * f32::from(tile);
    let (mut rating, mut rises, mut falls, mut last) = (0.0, 0.0, 0.0, 0);
    for &tile in tiles {
        rating += if tile == 0 {
            270.0
        } else {
            1400.0 * f32::from(tile == last) - 11.0 * cube(tile) * f32::from(tile).sqrt()
        };
        last = if tile == 0 { last } else { tile };
    }
    for pair in tiles.windows(2) {
        let step = cube(pair[1]) * f32::from(pair[1]) - cube(pair[0]) * f32::from(pair[0]);
        (rises, falls) = (rises + step.max(0.0), falls - step.min(0.0));
    }
    rating - 47.0 * f32::min(rises, falls)
}

/// [`rate_line`] for four tiles of four bits.
static RATINGS: LazyLock<Vec<f32>> = LazyLock::new(|| {
    (0..=u16::MAX).map(|line| rate_line(&[0, 4, 8, 12].map(|at| (line >> at) as u8 & 15))).collect()
});

fn rate(position: &Position) -> f32 {
    if let Some(lines) = position.packed_lines() {
        return lines.into_iter().map(|line| RATINGS[usize::from(line)]).sum();
    }
    let (columns, rows) = position.size();
    let line = |len: u8, square: &dyn Fn(u8) -> Square| {
        rate_line(&[0, 1, 2, 3, 4, 5, 6, 7].map(|at| position.tile(square(at % len)))[..len.into()])
    };
    let across = (0..rows).map(|row| line(columns, &|column| Square::new(column, row)));
    across.chain((0..columns).map(|column| line(rows, &|row| Square::new(column, row)))).sum()
}

/// The mean of `value` over the tiles that may appear.
fn over_new_tiles(slid: &Position, four_odds: f32, mut value: impl FnMut(&Position) -> f32) -> f32 {
    let (mut sum, mut count) = (0.0, 0.0);
    for square in slid.empty_squares() {
        for (tile, odds) in [(NewTile::Two, 1.0 - four_odds), (NewTile::Four, four_odds)] {
            let mut next = *slid;
            next.put(square, tile as Exponent);
            sum += if odds > 0.0 { odds * value(&next) } else { 0.0 };
        }
        count += 1.0;
    }
    sum / count
}

/// The expected rating of a board that has just slid, after `depth - 1` more slides.
fn expect(slid: &Position, depth: u32, four_odds: f32) -> f32 {
    // With much room there is no danger, and a great many cases.
    let depth = match slid.empty_squares().count() {
        ..=5 => depth,
        6..=15 => depth.min(2),
        _ => 1,
    };
    if depth <= 1 {
        return rate(slid);
    }
    over_new_tiles(slid, four_odds, |next| {
        next.slides()
            .map(|(_, slid)| expect(&slid, depth - 1, four_odds))
            .reduce(f32::max)
            .unwrap_or_else(|| rate(next) + STUCK)
    })
}

/// The chance that a board that has just slid can slide `slides` more times, with the safest play.
fn survival(slid: &Position, slides: u32, four_odds: f32) -> f32 {
    // Each slide needs one new tile, and a board with an empty square can always slide.
    if slid.empty_squares().nth(slides as usize).is_some() {
        return 1.0;
    }
    over_new_tiles(slid, four_odds, |next| {
        let mut best = 0.0;
        for (_, slid) in next.slides() {
            best = survival(&slid, slides - 1, four_odds).max(best);
            if best > 0.9999 {
                break;
            }
        }
        best
    })
}

impl Search for G2048 {
    const UNIT: &'static str = "percentage points";
    const RANGE: (Value, Value) = (0, 100);

    fn evaluate(
        searchers: &mut Searchers,
        line: &Line<G2048>,
        plies: usize,
        position: &Position,
    ) -> Result<Evaluation<Turn>, String> {
        let (four_odds, depth) = (
            SpawnOptions::default().four_odds as f32,
            searchers.settings.depth().unwrap_or(USUAL_DEPTH).min(DEEPEST),
        );
        let rated = Vec::from_iter(position.slides().filter_map(|(direction, slid)| {
            let turn = Turn { direction, square: slid.empty_squares().next()?, tile: NewTile::Two };
            Some((
                turn,
                (100.0 * survival(&slid, HORIZON, four_odds)).round() as Value,
                expect(&slid, depth, four_odds),
            ))
        }));
        let Some(&(best, value, _)) = rated.iter().max_by(|a, b| a.1.cmp(&b.1).then(a.2.total_cmp(&b.2)))
        else {
            return Ok(Evaluation::exact(0, Vec::new()));
        };
        let played = line
            .moves
            .get(plies)
            .and_then(|played| rated.iter().find(|(turn, ..)| turn.direction == played.direction));
        Ok(Evaluation {
            played: played.map(|&(_, value, _)| value),
            ..Evaluation::estimate(value, vec![best])
        })
    }

    fn choose(
        _: &mut Searchers,
        line: &Line<G2048>,
        level: Level,
        spawn_options: SpawnOptions,
        rng: &mut impl Rng,
    ) -> Result<Option<Turn>, String> {
        let Some(depth) = level.pick([1, 2, 3, 4, 5]) else {
            return Ok(G2048::random_move(&line.end, spawn_options, rng));
        };
        let rated = line
            .end
            .slides()
            .map(|(direction, slid)| (direction, slid, expect(&slid, depth, spawn_options.four_odds as f32)));
        Ok(rated.max_by(|a, b| a.2.total_cmp(&b.2)).and_then(|(direction, slid, _): (Direction, _, _)| {
            spawn(&slid, spawn_options, rng).map(|(square, tile)| Turn { direction, square, tile })
        }))
    }

    fn judge(before: Value, after: Value, _: bool) -> (Value, Option<Judgement>) {
        (before - after, Judgement::of(before - after, [5, 15, 30]))
    }

    fn standing(value: Value, _: bool) -> Ordering {
        if value >= 50 { Ordering::Greater } else { Ordering::Less }
    }

    fn show(value: Value) -> String {
        format!("{value}%")
    }

    fn choice(before: &Position, played: Turn, how: Spelling) -> String {
        if how == Spelling::HUMAN {
            played.direction.name().to_owned()
        } else {
            G2048::move_string(before, played, how)[..1].to_owned()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn survival_is_the_share_of_new_tiles_that_leave_a_slide() {
        // Only a 4 on the empty square can merge.
        let slid = G2048::setup(crate::games::GameKind::G2048, Some("8,16/4,0"), None).unwrap().position;
        assert!((survival(&slid, 1, 0.1) - 0.1).abs() < 1e-6);
        assert_eq!(survival(&slid, 0, 0.1), 1.0);
    }
}
