//! `kifu replay` with no terminal.

use crate::scratch::Scratch;

#[test]
fn boards_are_printed_as_recorded() {
    let scratch = Scratch::new();
    let board = |flags: &str| scratch.run(&format!("replay fixtures/{flags}")).exits(0).to_owned();
    let boards = [
        "quirks/othello/compact/passes.txt --ply 9",
        "good/chess/pgn/open.pgn --record 3 --ply end",
        "good/2048/lines",
    ];
    insta::assert_snapshot!("boards", boards.map(board).concat());
}

#[test]
fn moves_can_be_an_argument() {
    Scratch::new().run("replay --moves f5d6 --ply end").prints("White d6").exits(0);
}

#[test]
fn steps_are_read_from_standard_input() {
    let scratch = Scratch::new();
    let all = scratch.run("replay fixtures/good/chess/lines --format position").out;
    let positions: Vec<&str> = all.lines().collect();
    let stepped =
        scratch.pipe("\nn\np\n5\n99\nq\nn\n", "replay fixtures/good/chess/lines --step --format position");
    let shown: Vec<&str> = stepped.exits(0).lines().collect();
    assert_eq!(shown, [0, 1, 2, 1, 5, 7].map(|ply| positions[ply]));
    assert_eq!(positions[1], "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1");
}

#[test]
fn an_invalid_record_is_shown_up_to_its_fault() {
    let run = Scratch::new().pipe("f5d6a1c3", "replay --format position");
    assert_eq!(run.says("a1 flips no disc").exits(1).lines().count(), 3);
}

#[test]
fn a_record_or_a_ply_that_is_not_there_is_exit_2() {
    let scratch = Scratch::new();
    scratch.pipe("f5d6", "replay --record 2").says("the input has 1 record").exits(2);
    scratch.pipe("f5d6", "replay --ply 3").says("the record has 2 moves").exits(2);
}

#[test]
fn taking_one_record_of_many_is_noted() {
    let scratch = Scratch::new();
    scratch.pipe("f5d6c3\nc4c3d3\nd3c3c4\n", "replay --ply 0").says("the first of 3 records").exits(0);
    assert_eq!(scratch.pipe("f5d6c3\nc4c3d3\nd3c3c4\n", "replay --record 1").err, "");
    assert_eq!(scratch.pipe("f5d6\n", "replay").err, "");
}

#[test]
fn a_position_far_into_a_game_is_the_one_that_positions_gives() {
    let scratch = Scratch::new();
    scratch.run("generate --game chess -n 1 --seed 3 -o game.txt").exits(0);
    let rows = scratch.run("positions game.txt --format json").field("position");
    let shown = scratch.run("replay game.txt --format position").out;
    assert!(rows.len() > 70);
    assert_eq!(rows, Vec::from_iter(shown.lines().take(rows.len())));
}
