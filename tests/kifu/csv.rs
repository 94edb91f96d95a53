//! CSV: kifu's own tables, and those of data sets.

use serde_json::json;

use crate::scratch::Scratch;

#[test]
fn formulas_are_guarded_and_read_back() {
    let scratch = Scratch::new();
    let table = scratch.pipe("[White \"=1+1\"]\n[Black \"'@a\"]\n\n1. e4 *\n", "convert --to csv");
    table.prints("chess,'=1+1,''@a,");
    let tags = scratch.pipe(table.out, "convert --to jsonl").field("tags");
    assert_eq!(tags, [json!({"White": "=1+1", "Black": "'@a"})]);
}

#[test]
fn our_own_table_is_known_even_if_its_only_move_looks_like_a_number() {
    let scratch = Scratch::new();
    let table = scratch.pipe("[Event \"?\"]\n\n1. Z0 *\n", "convert --to csv").out;
    assert_eq!(scratch.pipe(table, "convert --to jsonl").field("moves"), [json!(["0000"])]);
}

#[test]
fn a_table_with_no_moves_says_so() {
    let scratch = Scratch::new();
    scratch.write("ratings.csv", "name,rating\nKit,1500\n");
    scratch.run("validate ratings.csv").says("no column holds moves").exits(2);
}

#[test]
fn a_whole_game_in_a_cell_is_read_with_its_tags() {
    let table = "w_user,result,pgn\nKit,0-1,\"[Event \"\"Open\"\"]\n\n1. e4 e5 1-0\"\n";
    let run = Scratch::new().pipe(table, "convert --to jsonl");
    run.says("warning[result-mismatch]");
    assert_eq!(run.field("tags"), [json!({"Event": "Open", "White": "Kit"})]);
    assert_eq!(run.field("winner"), ["black"]);
}

#[test]
fn data_sets_are_read_as_they_spell_their_moves() {
    let scratch = Scratch::new();
    for (table, expected) in [
        ("id,moves\n1,\"['e4', 'e5']\"\n", "e2e4 e7e5 none"),
        ("id,moves\n1,W1.e4 B1.e5 W2.Nf3\n", "e2e4 e7e5 g1f3 none"),
        ("p1,8/8/8/4k3/8/8/4P3/4K3 w - - 0 1,e2e3 e5e4 e1e2,1200,short\n", "e2e3 e5e4 e1e2 none"),
    ] {
        assert_eq!(scratch.pipe(table, "convert --to jsonl").moves_and_winners(), [expected]);
    }
}

#[test]
fn a_data_set_gives_its_date_and_its_players() {
    let table = "created_at,white_id,black_username,moves\n1.70999E+12,kit,Pál,e4\n";
    let run = Scratch::new().pipe(table, "convert --to jsonl --game chess");
    run.exits(0);
    let tags = &run.field("tags")[0];
    assert_eq!(tags["Date"], "2024.03.09");
    assert_eq!(tags["White"], "kit");
    assert_eq!(tags["Black"], "Pál");
}

#[test]
fn a_cell_may_hold_squares_as_numbers() {
    let table = "id,moves\n1,\"[37, 43, 18]\"\n2,34 40 19 0\n3,\"56,64,33\"\n";
    let run = Scratch::new().pipe(table, "convert --to jsonl");
    assert_eq!(run.moves_and_winners(), ["f5 d6 c3 none"; 3]);
}

#[test]
fn a_column_of_times_gives_a_date_only_if_it_has_one() {
    let scratch = Scratch::new();
    for (name, value, date) in [
        ("time", "600", None),
        ("time", "1709990000", None),
        ("start_time", "1800", None),
        ("start_time", "2024-03-09 18:00", Some("2024.03.09")),
        ("created", "03/04/2021", Some("03/04/2021")),
        ("game_date", "last spring", Some("last spring")),
    ] {
        let run = scratch.pipe(format!("{name},moves\n{value},e4 e5\n"), "convert --to jsonl");
        let mut expected = json!({name: value});
        if let Some(date) = date {
            expected["Date"] = date.into();
        }
        assert_eq!(run.field("tags"), [expected]);
    }
}

#[test]
fn commas_in_a_comment_do_not_make_a_table() {
    let scratch = Scratch::new();
    for game in [
        "1. e4 e5 2. d4 {tl=1, wv=0.1,} *\n",
        "[Event \"a\"]\n\n{[%evp 0,3,18,25,\n-40,7]} 1. e4 e5 2. d4 *\n",
    ] {
        assert_eq!(scratch.pipe(game, "convert --to jsonl").moves_and_winners(), ["e2e4 e7e5 d2d4 none"]);
    }
}

#[test]
fn the_letters_of_any_script_count_in_the_name_of_a_column() {
    let run = Scratch::new()
        .pipe("white等级,white\u{a0}name,黑方：,moves\n1500,Kit,Teo,e4 e5\n", "convert --to jsonl");
    assert_eq!(run.field("tags"), [json!({"white等级": "1500", "White": "Kit", "Black": "Teo"})]);
}

#[test]
fn a_list_of_arrows_in_a_comment_makes_no_table() {
    let game = "1. e4 e5 {[%cal Gg1f3,Rd1h5,Bf1c4,Yd2d3] [%csl Re5,Gf7]} 1-0";
    assert_eq!(Scratch::new().pipe(game, "convert --to jsonl").moves_and_winners(), ["e2e4 e7e5 white"]);
}
