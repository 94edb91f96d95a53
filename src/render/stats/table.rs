//! `stats` for people.

use crate::games::{GameKind, Players, players, with_game};
use crate::model::{Side, Winner};
use crate::ops::stats::{Counts, Group, GroupKey, Histograms, are_odds_unusual};
use crate::text::{printable, thousands};

fn percent(part: f64, whole: u64) -> String {
    if whole == 0 { "-".to_owned() } else { format!("{:.1}%", 100.0 * part / whole as f64) }
}

/// Any count above zero gets at least an eighth of a cell.
fn bar(part: u64, whole: u64, width: u64) -> String {
    let eighths = (part * width * 8).div_ceil(whole.max(1)) as usize;
    "█".repeat(eighths / 8) + ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8]
}

/// The first `labels` columns stand to the left, and so does a last one of bars.
fn lay_out(rows: Vec<Vec<String>>, labels: usize, has_bars: bool) -> String {
    let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
    crate::table::lay_out(&rows, labels..columns - usize::from(has_bars))
}

/// The winners of a game for two, in the order that its players move.
fn winners(game: GameKind) -> Vec<(String, Winner)> {
    let Some(sides) = players(game).sides() else { return Vec::new() };
    let [first, second] = sides.map(|side| (format!("{} wins", side.title()), side.winner()));
    vec![first, ("draws".to_owned(), Winner::Draw), second, ("undecided".to_owned(), Winner::None)]
}

pub fn overview(game: GameKind, counts: &Counts, histograms: &Histograms) -> String {
    let records = counts.records;
    let mut text = format!(
        "{}: {} record{}, {} moves ({:.1} a record), {} played to the end\n",
        game.title(),
        thousands(records),
        if records == 1 { "" } else { "s" },
        thousands(counts.moves),
        counts.moves as f64 / records as f64,
        thousands(counts.finished),
    );
    let mut sections = with_game!(game, G => histograms.labelled::<G>(game));
    if players(game) == Players::One {
        let (best, mean, reached) = (
            thousands(counts.score_max),
            thousands(counts.score_total / records),
            thousands(counts.reached_goal),
        );
        text += &format!(
            "best score {best}, mean score {mean}, highest tile {}; {reached} reached 2048\n",
            counts.metric_max
        );
        text += &format!("{} of the new tiles are 4s", percent(counts.fours as f64, counts.moves));
        text += if are_odds_unusual(counts.fours, counts.moves) {
            ", which is far from the usual one in ten\n"
        } else {
            "\n"
        };
        text += if histograms.new_tiles.are_squares_uneven() {
            "new tiles favour some squares far more than chance would\n"
        } else {
            ""
        };
    } else {
        let own = counts.standing(&[Side::White, Side::Black]);
        if own.records > 0 {
            let performance =
                counts.performance().map(|rating| format!(", a performance of {rating}")).unwrap_or_default();
            text += &format!(
                "the player won {}, drew {} and lost {}{performance}\n",
                thousands(own.wins),
                thousands(own.draws),
                thousands(own.losses)
            );
        }
        sections.insert(
            0,
            (
                "result",
                winners(game).into_iter().map(|(label, winner)| (label, counts.won_by(winner))).collect(),
            ),
        );
    }
    let mut rows = Vec::new();
    for (title, bars) in sections {
        rows.push(vec![String::new(); 5]);
        for (index, (label, count)) in bars.into_iter().enumerate() {
            let title = if index == 0 { title } else { "" };
            rows.push(vec![
                title.to_owned(),
                label,
                thousands(count),
                percent(count as f64, records),
                bar(count, records, 30),
            ]);
        }
    }
    text + &lay_out(rows, 2, true)
}

/// The first `shown` groups. Shares are of them all.
pub fn groups(game: GameKind, keys: &[GroupKey], groups: &[Group], shown: usize) -> String {
    let total: u64 = groups.iter().map(|group| group.counts.records).sum();
    let standings = players(game)
        .sides()
        .filter(|sides| groups.iter().any(|group| group.counts.standing(sides).records > 0));
    let has_ratings = groups.iter().any(|group| group.counts.performance().is_some());
    let largest = groups.iter().map(|group| group.counts.records).max().unwrap_or(0);
    let cells = |counts: &Counts| -> Vec<(String, String)> {
        let named = |name: &str, value: String| (name.to_owned(), value);
        let mut cells =
            vec![named(if standings.is_some() { "games" } else { "records" }, thousands(counts.records))];
        if let Some(sides) = standings {
            let whole = counts.standing(&sides);
            cells.extend(
                [("wins", whole.wins), ("draws", whole.draws), ("losses", whole.losses)]
                    .map(|(name, count)| named(name, thousands(count))),
            );
            cells.push(named("score", format!("{:.1}", whole.points())));
            cells.push(named("%", percent(whole.points(), whole.wins + whole.draws + whole.losses)));
            cells.extend(has_ratings.then(|| {
                named(
                    "performance",
                    counts.performance().map(|rating| rating.to_string()).unwrap_or_default(),
                )
            }));
            cells.extend(sides.map(|side: Side| {
                let part = counts.standing(&[side]);
                (format!("as {}", side.title()), format!("+{} ={} -{}", part.wins, part.draws, part.losses))
            }));
            return cells;
        }
        cells.push(named("share", percent(counts.records as f64, total)));
        cells.extend(
            winners(game)
                .into_iter()
                .map(|(label, winner)| (label, percent(counts.won_by(winner) as f64, counts.records))),
        );
        if players(game) == Players::One {
            let scores = [
                ("mean score", counts.score_total / counts.records),
                ("best score", counts.score_max),
                ("highest tile", counts.metric_max),
            ];
            cells.extend(scores.map(|(name, count)| named(name, thousands(count))));
            cells.push(named("reached 2048", percent(counts.reached_goal as f64, counts.records)));
        }
        cells.push(named("", bar(counts.records, largest, 10)));
        cells
    };
    let label = |value: &String| {
        if value.is_empty() { "(none)".to_owned() } else { crate::table::cell(value) }
    };
    let header = keys
        .iter()
        .map(|key| printable(&key.name()).into_owned())
        .chain(cells(&groups[0].counts).into_iter().map(|(name, _)| name));
    let row = |group: &Group| {
        group
            .values
            .iter()
            .map(label)
            .chain(cells(&group.counts).into_iter().map(|(_, value)| value))
            .collect()
    };
    let rows = std::iter::once(header.collect()).chain(groups[..shown].iter().map(row)).collect();
    let lead = match (keys, groups, standings) {
        ([GroupKey::Player], [first, _], Some(sides)) if first.counts.records * 2 == total => {
            first.counts.standing(&sides).elo_lead()
        }
        _ => None,
    };
    let lead = lead.map(|[lead, low, high]| {
        format!(
            "Elo difference for {}: {lead:+.0} (95% interval {low:+.0} to {high:+.0})\n",
            label(&groups[0].values[0])
        )
    });
    format!(
        "{}\n{}{}",
        game.title(),
        lay_out(rows, keys.len(), standings.is_none()),
        lead.unwrap_or_default()
    )
}
