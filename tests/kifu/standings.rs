//! `kifu stats --tiebreak`.

use serde_json::Value;

use crate::samples::pgn;
use crate::scratch::{Run, Scratch};

/// Returns a tournament of chess. Rounds are parted by `;` and games by `,`. A game is its players and its result.
fn rounds(text: &str) -> String {
    let mut games = String::new();
    for (index, round) in text.split(';').enumerate() {
        for (board, game) in round.split(',').enumerate() {
            let [white, black, result] = Vec::from_iter(game.split_whitespace())[..] else {
                panic!("{game}")
            };
            let number = format!("{}.{}", index + 1, board + 1);
            let is_played = black != "BYE" && !result.contains('+') && result != "-/-";
            let tags = [("Round", number.as_str()), ("White", white), ("Black", black), ("Result", result)];
            games += &pgn(&tags, &format!("{}{result}", if is_played { "1. e4 e5 " } else { "" }));
        }
    }
    games
}

/// Returns the same games with no `Round` tags.
fn without_rounds(text: &str) -> String {
    rounds(text).replace("[Round ", "[Board ")
}

fn rank(games: &str, tie_breaks: &str) -> Run {
    Scratch::new().pipe(games, &format!("stats --by player --tiebreak {tie_breaks} --format json"))
}

/// Describes each row by these fields: `A 2.5 4.0`.
fn table(run: &Run, fields: &[&str]) -> Vec<String> {
    run.exits(0);
    let describe = |row: &Value| Vec::from_iter(fields.iter().map(|&field| row[field].to_string())).join(" ");
    run.objects().iter().map(|row| describe(row).replace('"', "")).collect()
}

/// A Swiss with a forfeit, byes for a point and for a half, and a player who leaves after the first round.
const SWISS: &str = "A D 1-0, B E +/-, C F 1/2-1/2, G BYE 1-0; \
                     A B 1/2-1/2, G C 0-1, D E 1-0; \
                     C A 0-1, B G 1-0, D BYE 1/2-1/2, E BYE 1-0";

#[test]
fn unplayed_rounds_of_a_swiss_are_games_against_a_dummy() {
    let run = rank(&rounds(SWISS), "buchholz,sonneborn-berger");
    assert_eq!(
        table(&run, &["place", "player", "score", "buchholz", "sonneborn_berger"]),
        [
            "1 A 2.5 5.5 4.25",
            "2 B 2.5 4.5 3.25",
            "3 C 1.5 5.0 1.75",
            "3 D 1.5 5.0 1.75",
            "5 G 1.0 5.0 1.0",
            "6 E 1.0 3.5 1.0",
            "7 F 0.5 2.5 0.75",
        ]
    );
    run.says(r#"counts as a bye with no points: 2 rounds, such as round 2 of "F""#);
}

#[test]
fn a_crosstable_with_a_tie_break_has_the_values_of_the_standings() {
    let games = rounds(SWISS);
    let pairings = Scratch::new()
        .pipe(&games, "stats --crosstable --tiebreak sonneborn-berger --sort place --format json");
    let mut of_crosstable = table(&pairings, &["player", "sonneborn_berger"]);
    let mut of_standings = table(&rank(&games, "sonneborn-berger"), &["player", "sonneborn_berger"]);
    of_crosstable.sort();
    of_crosstable.dedup();
    of_standings.sort();
    assert_eq!(of_crosstable, of_standings);
    let ranked = Scratch::new().pipe(&games, "stats --crosstable --tiebreak wins,sonneborn-berger");
    ranked.prints("games  wins   S-B  place").prints("3     2  3.25      2").prints("the rules for a Swiss");
    let rows = Scratch::new().pipe(&games, "stats --crosstable --tiebreak wins --sort place --format json");
    assert_eq!(rows.field("total_wins")[0], 2);
}

#[test]
fn a_missing_game_is_no_bye_unless_the_rounds_show_it() {
    let run = rank(&without_rounds("A B 1-0, C D 1-0, A C 1-0, B E 1-0, D E 1-0"), "buchholz");
    assert_eq!(table(&run, &["player", "buchholz"]), ["A 2.0", "C 3.0", "B 2.0", "D 1.0", "E 2.0"]);
    assert_eq!(run.err, "");
    let numbered_games = rank(&rounds("A B 1-0; C D 1-0; A C 1-0"), "buchholz");
    assert_eq!(numbered_games.field("buchholz"), [1.0, 2.0, 2.0, 1.0]);
    numbered_games.says("no round has more than one game, so a missing game adds nothing");
}

#[test]
fn in_a_round_robin_a_forfeit_is_a_game_and_a_free_round_is_nothing() {
    let run = rank(&rounds("A B +/-; B C 1-0; C A 1/2-1/2"), "sonneborn-berger,buchholz");
    assert_eq!(table(&run, &["player", "sonneborn_berger"]), ["A 1.25", "B 0.5", "C 0.75"]);
    assert_eq!(run.field("system")[0], "round-robin");
    run.says("FIDE does not allow Buchholz in a round robin");
    let with_title = rank(&without_rounds("Notes Chapter *, A B +/-, B C 1-0, C A 1/2-1/2"), "wins");
    assert_eq!(with_title.field("system")[0], "round-robin");
}

#[test]
fn a_double_forfeit_is_lost_by_both_and_an_unfinished_game_is_left_out() {
    let games = |result| rounds(&format!("A B 1-0, C D 1-0, E F 1-0; A C {result}, B E 1-0, D F 1-0"));
    let buchholz_of_first =
        |run: &Run| table(run, &["player", "buchholz"]).into_iter().find(|row| row.starts_with('A'));
    assert_eq!(buchholz_of_first(&rank(&games("-/-"), "buchholz")).unwrap(), "A 2.0");
    let unfinished = rank(&games("*"), "buchholz");
    assert_eq!(buchholz_of_first(&unfinished).unwrap(), "A 1.0");
    unfinished.says(r#"leave out 1 game with no result, such as "A - C""#);
}

/// Ranks by direct encounter. Each of the `tied` players, given with their half points, draws with outsiders up to five points.
fn direct(games: &str, tied: &[(&str, usize)]) -> Vec<String> {
    let mut games = games.to_owned();
    for &(player, half_points) in tied {
        for outsider in half_points..10 {
            games += &format!(", {player} x{player}{outsider} 1/2-1/2");
        }
    }
    let mut rows = table(&rank(&without_rounds(&games), "direct"), &["place", "player", "direct"]);
    rows.truncate(tied.len());
    rows
}

#[test]
fn direct_encounter_is_applied_again_to_those_who_are_still_tied() {
    let games = "B A 1-0, A C 1-0, A D 1-0, B C 1-0, D B 1-0, C D 1-0";
    let rows = direct(games, &[("A", 4), ("B", 4), ("C", 2), ("D", 2)]);
    assert_eq!(rows, ["1 B 2.0", "2 A 2.0", "3 C 1.0", "4 D 1.0"]);
}

#[test]
fn among_players_who_have_not_all_met_only_one_who_cannot_be_caught_is_placed() {
    assert_eq!(
        direct("C A 1-0, C B 1-0", &[("A", 0), ("B", 0), ("C", 4)]),
        ["1 C 2.0", "2 A 0.0", "2 B 0.0"]
    );
    assert_eq!(direct("C A 1-0", &[("A", 0), ("B", 0), ("C", 2)]), ["1 A 0.0", "1 B 0.0", "1 C 0.0"]);
}

#[test]
fn in_direct_encounter_two_games_count_as_their_mean_and_a_forfeit_of_a_swiss_as_none() {
    assert_eq!(direct("B A 1-0, A B 1/2-1/2", &[("A", 1), ("B", 3)]), ["1 B 0.75", "2 A 0.25"]);
    assert_eq!(direct("B A +/-", &[("A", 0), ("B", 2)]), ["1 A 0.0", "1 B 0.0"]);
}

#[test]
fn a_table_shows_who_is_still_tied() {
    let run = Scratch::new().pipe(rounds(SWISS), "stats --by player --tiebreak wins");
    run.prints(" 1-2    A ").prints(" 1-2    B ").prints(" 7      F ").prints("the rules for a Swiss");
}

#[test]
fn brightwell_counts_a_bye_or_a_game_against_one_who_withdrew_as_a_draw_against_oneself() {
    let games = "round,black,white,result,moves\n\
                 1,A,B,40-24,f5\n1,C,D,30-20,f5\n1,E,BYE,33-31,f5\n\
                 2,A,C,32-32,f5\n2,E,B,10-54,f5\n";
    let run = rank(games, "brightwell,discs --game othello");
    assert_eq!(
        table(&run, &["player", "discs", "brightwell"]),
        ["A 72 87", "C 76 82", "B 78 93", "E 43 54", "D 20 61"]
    );
}

#[test]
fn each_event_is_ranked_on_its_own() {
    let games = rounds("A B 1-0") + &rounds("A B 0-1").replace("Club night", "Blitz");
    let run = Scratch::new().pipe(&games, "stats --by event,player --tiebreak direct --format json");
    assert_eq!(
        table(&run, &["event", "place", "player"]),
        ["Blitz 1 B", "Blitz 2 A", "Club night 1 A", "Club night 2 B"]
    );
    assert_eq!(run.err, "");
    rank(&games, "direct").says(r#"several events, such as "Club night" and "Blitz", are ranked as one"#);
}

#[test]
fn a_tie_break_that_cannot_apply_is_refused_or_noted() {
    let scratch = Scratch::new();
    let games = rounds(SWISS);
    scratch.pipe(&games, "stats --tiebreak wins").says("needs --by player").exits(2);
    rank(&games, "wins,wins").says("names wins twice").exits(2);
    rank(&games, "discs --game chess").says("--tiebreak discs is for Othello").exits(2);
    let in_chess = rank(&games, "discs");
    assert!(in_chess.says("--tiebreak discs is for Othello, not for chess").field("discs").is_empty());
}

#[test]
fn a_double_forfeit_is_a_loss_for_each_player() {
    let run = Scratch::new().pipe(rounds("A B 1-0; A C -/-"), "stats --by player --format json");
    assert_eq!(table(&run, &["player", "losses", "score_share"]), ["A 1 0.5", "B 1 0.0", "C 1 0.0"]);
}

/// Returns the lines of the plain crosstable after its headings, with one blank between their cells.
fn crosstable(games: &str) -> Vec<String> {
    let run = Scratch::new().pipe(games, "stats --crosstable");
    run.exits(0).lines().skip(2).map(|line| Vec::from_iter(line.split_whitespace()).join(" ")).collect()
}

#[test]
fn a_plain_crosstable_marks_what_was_not_played_and_its_sonneborn_berger_follows_from_it() {
    let games = rounds("A B 1-0, C D +/-, E BYE 1-0; A C *, B E -/-, D BYE 1/2-1/2");
    assert_eq!(
        crosstable(&games),
        [
            "1 C x * . + . . 1 2 0.50",
            "2 A * x . . 1 . 1 2 0.00",
            "3 E . . x . - 1 1 2 0.00",
            "4 D - . . x . ½ ½ 2 0.00",
            "5 B . 0 - . x . 0 2 0.00",
            "+ is a point by forfeit, - a loss by forfeit, and * a game with no result",
        ]
    );
    Scratch::new().pipe(&games, "stats --crosstable").says("1 game with no result");
    let long_match = rounds("A B 1-0; B A 1/2-1/2; A B +/-; B A *; A B *; B A *");
    assert_eq!(crosstable(&long_match)[0], "1 A x 1½+*(3) 2½ 6 1.25");
}

#[test]
fn a_round_with_no_game_is_noted() {
    let games = rounds(SWISS).replace("[Round \"3.", "[Round \"4.");
    rank(&games, "wins").says("there is no game of round 3\n");
    Scratch::new().pipe(&games, "stats --crosstable").says("there is no game of round 3\n");
    rank(&games.replace("[Round \"1.", "[Round \"6."), "wins").says("round 1, nor of 2 later rounds");
    assert_eq!(rank(&rounds(SWISS), "wins").err, "");
}

#[test]
fn a_pair_of_a_round_robin_with_a_game_too_many_or_too_few_is_named() {
    let but_the_last = "A B 1-0, C D 1-0; A C 1-0, B D 1-0; A D 1-0";
    let whole = format!("{but_the_last}, B C 1-0");
    for (games, words) in [
        (rounds(but_the_last), r#"too few games for 1 pair of players: "B" and "C" have 0 games"#),
        (without_rounds(but_the_last), r#""B" and "C" have 0 games"#),
        (rounds(&format!("{whole}, B C 1-0")), r#""B" and "C" have 2 games, where most have 1"#),
        (rounds(&format!("{whole}; {but_the_last}")), r#""B" and "C" have 1 game, where most have 2"#),
    ] {
        rank(&games, "direct").says(words);
        Scratch::new().pipe(&games, "stats --crosstable").says(words);
    }
    assert_eq!(rank(&rounds(&format!("{whole}; {whole}")), "direct").err, "");
}

#[test]
fn a_game_against_oneself_is_noted_and_is_in_no_tie_break() {
    let games = rounds(&format!("{SWISS}; A A 1-0"));
    let sums = |games: &str| {
        table(&rank(games, "buchholz,sonneborn-berger"), &["player", "buchholz", "sonneborn_berger"])
    };
    assert_eq!(sums(&games), sums(&rounds(SWISS)));
    Scratch::new().pipe(&games, "stats --by player").says(r#"both colours in 1 record, such as "A""#);
    assert!(crosstable(&games)[0].starts_with("1 A x "));
    assert_eq!(crosstable(&rounds("A A 1-0")), ["1 A x 1 2 0.00"]);
}

#[test]
fn a_selection_that_can_cut_a_tournament_is_noted() {
    let is_noted =
        |flags: &str| rank(&rounds(SWISS), &format!("wins {flags}")).err.contains("only the selected games");
    for flags in ["--winner white", "--player A", "--match Round=^1", "--limit 3", "--number 2"] {
        assert!(is_noted(flags), "{flags}");
    }
    assert!(!is_noted("--match Event=Club"));
}

#[test]
fn a_note_names_its_tournament_and_counts_the_others() {
    let event = |name| rounds("A B 1-0; B A *").replace("Club night", name);
    let games = ["Blitz", "Open", "Rapid"].map(event).concat();
    let run = Scratch::new().pipe(games, "stats --by event,player --tiebreak wins");
    run.says("Blitz: the tie-breaks leave out 1 game with no result")
        .says("(likewise in 2 other tournaments)");
}

#[test]
fn each_event_has_a_table_of_its_own_and_the_rules_are_told_once() {
    let scratch = Scratch::new();
    let event = |name: &str| rounds("A B 1-0").replace("Club night", name);
    let games = event("Blitz") + &event("Rapid");
    let command = "stats --by event,player --tiebreak wins --top 1";
    let alike = scratch.pipe(&games, command);
    alike.prints("\n\nBlitz\n place  player  games").prints("\n\nRapid\n place");
    assert_eq!(alike.out.matches("the first 1 of 2 rows").count(), 2);
    assert_eq!(alike.out.matches("Tie-breaks by the rules for a round robin").count(), 1);
    let rows = scratch.pipe(&games, &format!("{command} --format json"));
    assert_eq!(table(rows.says("leaves out 2 rows"), &["event", "player"]), ["Blitz A", "Rapid A"]);

    scratch
        .pipe(games + &rounds(SWISS), command)
        .prints("Blitz (round robin)\n")
        .prints("Club night (Swiss)\n");
    let many = String::from_iter((0..40).map(|number| event(&format!("Night {number}"))));
    scratch.pipe(many, "stats --by event,player").prints("the first 25 of 40 tables");
}
