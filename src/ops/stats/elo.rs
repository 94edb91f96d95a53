//! The lead in Elo that a score stands for, and how sure it is.

/// A lead of this many Elo points stands for odds of ten to one.
const ELO_SCALE: f64 = 400.0;

/// No score stands for a larger lead than this, as in FIDE's table.
const LARGEST_LEAD: f64 = 800.0;

/// A 95% interval reaches this many standard errors to each side of its estimate.
const INTERVAL_ERRORS: f64 = 1.959_963_984_540_054;

/// A 95% interval leaves out this much of the chance at each end.
const TAIL: f64 = 0.025;

/// A player's lead in Elo over the opponent, with the ends of its 95% interval.
#[derive(Clone, Copy, Debug)]
pub struct EloLead {
    pub estimate: f64,
    pub low: f64,
    pub high: f64,
}

impl EloLead {
    /// Estimates the lead of a player who took this share of the points.
    ///
    /// The interval comes from the trials, which are games or pairs of games. `trials` counts those that gave the
    /// player each number of half points, from none to all. It must count some.
    pub(super) fn new(share: f64, trials: &[u64]) -> EloLead {
        let count = trials.iter().sum::<u64>() as f64;
        let (below, above) = match variance(trials) {
            Some(variance) => {
                let reach = INTERVAL_ERRORS * (variance / count).sqrt();
                (reach, reach)
            }
            // All trials ended alike. This is the largest share of other results that so many could have missed.
            None => {
                let unseen = 1.0 - TAIL.powf(1.0 / count);
                (unseen * share, unseen * (1.0 - share))
            }
        };
        // Adding zero turns a negative zero into a plain one.
        let lead = |share| (rating_lead(share) * 100.0).round() / 100.0 + 0.0;
        EloLead { estimate: lead(share), low: lead(share - below), high: lead(share + above) }
    }
}

/// Returns the variance of the share of the points that one trial gives, unless all gave the same.
fn variance(trials: &[u64]) -> Option<f64> {
    if trials.iter().filter(|&&count| count > 0).count() < 2 {
        return None;
    }
    let all = trials.iter().sum::<u64>() as f64;
    let mut mean = 0.0;
    let mut mean_square = 0.0;
    for (half_points, &count) in trials.iter().enumerate() {
        let share = half_points as f64 / (trials.len() - 1) as f64;
        mean += share * count as f64 / all;
        mean_square += share * share * count as f64 / all;
    }
    Some(mean_square - mean * mean)
}

/// Returns the lead in Elo that this share of the points stands for.
pub(super) fn rating_lead(share: f64) -> f64 {
    let share = share.clamp(0.0, 1.0);
    let odds = share / (1.0 - share);
    (ELO_SCALE * odds.log10()).clamp(-LARGEST_LEAD, LARGEST_LEAD)
}
