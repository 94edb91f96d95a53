//! Random moves with annotations and variations, for the seeded tests.

use crate::games::{Game, Rng, SpawnOptions, Spelling, TestRng};

/// One move in so many has a variation.
const MOVES_PER_VARIATION: usize = 12;
const LONGEST_VARIATION: usize = 9;

/// Returns the comment or the glyph to write after a move of this spelling. It is empty if there is none.
pub type Annotate = fn(&str, &mut TestRng) -> String;

/// Returns up to `len` random moves, with annotations, and with variations down to `depth`.
pub fn random_movetext<G: Game>(
    mut position: G::Position,
    len: usize,
    depth: usize,
    annotate: Annotate,
    rng: &mut TestRng,
) -> String {
    let mut text = String::new();
    for _ in 0..len {
        let Some(played) = G::random_move(&position, SpawnOptions::default(), rng) else { break };
        let spelt = G::move_string(&position, played, Spelling::HUMAN);
        text += &format!("{spelt} ");
        if depth > 0 && rng.below(MOVES_PER_VARIATION) == 0 {
            let variation_len = 1 + rng.below(LONGEST_VARIATION);
            let variation = random_movetext::<G>(position, variation_len, depth - 1, annotate, rng);
            text += &format!("({variation}) ");
        } else {
            text += &annotate(&spelt, rng);
        }
        G::play(&mut position, played);
    }
    text
}
