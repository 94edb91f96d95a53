//! Compression, zips and encodings.

use std::io::{Cursor, Write};

use crate::scratch::{Scratch, WIPE_OUT};

fn zip(members: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in members {
        archive
            .start_file(
                *name,
                zip::write::SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored),
            )
            .unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

#[test]
fn compressed_streams_are_told_by_content_and_read_to_their_last_member() {
    let scratch = Scratch::new();
    let plain = scratch.run("convert fixtures/good/chess/pgn --to pgn").out;
    for (extension, opening) in [("gz", &b""[..]), ("bz2", b""), ("zst", b"\x50\x2A\x4D\x18\x02\0\0\0ab")] {
        scratch.run(&format!("convert fixtures/good/chess/pgn -o games.pgn.{extension}")).exits(0);
        let packed = scratch.bytes(&format!("games.pgn.{extension}"));
        assert!(packed.len() < plain.len());
        assert_eq!(
            scratch.pipe([opening, &packed, &packed].concat(), "convert --to pgn").exits(0),
            plain.repeat(2)
        );
    }
}

#[test]
fn a_cut_stream_is_an_error_after_the_records_before_the_cut() {
    let scratch = Scratch::new();
    let whole = scratch.run("generate --game othello -n 12000 --seed 1").out;
    for (extension, jobs) in [("gz", 1), ("gz", 4), ("zst", 1), ("zst", 4)] {
        scratch.pipe(&whole, &format!("convert -o games.txt.{extension}")).exits(0);
        let packed = scratch.bytes(&format!("games.txt.{extension}"));
        let command = format!("convert --to compact -j {jobs}");
        assert!(scratch.pipe(&packed, &command).exits(0) == whole);
        let run = scratch.pipe(&packed[..packed.len() / 2], &command);
        let read = run.says("cut short").exits(2);
        assert!(whole.starts_with(read) && read.len() > whole.len() / 3, "{extension}");
    }
}

#[test]
fn wthor_finds_its_names_in_the_same_zip() {
    let scratch = Scratch::new();
    let [games, players, events] = ["WTH_2031.wtb", "WTHOR.JOU", "WTHOR.TRN"]
        .map(|name| scratch.bytes(&format!("fixtures/good/othello/wthor/{name}")));
    let archive =
        zip(&[("base/WTH_2031.WTB", &games), ("base/wth.jou", &players), ("base/WTH.TRN", &events)]);
    let expected = scratch.run("convert fixtures/good/othello/wthor --to jsonl");
    scratch.write("base.zip", &archive);
    assert_eq!(scratch.run("convert base.zip --to jsonl"), expected);
    assert_eq!(scratch.pipe(&archive, "convert --to jsonl"), expected);
}

#[test]
fn names_in_a_zip_cannot_leave_the_output_directory() {
    let (scratch, game) = (Scratch::new(), WIPE_OUT.as_bytes());
    scratch
        .write("games.zip", zip(&[("../up.txt", game), ("/root.txt", game), ("a\\..\\..\\back.txt", game)]));
    scratch.run("convert games.zip --to lines --out-dir deep/out").exits(0);
    assert_eq!(
        scratch.files(""),
        ["deep/out/a/back.record", "deep/out/root.record", "deep/out/up.record", "games.zip"]
    );
}

#[test]
fn a_damaged_zip_member_is_an_error() {
    let mut archive = zip(&[("games.txt", b"f5d6c3\n")]);
    let at = archive.windows(2).position(|pair| pair == b"d6").unwrap();
    archive[at] = b'f';
    Scratch::new().pipe(archive, "validate").says("checksum").exits(2);
}

#[test]
fn every_encoding_gives_the_same_names() {
    let scratch = Scratch::new();
    let game = |name: &str| format!("[White \"{name}\"]\n\n1. e4 *\n\n");
    let names = |bytes: Vec<u8>, flags: &str| -> Vec<_> {
        let run = scratch.pipe(bytes, &format!("convert --to jsonl {flags}"));
        run.field("tags").iter().map(|tags| tags["White"].clone()).collect()
    };
    let marked = format!("\u{FEFF}{}", game("Pál"));
    assert_eq!(names(marked.encode_utf16().flat_map(u16::to_le_bytes).collect(), ""), ["Pál"]);
    assert_eq!(names(marked.encode_utf16().flat_map(u16::to_be_bytes).collect(), ""), ["Pál"]);
    assert_eq!(
        names([marked.as_bytes(), &encoding_rs::WINDOWS_1252.encode(&game("Zoé")).0].concat(), ""),
        ["Pál", "Zoé"]
    );
    // The second byte of this character is a backslash.
    assert_eq!(
        names(encoding_rs::SHIFT_JIS.encode(&game("能")).0.into_owned(), "--encoding shift_jis"),
        ["能"]
    );
}

#[test]
fn an_older_encoding_is_named_and_noted_once() {
    let scratch = Scratch::new();
    let game = |[white, black]: [&str; 2]| format!("[White \"{white}\"]\n[Black \"{black}\"]\n\n1. e4 *\n\n");
    for (label, names) in [
        ("windows-1251", ["Зимин, Олег", "Лаптева, Вера"]),
        ("KOI8-U", ["Зимин, Олег", "Лаптева, Вера"]),
        ("Shift_JIS", ["川辺ひろし", "能代さくら"]),
        ("GBK", ["王小明", "李国强"]),
        ("EUC-KR", ["김민준", "이서연"]),
        ("windows-1250", ["Michał Żółkiewski", "Małgorzata Śląska"]),
        ("windows-1252", ["Hélène", "Søren Þórðarson"]),
    ] {
        let encoded =
            encoding_rs::Encoding::for_label(label.as_bytes()).unwrap().encode(&game(names)).0.into_owned();
        // The first of them comes after all that detection looks at, and UTF-8 comes before and after.
        let text = [
            game(["Pál", "Kit"]).repeat(3000).as_bytes(),
            &encoded,
            &encoded,
            game(["Pál", "Zoé"]).as_bytes(),
        ]
        .concat();
        let run = scratch.pipe(text, "convert --to csv");
        assert_eq!(
            run.exits(0)
                .matches(&format!(
                    "chess,{}",
                    if names[0].contains(',') { format!("\"{}", names[0]) } else { names.join(",") }
                ))
                .count(),
            2,
            "{label}"
        );
        assert!(run.out.contains("Pál,Zoé") && run.err.matches(label).count() == 1, "{}", run.err);
    }
}

#[test]
fn an_encoding_that_is_asked_for_or_declared_is_obeyed() {
    let scratch = Scratch::new();
    let latin = b"[White \"Zo\xE9\"]\n\n1. e4 *\n";
    assert!(
        scratch
            .pipe(latin, "convert --to jsonl --encoding utf-8")
            .says("not in its encoding")
            .out
            .contains("Zo\u{FFFD}")
    );
    scratch.pipe(latin, "convert --to jsonl --encoding utf-8 --lossless").says("--lossless").exits(2);

    let tree = |label: &str, name: &str| format!("(;GM[2]CA[{label}]PB[{name}];B[f5])\n");
    let (japanese, korean) = (tree("Shift_JIS", "能"), tree("EUC-KR", "김"));
    let text = [encoding_rs::SHIFT_JIS.encode(&japanese).0, encoding_rs::EUC_KR.encode(&korean).0].concat();
    assert_eq!(scratch.pipe(text, "filter").exits(0), tree("UTF-8", "能") + &tree("UTF-8", "김"));
}

#[test]
fn one_field_of_an_object_does_not_decide_for_the_others() {
    let object = [r#"{"white":"Pál","black":"Zo"#.as_bytes(), b"\xE9", br#"","moves":["e4","e4"]}"#].concat();
    let scratch = Scratch::new();
    assert_eq!(scratch.pipe(&object, "validate --format json").field("column"), [45]);
    assert!(scratch.pipe(&object, "replay").out.contains("Pál (White) - Zoé (Black)"));
}

#[test]
fn zeros_after_a_compressed_stream_are_padding_and_other_bytes_are_damage() {
    let scratch = Scratch::new();
    for extension in ["gz", "bz2"] {
        scratch.pipe("f5d6\n", &format!("convert -o a.txt.{extension}")).exits(0);
        let padded = [scratch.bytes(&format!("a.txt.{extension}")), vec![0; 512]].concat();
        assert_eq!(scratch.pipe(padded.repeat(2), "convert --to compact").exits(0), "f5d6\nf5d6\n");
        scratch.pipe([&padded[..], b"something else"].concat(), "validate").says("damaged").exits(2);
    }
}

#[test]
fn members_of_a_zip_that_share_a_name_are_reported() {
    let mut archive = zip(&[("a.txt", b"f5d6\n"), ("b.txt", b"f5f6\n")]);
    while let Some(at) = archive.windows(5).position(|name| name == b"b.txt") {
        archive[at] = b'a';
    }
    Scratch::new().pipe(archive, "validate").says("have one name").exits(2);
}

#[test]
fn a_tar_is_streamed_through_xz_and_finds_name_files_that_come_late() {
    let (scratch, mut archive) = (Scratch::new(), tar::Builder::new(Vec::new()));
    let long = format!("{WIPE_OUT}\n").repeat(40_000);
    let wthor = ["WTH_2031.wtb", "WTHOR.JOU", "WTHOR.TRN"]
        .map(|name| (name, scratch.bytes(&format!("fixtures/good/othello/wthor/{name}"))));
    for (name, bytes) in
        [("notes.md", vec![b'x'; 2 << 20]), ("long.txt", long.into_bytes())].into_iter().chain(wthor)
    {
        let mut header = tar::Header::new_gnu();
        header.set_size(bytes.len() as u64);
        archive.append_data(&mut header, format!("base/{name}"), &bytes[..]).unwrap();
    }
    let plain = archive.into_inner().unwrap();
    let mut packed = lzma_rust2::XzWriter::new(Vec::new(), lzma_rust2::XzOptions::with_preset(0)).unwrap();
    packed.write_all(&plain).unwrap();
    let table = scratch.pipe(packed.finish().unwrap(), "convert --to csv -j 3");
    assert_eq!(
        (table.exits(0).lines().count(), table.out.matches("Marrowby Ines").count() > 0),
        (40_005, true)
    );
    scratch.pipe(&plain[..5 << 19], "validate").says("cut short").exits(2);
}
