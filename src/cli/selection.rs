//! The flags that select records.

use anyhow::{Result, anyhow};
use clap::Args;
use clap::builder::PossibleValuesParser;

use super::args::one_of;
use crate::games::g2048::HIGHEST_TILE;
use crate::games::{GameKind, all_endings};
use crate::model::{Date, Ending, Side, Winner};
use crate::ops::select::{Condition, PlayTest, Selection, Sense, TagTest, Targets, endings_named};

#[derive(Args, Clone)]
#[command(next_help_heading = "Selection (every flag must hold)")]
pub struct SelectionArgs {
    /// Either player's name holds this, or has words that begin so, whatever the case and accents
    #[arg(long, value_name = "NAME")]
    player: Vec<String>,

    /// White's name holds this
    #[arg(long, value_name = "NAME")]
    white: Vec<String>,

    /// Black's name holds this
    #[arg(long, value_name = "NAME")]
    black: Vec<String>,

    /// The recorded winner, or else that of a finished board
    #[arg(long, value_parser = one_of(Winner::ALL.map(|winner| (winner.name().into(), winner))), ignore_case = true)]
    winner: Option<Winner>,

    /// A tag compares so with a value, by = != ~ < <= > or >=, such as 'WhiteElo>=2700'
    #[arg(long, value_name = "CONDITION")]
    tag: Vec<Condition>,

    /// Played on or after this date: 2020, 2020-06 or 2020-06-30
    #[arg(long, value_name = "DATE")]
    since: Option<Date>,

    /// Played on or before this date
    #[arg(long, value_name = "DATE")]
    until: Option<Date>,

    /// At least this many moves, counting each side's
    #[arg(long, value_name = "N")]
    min_moves: Option<usize>,

    /// At most this many moves
    #[arg(long, value_name = "N")]
    max_moves: Option<usize>,

    /// It opens with these moves. In Othello, under any of the four symmetries
    #[arg(long, value_name = "MOVES", allow_hyphen_values = true)]
    opening: Option<String>,

    /// It passes through this position, by any order of moves
    #[arg(long, value_name = "STRING", allow_hyphen_values = true)]
    position: Vec<String>,

    /// The board ends in one of these ways
    #[arg(long, value_name = "KIND", value_delimiter = ',', value_parser = endings())]
    ending: Vec<String>,

    /// In 2048, at least this score
    #[arg(long, value_name = "N")]
    min_score: Option<u64>,

    /// In 2048, a tile at least this high
    #[arg(long, value_name = "N")]
    min_tile: Option<u64>,

    /// Select the valid records that the other flags do not
    #[arg(long)]
    invert: bool,

    /// Stop reading after this many are selected
    #[arg(long, value_name = "N")]
    limit: Option<u64>,
}

fn endings() -> PossibleValuesParser {
    PossibleValuesParser::new(all_endings().into_iter().map(Ending::name).chain(["finished"]))
}

impl SelectionArgs {
    pub fn resolve(self, game: Option<GameKind>) -> Result<Selection> {
        let named =
            |side, names: Vec<String>| names.into_iter().map(move |name| TagTest::player(side, &name));
        let tags = named(None, self.player)
            .chain(named(Some(Side::White), self.white))
            .chain(named(Some(Side::Black), self.black))
            .chain(self.tag.into_iter().map(TagTest::Condition))
            .chain(
                self.since
                    .map(Condition::since)
                    .into_iter()
                    .chain(self.until.map(Condition::until))
                    .map(TagTest::Condition),
            );

        let simple = [
            self.winner.map(PlayTest::Winner),
            self.min_moves.map(PlayTest::MinMoves),
            self.max_moves.map(PlayTest::MaxMoves),
            (!self.ending.is_empty())
                .then(|| PlayTest::Ending(self.ending.iter().flat_map(|name| endings_named(name)).collect())),
            self.min_score.map(PlayTest::MinScore),
            self.min_tile.map(|least| PlayTest::MinMetric(HIGHEST_TILE, least)),
        ];
        let mut play: Vec<PlayTest> = simple.into_iter().flatten().collect();
        let mut opening_len = 0;
        if let Some(text) = &self.opening {
            let targets = Targets::opening(text, game)
                .map_err(|why| anyhow!("--opening: {why}; an example is 'e4 c5 Nf3' or f5d6c3"))?;
            opening_len = targets.len;
            play.push(PlayTest::Target(targets));
        }
        for text in &self.position {
            let example =
                "for example, '8/8/8/4k3/8/8/4P3/4K3 w - -'; `kifu replay --format position` prints them";
            play.push(PlayTest::Target(
                Targets::position(text, game).map_err(|why| anyhow!("--position: {why}; {example}"))?,
            ));
        }
        let sense = if self.invert { Sense::Failing } else { Sense::Passing };
        Ok(Selection { tags: tags.collect(), play, sense, limit: self.limit, opening_len })
    }
}
