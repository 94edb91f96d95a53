//! Compression, zips and encodings.

use std::io::{Cursor, Write};

use crate::scratch::{Scratch, WIPE_OUT};

fn zip(members: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in members {
        archive.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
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
