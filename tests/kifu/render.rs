//! The pictures of `kifu render`.

use std::io::Cursor;

use crate::samples::pgn;
use crate::scratch::Scratch;

#[test]
fn a_picture_draws_pieces_as_paths_and_keeps_names_as_text() {
    let scratch = Scratch::new();
    scratch.pipe("[White \"<script>&\"]\n\n1. e4 d5 2. exd5 *\n", "render -o board.svg").exits(0);
    let picture = scratch.text("board.svg");
    assert_eq!(picture.matches("stroke-linejoin").count(), 31);
    assert!(picture.contains("&lt;script&gt;&amp;"));
    assert!(!picture.contains("<script"));
    assert!(picture.is_ascii());
}

#[test]
fn a_numbered_diagram_has_each_move_on_its_square_in_the_colour_played() {
    let scratch = Scratch::new();
    scratch.pipe("f5d6", "render --numbered -o diagram.svg").exits(0);
    let diagram = scratch.text("diagram.svg");
    for (number, place, colour) in [(1, "500 400", "#1b1b1b"), (2, "300 500", "#fbfaf5")] {
        let cell = diagram.lines().find(|line| line.contains(&format!("translate({place})"))).unwrap();
        assert!(cell.contains(&format!("r=\"41\" fill=\"{colour}\"")), "{cell}");
        assert!(cell.contains(&format!(">{number}</text>")), "{cell}");
    }
    scratch.pipe("e2e4", "render --numbered -o chess.svg").says("for Othello").exits(2);
}

#[test]
fn a_flipped_picture_has_its_last_column_first_and_a_printed_one_no_colour() {
    let scratch = Scratch::new();
    for (record, last_column) in [("f5d6", ">h<"), ("e4 d5 exd5", ">h<"), ("a1=2b1=2Ld4", ">d<")] {
        let picture = scratch.pipe(record, "render --style print --flip -o -").out;
        for colour in picture.split("\"#").skip(1) {
            assert!(colour.starts_with("000\"") || colour.starts_with("fff\""), "{record}");
        }
        let first_column = picture.split("class=\"column\"").nth(1).unwrap();
        assert!(first_column.contains(last_column), "{record}");
    }
}

/// Returns the time of each frame, in hundredths of a second, of a GIF that is made with these flags.
fn frame_times(flags: &str) -> Vec<u16> {
    let scratch = Scratch::new();
    scratch.pipe("f5d6", &format!("render -o game.gif {flags}")).exits(0);
    let mut decoder = gif::Decoder::new(Cursor::new(scratch.bytes("game.gif"))).unwrap();
    let mut times = Vec::new();
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        times.push(frame.delay);
    }
    times
}

#[test]
fn a_gif_has_a_frame_for_each_position_and_rests_at_the_end() {
    assert_eq!(frame_times(""), [80, 80, 400]);
    assert_eq!(frame_times("--delay 125"), [13, 13, 400]);
    assert_eq!(frame_times("--delay 5000"), [500, 500, 500]);
}

#[test]
fn a_delay_that_cannot_be_kept_is_refused() {
    let scratch = Scratch::new();
    scratch.pipe("f5d6", "render -o game.gif --delay 10").says("from 20 to 655350 milliseconds").exits(2);
    scratch.pipe("f5d6", "render -o game.png --delay 100").says("--delay is for a GIF").exits(2);
}

#[test]
fn a_png_notes_what_its_font_lacks() {
    let scratch = Scratch::new();
    let run = scratch.pipe("[White \"Pál 棋\"]\n\n1. e4 *", "render -o board.png");
    run.says("the font lacks \"棋\"").exits(0);
    // These bytes are PNG's signature, and a header for a width of 900 pixels.
    assert!(scratch.bytes("board.png").starts_with(b"\x89PNG\r\n\x1a\n\0\0\0\x0dIHDR\0\0\x03\x84"));
}

/// Returns the place and the drawing of each mark in a picture.
fn marks_in(picture: &str) -> Vec<&str> {
    picture.lines().filter_map(|line| line.strip_prefix("<g class=\"mark\" transform=\"translate")).collect()
}

#[test]
fn an_arrow_runs_between_its_squares_on_a_flipped_board_too() {
    let scratch = Scratch::new();
    for (flag, start, turn) in [("", "(600 700)", "rotate(-116.6)"), ("--flip", "(100 0)", "rotate(63.4)")] {
        let picture = scratch.pipe("1. e4 {[%cal Gg1f3]} *", &format!("render {flag} -o -")).out;
        let [arrow] = marks_in(&picture)[..] else { panic!("{picture}") };
        assert!(arrow.starts_with(start) && arrow.contains(turn), "{arrow}");
    }
}

#[test]
fn the_marks_of_sgf_are_drawn_on_their_own_position() {
    let scratch = Scratch::new();
    let record = &format!("(;GM[2]SZ[8]TR{};B[f5]LB[d6:<b>]SQ[a1:b2])", "[d3][c4]".repeat(60));
    assert_eq!(marks_in(&scratch.pipe(record, "render --ply 0 -o -").out).len(), 120);
    let picture = scratch.pipe(record, "render -o -").out;
    let marks = marks_in(&picture);
    assert_eq!(marks.len(), 5);
    assert!(marks[0].starts_with("(300 500)") && marks[0].contains(">&lt;b&gt;</text>"), "{}", marks[0]);
}

#[test]
fn a_mark_that_is_not_drawn_gets_a_note() {
    let run = Scratch::new().pipe("1. e4 {[%csl Xd5,Rd5]} *", "render -o -");
    run.says("1 mark could not be read or placed on the board, such as \"Xd5\"");
    assert_eq!(marks_in(run.exits(0)).len(), 1);
}

#[test]
fn a_caption_has_the_signs_of_glyphs_and_the_direction_of_a_slide() {
    let scratch = Scratch::new();
    scratch.pipe(pgn(&[], "1. e4 $1 $146 $13 *"), "render -o -").prints("move 1. e4! N ∞ (");
    scratch.pipe("a1=2b1=2Ld4", "render -o -").prints("move 1: left (score 4)");
}
