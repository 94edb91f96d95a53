//! The job of `names`: the names in each record, with the facts that tell namesakes apart.

use xxhash_rust::xxh3::xxh3_64;

use crate::facts::{Date, PlayerName, Rating, fold_name, says_nothing};
use crate::games::{Game, GameKind};
use crate::model::{Detail, Side, View, tag};
use crate::read::RecordRef;
use crate::run::Job;

/// Sites are compared by so many of their first letters, because their spellings vary too.
const LETTERS_OF_SITE: usize = 3;

pub struct NameSurvey;

/// The names in one record.
pub struct RecordNames {
    pub(super) players: Vec<SeatedPlayer>,
    pub(super) event: Option<String>,
    pub(super) year: Option<u16>,
    /// A hash of the start of the site's name.
    pub(super) site: Option<u64>,
    /// A hash of the event, the site, the day and the round, if the record gives the last two.
    pub(super) round: Option<u64>,
    pub(super) may_be_from_wthor: bool,
}

pub(super) struct SeatedPlayer {
    pub name: String,
    pub rating: Option<Rating>,
    pub fide_id: Option<u64>,
}

impl Job for NameSurvey {
    type State = ();
    type Output = Vec<RecordNames>;

    fn detail(&self) -> Detail {
        Detail::Tags
    }

    fn process<G: Game>(
        &self,
        (): &mut (),
        record: &RecordRef<G>,
        out: &mut Self::Output,
    ) -> Result<(), String> {
        out.push(RecordNames::of(record.view, record.game()));
        Ok(())
    }
}

impl RecordNames {
    fn of(record: View, game: GameKind) -> RecordNames {
        let date = Date::of(record);
        RecordNames {
            players: PlayerName::SEATS
                .into_iter()
                .filter_map(|seat| SeatedPlayer::of(record, seat))
                .collect(),
            event: record.known_tag(tag::EVENT).map(String::from),
            year: date.map(|date| date.year),
            site: site(record),
            round: date.and_then(|date| round(record, date)),
            may_be_from_wthor: game == GameKind::Othello,
        }
    }
}

impl SeatedPlayer {
    fn of(record: View, seat: Option<Side>) -> Option<SeatedPlayer> {
        Some(SeatedPlayer {
            name: PlayerName::of(record, seat)?.into_text().into_owned(),
            rating: seat.and_then(|side| Rating::of(record, side).known()),
            fide_id: seat.and_then(|side| fide_id(record, side)),
        })
    }
}

fn fide_id(record: View, side: Side) -> Option<u64> {
    let tag_name = match side {
        Side::White => "WhiteFideId",
        Side::Black => "BlackFideId",
    };
    // Programs write 0 for a player who has none.
    record.tag(tag_name)?.trim().parse().ok().filter(|&id| id != 0)
}

fn site(record: View) -> Option<u64> {
    let site = record.tag(tag::SITE).filter(|site| !says_nothing(site))?;
    let mut folded = Vec::new();
    fold_name(site.trim(), &mut folded);
    folded.truncate(LETTERS_OF_SITE);
    Some(xxh3_64(&folded))
}

fn round(record: View, date: Date) -> Option<u64> {
    let written = record.tag(tag::ROUND)?;
    // In `3.12` the second number is the board.
    let round: u32 = written.split('.').next()?.trim().parse().ok()?;
    let event = record.known_tag(tag::EVENT)?;
    let site = record.tag(tag::SITE).unwrap_or_default();
    let occasion = format!("{event}\n{site}\n{}.{}.{}\n{round}", date.year, date.month?, date.day?);
    Some(xxh3_64(occasion.as_bytes()))
}
