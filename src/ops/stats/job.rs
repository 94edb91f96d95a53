//! The job of `stats`: each record is counted in its game and in its groups.

use super::by_side::BySide;
use super::counts::{CountedRecord, Seat};
use super::group_key::GroupKey;
use super::label::{self, OpeningStyle};
use super::matches::OpeningMoves;
use super::remarks::{Remark, Remarks};
use super::scored_record::{Points, ScoredRecord};
use super::sections::Section;
use super::totals::Totals;
use super::tournament::TieBreak;
use crate::facts::{PlayerName, PlayerQuery, is_lost_by_both, is_unplayed, side_of_bye};
use crate::games::{Game, GameKind, Players};
use crate::model::{Detail, Outcome, RecordedResult, Side, View, Winner};
use crate::read::RecordRef;
use crate::run::{Job, Need};
use crate::text::quoted;

/// The outcome that is counted for a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Basis {
    /// The recorded result, or else that of a finished board.
    Recorded,
    /// The result of a finished board alone.
    Board,
}

/// The readers of the counts. People get openings with move numbers, and a check of where new tiles fell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    People,
    Programs,
}

/// A way of counting records.
pub struct Stats {
    pub keys: Vec<GroupKey>,
    /// The number of moves that make an opening.
    pub depth: usize,
    pub basis: Basis,
    pub audience: Audience,
    /// The player whose wins and losses each group counts, where the groups are not players.
    pub player: Option<PlayerQuery>,
    /// The tie-breaks that the players are ranked by. With any, every game is kept until the end.
    pub tie_breaks: Vec<TieBreak>,
    /// Whether the two players of a match get their difference in Elo.
    pub rates_matches: bool,
}

impl Stats {
    /// Returns the plainest way of counting by these keys. `depth` is the number of moves that make an opening.
    pub fn by(keys: Vec<GroupKey>, depth: usize) -> Stats {
        Stats {
            keys,
            depth,
            basis: Basis::Recorded,
            audience: Audience::Programs,
            player: None,
            tie_breaks: Vec::new(),
            rates_matches: false,
        }
    }

    /// Says whether the groups count some player's wins and losses.
    pub(super) fn has_standings(&self) -> bool {
        self.player.is_some() || self.keys.contains(&GroupKey::Player)
    }

    /// Says whether the players are ranked by the published rules, which differ for a Swiss and a round robin.
    pub fn follows_published_rules(&self) -> bool {
        self.tie_breaks.iter().any(|tie_break| tie_break.is_published())
    }

    pub(super) fn is_crosstable(&self) -> bool {
        self.keys.contains(&GroupKey::Opponent)
    }

    /// Says whether a section may be a match: all the records, or those of one event or one file.
    pub(super) fn looks_for_matches(&self) -> bool {
        let suits_a_match =
            |key: &GroupKey| matches!(key, GroupKey::Player | GroupKey::Event | GroupKey::File);
        self.rates_matches && self.keys.contains(&GroupKey::Player) && self.keys.iter().all(suits_a_match)
    }

    /// Adds a valid record to the totals.
    #[inline]
    pub fn count<G: Game>(&self, record: &RecordRef<G>, totals: &mut Totals) {
        let replay = record.replay;
        let outcome = match self.basis {
            Basis::Recorded => replay.outcome,
            Basis::Board => replay.board_outcome(),
        };
        let plies = replay.line.moves.len();
        let counted = CountedRecord { replay, outcome, is_played: !is_unplayed(record.view, plies) };
        let seat_of = |side| Seat::of(record.view, side, self.winner_for(side, record.view, outcome));
        let named_seat = self.side_of_player(record.view).map(seat_of);
        let game = &mut totals.games[record.game() as usize];
        game.whole.add(&counted, named_seat);

        if self.keys.is_empty() {
            game.histograms.add(replay, outcome);
            if self.audience == Audience::People {
                game.new_tiles.add(&replay.line);
            }
            return;
        }
        let bye = if counted.is_played { None } else { side_of_bye(record.view, plies) };
        let sides = self.sides::<G>();
        for &side in sides {
            if side.is_some() && side == bye {
                continue;
            }
            std::mem::swap(&mut totals.label, &mut totals.previous_label);
            self.label(record, side, &mut totals.label);
            // Looking before inserting spares a copy of the label for all but the first record of a group.
            let counts = match game.groups.get_mut(&totals.label) {
                Some(counts) => counts,
                None => game.groups.entry(totals.label.clone()).or_default(),
            };
            counts.add(&counted, side.map(seat_of).or(named_seat));
        }

        if sides.len() > 1 && bye.is_none() && totals.label == totals.previous_label {
            remark_on_game_against_self(record.view, &mut game.remarks);
        }

        if sides.len() > 1 && (!self.tie_breaks.is_empty() || self.looks_for_matches()) {
            let points = self.points(record.view, outcome);
            let scored = ScoredRecord {
                record: record.view,
                plies,
                outcome,
                points,
                is_played: counted.is_played,
                bye,
            };
            self.add_to_section(record.game(), &scored, &|| OpeningMoves::of(record), totals);
        }
    }

    /// Adds a record to its tournament or match. The label in `totals` must be that of one of its groups.
    fn add_to_section(
        &self,
        game: GameKind,
        scored: &ScoredRecord,
        opening: &dyn Fn() -> OpeningMoves,
        totals: &mut Totals,
    ) {
        label::write_section(&self.keys, &totals.label, &mut totals.section_label);
        totals.games[game as usize].sections.add_to(&totals.section_label, |section: &mut Section| {
            if !self.tie_breaks.is_empty() {
                section.ledger.add(game, scored);
            }
            if self.looks_for_matches() {
                section.possible_match.add(scored, opening);
            }
        });
    }

    /// Returns the points of each side, unless the record has no result.
    fn points(&self, record: View, outcome: Outcome) -> Option<BySide<Points>> {
        let points_of = |side: Side| match self.winner_for(side, record, outcome) {
            Winner::None => None,
            Winner::Draw => Some(Points::Half),
            winner if winner == side.winner() => Some(Points::One),
            Winner::White | Winner::Black => Some(Points::Zero),
        };
        Some(BySide { white: points_of(Side::White)?, black: points_of(Side::Black)? })
    }

    /// Returns the side of each player whose group a record joins, or `None` alone if it joins just one group.
    pub fn sides<G: Game>(&self) -> &'static [Option<Side>] {
        if G::PLAYERS != Players::One && self.keys.contains(&GroupKey::Player) {
            &[Some(Side::White), Some(Side::Black)]
        } else {
            &[None]
        }
    }

    /// Replaces `label` with that of the record's group for one of [`Stats::sides`].
    /// A label holds the value for each key, and after each value a byte that is not UTF-8.
    #[inline]
    pub fn label<G: Game>(&self, record: &RecordRef<G>, side: Option<Side>, label: &mut Vec<u8>) {
        let style = OpeningStyle { depth: self.depth, is_numbered: self.audience == Audience::People };
        label::write(&self.keys, style, record, side, label);
    }

    /// Returns the facts that the groups and their counts need.
    pub fn needs(&self) -> Vec<Need> {
        let mut needs = Vec::from_iter(self.keys.iter().filter_map(GroupKey::need));
        needs.extend(self.player.clone().map(Need::Side));
        if self.has_standings() {
            needs.extend([Need::Ratings, Need::Play]);
        }
        needs
    }

    /// Returns the winner that one side's result stands for. An arbiter's `1/2-0` is a draw for White and a loss for Black,
    /// and `-/-` is a loss for each.
    #[inline]
    fn winner_for(&self, side: Side, record: View, outcome: Outcome) -> Winner {
        if self.basis == Basis::Board {
            return outcome.winner;
        }
        match record.parsed.result {
            RecordedResult::HalfPoint(scorer) if side == scorer => Winner::Draw,
            RecordedResult::HalfPoint(scorer) => scorer.winner(),
            _ if outcome.winner == Winner::None && is_lost_by_both(record) => side.other().winner(),
            _ => outcome.winner,
        }
    }

    /// Returns the side that [`Stats::player`] has in a record, unless both names match alike.
    #[inline]
    fn side_of_player(&self, record: View) -> Option<Side> {
        self.player.as_ref()?.side_in(record).known()
    }
}

/// Remarks on a record whose players have the same name, unless neither has any.
fn remark_on_game_against_self(record: View, remarks: &mut Remarks) {
    if let Some(name) = PlayerName::of(record, Some(Side::White)) {
        remarks.add_with_example(Remark::AgainstSelf, 1, || quoted(name.as_str().as_bytes()));
    }
}

impl Job for Stats {
    type State = ();
    type Output = Totals;

    fn detail(&self) -> Detail {
        let for_player = if self.player.is_some() { Detail::Tags } else { Detail::Moves };
        self.keys.iter().map(GroupKey::detail).fold(for_player, Detail::max)
    }

    #[inline]
    fn process<G: Game>(
        &self,
        (): &mut (),
        record: &RecordRef<G>,
        totals: &mut Totals,
    ) -> Result<(), String> {
        self.count(record, totals);
        Ok(())
    }
}
