//! The score of a match, kept in memory that does not grow with its games.

use foldhash::HashMap;

use super::opening::OpeningMoves;
use super::pairs::{MatchGame, sort_and_pair};
use crate::facts::Round;
use crate::model::Side;
use crate::ops::stats::elo::EloLead;
use crate::ops::stats::remarks::{Remark, Remarks};
use crate::ops::stats::scored_record::{SIDES, ScoredRecord};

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
    unconfirmed_pairs: u64,
}

#[derive(Default)]
struct Player {
    name: String,
    /// The number of games that gave the player each number of half points.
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
        let [white, black] = SIDES.map(|side| scored.name(side));
        let side_of_first = if white < black { Side::White } else { Side::Black };
        let names = if white < black { [&*white, &*black] } else { [&*black, &*white] };
        if let Some(running) = self.match_of(names) {
            let round = Round::of(scored.record).known();
            let half_points = scored.half_points;
            running.waiting.push(MatchGame { side_of_first, round, half_points, opening: opening() });
        }
    }

    /// Adds the games of later records, to which only [`PossibleMatch::add`] has been applied.
    /// They are taken one by one, so that the pairs do not depend on where a batch ends.
    pub fn merge(&mut self, later: PossibleMatch) {
        match later {
            PossibleMatch::Unplayed => {}
            PossibleMatch::NoMatch => *self = PossibleMatch::NoMatch,
            PossibleMatch::Running(later) => {
                let names = later.players.each_ref().map(|player| player.name.as_str());
                let Some(running) = self.match_of(names) else { return };
                for game in later.waiting {
                    running.push(game);
                }
            }
        }
    }

    /// Returns the match of these two players, unless the section has others or they are one.
    fn match_of(&mut self, names: [&str; 2]) -> Option<&mut Match> {
        if let PossibleMatch::Unplayed = self {
            *self = PossibleMatch::Running(Box::new(Match::between(names)));
        }
        if let PossibleMatch::Running(running) = self
            && (names[0] == names[1]
                || running.players.each_ref().map(|player| player.name.as_str()) != names)
        {
            *self = PossibleMatch::NoMatch;
        }
        match self {
            PossibleMatch::Running(running) => Some(running),
            PossibleMatch::Unplayed | PossibleMatch::NoMatch => None,
        }
    }

    /// Returns the results of the two players by their names, or none if there was no match.
    pub(in crate::ops::stats) fn results(self, remarks: &mut Remarks) -> HashMap<String, MatchResult> {
        let PossibleMatch::Running(mut finished) = self else { return HashMap::default() };
        finished.settle(usize::MAX);
        let has_pairs = finished.remark_on_pairs(remarks);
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
        Match { players, waiting: Vec::new(), settled_games: 0, pairs: 0, unconfirmed_pairs: 0 }
    }

    fn push(&mut self, game: MatchGame) {
        if let Some(half_points) = half_points_of_players(&game) {
            for (player, taken) in self.players.iter_mut().zip(half_points) {
                player.games[taken] += 1;
            }
        }
        // A match that has gone so long without a single pair is searched no further.
        if self.settled_games > 0 && self.pairs == 0 {
            self.settled_games += 1;
            return;
        }
        self.waiting.push(game);
        if self.waiting.len() == MOST_WAITING {
            self.settle(MOST_WAITING / 2);
        }
    }

    /// Counts the pairs of the first `count` games that wait, and then drops those games and their partners.
    fn settle(&mut self, count: usize) {
        let mut is_settled = Vec::from_iter((0..self.waiting.len()).map(|index| index < count));
        for pair in sort_and_pair(&mut self.waiting).into_iter().filter(|pair| pair.earlier < count) {
            is_settled[pair.later] = true;
            self.pairs += 1;
            self.unconfirmed_pairs += u64::from(!pair.is_confirmed);
            let earlier = half_points_of_players(&self.waiting[pair.earlier]);
            let later = half_points_of_players(&self.waiting[pair.later]);
            if let (Some(earlier), Some(later)) = (earlier, later) {
                for (index, player) in self.players.iter_mut().enumerate() {
                    player.pairs[earlier[index] + later[index]] += 1;
                }
            }
        }
        self.settled_games += is_settled.iter().filter(|&&is_settled| is_settled).count() as u64;
        let mut is_settled = is_settled.into_iter();
        self.waiting.retain(|_| is_settled.next() == Some(false));
    }

    /// Says whether the games come in pairs, which at least two in three of them must.
    fn remark_on_pairs(&self, remarks: &mut Remarks) -> bool {
        let paired_games = 2 * self.pairs;
        if 3 * paired_games < 2 * self.settled_games {
            let example = || format!("{paired_games} of {} games", self.settled_games);
            remarks.add_with_example(Remark::TooFewPairs, self.pairs - self.unconfirmed_pairs, example);
            return false;
        }
        let finished_pairs: u64 = self.players[0].pairs.iter().sum();
        remarks.add(Remark::PairedByOrder, self.unconfirmed_pairs);
        remarks.add(Remark::LeftOutOfPairs, self.settled_games - 2 * finished_pairs);
        finished_pairs > 0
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

/// Returns the half points of the first player and of the second.
fn half_points_of_players(game: &MatchGame) -> Option<[usize; 2]> {
    let of_sides = game.half_points?;
    Some([game.side_of_first, game.side_of_first.other()].map(|side| of_sides[side as usize].into()))
}
