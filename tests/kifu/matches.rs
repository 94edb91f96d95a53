//! The Elo difference and the pentanomial of a match, in `kifu stats --by player`.

use serde_json::{Value, json};

use crate::samples::pgn;
use crate::scratch::{Run, Scratch};

/// The results of four pairs, with A as White first. A takes 2, 1, 1½ and ½ points.
const RESULTS: [&str; 8] = ["1-0", "0-1", "1-0", "1-0", "1/2-1/2", "0-1", "0-1", "1/2-1/2"];

const OPENINGS: [&str; 4] = ["1. e4 e5", "1. d4 d5", "1. c4 c5", "1. Nf3 Nf6"];

/// Returns the game of this index in a match. A has White in the first game of each pair.
fn game(index: usize, more_tags: &[(&str, &str)], moves: &str, result: &str) -> String {
    let (white, black) = if index.is_multiple_of(2) { ("A", "B") } else { ("B", "A") };
    let tags = [&[("White", white), ("Black", black), ("Result", result)], more_tags].concat();
    pgn(&tags, &format!("{moves} {result}"))
}

/// Returns the eight games of [`RESULTS`], given the round and the moves for each index.
fn games(round: fn(usize) -> String, moves: fn(usize) -> &'static str) -> Vec<String> {
    (0..8).map(|index| game(index, &[("Round", &round(index))], moves(index), RESULTS[index])).collect()
}

fn round_of_pair(index: usize) -> String {
    (index / 2 + 1).to_string()
}

fn shuffled(games: &[String]) -> Vec<String> {
    [2, 0, 5, 3, 6, 1, 4, 7].map(|index| games[index].clone()).to_vec()
}

fn rate(games: &[String]) -> Run {
    Scratch::new().pipe(games.concat(), "stats --by player --sort player --format json")
}

fn pentanomial(games: &[String]) -> Value {
    rate(games).objects()[0]["pentanomial"].clone()
}

#[test]
fn the_interval_comes_from_the_pairs() {
    let run = rate(&games(round_of_pair, |index| OPENINGS[index / 2]));
    assert_eq!(run.field("pentanomial"), [json!([0, 1, 1, 1, 1]), json!([1, 1, 1, 1, 0])]);
    // The mean is 0.625, and its standard error is the root of 0.078125 / 4.
    assert_eq!(run.field("elo"), [88.74, -88.74]);
    assert_eq!(run.field("elo_low"), [-106.71, -379.61]);
    assert_eq!(run.field("elo_high"), [379.61, 106.71]);
    assert_eq!(run.err, "");
}

#[test]
fn pairs_are_found_however_the_rounds_are_numbered_and_the_games_are_ordered() {
    let numberings: [fn(usize) -> String; 4] = [
        round_of_pair,
        |index| (index + 1).to_string(),
        |index| format!("1.{}", index + 7),
        |index| format!("{}.{}", index / 2 + 1, index % 2 + 1),
    ];
    for round in numberings {
        // Every pair has the same opening, so only the rounds can tell them apart.
        assert_eq!(pentanomial(&shuffled(&games(round, |_| "1. e4 e5"))), json!([0, 1, 1, 1, 1]));
    }
    let with_no_rounds = rate(&shuffled(&games(|_| "?".into(), |index| OPENINGS[index / 2])));
    assert_eq!(with_no_rounds.field("pentanomial")[0], json!([0, 1, 1, 1, 1]));
    with_no_rounds.says("4 pairs that no Round, start position or book move confirms");
}

#[test]
fn a_start_position_is_an_opening() {
    let from_position = |index: usize| {
        let start = format!("4k3/8/8/8/8/8/{}P{}/4K3 w - - 0 1", index / 2 + 1, 6 - index / 2);
        game(index, &[("FEN", &start)], ["1. Kd1", "1. Kf1"][index % 2], RESULTS[index])
    };
    let run = rate(&shuffled(&Vec::from_iter((0..8).map(from_position))));
    assert_eq!(run.field("pentanomial")[0], json!([0, 1, 1, 1, 1]));
    assert_eq!(run.err, "");
}

#[test]
fn the_moves_of_a_book_must_be_shared_and_need_nothing_more() {
    let pair = |first, second| [game(0, &[], first, "1-0"), game(1, &[], second, "1-0")];
    assert_eq!(pentanomial(&pair("1. e4 {book} e5", "1. e4 {book, mb=0} c5")), json!([0, 0, 1, 0, 0]));
    let [knight, bishop] =
        ["Nf3", "Bc4"].map(|last| format!("1. e4 {{book}} e5 {{book}} 2. {last} {{book}}"));
    assert_eq!(pentanomial(&pair(&knight, &bishop)), Value::Null);
}

#[test]
fn an_odd_game_and_a_pair_with_an_unfinished_game_are_left_out_with_a_note() {
    let mut games = games(round_of_pair, |_| "1. e4 e5");
    games[1] = game(1, &[("Round", "1")], "1. e4 e5", "*");
    games.remove(2);
    let run = rate(&games);
    assert_eq!(run.field("pentanomial")[0], json!([0, 1, 0, 1, 0]));
    run.says("leave out 3 games with no result or no finished partner");
}

#[test]
fn games_with_different_openings_are_no_pairs_and_three_players_are_no_match() {
    let mut games = games(round_of_pair, |index| ["1. e4 e5 2. Nf3", "1. d4 d5 2. c4"][index % 2]);
    let unpaired = rate(&games);
    assert_eq!((unpaired.field("elo").len(), unpaired.field("pentanomial").len()), (2, 0));
    games.push(pgn(&[("White", "A"), ("Black", "C")], "1. e4 1-0").replace("Club night", "Blitz"));
    assert!(rate(&games).field("elo").is_empty());
    let by_event = Scratch::new().pipe(games.concat(), "stats --by event,player --format json");
    assert_eq!(by_event.field("elo").len(), 4);
}

#[test]
fn a_clean_sweep_has_finite_figures() {
    let run =
        rate(&Vec::from_iter((0..20).map(|index| game(index, &[], "1. e4 e5", ["1-0", "0-1"][index % 2]))));
    assert_eq!(run.field("elo"), [800.0, -800.0]);
    assert_eq!(run.field("elo_low"), [140.22, -800.0]);
}

#[test]
fn a_match_of_othello_has_pairs() {
    let games = "black,white,round,result,moves\nA,B,1,40-24,f5d6c3\nB,A,1,32-32,f5d6c5\n";
    let run = Scratch::new().pipe(games, "stats --by player");
    run.prints("Pentanomial for A: [0, 0, 0, 1, 0]").prints("Elo difference for A: +191");
}

#[test]
fn a_long_match_is_paired_alike_by_any_number_of_jobs() {
    let mut games = Vec::from_iter(
        (0..20_000)
            .map(|index| game(index, &[("Round", &round_of_pair(index))], "1. e4 e5", RESULTS[index % 8])),
    );
    games.chunks_mut(37).for_each(<[String]>::reverse);
    for jobs in [1, 3] {
        let run =
            Scratch::new().pipe(games.concat(), &format!("stats --by player --format json --jobs {jobs}"));
        assert_eq!(run.field("pentanomial")[0], json!([0, 2500, 2500, 2500, 2500]));
    }
}

#[test]
fn opponents_with_no_name_make_no_match() {
    let games = ["1-0", "1-0", "0-1"]
        .map(|result| pgn(&[("White", "A"), ("Black", "?")], &format!("1. e4 {result}")));
    assert!(rate(&games).exits(0).contains("\"A\""));
    assert!(rate(&games).field("elo").is_empty());
}
