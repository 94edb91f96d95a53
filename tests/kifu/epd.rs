//! EPD, and a FEN that stands alone.

use crate::scratch::Scratch;

#[test]
fn a_line_comes_out_as_it_went_in() {
    let scratch = Scratch::new();
    let suite = scratch.text("fixtures/good/chess/epd/suite.epd");
    let line = format!("{}\n", suite.lines().next().unwrap());
    let object = scratch.pipe(&line, "convert --to jsonl").out;
    assert_eq!(scratch.pipe(object, "convert --to epd --lossless").exits(0), line);
}

#[test]
fn a_bare_fen_is_a_record() {
    let fen = "8/8/8/4k3/8/8/4P3/4K3 b - - 3 40";
    assert_eq!(Scratch::new().pipe(fen, "replay --format position").exits(0).trim(), fen);
}

#[test]
fn a_record_with_moves_is_sent_to_positions() {
    Scratch::new().pipe("e4 e5", "convert --to epd").says("kifu positions").exits(1);
}

#[test]
fn a_line_from_a_web_page_or_a_word_processor_reads_as_plain_text_does() {
    let scratch = Scratch::new();
    let line = "r3k3/8/8/8/8/8/8/4K2R w Kq - bm Rh8+ Kf2; id \"first;second\"; hmvc 2;";
    let plain = scratch.pipe(line, "convert --to jsonl");
    plain.prints("4K2R w Kq - 2 1").exits(0);
    for pasted in [
        line.replace(' ', "\u{A0}"),
        line.replace('-', "–"),
        line.replace(" -", ""),
        line.replacen('"', "“", 1).replace('"', "”"),
    ] {
        assert_eq!(scratch.pipe(&pasted, "convert --to jsonl"), plain, "{pasted}");
    }
}

#[test]
fn words_that_are_no_operation_are_kept_as_a_comment() {
    let run = Scratch::new().pipe("4k3/8/8/8/8/8/8/4K3 w - - Zoë Marrowby", "convert --to jsonl");
    run.says("kept in the tag c0");
}
