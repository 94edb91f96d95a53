//! Reports on values that are made up, so that they do not depend on any search.

use super::report::report;
use crate::formats::parse_moves;
use crate::games::{AnyMove, GameKind};
use crate::model::Side;
use crate::ops::analysis::{Focus, Review};
use crate::read::OwnedRecord;
use crate::render::text::{Charset, ColourMode, TextStyle};
use crate::search::{Evaluation, Expectation, Value};

const PLAIN: TextStyle = TextStyle { colour_mode: ColourMode::Plain, charset: Charset::Unicode };

/// A game of Othello that Black wins with the ninth move.
const WIPE_OUT: &str = "d3c3b3d2e1d6d7e3f4";

struct Outcome {
    decisive_ply: Option<usize>,
    report: String,
}

impl Outcome {
    fn of(game: GameKind, moves: &str, evaluations: Vec<Evaluation<AnyMove>>, focus: Focus) -> Outcome {
        let record = OwnedRecord::standalone(game, moves, parse_moves(moves));
        let review = Review::made_up(&record, evaluations);
        let decisive_ply = review.decisive().map(|judged| judged.ply);
        Outcome { decisive_ply, report: report(&record, &review, focus, PLAIN) }
    }

    #[track_caller]
    fn says(&self, words: &str) {
        assert!(self.report.contains(words), "{words} is not in\n{}", self.report);
    }
}

/// Reviews [`WIPE_OUT`] with Black's lead in each of its ten positions: first those estimated, then those solved.
fn othello(estimated: &[Value], exact: &[Value], focus: Focus) -> Outcome {
    let mut evaluations =
        Vec::from_iter(estimated.iter().map(|&lead| Evaluation::estimate(lead, Vec::new())));
    evaluations.extend(exact.iter().map(|&lead| Evaluation::exact(lead, Vec::new())));
    Outcome::of(GameKind::Othello, WIPE_OUT, evaluations, focus)
}

#[test]
fn an_exact_turning_point_goes_before_a_greater_estimated_one() {
    let outcome = othello(&[0, 0, 20, -2], &[-2, -2, 2, 2, 2, 2], Focus::Everyone);
    assert_eq!(outcome.decisive_ply, Some(6));
    outcome.says("The game turned on White's 6. d6?, from -2 to +2.");
    assert!(!outcome.report.contains("deeper"));
}

#[test]
fn an_estimated_turning_point_comes_with_what_is_certain() {
    // White's first mistake is made good, and the second crosses no line, but is never made good.
    let outcome = othello(&[0, 0, 9, -3, 3, 3, 5, 5], &[8, 8], Focus::Everyone);
    assert_eq!(outcome.decisive_ply, Some(4));
    outcome.says("By estimate, the game turned on White's 4. d2?!, from ~-3 to ~+3.");
    outcome.says("White had already lost by move 9: the position there is exactly -8 for White.");
    outcome.says("To look deeper, use --effort deep");
}

#[test]
fn a_game_that_slips_away_has_no_decisive_move() {
    let outcome = othello(&[0, 0, 7, 0, 3, 3, 5, 5], &[8, 8], Focus::Everyone);
    assert_eq!(outcome.decisive_ply, None);
    outcome.says(
        "White's game slipped away step by step.\nThe step that mattered most was 4. d2, from ~0 to ~+3.",
    );
}

#[test]
fn estimates_that_the_solver_contradicts_blame_no_move() {
    let outcome = othello(&[0, 0, 9, -6, -6, -6, -6], &[8, 8, 8], Focus::Everyone);
    assert_eq!(outcome.decisive_ply, None);
    outcome.says("The values do not show where White went wrong.");
    outcome.says("White had already lost by move 8");
}

#[test]
fn a_report_on_one_player_shows_only_that_players_moves() {
    let outcome = othello(&[], &[2, 2, 2, -8, -8, -8, 6, 6, 6, 6], Focus::Only(Side::Black));
    outcome.says("The game turned on White's move 6.");
    outcome.says("The worst move was Black's 3. b3?, from +2 to -8.");
    assert!(!outcome.report.contains("d6"));
}

#[test]
fn slides_are_judged_by_the_expected_score_where_there_is_one() {
    let slide = |best, played| Evaluation {
        played: Some(100),
        expected: Some(Expectation { best, played: Some(played) }),
        ..Evaluation::estimate(100, Vec::new())
    };
    let evaluations = vec![slide(81_500, 81_500), slide(81_000, 20_000), slide(20_000, 100), slide(100, 100)];
    let outcome = Outcome::of(GameKind::G2048, "a1=2 b2=4 Ra1 Da1 Lb1", evaluations, Focus::Everyone);
    assert_eq!(outcome.decisive_ply, Some(2));
    outcome.says("   82k │█");
    outcome.says("The expected score fell most on 2. down??, from 81,000 to 20,000.");
}

#[test]
fn the_best_slide_loses_nothing_though_another_is_safer() {
    let moves = "a1=2 b2=4 Ra1";
    let record = OwnedRecord::standalone(GameKind::G2048, moves, parse_moves(moves));
    let tree = record.tree();
    let played = tree.played(tree.end()).unwrap();
    let slide = Evaluation {
        played: Some(90),
        expected: Some(Expectation { best: 81_500, played: Some(81_500) }),
        ..Evaluation::estimate(100, vec![played])
    };
    let review = Review::made_up(&record, vec![slide, Evaluation::estimate(90, Vec::new())]);
    assert_eq!(review.moves[0].loss(), Some(0));
}

/// Reviews the first three moves of [`WIPE_OUT`], with these estimates of Black's lead.
fn opening(leads: [Value; 4]) -> Outcome {
    let evaluations = leads.map(|lead| Evaluation::estimate(lead, Vec::new()));
    Outcome::of(GameKind::Othello, "d3c3b3", evaluations.to_vec(), Focus::Everyone)
}

#[test]
fn an_unfinished_game_does_not_turn_on_a_small_estimate() {
    for leads in [[0, 2, 6, 2], [0, 0, 9, 9]] {
        let outcome = opening(leads);
        assert_eq!(outcome.decisive_ply, None);
        outcome.says(&format!("The game was still open: the last value is ~+{}.", leads[3]));
    }
    assert_eq!(opening([0, 0, 5, 14]).decisive_ply, None);
    assert_eq!(opening([0, 0, 14, 14]).decisive_ply, Some(2));
}

#[test]
fn an_estimate_decides_no_game_that_ends_level() {
    let outcome = othello(&[0, 2, 6, 2], &[0; 6], Focus::Everyone);
    assert_eq!(outcome.decisive_ply, None);
}
