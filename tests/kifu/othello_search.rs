//! The values that `kifu analyze` finds in Othello.

use serde_json::Value;

use crate::scratch::Scratch;

fn weak_games(scratch: &Scratch, count: usize) -> String {
    scratch.generate(&format!("--game othello -n {count} --seed 5 --level 1"))
}

fn move_rows(scratch: &Scratch, games: &str, flags: &str) -> Vec<Value> {
    let rows = scratch.pipe(games, &format!("analyze --format json {flags}")).objects();
    rows.into_iter().filter(|row| row["type"] == "move").collect()
}

fn number(value: &Value) -> i64 {
    value.as_i64().unwrap()
}

#[test]
fn the_lines_of_a_move_hold_the_best_and_the_played_one() {
    let scratch = Scratch::new();
    let games = weak_games(&scratch, 2);
    let all = move_rows(&scratch, &games, "--empties 9 --depth 3 --lines all");
    let two = move_rows(&scratch, &games, "--empties 9 --depth 3 --lines 2");
    let none = move_rows(&scratch, &games, "--empties 9 --depth 3");
    let moves = games.matches(char::is_numeric).count();
    assert_eq!([all.len(), two.len(), none.len()], [moves; 3]);
    assert!(all.iter().any(|row| row["exact"] == true));
    for ((row, short), plain) in all.iter().zip(&two).zip(&none) {
        let lines = row["lines"].as_array().unwrap();
        assert_eq!((&lines[0]["move"], &lines[0]["value"]), (&row["best"], &row["before"]), "{row}");
        let played = lines.iter().find(|line| line["move"] == row["move"]).unwrap();
        assert_eq!((&played["value"], &played["exact"]), (&row["after"], &row["exact"]), "{row}");

        let sign = if row["side"] == "black" { 1 } else { -1 };
        assert!(lines.is_sorted_by_key(|line| -sign * number(&line["value"])), "{row}");
        if row["exact"] == true {
            assert_eq!(short["lines"].as_array().unwrap()[..], lines[..lines.len().min(2)]);
        }
        for field in ["before", "after", "best"] {
            assert_eq!(row[field], plain[field]);
        }
    }
}

#[test]
fn the_last_estimate_is_not_compared_with_an_exact_value() {
    let scratch = Scratch::new();
    let rows = move_rows(&scratch, &weak_games(&scratch, 6), "--empties 10 --depth 1");
    let mut best_moves = 0;
    for pair in rows.windows(2).filter(|pair| pair[0]["ply"] == 50) {
        let [last_estimate, first_exact] = pair else { unreachable!() };
        assert_eq!((&last_estimate["exact"], &first_exact["exact"]), (&false.into(), &true.into()));
        assert_eq!(last_estimate["after"], first_exact["before"]);
        if last_estimate["move"] == last_estimate["best"] {
            assert_eq!(last_estimate["before"], last_estimate["after"]);
            best_moves += 1;
        }
    }
    assert!(best_moves > 0);
}

#[test]
fn the_parallel_opening_is_the_worst_of_the_three() {
    let rows = move_rows(&Scratch::new(), "f5f4\n", "--effort quick --lines all");
    assert_eq!(rows[1]["lines"][2]["move"], "f4");
    assert!(number(&rows[1]["loss"]) >= 4, "{}", rows[1]);
}

#[test]
fn estimates_do_not_swing_with_the_side_to_move() {
    let scratch = Scratch::new();
    let games = scratch.generate("--game othello -n 8 --seed 5 --level 2");
    let rows = move_rows(&scratch, &games, "--empties 0 --depth 4");
    let mut swings = Vec::new();
    for pair in rows.windows(2).filter(|pair| (15..40).contains(&number(&pair[0]["ply"]))) {
        let sign = if pair[0]["side"] == "black" { 1 } else { -1 };
        swings.push(sign * (number(&pair[1]["before"]) - number(&pair[0]["after"])));
    }
    let mean = swings.iter().sum::<i64>() as f64 / swings.len() as f64;
    assert!(mean.abs() < 0.7, "{mean}");
}
