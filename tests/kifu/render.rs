//! The pictures of `kifu render`.

use std::io::Cursor;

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

#[test]
fn a_gif_has_a_frame_for_each_position() {
    let scratch = Scratch::new();
    scratch.pipe("f5d6c3", "render -o game.gif").exits(0);
    let mut decoder = gif::Decoder::new(Cursor::new(scratch.bytes("game.gif"))).unwrap();
    let mut delays = Vec::new();
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        delays.push(frame.delay);
    }
    assert_eq!(delays, [80, 80, 80, 400]);
}

#[test]
fn a_png_notes_what_its_font_lacks() {
    let scratch = Scratch::new();
    let run = scratch.pipe("[White \"Pál 棋\"]\n\n1. e4 *", "render -o board.png");
    run.says("the font lacks \"棋\"").exits(0);
    // These bytes are PNG's signature, and a header for a width of 900 pixels.
    assert!(scratch.bytes("board.png").starts_with(b"\x89PNG\r\n\x1a\n\0\0\0\x0dIHDR\0\0\x03\x84"));
}
