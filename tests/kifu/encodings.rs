//! Text that is not UTF-8: how its encoding is found, and what is said about it.

use encoding_rs::{EUC_KR, Encoding, GBK, SHIFT_JIS, WINDOWS_1252};

use crate::scratch::Scratch;

fn encode(text: &str, encoding: &'static Encoding) -> Vec<u8> {
    let (bytes, ..) = encoding.encode(text);
    bytes.into_owned()
}

#[test]
fn every_encoding_gives_the_same_names() {
    let scratch = Scratch::new();
    let game = |name: &str| format!("[White \"{name}\"]\n\n1. e4 *\n\n");
    let names = |bytes: Vec<u8>, flags: &str| {
        let run = scratch.pipe(bytes, &format!("convert --to jsonl {flags}"));
        Vec::from_iter(run.field("tags").iter().map(|tags| tags["White"].clone()))
    };
    let marked = format!("\u{FEFF}{}", game("Pál"));
    let little_endian = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(names(little_endian, ""), ["Pál"]);
    let big_endian = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
    assert_eq!(names(big_endian, ""), ["Pál"]);
    let mixed = [marked.into_bytes(), encode(&game("Zoé"), WINDOWS_1252)].concat();
    assert_eq!(names(mixed, ""), ["Pál", "Zoé"]);
    // The second byte of this character is a backslash.
    assert_eq!(names(encode(&game("能"), SHIFT_JIS), "--encoding shift_jis"), ["能"]);
}

#[test]
fn an_older_encoding_is_named_and_noted_once() {
    let scratch = Scratch::new();
    let game = |white: &str, black: &str| format!("[White \"{white}\"]\n[Black \"{black}\"]\n\n1. e4 *\n\n");
    // The older text comes after all that detection looks at, and has UTF-8 on both sides.
    let before = game("Pál", "Kit").repeat(3000);
    let after = game("Pál", "Zoé");
    for (label, white, black) in [
        ("windows-1251", "Зимин, Олег", "Лаптева, Вера"),
        ("KOI8-U", "Зимин, Олег", "Лаптева, Вера"),
        ("Shift_JIS", "川辺ひろし", "能代さくら"),
        ("GBK", "王小明", "李国强"),
        ("EUC-KR", "김민준", "이서연"),
        ("windows-1250", "Michał Żółkiewski", "Małgorzata Śląska"),
        ("windows-1252", "Hélène", "Søren Þórðarson"),
    ] {
        let older = encode(&game(white, black), Encoding::for_label(label.as_bytes()).unwrap());
        let text = [before.as_bytes(), &older, &older, after.as_bytes()].concat();
        let run = scratch.pipe(text, "convert --to csv");
        let row_start =
            if white.contains(',') { format!("chess,\"{white}") } else { format!("chess,{white},{black}") };
        assert_eq!(run.exits(0).matches(&row_start).count(), 2, "{label}");
        assert!(run.out.contains("Pál,Zoé"), "{label}");
        assert_eq!(run.err.matches(label).count(), 1, "{}", run.err);
    }
}

#[test]
fn an_encoding_that_is_asked_for_is_obeyed() {
    let scratch = Scratch::new();
    let latin = b"[White \"Zo\xE9\"]\n\n1. e4 *\n";
    scratch
        .pipe(latin, "convert --to jsonl --encoding utf-8")
        .says("not in its encoding")
        .prints("Zo\u{FFFD}");
    scratch.pipe(latin, "convert --to jsonl --encoding utf-8 --lossless").says("--lossless").exits(2);
}

#[test]
fn an_encoding_that_a_record_declares_is_obeyed() {
    let tree = |label: &str, name: &str| format!("(;GM[2]CA[{label}]PB[{name}];B[f5])\n");
    let japanese = encode(&tree("Shift_JIS", "能"), SHIFT_JIS);
    let korean = encode(&tree("EUC-KR", "김"), EUC_KR);
    let run = Scratch::new().pipe([japanese, korean].concat(), "filter");
    assert_eq!(run.exits(0), tree("UTF-8", "能") + &tree("UTF-8", "김"));
}

#[test]
fn one_field_of_an_object_does_not_decide_for_the_others() {
    let scratch = Scratch::new();
    let object = [r#"{"white":"Pál","black":"Zo"#.as_bytes(), b"\xE9", br#"","moves":["e4","e4"]}"#].concat();
    assert_eq!(scratch.pipe(&object, "validate --format json").field("column"), [45]);
    scratch.pipe(&object, "replay").prints("Pál (White) - Zoé (Black)");
}

#[test]
fn a_short_table_in_an_older_encoding_is_read() {
    let scratch = Scratch::new();
    for header in ["white,moves", "白方,棋谱"] {
        let run = scratch.pipe(encode(&format!("{header}\n王小明,e4\n"), GBK), "convert --to jsonl");
        assert_eq!(run.says("--encoding").field("tags")[0]["White"], "王小明");
        assert_eq!(run.moves_and_winners(), ["e2e4 none"]);
    }
}

#[test]
fn a_file_that_is_refused_in_a_guessed_encoding_says_so() {
    let scratch = Scratch::new();
    scratch.write("notes.txt", encode("这不是棋谱，只是一些笔记。\n", GBK));
    scratch.run("validate notes.txt").says("its text is not UTF-8").says("--encoding").exits(2);
}

#[test]
fn a_record_of_shogi_is_refused_with_no_hint_at_its_encoding() {
    let record = encode("手合割：平手\n手数----指手---------消費時間--\n   1 ７六歩(77)\n", SHIFT_JIS);
    let run = Scratch::new().pipe(record, "validate");
    run.says("record of shogi").exits(2);
    assert!(!run.err.contains("--encoding"), "{}", run.err);
}
