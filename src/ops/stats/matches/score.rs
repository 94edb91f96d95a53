//! The score of a match, kept in memory that does not grow with its games.

use foldhash::HashMap;

use super::opening::OpeningMoves;
use super::pairs::{Certainty, MatchGame, sort_and_pair};
use crate::facts::Round;
use crate::model::Side;
use crate::ops::stats::by_side::BySide;
use crate::ops::stats::elo::EloLead;
use crate::ops::stats::remarks::{Remark, Remarks};
use crate::ops::stats::scored_record::ScoredRecord;

/// When this many games wait to be paired, the earlier half of them are settled.
const MOST_WAITING: usize = 8192;

/// One player's result in a match.
#[derive(Clone, Debug)]
pub struct MatchResult {
    pub lead: EloLead,
    /// The numbers of pairs in which the player took 0, ½, 1, 1½ and 2 points, if the games come in pairs.
    pub pentanomial: Option<[u64; 5]>,
}

/// The played games of a section, for as long as they are all between the same two players.
#[derive(Default)]
pub enum PossibleMatch {
    #[default]
    Unplayed,
    Running(Box<Match>),
    NoMatch,
}

pub struct Match {
    /// The two players, in the order of their names.
    players: [Player; 2],
    waiting: Vec<MatchGame>,
    /// The number of games that have been paired, or given up on.
    settled_games: u64,
    /// The number of pairs, those with an unfinished game included.
    pairs: u64,
    guessed_pairs: u64,
}

#[derive(Default)]
struct Player {
    name: String,
    /// The number of settled games that gave the player each number of half points.
    games: [u64; 3],
    /// The same for the pairs.
    pairs: [u64; 5],
}

impl PossibleMatch {
    /// Adds a record. `opening` is called only if that is needed.
    pub(in crate::ops::stats) fn add(&mut self, scored: &ScoredRecord, opening: &dyn Fn() -> OpeningMoves) {
        if !scored.is_played || matches!(self, PossibleMatch::NoMatch) {
            return;
        }
        let BySide { white, black } = BySide::new(|side| scored.name(side));
        let side_of_first = if white < black { Side::White } else { Side::Black };
        let names = if white < black { [&*white, &*black] } else { [&*black, &*white] };
        if let Some(running) = self.match_of(names) {
            let round = Round::of(scored.record).known();
            running.waiting.push(MatchGame {
                side_of_first,
                round,
                points: scored.points,
                opening: opening(),
            });
        }
    }

    /// Adds the games of a later batch, which all still wait.
    /// They are taken one by one, so that the pairs do not depend on where a batch ends.
    pub fn merge(&mut self, later: PossibleMatch) {
        match later {
            PossibleMatch::Unplayed => {}
            PossibleMatch::NoMatch => *self = PossibleMatch::NoMatch,
            PossibleMatch::Running(later) => {
                let Some(running) = self.match_of(later.names()) else { return };
                for game in later.waiting {
                    running.push(game);
                }
            }
        }
    }

    /// Returns the match of these two players, unless the section has others. A name that is missing may be anybody's.
    fn match_of(&mut self, names: [&str; 2]) -> Option<&mut Match> {
        let are_two_people = names[0] != names[1] && !names.contains(&"");
        match self {
            PossibleMatch::Unplayed if are_two_people => {
                *self = PossibleMatch::Running(Box::new(Match::between(names)));
            }
            PossibleMatch::Running(running) if running.names() == names => {}
            _ => *self = PossibleMatch::NoMatch,
        }
        match self {
            PossibleMatch::Running(running) => Some(running),
            PossibleMatch::Unplayed | PossibleMatch::NoMatch => None,
        }
    }

    /// Returns the results of the two players by their names, or none if there was no match.
    pub(in crate::ops::stats) fn results(self, remarks: &mut Remarks) -> HashMap<String, MatchResult> {
        let PossibleMatch::Running(mut finished) = self else { return HashMap::default() };
        finished.settle(finished.waiting.len());
        finished.remark_on_pairs(remarks);
        let has_pairs = finished.is_played_in_pairs() && finished.finished_pairs() > 0;
        let mut results = HashMap::default();
        for player in finished.players {
            if let Some(result) = player.result(has_pairs) {
                results.insert(player.name, result);
            }
        }
        results
    }
}

impl Match {
    fn between(names: [&str; 2]) -> Match {
        let players = names.map(|name| Player { name: name.to_owned(), ..Player::default() });
        Match { players, waiting: Vec::new(), settled_games: 0, pairs: 0, guessed_pairs: 0 }
    }

    fn names(&self) -> [&str; 2] {
        self.players.each_ref().map(|player| player.name.as_str())
    }

    fn push(&mut self, game: MatchGame) {
        // A match that has gone so long without a single pair is searched no further.
        if self.settled_games > 0 && self.pairs == 0 {
            self.count_game(&game);
            return;
        }
        self.waiting.push(game);
        if self.waiting.len() == MOST_WAITING {
            self.settle(MOST_WAITING / 2);
        }
    }

    /// Counts the first `count` games that wait, with their partners and their pairs. The others go on waiting.
    fn settle(&mut self, count: usize) {
        let mut games = std::mem::take(&mut self.waiting);
        let mut is_partner = vec![false; games.len()];
        for pair in sort_and_pair(&mut games) {
            if pair.earlier < count {
                is_partner[pair.later] = true;
                self.count_pair(&games[pair.earlier], &games[pair.later], pair.certainty);
            }
        }
        for (index, game) in games.into_iter().enumerate() {
            if index < count || is_partner[index] {
                self.count_game(&game);
            } else {
                self.waiting.push(game);
            }
        }
    }

    fn count_game(&mut self, game: &MatchGame) {
        self.settled_games += 1;
        for (player, side) in self.players.iter_mut().zip(sides_of_players(game)) {
            if let Some(points) = game.points {
                player.games[points[side].halves() as usize] += 1;
            }
        }
    }

    fn count_pair(&mut self, earlier: &MatchGame, later: &MatchGame, certainty: Certainty) {
        self.pairs += 1;
        if certainty == Certainty::Guessed {
            self.guessed_pairs += 1;
        }
        let (Some(of_earlier), Some(of_later)) = (earlier.points, later.points) else { return };
        for (player, side) in self.players.iter_mut().zip(sides_of_players(earlier)) {
            // The colours are swapped in the later game.
            let halves = of_earlier[side].halves() + of_later[side.other()].halves();
            player.pairs[halves as usize] += 1;
        }
    }

    /// Says whether at least two games in three are paired.
    fn is_played_in_pairs(&self) -> bool {
        let paired_games = 2 * self.pairs;
        3 * paired_games >= 2 * self.settled_games
    }

    fn finished_pairs(&self) -> u64 {
        self.players[0].pairs.iter().sum()
    }

    fn remark_on_pairs(&self, remarks: &mut Remarks) {
        if self.is_played_in_pairs() {
            remarks.add(Remark::PairedByOrder, self.guessed_pairs);
            remarks.add(Remark::LeftOutOfPairs, self.settled_games - 2 * self.finished_pairs());
        } else if self.pairs > self.guessed_pairs {
            let example = || format!("{} of {} games", 2 * self.pairs, self.settled_games);
            remarks.add_with_example(Remark::TooFewPairs, 1, example);
        }
    }
}

impl Player {
    /// Returns the player's result, unless no game was finished.
    fn result(&self, has_pairs: bool) -> Option<MatchResult> {
        let [losses, draws, wins] = self.games;
        let games = losses + draws + wins;
        if games == 0 {
            return None;
        }
        let share = (2 * wins + draws) as f64 / (2 * games) as f64;
        let trials = if has_pairs { &self.pairs[..] } else { &self.games[..] };
        Some(MatchResult { lead: EloLead::new(share, trials), pentanomial: has_pairs.then_some(self.pairs) })
    }
}

/// Returns the side of each of [`Match::players`].
fn sides_of_players(game: &MatchGame) -> [Side; 2] {
    [game.side_of_first, game.side_of_first.other()]
}
