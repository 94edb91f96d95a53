//! WTHOR, with its files of players and events.

use crate::samples::{WIPE_OUT, WTHOR_FOLDER, WTHOR_GAMES};
use crate::scratch::Scratch;

/// The length of the header of every WTHOR file.
const HEADER_BYTES: usize = 16;

/// A game has three indexes of names, its score, its theoretical score, and then a byte for each of 60 moves.
const GAME_BYTES: usize = 68;
const SCORE_OFFSET: usize = 6;
const MOVES_OFFSET: usize = 8;

/// Returns a table of one game between these players.
fn game_between(black: &str, white: &str) -> String {
    format!("black,white,moves\n{black},{white},{WIPE_OUT}\n")
}

/// Returns a file's first game as a row of CSV, which begins with the game, White and Black.
fn first_row(scratch: &Scratch, path: &str) -> String {
    let table = scratch.run(&format!("convert {path} --to csv")).out;
    table.lines().nth(1).unwrap().to_owned()
}

#[test]
fn shared_name_files_are_spared_and_no_theoretical_score_is_invented() {
    let scratch = Scratch::new();
    let shared_players = format!("{WTHOR_FOLDER}/WTHOR.JOU");
    let players_before = scratch.bytes(&shared_players);
    let club = format!("{WTHOR_FOLDER}/club.wtb");
    scratch.run(&format!("convert fixtures/good/othello/pgn -o {club}")).exits(0);
    assert_eq!(scratch.bytes(&shared_players), players_before);

    // These are the score, the mark of an unknown theoretical score, and the first move.
    assert_eq!(scratch.bytes(&club)[HEADER_BYTES + SCORE_OFFSET..][..3], [27, 255, 56]);
    let tags = scratch.run(&format!("convert {club} --to jsonl")).field("tags");
    assert_eq!(tags[0]["Black"], "Ines Marrowby");
}

#[test]
fn a_new_file_keeps_the_indexes_of_its_folder_and_gives_each_person_their_own() {
    let scratch = Scratch::new();
    scratch.pipe(game_between("Ames", "Brook"), "convert -o a.wtb").says("WTHOR.JOU").says("255").exits(0);
    let run = scratch.pipe(game_between("Corin", "Ames"), "convert -o b.wtb");
    run.says("1 player added after").says("b.JOU").exits(0);
    let shared_players = scratch.bytes("WTHOR.JOU");
    assert!(scratch.bytes("b.JOU")[HEADER_BYTES..].starts_with(&shared_players[HEADER_BYTES..]));

    // Under another name, the file finds only the shared players.
    std::fs::rename(scratch.path("b.wtb"), scratch.path("renamed.wtb")).unwrap();
    assert!(first_row(&scratch, "renamed.wtb").starts_with("othello,Ames,#3,"));
    scratch.run("validate renamed.wtb --format json").prints("past the end").exits(0);

    let namesakes = game_between("Featherstonehaugh Alice", "Featherstonehaugh Albert");
    scratch.pipe(namesakes, "convert -o c.wtb").says("2 players cut or respelt").exits(0);
    assert!(first_row(&scratch, "c.wtb").starts_with("othello,Featherstonehaugh~2,Featherstonehaugh A,"));
}

#[test]
fn the_header_takes_its_date_from_source_date_epoch() {
    let scratch = Scratch::new();
    scratch.pipe(game_between("Ames", "Brook"), "convert -o a.wtb").exits(0);
    let mut command = scratch.command("convert a.wtb --to wthor");
    let written = command.env("SOURCE_DATE_EPOCH", "1640426400").output().unwrap().stdout;
    assert_eq!(written[..4], [20, 21, 12, 25]);
}

#[test]
fn missing_name_files_are_noted_once_for_a_folder() {
    let scratch = Scratch::new();
    for name in ["a/1.wtb", "a/2.wtb", "b/1.wtb"] {
        scratch.write(name, scratch.bytes(WTHOR_GAMES));
    }
    let run = scratch.run("validate a b");
    run.exits(0);
    assert_eq!(run.err.matches("were not found").count(), 2);
}

#[test]
fn a_short_game_may_be_padded_with_a_byte_that_is_no_square() {
    let scratch = Scratch::new();
    let mut games = scratch.bytes(WTHOR_GAMES);
    // The last of the four games has nine moves.
    let last_game = HEADER_BYTES + 3 * GAME_BYTES;
    games[last_game + MOVES_OFFSET + 9..].fill(92);
    assert_eq!(scratch.pipe(games, "validate --format json").field("valid"), [4]);
}

#[test]
fn a_header_count_is_checked_and_not_trusted() {
    let scratch = Scratch::new();
    let mut games = scratch.bytes(WTHOR_GAMES);
    let count_of_games = 4..8;
    games[count_of_games].fill(0xFF);
    let run = scratch.pipe(games, "validate --format json");
    run.says("its header counts 4294967295, but it holds 4 records").exits(2);
    assert_eq!(run.field("valid"), [4]);
}

/// Returns a table with a game for each of these years and depths. The theoretical score of each is 40.
fn solved_games(years_and_depths: &[(u16, u8)]) -> String {
    let mut table = "date,TheoreticalScore,TheoreticalEmpties,moves\n".to_owned();
    for (year, depth) in years_and_depths {
        table += &format!("{year},40,{depth},{WIPE_OUT}\n");
    }
    table
}

#[test]
fn a_file_keeps_the_depth_that_most_games_have_and_names_the_others() {
    let scratch = Scratch::new();
    let table = solved_games(&[20, 20, 24, 22, 24, 24].map(|depth| (2031, depth)));
    let run = scratch.pipe(&table, "convert -o a.wtb");
    run.says("kept for 3 games solved at 24 empties")
        .says("for 2 games solved at 20 empties and 1 game solved at 22 empties")
        .says("the theoretical scores of 3 records")
        .exits(0);
    assert!(!run.err.contains("unknown theoretical"), "{}", run.err);

    let tags = scratch.run("convert a.wtb --to jsonl").field("tags");
    let depths: Vec<_> = tags.iter().map(|tags| tags["TheoreticalEmpties"].as_str()).collect();
    assert_eq!(depths, [None, None, Some("24"), None, Some("24"), Some("24")]);
    assert_eq!(tags[2]["TheoreticalScore"], "40");
    let refused = scratch.pipe(&table, "convert -o b.wtb --lossless");
    refused.says("more than one depth in a file, and the depth changes at record 3 ").exits(2);
}

#[test]
fn a_file_has_the_year_of_most_of_its_games() {
    let scratch = Scratch::new();
    let table = solved_games(&[(2029, 24), (2031, 24), (2031, 24)]);
    scratch.pipe(table, "convert -o a.wtb").says("the dates of 1 record").exits(0);
    assert_eq!(scratch.run("convert a.wtb --to jsonl").field("tags")[0]["Date"], "2031.??.??");
}

#[test]
fn a_new_name_that_is_close_to_one_in_the_name_file_gets_a_note() {
    let scratch = Scratch::new();
    let game = |names: &str| format!("black,white,event,moves\n{names},{WIPE_OUT}\n");
    let old = game("Quell Marit,Orsoltsdottir Margarethe,Varde Open");
    scratch.pipe(old, "convert -o old.wtb").exits(0);
    let new = game("Marit QUELL,Orsoltsdottir Margarethe,VARDE OPEN");
    let run = scratch.pipe(new, "convert -o new.wtb");
    run.says("the new player \"Marit QUELL\" is close to \"Quell Marit\" in the name file");
    run.says("\"Orsoltsdottir Margarethe\" is close to \"Orsoltsdottir Marga\"");
    run.says("the new tournament \"VARDE OPEN\" is close to \"Varde Open\"").exits(0);
    let slips = scratch.pipe(game("Quell Mairt,Quell Marit ,Varde Opem"), "convert -o slips.wtb");
    slips.says("\"Quell Mairt\" is close to \"Quell Marit\"").says("\"Varde Opem\" is close to").exits(0);
    let many = String::from_iter(('a'..='l').map(|letter| format!("Quell Mari{letter},?,?,{WIPE_OUT}\n")));
    let elsewhere = Scratch::new();
    elsewhere.pipe(game("Quell Marit,?,?"), "convert -o old.wtb").exits(0);
    let notes = elsewhere.pipe(format!("black,white,event,moves\n{many}"), "convert -o many.wtb");
    assert_eq!(notes.says("holds for 2 more new players").err.matches("is close to").count(), 10);
    let others = game("Quell Marit,Quell Oda,Varde Open 2");
    assert!(!scratch.pipe(others, "convert -o others.wtb").says("Quell Oda").err.contains("is close to"));
}

#[test]
fn a_name_with_a_blank_at_an_end_is_the_one_in_the_name_file() {
    let scratch = Scratch::new();
    let game = |name: &str| format!("[Black \"{name}\"]\n[White \"?\"]\n\n1. f5 d6 *\n\n");
    scratch.pipe(game("Quell Marit"), "convert -o old.wtb").exits(0);
    scratch.pipe(game("Quell Marit ") + &game(" Quell Marit"), "convert -o new.wtb").exits(0);
    assert_eq!(scratch.bytes("new.JOU"), scratch.bytes("WTHOR.JOU"));
}

#[test]
fn the_files_of_a_folder_share_their_names_and_one_note_says_which_file_has_all() {
    let scratch = Scratch::new();
    let mut table = "date,black,white,moves\n".to_owned();
    for (year, opponent) in [(2031, "Quell Marit"), (2032, "Tavrin Uli"), (2033, "Okonde Tavi")] {
        table += &format!("{year},Orsoltsdottir Margarethe,{opponent},{WIPE_OUT}\n");
    }
    let run = scratch.pipe(table, "convert --to wthor --out-dir years --split-by year");
    run.says("2033.JOU, serves all 3 files; other programs read only WTHOR.JOU\n").exits(0);
    assert_eq!(run.err.matches("WTHOR.JOU").count(), 1);
    assert!(!run.err.contains("added after"), "{}", run.err);
    let tags = scratch.run("convert years --to jsonl").field("tags");
    assert_eq!(Vec::from_iter(tags.iter().map(|tags| &tags["Black"])), ["Orsoltsdottir Marga"; 3]);
}
