//! Compressed streams, zips and tars.

use std::io::{Cursor, Write};

use lzma_rust2::{XzOptions, XzWriter};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use crate::samples::{WIPE_OUT, WTHOR_FILES, WTHOR_FOLDER};
use crate::scratch::{Scratch, overwrite};

/// A frame of zstd that holds no data, and that a reader must pass over.
const SKIPPABLE_FRAME: &[u8] = b"\x50\x2A\x4D\x18\x02\0\0\0ab";

/// Makes a zip of these names and contents, which are stored as they are.
fn zip(members: &[(&str, &[u8])]) -> Vec<u8> {
    let options = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for &(name, bytes) in members {
        archive.start_file(name, options).unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

fn tar(members: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = tar::Builder::new(Vec::new());
    for &(name, bytes) in members {
        let mut header = tar::Header::new_gnu();
        header.set_size(bytes.len() as u64);
        archive.append_data(&mut header, name, bytes).unwrap();
    }
    archive.into_inner().unwrap()
}

fn xz(bytes: &[u8]) -> Vec<u8> {
    let mut writer = XzWriter::new(Vec::new(), XzOptions::with_preset(0)).unwrap();
    writer.write_all(bytes).unwrap();
    writer.finish().unwrap()
}

/// Returns the contents of the WTHOR fixture's games, players and events.
fn wthor_files(scratch: &Scratch) -> [Vec<u8>; 3] {
    WTHOR_FILES.map(|name| scratch.bytes(&format!("{WTHOR_FOLDER}/{name}")))
}

#[test]
fn compressed_streams_are_told_by_content_and_read_to_their_last_member() {
    let scratch = Scratch::new();
    let plain = scratch.run("convert fixtures/good/chess/pgn --to pgn").out;
    for (extension, opening) in [("gz", &b""[..]), ("bz2", b""), ("zst", SKIPPABLE_FRAME)] {
        scratch.run(&format!("convert fixtures/good/chess/pgn -o games.pgn.{extension}")).exits(0);
        let packed = scratch.bytes(&format!("games.pgn.{extension}"));
        assert!(packed.len() < plain.len());
        let two_members = [opening, &packed, &packed].concat();
        assert_eq!(scratch.pipe(two_members, "convert --to pgn").exits(0), plain.repeat(2));
    }
}

#[test]
fn a_cut_stream_is_an_error_after_the_records_before_the_cut() {
    let scratch = Scratch::new();
    let whole = scratch.generate("--game othello -n 12000 --seed 1");
    for extension in ["gz", "zst"] {
        scratch.pipe(&whole, &format!("convert -o games.txt.{extension}")).exits(0);
        let packed = scratch.bytes(&format!("games.txt.{extension}"));
        for jobs in [1, 4] {
            let command = format!("convert --to compact -j {jobs}");
            assert!(scratch.pipe(&packed, &command).exits(0) == whole);
            let run = scratch.pipe(&packed[..packed.len() / 2], &command);
            let read = run.says("cut short").exits(2);
            assert!(whole.starts_with(read), "{extension}");
            assert!(read.len() > whole.len() / 3, "{extension}");
        }
    }
}

#[test]
fn zeros_after_a_compressed_stream_are_padding_and_other_bytes_are_damage() {
    let scratch = Scratch::new();
    for extension in ["gz", "bz2"] {
        scratch.pipe("f5d6\n", &format!("convert -o a.txt.{extension}")).exits(0);
        let mut padded = scratch.bytes(&format!("a.txt.{extension}"));
        padded.extend([0; 512]);
        assert_eq!(scratch.pipe(padded.repeat(2), "convert --to compact").exits(0), "f5d6\nf5d6\n");
        padded.extend(b"something else");
        scratch.pipe(padded, "validate").says("damaged").exits(2);
    }
}

#[test]
fn wthor_finds_its_names_in_the_same_zip() {
    let scratch = Scratch::new();
    let [games, players, events] = wthor_files(&scratch);
    let archive =
        zip(&[("base/WTH_2031.WTB", &games), ("base/wth.jou", &players), ("base/WTH.TRN", &events)]);
    let expected = scratch.run(&format!("convert {WTHOR_FOLDER} --to jsonl"));
    scratch.write("base.zip", &archive);
    assert_eq!(scratch.run("convert base.zip --to jsonl"), expected);
    assert_eq!(scratch.pipe(&archive, "convert --to jsonl"), expected);
}

#[test]
fn names_in_a_zip_cannot_leave_the_output_directory() {
    let scratch = Scratch::new();
    let game = WIPE_OUT.as_bytes();
    let archive = zip(&[("../up.txt", game), ("/root.txt", game), ("a\\..\\..\\back.txt", game)]);
    scratch.write("games.zip", archive);
    scratch.run("convert games.zip --to lines --out-dir deep/out").exits(0);
    assert_eq!(
        scratch.files(""),
        ["deep/out/a/back.record", "deep/out/root.record", "deep/out/up.record", "games.zip"]
    );
}

#[test]
fn a_damaged_zip_member_is_an_error() {
    let mut archive = zip(&[("games.txt", b"f5d6c3\n")]);
    overwrite(&mut archive, "d6", "f6");
    Scratch::new().pipe(archive, "validate").says("checksum").exits(2);
}

#[test]
fn members_of_a_zip_that_share_a_name_are_reported() {
    let mut archive = zip(&[("a.txt", b"f5d6\n"), ("b.txt", b"f5f6\n")]);
    // A member's name stands in its own header, and again in the zip's directory.
    overwrite(&mut archive, "b.txt", "a.txt");
    overwrite(&mut archive, "b.txt", "a.txt");
    Scratch::new().pipe(archive, "validate").says("have one name").exits(2);
}

#[test]
fn a_tar_is_streamed_through_xz_and_finds_name_files_that_come_late() {
    let scratch = Scratch::new();
    let notes = vec![b'x'; 2 << 20];
    let long = format!("{WIPE_OUT}\n").repeat(40_000);
    let [games, players, events] = wthor_files(&scratch);
    let archive = tar(&[
        ("base/notes.md", &notes),
        ("base/long.txt", long.as_bytes()),
        ("base/WTH_2031.wtb", &games),
        ("base/WTHOR.JOU", &players),
        ("base/WTHOR.TRN", &events),
    ]);
    let table = scratch.pipe(xz(&archive), "convert --to csv -j 3");
    // The table has a header, the records of the long file, and the four of WTHOR.
    assert_eq!(table.exits(0).lines().count(), 1 + 40_000 + 4);
    assert!(table.out.contains("Marrowby Ines"));

    let within_long_file = notes.len() + (512 << 10);
    scratch.pipe(&archive[..within_long_file], "validate").says("cut short").exits(2);
}

/// Adds a member to a tar. Its header is of the same style as `header`.
fn append(archive: &mut tar::Builder<Vec<u8>>, mut header: tar::Header, name: &str, bytes: &[u8]) {
    header.set_size(bytes.len() as u64);
    archive.append_data(&mut header, name, bytes).unwrap();
}

#[test]
fn a_tar_of_any_style_is_recognised_whatever_its_first_name() {
    let scratch = Scratch::new();
    for header in [tar::Header::new_old(), tar::Header::new_ustar(), tar::Header::new_gnu()] {
        for name_len in [10, 100, 150] {
            let name = format!("{}/a.txt", "d".repeat(name_len - "/a.txt".len()));
            let mut archive = tar::Builder::new(Vec::new());
            append(&mut archive, header.clone(), &name, b"f5d6c3\n");
            append(&mut archive, header.clone(), "empty/", b"");
            let run = scratch.pipe(archive.into_inner().unwrap(), "convert --to compact");
            assert_eq!(run.exits(0), "f5d6c3\n");
            assert_eq!(run.err, "");
        }
    }
}

#[test]
fn a_link_in_a_tar_is_named_and_a_linked_name_file_is_found() {
    let scratch = Scratch::new();
    let [games, players, _] = wthor_files(&scratch);
    let mut archive = tar::Builder::new(Vec::new());
    append(&mut archive, tar::Header::new_gnu(), "old/WTHOR.JOU", &players);
    append(&mut archive, tar::Header::new_gnu(), "new/a.wtb", &games);
    for (kind, name, target) in [
        (tar::EntryType::Link, "new/WTHOR.JOU", "old/WTHOR.JOU"),
        (tar::EntryType::Link, "new/b.wtb", "new/a.wtb"),
        (tar::EntryType::Symlink, "new/c.wtb", "a.wtb"),
    ] {
        let mut header = tar::Header::new_gnu();
        header.set_entry_type(kind);
        header.set_size(0);
        archive.append_link(&mut header, name, target).unwrap();
    }
    let run = scratch.pipe(archive.into_inner().unwrap(), "convert --to jsonl");
    run.says("b.wtb: it is a hard link to new/a.wtb").says("c.wtb: it is a link to a.wtb");
    assert_eq!(run.prints("Marrowby Ines").exits(0).lines().count(), 4);
}

#[test]
fn a_zip_member_with_a_method_that_kifu_lacks_is_unsupported_and_the_others_are_read() {
    /// The offset of the method in a member's entry in the zip's directory.
    const METHOD: usize = 10;
    for (method, name) in [(9, "Deflate64"), (14, "LZMA"), (77, "method 77")] {
        let mut archive = zip(&[("a.txt", b"f5d6\n"), ("b.txt", b"f5f6\n")]);
        let first_entry = archive.windows(4).position(|mark| mark == b"PK\x01\x02").unwrap();
        archive[first_entry + METHOD] = method;
        let run = Scratch::new().pipe(archive, "convert --to compact");
        assert_eq!(run.says(&format!("a.txt: compression by {name} is unsupported")).exits(2), "f5f6\n");
        assert!(!run.err.contains("damaged"), "{}", run.err);
    }
}
