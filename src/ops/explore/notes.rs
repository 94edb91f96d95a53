//! The notes on all that an exploration leaves out.

use super::exploration::{Exploration, TranspositionKind};
use super::explorer::{Explorer, Findings};
use crate::text::plural;

impl Explorer {
    /// Returns the notes on a run that has selected so many records.
    pub fn notes(&self, findings: &Findings, selected_records: u64) -> Vec<String> {
        let explorations = &findings.explorations;
        let mut notes = Vec::new();
        let reaching_records: u64 = explorations.iter().map(|exploration| exploration.records).sum();
        if self.is_at_start() && reaching_records < selected_records {
            let records = plural(selected_records - reaching_records, "record");
            notes.push(format!("left out {records} with another start; --position explores from one"));
        } else if explorations.is_empty() {
            notes.push("no selected record reaches the position".to_owned());
        }
        let has_no_moves = explorations.iter().all(|exploration| exploration.moves().is_empty());
        if reaching_records > 0 && has_no_moves && self.scope.min_records > 1 {
            notes.push(format!(
                "no move is played there in {} or more",
                plural(self.scope.min_records, "record")
            ));
        }
        if findings.records_with_variations > 0 {
            notes.push(format!(
                "only main lines count, so not the variations of {}; convert --variations split makes a record of each",
                plural(findings.records_with_variations, "record")
            ));
        }
        if explorations.iter().any(has_repetition) {
            notes.push(
                "a line here comes back to a position; a record counts there only with the move that it played first"
                    .to_owned(),
            );
        }
        notes
    }
}

fn has_repetition(exploration: &Exploration) -> bool {
    let mut transpositions = exploration.moves().iter().filter_map(|explored| explored.transposition);
    exploration.line_comes_back || transpositions.any(|found| found.kind == TranspositionKind::Return)
}
