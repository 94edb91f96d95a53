//! The plan against a naive search, and the work that it takes when very many games are alike.

use xxhash_rust::xxh3::xxh3_128;

use super::fingerprint::{Findings, Fingerprint, Likeness, NEAR_PLIES, Trail};
use super::occasion::Occasion;
use super::{Keep, Planner};
use crate::facts::DateReading;
use crate::ops::identity::Digest;

/// A game with the same opening and surnames as every other.
struct Sample {
    /// The moves after the opening.
    moves: Vec<u8>,
    first_name: usize,
    date: String,
    round: String,
}

impl Sample {
    fn new(moves: &[u8], first_name: usize, date: &str, round: &str) -> Sample {
        Sample { moves: moves.to_vec(), first_name, date: date.to_owned(), round: round.to_owned() }
    }

    fn occasion(&self) -> Occasion {
        Occasion::new(DateReading::parse(&self.date, None), Some(&self.date), &self.round)
    }

    fn findings(&self) -> Findings {
        let plies = (NEAR_PLIES + self.moves.len()) as u32;
        let trail = Trail([&[0; size_of::<Digest>()], &self.moves[..]].concat());
        let digest = xxh3_128(&[&self.first_name.to_le_bytes(), &self.moves[..]].concat());
        Findings {
            fingerprint: Fingerprint { file: "".into(), number: 1, digest, plies, annotations: 0 },
            names: None,
            likeness: Some(Likeness::new(&trail, plies, self.occasion())),
            trail,
        }
    }
}

/// Returns the index of the game that is kept in the place of each, or the refusal.
fn plan(games: &[Sample], spare_steps: u64) -> Result<Vec<u32>, String> {
    let mut planner = Planner::default();
    for game in games {
        planner.add(game.findings()).unwrap();
    }
    let plan = planner.finish_within(Keep::First, spare_steps).map_err(|error| error.to_string())?;
    Ok(plan.kept_in_place)
}

/// Compares each game with every one that was kept.
fn naive_plan(games: &[Sample]) -> Vec<u32> {
    let mut order = Vec::from_iter(0..games.len());
    order.sort_by_key(|&index| std::cmp::Reverse(games[index].moves.len()));
    let mut kept = Vec::new();
    let mut kept_in_place = vec![0; games.len()];
    for index in order {
        let game = &games[index];
        let is_exact =
            |&&other: &&usize| games[other].moves == game.moves && games[other].first_name == game.first_name;
        let is_near = |&&other: &&usize| {
            games[other].moves.starts_with(&game.moves) && games[other].occasion().may_be(&game.occasion())
        };
        let copy = kept.iter().find(is_exact).or(kept.iter().find(is_near)).copied();
        kept_in_place[index] = copy.unwrap_or(index) as u32;
        if copy.is_none() {
            kept.push(index);
        }
    }
    kept_in_place
}

#[test]
fn the_plan_is_that_of_a_naive_search() {
    const DATES: &[&str] = &[
        "",
        "2020",
        "2021",
        "2020.03",
        "2020.04",
        "2020.03.04",
        "2020.04.03",
        "2020.03.05",
        "03/04/2020",
        "04/03/2020",
        "2020.??.04",
        "2020.19.45",
        "soon",
    ];
    const ROUNDS: &[&str] =
        &["", "0", "1", "2", "65536", "1.1", "1.2", "?.2", "2.?.1", "1.1.1.1", "1.1.1.2", "final"];
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..200 {
        let mut games = Vec::new();
        for _ in 0..random.usize(..60) {
            let moves = Vec::from_iter((0..random.usize(..4)).map(|_| random.u8(..2)));
            let date = random.choice(DATES).unwrap();
            let round = random.choice(ROUNDS).unwrap();
            games.push(Sample::new(&moves, random.usize(..8), date, round));
        }
        assert_eq!(plan(&games, 10_000), Ok(naive_plan(&games)));
    }
}

const MANY: usize = 5000;

fn nth_date(number: usize) -> String {
    format!("{}.{:02}.{:02}", 1900 + number / 336, 1 + number / 28 % 12, 1 + number % 28)
}

/// Counts the games that are kept, by a search that is refused unless it is linear.
fn count_kept(games: impl Iterator<Item = Sample>) -> usize {
    let kept_in_place = plan(&Vec::from_iter(games), 0).unwrap();
    (0..).zip(kept_in_place).filter(|(index, kept)| index == kept).count()
}

#[test]
fn games_that_are_alike_take_a_few_steps_each() {
    let longer = |number: usize, date: &str| Sample::new(&number.to_le_bytes(), 0, date, "");
    let with_one_opening = (0..MANY).map(|number| longer(number, ""));
    assert_eq!(count_kept(with_one_opening.clone()), MANY);

    let openings = (0..MANY).map(|number| Sample::new(&[], number, &nth_date(number), ""));
    assert_eq!(count_kept(openings.clone()), MANY);
    assert_eq!(count_kept(openings.clone().chain(with_one_opening)), MANY);
    assert_eq!(count_kept(openings.chain((0..MANY).map(|number| longer(number, "2020")))), 2 * MANY);

    let rounds = (0..MANY).map(|number| Sample::new(&[], number, "2020", &number.to_string()));
    assert_eq!(count_kept(rounds), MANY);
}

#[test]
fn a_search_that_would_be_quadratic_is_refused() {
    let mut games = Vec::new();
    for number in 0..MANY {
        games.push(Sample::new(&[], number, &nth_date(number), "1"));
        games.push(Sample::new(&number.to_le_bytes(), 0, "", "2"));
    }
    assert!(plan(&games, 100_000).unwrap_err().starts_with("--near gives up"));
}
