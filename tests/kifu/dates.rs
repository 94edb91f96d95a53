//! Dates, ratings and other numbers in tags, as they are selected, sorted, compared and mended.

use serde_json::Value;

use crate::samples::pgn;
use crate::scratch::{Run, Scratch};

/// Runs `convert` on a game for each of a tag's values.
fn convert(tag: &str, values: &[&str], flags: &str) -> Run {
    let games: String = values.iter().map(|value| pgn(&[(tag, value)], "1. e4 *")).collect();
    Scratch::new().pipe(games, &format!("convert --to jsonl {flags}"))
}

fn values_of(tag: &str, run: &Run) -> Vec<Value> {
    run.field("tags").iter().map(|tags| tags[tag].clone()).collect()
}

#[test]
fn a_date_that_cannot_be_mended_is_left_and_counted() {
    let dates = ["03/04/2021", "2011.19.11", "1997.??.11", "4-9 March 2021", "2021-02-30", "last spring"];
    let run = convert("Date", &dates, "--fix dates");
    assert_eq!(values_of("Date", &run), dates);
    run.says("corrected the dates of 0 records");
    run.says("left 6 dates that cannot be mended, such as \"03/04/2021\"; --day-first or --month-first");
}

#[test]
fn a_flag_settles_only_the_dates_that_have_two_readings() {
    let dates = ["03/04/2021", "25/12/2021", "12/25/2021"];
    let day_first = convert("Date", &dates, "--fix dates --day-first");
    assert_eq!(values_of("Date", &day_first), ["2021.04.03", "2021.12.25", "2021.12.25"]);
    let month_first = convert("Date", &dates, "--fix dates --month-first");
    assert_eq!(values_of("Date", &month_first), ["2021.03.04", "2021.12.25", "2021.12.25"]);
}

#[test]
fn another_date_of_the_record_settles_it_too() {
    let game = pgn(&[("Date", "03/04/2021"), ("UTCDate", "2021.04.03")], "1. e4 *");
    assert_eq!(
        values_of("Date", &Scratch::new().pipe(game, "convert --to jsonl --fix dates")),
        ["2021.04.03"]
    );
}

#[test]
fn a_time_of_day_moves_to_its_own_tag_if_that_is_free() {
    let moved = convert("Date", &["2021-12-25 10:05"], "--fix dates");
    assert_eq!([values_of("Date", &moved), values_of("Time", &moved)], [["2021.12.25"], ["10:05"]]);
    let left = convert("EventDate", &["2021-12-25 10:05"], "--fix dates");
    assert_eq!(values_of("EventDate", &left), ["2021-12-25 10:05"]);
}

#[test]
fn sorting_says_which_dates_it_could_not_place() {
    let dates = ["25-11-2031", "02-01-2031", "2030.05.06"];
    let in_doubt = convert("Date", &dates, "--sort date");
    assert_eq!(values_of("Date", &in_doubt), ["2030.05.06", "25-11-2031", "02-01-2031"]);
    in_doubt.says("Date could not be read for certain in 1 record, such as \"02-01-2031\"");
    for (tag, flags) in
        [("Date", "--sort date --day-first"), ("EventDate", "--sort tag:EventDate --day-first")]
    {
        let settled = convert(tag, &dates, flags);
        assert_eq!(values_of(tag, &settled), ["2030.05.06", "02-01-2031", "25-11-2031"]);
        assert_eq!(settled.err, "");
    }
}

#[test]
fn a_date_is_selected_if_its_doubt_makes_no_difference() {
    let dates = ["03/04/2021", "2021.19.11"];
    assert_eq!(values_of("Date", &convert("Date", &dates, "--since 2021")), dates);
    let narrow = convert("Date", &dates, "--since 2021-04");
    assert_eq!(narrow.says("Date could not be read for certain in 2 records").out, "");
    assert_eq!(values_of("Date", &convert("Date", &dates, "--since 2021-04 --day-first")), ["03/04/2021"]);
}

#[test]
fn a_year_that_cannot_be_read_is_not_taken_for_none_in_silence() {
    let games = pgn(&[("Date", "03/04/21")], "1. e4 *") + &pgn(&[("Date", "03/04/2021")], "1. e4 *");
    let run = Scratch::new().pipe(games, "stats --by year --format json");
    assert_eq!(run.err, "note: Date could not be read for certain in 1 record, such as \"03/04/21\"\n");
}

#[test]
fn near_duplicates_must_have_dates_that_may_be_one() {
    let moves = "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 6. Re1 b5 7. Bb3 d6 8. c3 O-O 9. h3 Nb8 10. d4 Nbd7";
    let cases = [
        ("05/06/2021", 2),
        ("04/03/2021", 2),
        ("2021.05.06", 2),
        ("last spring", 2),
        ("03/04/2021", 1),
        ("2021.04.03", 1),
    ];
    for (other_date, kept) in cases {
        let shorter = pgn(&[("Date", "03/04/2021")], &format!("{moves} *"));
        let longer = pgn(&[("Date", other_date)], &format!("{moves} 11. Nbd2 *"));
        let run = Scratch::new().pipe(shorter + &longer, "dedupe --near --to jsonl");
        assert_eq!(run.objects().len(), kept, "{other_date}");
    }
}

#[test]
fn numbers_sort_by_their_size() {
    let sorted = ["-10", "-2.5", "-2", "0", "0.25", "0.5", "3", "9a", "+10", "12", "a"];
    let mut reversed = sorted;
    reversed.reverse();
    assert_eq!(values_of("X", &convert("X", &reversed, "--sort tag:X")), sorted);
    assert_eq!(values_of("Round", &convert("Round", &["3.10", "3.9"], "--sort round")), ["3.9", "3.10"]);
    assert_eq!(
        values_of("WhiteElo", &convert("WhiteElo", &["1.500", "900"], "--sort tag:WhiteElo")),
        ["900", "1.500"]
    );
    convert("X", &["1"], "--sort tag:Y").says("no record has the tag Y");
}

#[test]
fn a_rating_is_the_same_for_every_command() {
    let scratch = Scratch::new();
    let game = pgn(
        &[("White", "A"), ("WhiteElo", "1.500"), ("BlackElo", "1,420"), ("Result", "1/2-1/2")],
        "1. e4 1/2-1/2",
    );
    for flags in ["--min-elo 1420 --max-elo 1500", "--tag WhiteElo=1500"] {
        assert_eq!(scratch.pipe(&game, &format!("list --format json {flags}")).objects().len(), 1, "{flags}");
    }
    assert_eq!(scratch.pipe(&game, "positions --tags WhiteElo --format json").field("WhiteElo"), [1500]);
    assert_eq!(scratch.pipe(&game, "explore --format json").field("mean_rating"), [1500.0]);
    scratch.pipe(&game, "stats --white A").prints("a performance of 1420");
}

#[test]
fn a_rating_that_cannot_be_read_gets_a_note() {
    let game = pgn(&[("WhiteElo", "1.42"), ("BlackElo", "-")], "1. e4 *");
    for command in ["stats --by player", "explore", "list --min-elo 1"] {
        Scratch::new()
            .pipe(&game, command)
            .says("could not be read for certain in 1 record, such as \"1.42\"");
    }
}

#[test]
fn a_format_with_its_own_spelling_gets_the_settled_date() {
    let scratch = Scratch::new();
    let game = pgn(&[("Game", "Othello"), ("Date", "03/04/2021")], "1. f5 *");
    scratch.pipe(&game, "convert --to sgf --day-first").prints("DT[2021-04-03]");
    scratch.pipe(&game, "convert --to ggf --month-first").prints("DT[2021.03.04]");
    scratch.pipe(&game, "convert --to sgf --lossless").exits(2);
}

#[test]
fn a_typed_date_may_end_a_short_month_or_need_an_order() {
    let dates = ["2021.04.03", "2021.06.30", "2021.07.01"];
    assert_eq!(values_of("Date", &convert("Date", &dates, "--until 2021-06-31")), dates[..2]);
    assert_eq!(values_of("Date", &convert("Date", &dates, "--tag Date>=01/07/2021 --day-first")), dates[2..]);
    convert("Date", &dates, "--tag Date>=01/07/2021").says("could not be read for certain in 2 records");
    assert_eq!(values_of("Date", &convert("Date", &["03/04/2021"], "--tag Date=03/04/2021")), ["03/04/2021"]);
}

#[test]
fn the_date_in_utc_gives_the_parts_that_the_date_lacks() {
    let game = pgn(&[("Date", "2021.??.??"), ("UTCDate", "2021.01.25")], "1. e4 *");
    assert_eq!(Scratch::new().pipe(game, "list --since 2021-06 --format json").exits(0), "");
}

#[test]
fn ratings_and_time_controls_sort_by_what_they_mean() {
    let by_rating = convert("WhiteElo", &["0", "1.42", "1.500", "900"], "--sort tag:WhiteElo");
    assert_eq!(values_of("WhiteElo", by_rating.says(r#"such as "1.42""#)), ["900", "1.500", "0", "1.42"]);
    let by_control = convert("TimeControl", &["1/86400", "90 min", "600", "60+1"], "--sort tag:TimeControl");
    assert_eq!(values_of("TimeControl", &by_control), ["60+1", "600", "90 min", "1/86400"]);
}

#[test]
fn a_rating_of_zero_is_none_unless_it_is_asked_for() {
    for (condition, selected) in [("WhiteElo<1000", "900"), ("WhiteElo=0", "0"), ("WhiteElo>0", "900")] {
        let run = convert("WhiteElo", &["0", "900"], &format!("--tag {condition}"));
        assert_eq!(values_of("WhiteElo", &run), [selected], "{condition}");
    }
    assert_eq!(values_of("Rating", &convert("Rating", &["4.5"], "--tag Rating>=1")), ["4.5"]);
}
