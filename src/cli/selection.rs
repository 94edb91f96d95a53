//! The flags that select records.

use std::ops::RangeInclusive;

use anyhow::{Result, anyhow};
use clap::Args;
use clap::builder::PossibleValuesParser;
use regex::Regex;

use super::args::{InputArgs, one_of, tag_and_value};
use crate::facts::{Date, Speed, fold_name};
use crate::games::all_endings;
use crate::games::g2048::HIGHEST_TILE;
use crate::model::{Ending, Side, Winner, tag};
use crate::ops::select::{
    Condition, ContentTest, Feature, Material, Placement, PlayTest, Selection, Sense, TagTest, Targets,
    endings_named,
};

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

    /// A tag matches a regular expression, such as 'Black=^(Okonde|Quell),'
    #[arg(long = "match", value_name = "NAME=REGEX", value_parser = tag_pattern)]
    patterns: Vec<(String, Regex)>,

    /// Both players are rated at least so
    #[arg(long, value_name = "N")]
    min_elo: Option<u32>,

    /// Both players are rated at most so
    #[arg(long, value_name = "N")]
    max_elo: Option<u32>,

    /// Its time control is of one of these kinds
    #[arg(long, value_name = "A,B", value_delimiter = ',', value_parser = one_of(Speed::ALL.map(|speed| (speed.name().into(), speed))), ignore_case = true)]
    speed: Vec<Speed>,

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

    /// It opens with these moves, in Othello under any symmetry; or its opening's name holds this text
    #[arg(long, value_name = "MOVES|NAME", allow_hyphen_values = true)]
    opening: Option<String>,

    /// Its opening has this ECO code, or one in this range: B90, B2, B20-B99
    #[arg(long, value_name = "CODES", value_parser = eco_codes)]
    eco: Option<RangeInclusive<String>>,

    /// At some point the sides have just this material, such as 'KRP* v KRP*'
    #[arg(long, value_name = "SIDES")]
    material: Vec<Material>,

    /// At some point all these stand so, such as 'Nd5 pd6' or 'Xa1 Oh8'
    #[arg(long, value_name = "PIECES")]
    pieces: Vec<Placement>,

    /// It has each of these
    #[arg(long, value_name = "A,B", value_delimiter = ',', value_parser = one_of([("eval".into(), Feature::Eval), ("clock".into(), Feature::Clock), ("comment".into(), Feature::Comment), ("variation".into(), Feature::Variation)]))]
    has: Vec<Feature>,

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

    /// About this share of the games, from 0 to 1, chosen by a hash of their moves
    #[arg(long, value_name = "FRACTION", value_parser = fraction)]
    sample: Option<f64>,

    /// Chooses another --sample [default: 0]
    #[arg(long, value_name = "N", requires = "sample")]
    seed: Option<u64>,

    /// Part K of N, by a hash of the moves, so that copies stay together
    #[arg(long, value_name = "K/N", value_parser = shard)]
    shard: Option<(u64, u64)>,

    /// Select the valid records that the other flags do not
    #[arg(long)]
    invert: bool,

    /// Pass over this many of the selected records
    #[arg(long, value_name = "N")]
    skip: Option<u64>,

    /// Stop reading after this many are selected
    #[arg(long, value_name = "N")]
    limit: Option<u64>,
}

fn endings() -> PossibleValuesParser {
    PossibleValuesParser::new(all_endings().into_iter().map(Ending::name).chain(["finished"]))
}

fn tag_pattern(text: &str) -> Result<(String, Regex)> {
    let (name, pattern) = tag_and_value(text).map_err(anyhow::Error::msg)?;
    Ok((name, Regex::new(&pattern)?))
}

fn eco_codes(text: &str) -> Result<RangeInclusive<String>, &'static str> {
    let text = text.to_ascii_uppercase();
    let (first, last) = text.split_once('-').unwrap_or((&text, &text));
    let is_code = |code: &str| matches!(code.as_bytes(), [b'A'..=b'E', digits @ ..] if digits.len() <= 2 && digits.iter().all(u8::is_ascii_digit));
    let codes = format!("{first:0<3}")..=format!("{last:9<3}");
    (is_code(first) && is_code(last) && !codes.is_empty()).then_some(codes).ok_or("codes run from A00 to E99")
}

fn fraction(text: &str) -> Result<f64, &'static str> {
    text.parse()
        .ok()
        .filter(|share| (0.0..=1.0).contains(share))
        .ok_or("a fraction is from 0 to 1, such as 0.1")
}

fn shard(text: &str) -> Result<(u64, u64), &'static str> {
    let parts =
        text.split_once('/').and_then(|(part, count)| Some((part.parse().ok()?, count.parse().ok()?)));
    parts.filter(|&(part, count)| (1..=count).contains(&part)).ok_or("write K/N, with K from 1 to N")
}

/// Whether a text names an opening: its first word is no move, nor a move's number.
fn is_name(text: &str) -> bool {
    let first = text.split_whitespace().next().unwrap_or_default();
    first.chars().filter(|letter| letter.is_alphabetic()).count() > 2
        && !first.contains(|symbol: char| symbol.is_ascii_digit())
        && first != "position"
}

impl SelectionArgs {
    /// Takes a position out of the selection, for a command that asks about it.
    pub fn take_last_position(&mut self) -> Option<String> {
        self.position.pop()
    }

    /// The player, if just one is named.
    pub fn only_player(&self) -> Option<&str> {
        match Vec::from_iter(self.player.iter().chain(&self.white).chain(&self.black))[..] {
            [name] if !self.invert => Some(name),
            _ => None,
        }
    }

    pub fn resolve(self, sources: &InputArgs) -> Result<Selection> {
        let named =
            |side, names: Vec<String>| names.into_iter().map(move |name| TagTest::player(side, &name));
        let limits = [(self.min_elo, ">="), (self.max_elo, "<=")]
            .into_iter()
            .filter_map(|(rating, sign)| Some((rating?, sign)));
        let ratings = limits.flat_map(|(rating, sign)| {
            [tag::WHITE_ELO, tag::BLACK_ELO].map(|name| format!("{name}{sign}{rating}"))
        });
        // A rating of 0 stands for none.
        let rated = self
            .max_elo
            .into_iter()
            .flat_map(|_| [tag::WHITE_ELO, tag::BLACK_ELO].map(|name| format!("{name}>0")));
        let ratings: Vec<Condition> = ratings
            .chain(rated)
            .map(|text| text.parse())
            .collect::<Result<_, String>>()
            .map_err(anyhow::Error::msg)?;
        let tags =
            named(None, self.player)
                .chain(ratings.into_iter().map(TagTest::Condition))
                .chain(self.patterns.into_iter().map(|(name, pattern)| {
                    TagTest::Match(name, Box::new(move |value| pattern.is_match(value)))
                }))
                .chain((!self.speed.is_empty()).then_some(TagTest::Speed(self.speed)))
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
        let content = (self.has.into_iter().map(ContentTest::Has))
            .chain(self.sample.map(|fraction| ContentTest::Sample { fraction, seed: self.seed.unwrap_or(0) }))
            .chain(self.shard.map(|(part, count)| ContentTest::Shard { index: part - 1, count }))
            .chain(self.material.into_iter().map(|material| ContentTest::Material(Box::new(material))))
            .chain(self.pieces.into_iter().map(ContentTest::Placement))
            .chain(self.eco.map(ContentTest::Eco));
        play.extend(content.map(PlayTest::Content));
        if let Some(name) = self.opening.as_ref().filter(|text| is_name(text)) {
            let mut folded = Vec::new();
            // The catalogue spells it so.
            fold_name(&name.trim().replace("efence", "efense"), &mut folded);
            play.push(PlayTest::Content(ContentTest::OpeningName(folded)));
        } else if let Some(text) = &self.opening {
            let targets = sources
                .in_game(|game| Targets::opening(text, game))
                .map_err(|why| anyhow!("--opening: {why}; an example is 'e4 c5 Nf3' or f5d6c3"))?;
            opening_len = targets.len;
            play.push(PlayTest::Target(Box::new(targets)));
        }
        for text in &self.position {
            let example =
                "for example, '8/8/8/4k3/8/8/4P3/4K3 w - -'; `kifu replay --format position` prints them";
            play.push(PlayTest::Target(Box::new(
                sources
                    .in_game(|game| Targets::position(text, game))
                    .map_err(|why| anyhow!("--position: {why}; {example}"))?,
            )));
        }
        let sense = if self.invert { Sense::Failing } else { Sense::Passing };
        Ok(Selection {
            tags: tags.collect(),
            play,
            sense,
            limit: self.limit,
            skip: self.skip.unwrap_or(0),
            opening_len,
        })
    }
}
