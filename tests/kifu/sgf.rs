//! SGF, read and written.

use crate::scratch::Scratch;

#[test]
fn a_game_comes_out_as_it_went_in() {
    let scratch = Scratch::new();
    for result in ["B+3", "W+2.5", "B+F", "W+R", "B+T", "0"] {
        let game = format!(
            "(;FF[4]GM[2]CA[UTF-8]SZ[8]RU[WOF]TM[600]AB[e4][d5]AW[d4][e5]PL[B]RE[{result}]\
             ;B[f5]BL[590]TR[aa][bb]N[Start];W[d6])\n"
        );
        assert_eq!(scratch.pipe(&game, "convert --to sgf --lossless").exits(0), game);
    }
}

#[test]
fn the_older_properties_for_tags_and_glyphs_are_still_read() {
    let game = "(;GM[2]TAG[Club:Quillbury];B[f5]NAG[14])";
    Scratch::new().pipe(game, "convert --to pgn").prints("[Club \"Quillbury\"]\n\n1. f5 $14");
}

#[test]
fn a_margin_that_gives_no_score_leaves_a_finished_game_the_score_of_its_board() {
    let game = "(;GM[2]SZ[8]RE[B+63];B[c4];W[c3];B[c2];W[c5];B[e6];W[d6];B[c6];W[f6];B[g7])";
    let run = Scratch::new().pipe(game, "convert --to jsonl");
    run.says("warning[result-mismatch]");
    assert_eq!(run.field("winner"), ["black"]);
    assert_eq!(run.field("black_score"), [64]);
}
