//! The job of `names`: the names in each record, with the facts that tell namesakes apart.

use xxhash_rust::xxh3::xxh3_64;

use super::site::Site;
use crate::facts::{Date, Origin, PlayerName, Rating, Round, player_in_seat};
use crate::formats::{Format, WTHOR};
use crate::games::{Game, GameKind};
use crate::model::{Detail, Side, View, tag};
use crate::read::RecordRef;
use crate::run::Job;

pub struct CollectNames;

/// The names in one record.
pub struct RecordNames {
    pub(super) players: Vec<SeatedPlayer>,
    pub(super) event: Option<String>,
    pub(super) year: Option<u16>,
    pub(super) site: Option<Site>,
    /// A hash of the event, the site, the day and the round, if the record gives the last two.
    pub(super) round: Option<u64>,
    pub(super) origin: Origin,
}

pub(super) struct SeatedPlayer {
    pub name: String,
    pub rating: Option<Rating>,
    pub fide_id: Option<u64>,
}

impl Job for CollectNames {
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
        let origin = origin(record.game(), record.place.source.format);
        out.push(RecordNames::of(record.view, record.replay.line.moves.len(), origin));
        Ok(())
    }
}

impl RecordNames {
    /// Gathers the names of a record of so many plies.
    fn of(record: View, plies: usize, origin: Origin) -> RecordNames {
        let date = Date::of(record);
        RecordNames {
            players: PlayerName::SEATS
                .into_iter()
                .filter(|&seat| player_in_seat(record, seat, plies).is_some())
                .filter_map(|seat| SeatedPlayer::of(record, seat))
                .collect(),
            event: record.known_tag(tag::EVENT).map(String::from),
            year: date.map(|date| date.year),
            site: record.tag(tag::SITE).and_then(|site| Site::of(&site)),
            round: date.and_then(|date| round(record, date)),
            origin,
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

fn origin(game: GameKind, format: &Format) -> Origin {
    if format == &WTHOR {
        Origin::Wthor
    } else if game == GameKind::Othello {
        Origin::Othello
    } else {
        Origin::Other
    }
}

fn round(record: View, date: Date) -> Option<u64> {
    let round = Round::of(record).known()?.number;
    let event = record.known_tag(tag::EVENT)?;
    let site = record.tag(tag::SITE).unwrap_or_default();
    let occasion = format!("{event}\n{site}\n{}.{}.{}\n{round}", date.year, date.month?, date.day?);
    Some(xxh3_64(occasion.as_bytes()))
}
