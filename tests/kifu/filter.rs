//! `kifu filter`, and the copying of records that it shares with `dedupe` and `repair`.

use crate::scratch::Scratch;

#[test]
fn the_source_is_copied_with_its_header() {
    let table = "id;white;moves\r\n1;Kit;E2E4  E7E5\r\n2;Anouk;D2D4\r\n";
    let run = Scratch::new().pipe(table, "filter --white kit");
    assert_eq!(run.exits(0), "id;white;moves\r\n1;Kit;E2E4  E7E5\r\n");
}

#[test]
fn binary_or_mixed_sources_need_a_format_to_write() {
    let scratch = Scratch::new();
    for inputs in ["fixtures/good/othello/wthor", "fixtures/good/chess"] {
        scratch.run(&format!("filter {inputs} --min-moves 1")).says("--to").exits(2);
    }
}

#[test]
fn a_merge_of_copies_reads_back_as_the_same_records() {
    let scratch = Scratch::new();
    for (first, second) in [
        (&b"[White \"Zo\xE9\"]\r\n[Result \"1-0\"]\r\n\r\n1. e4 e5\r\n"[..], "1. Nf3 {Pál}\nNc6 *\n"),
        (b"[White \"Zo\xE9\"]\n", "[Black \"Pál\"]\n\n1. d4 *"),
        (b"[White \"a\"]\n\n1. e4 ; 1-0", "{Before} [Black \"b\"]\n\n1. d4 *"),
    ] {
        scratch.write("a.pgn", first);
        scratch.write("b.pgn", second);
        let originals = scratch.run("convert a.pgn b.pgn --to jsonl").out;
        for command in ["filter", "dedupe", "repair"] {
            scratch.run(&format!("{command} a.pgn b.pgn -o merged.pgn")).exits(0);
            let merged = String::from_utf8(scratch.bytes("merged.pgn")).expect("a merge is all in UTF-8");
            assert_eq!(scratch.run("convert merged.pgn --to jsonl").out, originals, "{merged}");
        }
    }
}

#[test]
fn a_merge_does_not_run_a_last_line_into_the_next_file() {
    let scratch = Scratch::new();
    scratch.write("a.txt", "f5d6c3");
    scratch.write("b.txt", "Games of the winter\nf5f6e6\n");
    let merged = scratch.run("repair a.txt b.txt").out;
    assert_eq!(scratch.pipe(merged, "convert --to compact").exits(0), "f5d6c3\nf5f6e6\n");
}
