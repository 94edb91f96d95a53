//! `kifu names`, and `--rename` with the file that it writes.

use crate::scratch::Scratch;

const HEADER: &str = "from,to,records,why\n";

/// Returns a game of White against Black. `tags` are more of them, as in `Date=2001 Round=3`.
fn game(white: &str, black: &str, tags: &str) -> String {
    let mut text = format!("[White \"{white}\"]\n[Black \"{black}\"]\n");
    for (name, value) in tags.split(' ').filter_map(|tag| tag.split_once('=')) {
        text += &format!("[{name} \"{}\"]\n", value.replace('_', " "));
    }
    text + "\n1. e4 *\n\n"
}

/// Returns a game for each of these players, with their tags, against one opponent.
fn games(players: &[(&str, &str)]) -> String {
    players.iter().map(|(white, tags)| game(white, "Tavrin, Uli", tags)).collect()
}

#[track_caller]
fn assert_rows(source: &str, rows: &str) {
    assert_eq!(Scratch::new().pipe(source, "names").exits(0), format!("{HEADER}{rows}"));
}

#[track_caller]
fn assert_doubt(source: &str, words: &str) {
    assert_eq!(Scratch::new().pipe(source, "names").says(words).exits(0), HEADER);
}

#[test]
fn the_fullest_spelling_is_kept_then_the_best_written_then_the_commonest() {
    let source = games(&[("Quell,M", ""), ("Quell,M", ""), ("QUELL Marit", ""), ("Quell, Marit", "")]);
    let rows = "\"Quell,M\",\"Quell, Marit\",2,an initial\nQUELL Marit,\"Quell, Marit\",1,capitals\n";
    assert_rows(&source, rows);
    let source = games(&[("Bea Orsolt", ""), ("Bea Orsolt", ""), ("Orsolt, Bea", "")]);
    assert_rows(&source, "Bea Orsolt,\"Orsolt, Bea\",2,the words in another order\n");
}

#[test]
fn a_far_commoner_spelling_is_kept_unless_another_is_better_written() {
    let usual = games(&[("Orsolt Bea", "")]).repeat(5);
    assert_rows(&(games(&[("Orsolt, Bea", "")]) + &usual), "\"Orsolt, Bea\",Orsolt Bea,1,blanks or stops\n");
    assert_rows(&(games(&[("Orsolt Béa", "")]) + &usual), "Orsolt Bea,Orsolt Béa,5,accents\n");
}

#[test]
fn words_change_places_only_if_something_shows_the_surname() {
    let unmarked = games(&[("Bea Orsolt", ""), ("Orsolt Bea", ""), ("Orsolt Bea", "")]);
    assert_doubt(&unmarked, "the words in another order, and no proof");
    let rows = "Bea Orsolt,Orsolt Bea,1,the words in another order\nORSOLT Bea,Orsolt Bea,1,capitals\n";
    assert_rows(&(unmarked + &games(&[("ORSOLT Bea", "")])), rows);
    let usual = games(&[("Orsolt Bea", "")]).repeat(5);
    assert_doubt(&(usual + &games(&[("Orsolt, Bea", ""), ("Bea, Orsolt", "")])), "2 names left out");

    let scratch = Scratch::new();
    let table = |names: &str| format!("black,white,moves\n{names},e6f4e3f6g5d6e7f5c5\n");
    scratch
        .pipe(table("Orsolt Bea,Quell Marit") + "Marit Quell,Okonde Tavi,f5\n", "convert -o base.wtb")
        .exits(0);
    scratch.write("club.csv", table("Bea Orsolt,Tavrin Uli"));
    let run = scratch.run("names base.wtb club.csv");
    let rows = run.says("\"Quell Marit\" is like \"Marit Quell\"").exits(0);
    assert_eq!(rows, format!("{HEADER}Bea Orsolt,Orsolt Bea,1,the words in another order\n"));
}

#[test]
fn a_short_form_of_other_years_needs_proof() {
    let pair = |short: &str, full: &str| games(&[("Quell,M", short), ("Quell, Marit", full)]);
    assert_doubt(&pair("Date=2006", "Date=2015"), "an initial, in other years, and no proof");
    assert_doubt(&pair("Date=2006 WhiteElo=2395", "Date=2015 WhiteElo=2501"), "in other years");
    let row = "\"Quell,M\",\"Quell, Marit\",1,an initial";
    assert_rows(&pair("Date=2015", "Date=2015"), &format!("{row}\n"));
    let rated = pair("Date=2006 WhiteElo=2450", "Date=2015 WhiteElo=2501");
    assert_rows(&rated, &format!("{row}; the ratings agree\n"));
    let with_ids = pair("Date=1950 WhiteFideId=7", "Date=2015 WhiteFideId=7");
    assert_rows(&with_ids, &format!("{row}; the same FIDE id\n"));
}

#[test]
fn one_short_form_does_not_vouch_for_another() {
    let scratch = Scratch::new();
    let chain = games(&[
        ("Quell,M", "Date=2003 WhiteElo=2400"),
        ("Quell,Ma", "Date=2006 WhiteElo=2400"),
        ("Quell, Marit", "Date=2017 WhiteElo=2400"),
    ]);
    let run = scratch.pipe(chain, "names");
    let rows = run.says("they played 14 years apart").exits(0);
    assert_eq!(
        rows,
        format!("{HEADER}\"Quell,Ma\",\"Quell, Marit\",1,a given name cut short; the ratings agree\n")
    );
    let chain = games(&[("Quell, Ivo", ""), ("Quell, Ivo T", ""), ("Quell, Ivo Tavi", "")]);
    let run = scratch.pipe(chain, "names");
    let rows = run.says("a name more in one").exits(0);
    assert_eq!(rows, format!("{HEADER}\"Quell, Ivo T\",\"Quell, Ivo Tavi\",1,an initial\n"));
}

#[test]
fn byes_are_left_alone_and_blanks_at_an_end_are_shown() {
    assert_rows(&games(&[("(none)", ""), ("(None)", ""), ("BYE", ""), ("bye", "")]), "");
    assert_rows(&games(&[("Okonde ", ""), ("Okonde", "")]), "Okonde ,Okonde,1,blanks at an end\n");
    assert_rows(
        &games(&[("森川丘海斗", ""), ("森川丘 海斗", "")]),
        "森川丘海斗,森川丘 海斗,1,blanks or stops\n",
    );
}

#[test]
fn a_name_that_could_be_either_of_two_is_left_in_all_its_spellings() {
    let source = games(&[("Orsolt, Bea", ""), ("Orsolt, Bruno", ""), ("Orsolt, B.", ""), ("Orsolt,B", "")]);
    assert_doubt(&source, "\"Orsolt, B.\" is like \"Orsolt, Bruno\" and \"Orsolt, Bea\"");
    assert_doubt(&source, "2 names left out for doubt");
    assert_doubt(&games(&[("Lu, Hùng", ""), ("Lu, Hưng", ""), ("Lu, Hung", "")]), "more than one");
    let swapped = games(&[("Ivo Oda", ""), ("Oda Ivo", ""), ("Quell Oda", ""), ("Orsolt Ivo", "")]);
    assert_doubt(&swapped, "another order");
    assert_doubt(&games(&[("Lu,P", "WhiteElo=2400"), ("Pham Thao Lu", "WhiteElo=2400")]), "no proof");
    assert_doubt(&games(&[("Quell,H", ""), ("Quell,Hj", "")]), "both are cut short");
}

#[test]
fn the_records_keep_namesakes_apart() {
    let pair = |short: &str, full: &str| games(&[("Quell,M", short), ("Quell, Marit", full)]);
    assert_doubt(&game("Quell, Marit", "QUELL Marit", ""), "they played each other");
    assert_doubt(&pair("WhiteFideId=11", "WhiteFideId=12"), "different FIDE ids");
    assert_doubt(&pair("Date=2015", "Date=1950"), "they played 65 years apart");
    assert_doubt(&pair("Date=2015 WhiteElo=1500", "Date=2015 WhiteElo=2400"), "ratings are far apart");
    let mixed = pair("Date=2015 WhiteElo=2400", "") + &games(&[("Quell,M", "Date=2015 WhiteElo=1500")]);
    assert_doubt(&mixed, "those of two people");

    let round = "Event=Varde Date=2015.03.04 Round=2";
    let first = game("Quell, Marit", "Tavrin, Uli", &format!("{round}.1"));
    assert_doubt(&(first.clone() + &game("Quell,M", "Okonde, Tavi", &format!("{round}.7"))), "two boards");
    assert_doubt(&(first.clone() + &game("Quell,M", "Okonde, Uli", round)), "two boards");
    for spelt in ["R2", "Round_2", "2-7"] {
        let second = game("Quell,M", "Okonde, Tavi", &round.replace("Round=2", &format!("Round={spelt}")));
        assert_doubt(&(first.clone() + &second), "two boards");
    }
    let copy = first + &game("Quell,M", "Tavrin,U", round);
    assert_rows(
        &copy,
        "\"Quell,M\",\"Quell, Marit\",1,an initial\n\"Tavrin,U\",\"Tavrin, Uli\",1,an initial\n",
    );
}

#[test]
fn ratings_and_ids_can_settle_a_doubt() {
    let rated = [
        ("Quell,M", "Date=2015 WhiteElo=2610"),
        ("Quell, Marit", "Date=2014 WhiteElo=2590"),
        ("Quell, Milo", "Date=2015 WhiteElo=1800"),
    ];
    assert_rows(&games(&rated), "\"Quell,M\",\"Quell, Marit\",1,an initial; the ratings agree\n");
    let with_ids = games(&[("Wen Lu", "WhiteFideId=7"), ("Lu, Wen", "WhiteFideId=7")]);
    assert_rows(&with_ids, "Wen Lu,\"Lu, Wen\",1,short words in another order; the same FIDE id\n");
    assert_doubt(&games(&[("Quell, Jan", "WhiteElo=2000"), ("Quell, Janet", "WhiteElo=2000")]), "no proof");
}

#[test]
fn events_are_joined_unless_their_years_or_sites_speak_against_it() {
    let pair = |one: &str, other: &str| games(&[("Quell, Marit", one), ("Quell, Marit", other)]);
    assert_rows(
        &pair("Event=VARDE_OPEN Date=2015", "Event=Varde_Open"),
        "VARDE OPEN,Varde Open,1,capitals\n",
    );
    let editions = pair("Event=VARDE_OPEN Date=2015 Site=Varde", "Event=Varde_Open Date=2016 Site=Tolm");
    assert_rows(&editions, "VARDE OPEN,Varde Open,1,capitals\n");
    assert_doubt(&pair("Event=Varde_op Date=2015", "Event=Varde_Open Date=2016"), "different years");
    let at = |one: &str, other: &str| {
        pair(&format!("Event=6th_op Site={one}"), &format!("Event=6th_Open Site={other}"))
    };
    assert_rows(&at("Varde", "Varde_NOR"), "6th op,6th Open,1,a word cut short; the same site\n");
    assert_doubt(&at("San_Varde", "San_Tolm"), "different sites");
    assert_doubt(&at("https://varde.example/1", "https://tolm.example/1"), "different sites");
    assert_doubt(&pair("Event=6th_op Site=Varde", "Event=6th_Open"), "no proof");
    assert_doubt(&pair("Event=OPEN Site=Varde", "Event=Open Site=Tolm"), "different sites");
    assert_doubt(
        &(pair("Event=QUELL_Marit", "") + &games(&[("QUELL Marit", "")])),
        "both a player and an event",
    );
}

#[test]
fn rename_takes_the_file_as_it_is() {
    let scratch = Scratch::new();
    let names = ["=Storm", "=STORM", "Quell, \\\"Béa\\\"; I", "Quell, \\\"Bea\\\"; I", "Okonde ", "Okonde"];
    scratch.write("g.pgn", games(&names.map(|name| (name, ""))));
    scratch.run("names g.pgn -o names.csv").exits(0);
    assert!(scratch.text("names.csv").contains("'=STORM,'=Storm,1,"));
    let renamed = scratch.run("convert g.pgn --to pgn --rename names.csv");
    assert_eq!(renamed.err, "");
    for kept in [names[0], names[2], names[5]] {
        assert_eq!(renamed.out.matches(&format!("[White \"{kept}\"]")).count(), 2, "{kept}");
    }

    scratch.write("empty.csv", HEADER);
    scratch.run("convert g.pgn --to pgn --rename empty.csv").says("the file has no rows").exits(0);
    scratch.write("added.csv", format!("{HEADER}Okonde,Tavi Okonde\n"));
    scratch.run("convert g.pgn --to pgn --rename added.csv").prints("Tavi Okonde").exits(0);
    scratch.write("unquoted.csv", format!("{HEADER}Quell,M,Quell,Marit\n"));
    scratch.run("convert g.pgn --to pgn --rename unquoted.csv").says("goes in quotes").exits(2);
}
