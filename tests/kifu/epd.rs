//! EPD, and a FEN that stands alone.

use serde_json::json;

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

const BACK_RANK: &str = "6k1/5ppp/8/8/8/8/8/R5K1 w - -";

#[test]
fn a_suite_is_not_taken_for_a_table_whatever_its_name() {
    let scratch = Scratch::new();
    for operations in [
        r#" bm Ra8#; id "a.1"; c7 "Ra8 Kf2"; c8 "10 9"; c9 "a1a8 g1f2";"#,
        r#" 0 1; c9 "a1a8 g1f2 a1a2 a1a3"; bm Ra8#"#,
        " bm Ra8#; pv Ra7 h6 Ra8+ Kh7 Ra7;",
    ] {
        let suite = format!("# Mates, set 1\n{BACK_RANK}{operations}\n{BACK_RANK}{operations}\n");
        scratch.write("suite.epd", &suite);
        scratch.write("folder/suite.txt", &suite);
        let named = scratch.run("convert suite.epd --to jsonl");
        assert_eq!(named.field("tags")[1]["bm"], "Ra8#");
        assert_eq!(scratch.pipe(&suite, "convert --to jsonl"), named);
        assert_eq!(scratch.run("convert folder --to jsonl"), named);
    }
}

#[test]
fn a_table_or_a_game_that_has_a_position_is_not_taken_for_a_suite() {
    let scratch = Scratch::new();
    for text in [
        format!("fen;moves;\n{BACK_RANK} 0 1;Ra7 h6;\n"),
        format!("[FEN \"{BACK_RANK} 0 1\"]\n\n{{From\n{BACK_RANK} bm Ra8#;\n}} 1. Ra7 h6 *\n"),
    ] {
        assert_eq!(scratch.pipe(text, "convert --to jsonl").moves_and_winners(), ["a1a7 h7h6 none"]);
    }
}

#[test]
fn only_numbers_and_legal_moves_are_written_bare_and_every_value_reads_back() {
    let scratch = Scratch::new();
    for (name, value, written) in [
        ("bm", "Ra8# g1f2", "bm Ra8# g1f2;"),
        ("bm", "Ra8!", r#"bm "Ra8!";"#),
        ("am", "Qh5", r#"am "Qh5";"#),
        ("pv", "Ra7 h6", "pv Ra7 h6;"),
        ("pv", "Ra7 Kf2", r#"pv "Ra7 Kf2";"#),
        ("sm", "Ra7 Kf2", r#"sm "Ra7 Kf2";"#),
        ("ce", "+35", "ce +35;"),
        ("noop", "", "noop;"),
        ("speed", "blitz", r#"speed "blitz";"#),
        ("clock", "180+2", r#"clock "180+2";"#),
        ("Round", "1.5", "Round 1.5;"),
        ("Round", "1.10", r#"Round "1.10";"#),
        ("c0", r#"a "b"; c\"#, r#"c0 "a \"b\"; c\\";"#),
        ("c0", "C:\\new\tgames\n", r#"c0 "C:\\new\tgames\n" ;"#),
    ] {
        let tags = json!({name: value, "id": "x"});
        let record = json!({"game": "chess", "tags": tags, "start": format!("{BACK_RANK} 0 1"), "moves": []});
        let run = scratch.pipe(record.to_string(), "convert --to epd --lossless");
        let line = run.prints(written).exits(0);
        assert_eq!(scratch.pipe(line, "convert --to jsonl").field("tags"), [tags]);
    }
}

#[test]
fn a_backslash_stands_for_itself_in_a_string_that_shows_no_escapes() {
    let scratch = Scratch::new();
    for value in [r"C:\new\table", r"\\host", r"a\", r"a\\", r"\x"] {
        let line = format!("{BACK_RANK} c0 \"{value}\"; id \"\"; c1 \"{value}\";\n");
        let tags = scratch.pipe(line, "convert --to jsonl").field("tags");
        assert_eq!(tags, [json!({"c0": value, "id": "", "c1": value})]);
    }
}

#[test]
fn a_variant_is_written_as_a_string_and_is_read_bare_too() {
    let run = Scratch::new().pipe(format!("{BACK_RANK} variant atomic;"), "convert --to epd --lossless");
    assert_eq!(run.exits(0), format!("{BACK_RANK} variant \"atomic\";\n"));
}

#[test]
fn positions_say_which_tags_were_missing_or_respelt() {
    let run = Scratch::new()
        .pipe("[Event \"x\"]\n[hmvc \"7\"]\n\n1. e4 *\n", "positions --format epd --tags hmvc,Nope");
    run.prints("X_hmvc")
        .says("no record has the tag Nope")
        .says("in 1 record, a tag has characters that epd");
}

#[test]
fn moves_after_a_position_are_warned_of() {
    const FEN: &str = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1";
    let scratch = Scratch::new();
    let convert = |line: String| scratch.pipe(line, "convert --to jsonl");
    for moves in ["e5 Nf3 Nc6", "c5", "e5 2. Nf3", "moves e7e5 g1f3", "moves e5 Nf3;"] {
        convert(format!("{FEN} {moves}\n")).says("EPD holds no moves").exits(0);
    }
    for operations in ["bm e5", "c1 Nf6;", "c1 \"e5\"", "d1 20", "moves 31;"] {
        assert_eq!(convert(format!("{FEN} {operations}\n")).err, "", "{operations}");
    }
    assert_eq!(convert(format!("position fen {FEN} moves e5 Nf3\n")).moves_and_winners(), ["e7e5 g1f3 none"]);
}
