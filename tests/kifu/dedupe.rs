//! `kifu dedupe`.

use crate::scratch::Scratch;

/// A game that is long enough for a copy with one move more to count as a near duplicate.
const LONG: &str =
    "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 6. Re1 b5 7. Bb3 d6 8. c3 O-O 9. h3 Nb8 10. d4 Nbd7";

#[test]
fn the_first_of_each_set_is_kept() {
    let scratch = Scratch::new();
    let table = "black,moves\nZoé,f5d6c3\nZOE,F5 D6 C3\nTeo,f5d6c3\nTeo,e6f4c3\nTeo,f5f6e6\n";
    let lines: Vec<&str> = table.split_inclusive('\n').collect();
    scratch.write("held.record", "f5\nf6\ne6\n");
    for (flags, kept_records) in [
        ("", &[1, 3, 4, 5][..]),
        ("--moves-only", &[1, 4, 5]),
        ("--symmetry", &[1, 3, 5]),
        ("--against held.record", &[1, 3, 4]),
    ] {
        let mut expected = lines[0].to_owned();
        for &record in kept_records {
            expected += lines[record];
        }
        let run = scratch.pipe(table, &format!("dedupe {flags}"));
        assert_eq!(run.says("dropped").exits(0), expected, "{flags}");
    }
}

#[test]
fn records_with_no_moves_are_the_same_only_with_all_their_tags() {
    let games = ["1", "2", "1"].map(|round| format!("[Round \"{round}\"]\n\n*\n\n")).concat();
    Scratch::new().pipe(games, "dedupe --moves-only").says("kept 2 records, dropped 1 duplicate");
}

#[test]
fn duplicates_are_chosen_and_listed() {
    let scratch = Scratch::new();
    let game = |white: &str, date: &str, more: &str| {
        format!("[White \"{white}\"]\n[Date \"{date}\"]\n\n{LONG} {more} *\n\n")
    };
    let games = [
        game("Quell,M", "2020.??.??", ""),
        game("Marit Quell", "2020.05.01", "11. c4"),
        game("Quell,M", "2011.??.??", "{Noted}"),
    ]
    .concat();
    let kept_dates = |flags: &str| {
        let kept = scratch.pipe(&games, &format!("dedupe {flags}"));
        scratch.pipe(kept.exits(0), "list --format json").field("date")
    };
    scratch.pipe(&games, "dedupe").says("1 duplicate had another date");
    assert_eq!(kept_dates("--also Date").len(), 3);
    assert_eq!(kept_dates("--keep best"), ["2020.05.01", "2011.??.??"]);
    assert_eq!(kept_dates("--near --duplicates pairs.csv"), ["2020.05.01", "2011.??.??"]);
    let pairs = scratch.text("pairs.csv");
    assert!(pairs.ends_with("\n<stdin>,1,<stdin>,2,\"Quell,M\",,2020.??.??,Marit Quell,,2020.05.01\n"));
}

#[test]
fn games_with_one_opening_give_way_only_to_those_that_they_begin() {
    let scratch = Scratch::new();
    let first_game = scratch.generate("--game othello -n 1 --seed 1");
    scratch.write("start.txt", &first_game[..2 * 20]);
    let games = scratch.generate("--game othello -n 300 --seed 2 --start start.txt");
    let mut beginnings = String::new();
    for (nth, game) in games.lines().enumerate() {
        let plies = 19 + nth % 30;
        beginnings += &format!("{}\n", &game[..game.len().min(2 * plies)]);
    }
    // A game of 19 moves is too short to be a near duplicate.
    let expected = format!("{}\n{games}", &first_game[..2 * 19]);
    assert_eq!(scratch.pipe(beginnings + &games, "dedupe --near").exits(0), expected);
}
