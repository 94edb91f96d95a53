//! `kifu replay` with no terminal, and the pictures of `kifu render`.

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
fn steps_are_read_from_standard_input() {
    let scratch = Scratch::new();
    let all = scratch.run("replay fixtures/good/chess/lines --format position").out;
    let positions: Vec<&str> = all.lines().collect();
    let stepped =
        scratch.pipe("\nn\np\n5\n99\nq\nn\n", "replay fixtures/good/chess/lines --step --format position");
    assert_eq!(stepped.exits(0).lines().collect::<Vec<_>>(), [0, 1, 2, 1, 5, 7].map(|ply| positions[ply]));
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
fn a_picture_draws_pieces_as_paths_and_keeps_names_as_text() {
    let scratch = Scratch::new();
    scratch.pipe("[White \"<script>&\"]\n\n1. e4 d5 2. exd5 *\n", "render -o board.svg").exits(0);
    let picture = scratch.text("board.svg");
    assert_eq!(picture.matches("stroke-linejoin").count(), 31);
    assert!(picture.contains("&lt;script&gt;&amp;") && !picture.contains("<script") && picture.is_ascii());
}

#[test]
fn a_numbered_diagram_has_each_move_on_its_square_in_the_colour_played() {
    let scratch = Scratch::new();
    scratch.pipe("f5d6", "render --numbered -o diagram.svg").exits(0);
    let diagram = scratch.text("diagram.svg");
    let cell =
        |place: &str| diagram.lines().find(|line| line.contains(&format!("translate({place})"))).unwrap();
    assert!(cell("500 400").contains("r=\"41\" fill=\"#1b1b1b\"") && cell("500 400").contains(">1</text>"));
    assert!(cell("300 500").contains("r=\"41\" fill=\"#fbfaf5\"") && cell("300 500").contains(">2</text>"));
    scratch.pipe("e2e4", "render --numbered -o chess.svg").says("for Othello").exits(2);
}

#[test]
fn the_manual_and_the_completions_cover_the_commands() {
    let scratch = Scratch::new();
    assert!(scratch.run("man").exits(0).contains("KIFU DEDUPE"));
    assert!(scratch.run("completions bash").exits(0).contains("--four-odds"));
    assert_eq!(scratch.run("--version").exits(0), concat!("kifu ", env!("CARGO_PKG_VERSION"), "\n"));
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

#[test]
fn a_flipped_picture_has_h8_first_and_a_printed_one_no_colour() {
    let scratch = Scratch::new();
    for record in ["f5d6", "e4 d5 exd5", "a1=2b1=2Ld4"] {
        let picture = scratch.pipe(record, "render --style print --flip -o -").out;
        assert!(
            picture.split("\"#").skip(1).all(|rest| rest.starts_with("000\"") || rest.starts_with("fff\"")),
            "{record}"
        );
        let first_column = picture.split("class=\"column\"").nth(1).unwrap();
        assert!(first_column.contains(if record.contains('=') { ">d<" } else { ">h<" }), "{record}");
    }
}

#[test]
fn a_gif_has_a_frame_for_each_position_and_a_png_notes_what_its_font_lacks() {
    let scratch = Scratch::new();
    scratch.pipe("f5d6c3", "render -o game.gif").exits(0);
    let mut decoder = gif::Decoder::new(std::io::Cursor::new(scratch.bytes("game.gif"))).unwrap();
    let delays = std::iter::from_fn(|| decoder.read_next_frame().unwrap().map(|frame| frame.delay));
    assert_eq!(Vec::from_iter(delays), [80, 80, 80, 400]);
    scratch
        .pipe("[White \"Pál 棋\"]\n\n1. e4 *", "render -o board.png")
        .says("the font lacks \"棋\"")
        .exits(0);
    assert!(scratch.bytes("board.png").starts_with(b"\x89PNG\r\n\x1a\n\0\0\0\x0dIHDR\0\0\x03\x84"));
}

#[test]
fn a_game_past_the_limit_of_a_gif_or_a_page_is_refused() {
    let scratch = Scratch::new();
    scratch.write("long.txt", "g1f3 g8f6 f3g1 f6g8 ".repeat(50_001));
    scratch.run("render long.txt -o long.gif").says("up to 2000 moves").exits(2);
    scratch.run("render long.txt -o long.html").says("up to 200000 moves").exits(2);
    assert_eq!(scratch.files(""), ["long.txt"]);
}
