//! The invariants, on the fixtures, on damaged copies of them and on random annotated games.

use std::path::Path;
use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::sample::Index;
use walkdir::WalkDir;

use super::{check, round_trip};
use crate::games::{Game, GameKind, Layout, Line, Rng, SpawnOptions, Spelling, TestRng, with_game};
use crate::invariants::check_repair;
use crate::{Format, Options, Status};

/// Each fixture's format and bytes.
static FIXTURES: LazyLock<Vec<(String, Vec<u8>)>> = LazyLock::new(|| {
    let found =
        WalkDir::new(Path::new(env!("CARGO_MANIFEST_DIR")).join("fixtures")).min_depth(4).sort_by_file_name();
    let read = |path: &Path| {
        let format = path.parent().unwrap().file_name().unwrap().to_string_lossy().into_owned();
        (format, std::fs::read(path).unwrap())
    };
    found.into_iter().map(|file| read(file.unwrap().path())).collect()
});

#[test]
fn every_fixture_reads_alike_at_every_small_size() {
    assert!(FIXTURES.len() > 50);
    for (format, bytes) in &*FIXTURES {
        check(Some(format), bytes);
        let whole = super::findings(bytes, Default::default(), bytes.len());
        for size in 1..40 {
            assert_eq!(super::findings(bytes, Default::default(), size), whole);
        }
    }
}

#[test]
fn a_tag_whose_value_is_on_a_later_line_reads_alike_at_every_size() {
    let filling = "x".repeat(200);
    for tag in ["[Date\n\n1* [Event \"", "[Date\n\n\"1* ", "[\nDate\n“1* "] {
        let text = format!("[Site \"?\"]\n{tag}{filling}\"]\n\n1. e4 *\n");
        let findings = |size| super::findings(text.as_bytes(), Default::default(), size);
        (1..text.len()).for_each(|size| assert_eq!(findings(size), findings(text.len()), "{size}"));
    }
}

/// Movetext with comments, glyphs and variations down to `depth`.
fn movetext<G: Game>(mut position: G::Position, len: usize, depth: usize, rng: &mut TestRng) -> String {
    let mut text = String::new();
    for _ in 0..len {
        let Some(played) = G::random_move(&position, SpawnOptions::default(), rng) else { break };
        text += &(G::move_string(&position, played, Spelling::HUMAN) + " ");
        match rng.below(24) {
            0 => text += "{a \"note\"; (with) [marks] \\ é} ",
            1 => text += &format!("${} ", rng.below(256)),
            2 | 3 if depth > 0 => {
                text += &format!("({}) ", movetext::<G>(position, 1 + rng.below(9), depth - 1, rng))
            }
            _ => {}
        }
        G::play(&mut position, played);
    }
    text
}

fn annotated_game<G: Game>(game: GameKind, len: usize, rng: &mut TestRng) -> Vec<u8> {
    let (start, mut text) = (G::random_start(game, SpawnOptions::default(), rng), Vec::new());
    G::write_start(&Line::new(start), Layout::Joined, &mut text);
    [text, b" ".to_vec(), movetext::<G>(start, len, 3, rng).into_bytes()].concat()
}

proptest! {
    #![proptest_config(crate::seeded::config(120))]

    #[test]
    fn random_games_survive_every_format(
        game in prop::sample::select(GameKind::ALL),
        len in 0..120usize,
        seed in any::<u64>(),
    ) {
        let text = with_game!(game, G => annotated_game::<G>(game, len, &mut TestRng(seed)));
        let options = Options::new().format(Format::from_name("compact").unwrap());
        let options = if game.is_variant() { options.game(game) } else { options };
        let record = options.read(std::io::Cursor::new(text)).next().unwrap().unwrap();
        prop_assert_eq!((record.game(), record.status()), (game, Status::Valid));
        let formats = Format::all().filter(|format| format.is_writable());
        let written = formats.filter(|&format| round_trip(&record, format)).count();
        let carriers = match game {
            GameKind::Othello => 10,
            GameKind::G2048 => 4,
            _ => 5 + usize::from(record.plies() == 0),
        };
        prop_assert_eq!(written, carriers);
    }

    #[test]
    fn damaged_fixtures_keep_the_invariants(
        cases in prop::collection::vec(any::<(Index, Index, Index, Index, u8)>(), 12),
    ) {
        for (fixture, donor, at, from, len) in cases {
            let ((format, bytes), (_, donor)) = (fixture.get(&FIXTURES), donor.get(&FIXTURES));
            let (at, patch) = (at.index(bytes.len()), &donor[from.index(donor.len())..]);
            let (patch, rest) = (&patch[..patch.len().min(usize::from(len % 16))], bytes.get(at + usize::from(len / 16)..));
            let damaged = [&bytes[..at], patch, rest.unwrap_or_default()].concat();
            check(Some(format), &damaged);
            check(None, &damaged);
            check_repair(&damaged);
        }
    }
}
