//! All that one page shows. The script reads it as JSON, by the names of the fields in camel case.

use serde::Serialize;

use super::artwork::Artwork;
use super::occasion::Occasion;
use super::record::PageRecord;
use super::standings::Standings;
use crate::read::OwnedRecord;
use crate::render::svg::Look;
use crate::text::counted;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Contents {
    pub title: String,
    /// The place, the dates and the number of the games.
    pub about: String,
    /// Whether every record names the same event, which is then the title.
    pub is_one_event: bool,
    /// The sentences that tell what the page lacks.
    pub warnings: Vec<String>,
    pub records: Vec<PageRecord>,
    pub standings: Standings,
    /// A page of one record opens after this many moves.
    pub plies: usize,
    pub is_flipped: bool,
    /// Only the page of a site has these.
    pub site: Option<SiteLinks>,
}

/// The addresses of the other pages of a site that one leads to.
#[derive(Serialize)]
pub struct SiteLinks {
    pub index: String,
    /// The pages before and after this one, in an event that has several.
    pub parts: Vec<Link>,
    /// The page that has the event's standings, if that is another.
    pub standings: Option<String>,
}

#[derive(Serialize)]
pub struct Link {
    pub label: &'static str,
    pub href: String,
}

impl Contents {
    /// Draws the records, and adds to `artwork` all that they need. `left_out` counts those that the page lacks.
    pub fn of(records: &[OwnedRecord], left_out: u64, look: Look, artwork: &mut Artwork) -> Contents {
        let mut occasion = Occasion::default();
        let mut drawn = Vec::new();
        for record in records {
            occasion.add(record.view());
            drawn.push(PageRecord::of(record, artwork));
        }
        Contents {
            title: occasion.only_event().unwrap_or("Games").to_owned(),
            about: occasion.describe(),
            is_one_event: occasion.only_event().is_some(),
            warnings: Vec::from_iter(left_out_warning(left_out)),
            records: drawn,
            standings: Standings::default(),
            plies: 0,
            is_flipped: look.is_flipped,
            site: None,
        }
    }
}

pub fn left_out_warning(records: u64) -> Option<String> {
    let verb = if records == 1 { "was" } else { "were" };
    (records > 0).then(|| format!("{} {verb} left out as invalid or unsupported.", counted(records, "game")))
}
