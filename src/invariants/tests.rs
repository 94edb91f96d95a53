//! The invariants, on the fixtures, on damaged copies of them and on random annotated games.

use std::io::Cursor;
use std::path::Path;
use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::sample::Index;
use walkdir::WalkDir;

use super::checks::{check, check_repair};
use super::findings::findings;
use super::movetext::random_movetext;
use super::round_trip::round_trip;
use super::{check_engine_lines, check_facts, check_journal, check_queries, journal};
use crate::games::{Game, GameKind, Layout, Line, Rng, SpawnOptions, TestRng, with_game};
use crate::read::Overrides;
use crate::{Format, Options, Status};

struct Fixture {
    format: String,
    bytes: Vec<u8>,
}

static FIXTURES: LazyLock<Vec<Fixture>> = LazyLock::new(read_fixtures);

/// Reads every file that is at `fixtures/KIND/GAME/FORMAT/NAME`.
fn read_fixtures() -> Vec<Fixture> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("fixtures");
    let mut fixtures = Vec::new();
    for entry in WalkDir::new(root).min_depth(4).sort_by_file_name() {
        let path = entry.unwrap().into_path();
        let folder = path.parent().unwrap().file_name().unwrap();
        let format = folder.to_string_lossy().into_owned();
        fixtures.push(Fixture { format, bytes: std::fs::read(&path).unwrap() });
    }
    fixtures
}

/// Asserts that an input reads the same in chunks of each size below `size_limit` as it does all at once.
fn assert_reads_alike(bytes: &[u8], size_limit: usize) {
    let read_at_once = findings(bytes, Overrides::default(), bytes.len());
    for size in 1..size_limit {
        assert_eq!(findings(bytes, Overrides::default(), size), read_at_once, "{size}");
    }
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn every_fixture_reads_alike_at_every_small_size() {
    assert!(FIXTURES.len() > 50);
    for fixture in FIXTURES.iter() {
        check(Some(&fixture.format), &fixture.bytes);
        assert_reads_alike(&fixture.bytes, 40);
    }
}

#[test]
fn a_tag_whose_value_is_on_a_later_line_reads_alike_at_every_size() {
    let filling = "x".repeat(200);
    for tag in ["[Date\n\n1* [Event \"", "[Date\n\n\"1* ", "[\nDate\n“1* "] {
        let text = format!("[Site \"?\"]\n{tag}{filling}\"]\n\n1. e4 *\n");
        assert_reads_alike(text.as_bytes(), text.len());
    }
}

/// Runs a check on a seed of its fuzz target, and on copies that have a few of its bytes in place of a few others.
fn check_with_damage(seed: &str, check: fn(&[u8])) {
    const COPIES: usize = 100;
    const LONGEST_DAMAGE: usize = 12;
    check(seed.as_bytes());
    let mut rng = TestRng(1);
    for _ in 0..COPIES {
        let mut random_range = || {
            let start = rng.below(seed.len());
            start..seed.len().min(start + rng.below(LONGEST_DAMAGE))
        };
        let mut damaged = seed.as_bytes().to_vec();
        damaged.splice(random_range(), seed.as_bytes()[random_range()].iter().copied());
        check(&damaged);
    }
}

#[test]
fn facts_are_read_from_any_text() {
    check_with_damage(include_str!("seeds/facts.txt"), check_facts);
    check_facts(b"00000101");
    for fixture in FIXTURES.iter() {
        check_facts(&fixture.bytes);
    }
}

#[test]
fn a_journal_may_hold_anything() {
    let answer = include_str!("seeds/journal.txt");
    assert_eq!(journal::reviews_by(answer), 3);
    assert_eq!(journal::reviews_by(&answer.replace("-200", &i32::MIN.to_string())), 0);
    check_with_damage(answer, check_journal);
}

#[test]
fn a_query_may_be_any_text() {
    check_with_damage(include_str!("seeds/queries.txt"), check_queries);
    check_with_damage(include_str!("seeds/queries.csv"), check_queries);
}

#[test]
fn an_engine_may_write_anything() {
    check_with_damage(include_str!("seeds/uci.txt"), check_engine_lines);
}

fn random_annotation(_spelt_move: &str, rng: &mut TestRng) -> String {
    match rng.below(24) {
        0 => "{a \"note\"; (with) [marks] \\ é} ".to_owned(),
        1 => format!("${} ", rng.below(256)),
        _ => String::new(),
    }
}

fn annotated_game<G: Game>(game: GameKind, len: usize, rng: &mut TestRng) -> Vec<u8> {
    const VARIATION_DEPTH: usize = 3;
    let start = G::random_start(game, SpawnOptions::default(), rng);
    let mut text = Vec::new();
    G::write_start(&Line::new(start), Layout::Joined, &mut text);
    text.push(b' ');
    text.extend_from_slice(
        random_movetext::<G>(start, len, VARIATION_DEPTH, random_annotation, rng).as_bytes(),
    );
    text
}

/// Counts the formats that can hold a record of this game and length.
fn carrying_formats(game: GameKind, plies: usize) -> usize {
    match game {
        GameKind::Othello => 10,
        GameKind::G2048 => 4,
        // A chess record with no moves is a position, which EPD holds too.
        _ if plies == 0 => 6,
        _ => 5,
    }
}

/// A few bytes of one fixture, put in place of a few bytes of another.
#[derive(Debug)]
struct Damage {
    fixture: Index,
    donor: Index,
    offset: Index,
    donor_offset: Index,
    added_len: usize,
    removed_len: usize,
}

impl Damage {
    fn any() -> impl Strategy<Value = Damage> {
        let choices = any::<(Index, Index, Index, Index, u8)>();
        choices.prop_map(|(fixture, donor, offset, donor_offset, lengths)| Damage {
            fixture,
            donor,
            offset,
            donor_offset,
            added_len: usize::from(lengths % 16),
            removed_len: usize::from(lengths / 16),
        })
    }

    fn apply(&self) -> Fixture {
        let Fixture { format, bytes } = self.fixture.get(&FIXTURES);
        let donor = &self.donor.get(&FIXTURES).bytes;
        let donated = &donor[self.donor_offset.index(donor.len())..];
        let added = &donated[..donated.len().min(self.added_len)];
        let offset = self.offset.index(bytes.len());
        let rest = bytes.get(offset + self.removed_len..).unwrap_or_default();
        Fixture { format: format.clone(), bytes: [&bytes[..offset], added, rest].concat() }
    }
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
        let mut options = Options::new().format(Format::from_name("compact").unwrap());
        if game.is_variant() {
            options = options.game(game);
        }
        let record = options.read(Cursor::new(text)).next().unwrap().unwrap();
        prop_assert_eq!(record.game(), game);
        prop_assert_eq!(record.status(), Status::Valid);

        let mut carriers = 0;
        for format in Format::all() {
            if format.is_writable() && round_trip(&record, format) {
                carriers += 1;
            }
        }
        prop_assert_eq!(carriers, carrying_formats(game, record.plies()));
    }

    #[test]
    #[ignore = "slow; .ci/run runs it"]
    fn damaged_fixtures_keep_the_invariants(damages in prop::collection::vec(Damage::any(), 12)) {
        for damage in damages {
            let damaged = damage.apply();
            check(Some(&damaged.format), &damaged.bytes);
            check(None, &damaged.bytes);
            check_repair(&damaged.bytes);
        }
    }
}
