//! Damage that could swallow moves or records, and spellings that only look like damage.

use std::io::Cursor;

use fastrand::Rng;

use crate::scratch::Scratch;

#[test]
fn each_kind_of_damage_has_its_diagnostic() {
    let scratch = Scratch::new();
    for (text, code) in [
        ("[Event \"?\"]\n\n1. e4 e5 {Open. 2. Bc4 Nc6 {Even.} *\n", "swallowed-text"),
        ("[Event \"?\"]\n\n1. e4 * {Short.\n\n[White \"B\"]\n\n1. d4 {Closed.}\n", "swallowed-text"),
        ("[Event \"A\"]\n[Event \"B\"]\n\n1. e4 *\n", "repeated-tags"),
        ("[Result \"1-0\"]\n\n1. e4 1-0 1-0\n", "skipped-text"),
        ("[Game \"Othello\"]\n[Result \"27-37\"]\n\n1. f5 f4 2. c3\n", "missing-result"),
        ("f5 d6 c3 ??\n", "doubtful-mark"),
        ("f5d6c3??c4\n", "doubtful-mark"),
        ("1. f5 d6 2. ?? d3\n", "unreadable-move"),
        ("(;GM[Othello]TY[8]B[f5]W[d6]xB[c3];)\n", "odd-tag"),
        ("(;GM[Othello]TY[8]B[f5//1.5W[d6];)\n", "swallowed-text"),
        ("(;GM[2];B[f5]C[Usual;W[d6])\n", "swallowed-text"),
        ("(;GM[2];B[f5];W[d6x])\n", "unreadable-move"),
    ] {
        let run = scratch.pipe(text, "validate --format json");
        assert_eq!(run.field("code")[0], code, "{text}");
        assert_eq!(run.field("records"), [1], "{text}");
    }
}

#[test]
fn ordinary_spellings_are_read_with_no_warning() {
    let scratch = Scratch::new();
    for (text, moves) in [
        ("[Event \"x\"]\n; checked\n[White \"A\"]\n{twice}\n[Black \"B\"]\n\n1. e4 e5 *\n", "e2e4 e7e5"),
        ("[Event \"A\"]\n\n1. e4 ?? {from\n(;GM[2];B[f5]) and (;GM[Othello]} e5 *\n", "e2e4 e7e5"),
        ("(; GM[Othello] TY[8] B[f5] W[d6] ;)\n", "f5d6"),
        ("(;FF[3]GaMe[2]SiZe[8];Black[f5];White[d6])", "f5d6"),
        (
            "(;GM[2]AB[e4][d5][e5][f5]AW[d4];W[d6])",
            "---------------------------OX------XXX-------------------------- O d6",
        ),
        ("F5-D6-C3\n", "f5d6c3"),
        ("f5 d6?? c3\n", "f5d6c3"),
    ] {
        assert_eq!(scratch.pipe(text, "validate --format json").field("warnings"), [0], "{text}");
        assert_eq!(scratch.pipe(text, "convert --to compact").exits(0).trim(), moves);
    }
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn damage_that_loses_moves_or_records_is_reported_or_leaves_a_well_formed_file() {
    let scratch = Scratch::new();
    let mut rng = Rng::with_seed(12);
    for Sample { format, text } in samples(&scratch) {
        let whole = Reading::of(format, &text);
        assert!(whole.records >= 3, "{text}");
        assert!(!whole.has_problem, "{text}");

        let mut noticed = 0;
        for damaged in with_a_byte_changed(&text, &mut rng) {
            let reading = Reading::of(format, &damaged);
            noticed += usize::from(reading.has_problem);
            assert!(reading.has_all_of(&whole) || reading.has_problem, "{format}:\n{damaged}");
        }
        for damaged in with_lines_removed(&text, &mut rng) {
            let reading = Reading::of(format, &damaged);
            noticed += usize::from(reading.has_problem);
            let is_excused = reading.has_problem || is_well_formed(format, &damaged);
            assert!(reading.has_all_of(&whole) || is_excused, "{format}:\n{damaged}");
        }
        assert!(noticed > text.len() / 4, "{format}");
    }
}

/// A file of at least three records.
struct Sample {
    format: &'static str,
    text: String,
}

/// Returns annotated records, as each text format writes them.
fn samples(scratch: &Scratch) -> Vec<Sample> {
    let three_games = |tags: &str, moves: &str| {
        format!("[Event \"Open\"]\n[White \"Kit\"]\n[Black \"Pal\"]\n{tags}\n{moves}\n\n").repeat(3)
    };
    let chess = three_games(
        "[Result \"1-0\"]\n",
        "1. e4 {Open} e5 $2 (1... c5 {Sharp} 2. Nf3)\n2. Bc4 {Aims} Nc6\n3. Qh5 Nf6 {Loses}\n4. Qxf7# 1-0",
    );
    let othello = three_games(
        "[Game \"Othello\"]\n[Result \"64-0\"]\n",
        "1. c4 {[%eval 0] [%emt 0:00:01]} c3 (1... e3)\n2. c2 {Odd} c5\n3. e6 d6 {Loses}\n4. c6 f6 5. g7 64-0",
    );
    let converted = |pgn: &str, format| {
        let text = scratch.pipe(pgn, &format!("convert --to {format}")).out;
        Sample { format, text }
    };
    let fixture = |format, path: &str| {
        let text = scratch.text(&format!("fixtures/good/{path}")).repeat(3);
        Sample { format, text }
    };
    vec![
        Sample { format: "pgn", text: chess.clone() },
        Sample { format: "pgn", text: othello.clone() },
        converted(&chess, "jsonl"),
        converted(&chess, "csv"),
        converted(&chess, "compact"),
        converted(&chess, "lines"),
        converted(&othello, "sgf"),
        converted(&othello, "ggf"),
        converted(&othello, "grid"),
        converted(&othello, "compact"),
        fixture("logistello", "othello/logistello/book.gam"),
        fixture("obf", "othello/obf/positions.obf"),
        fixture("tcg", "2048/tcg/episodes.txt"),
        Sample { format: "verse", text: "4x4-1_00000w03S02g\n".repeat(3) },
    ]
}

/// Returns two copies of a text for each of its bytes: one without that byte, and one with another in its place.
fn with_a_byte_changed(text: &str, rng: &mut Rng) -> Vec<String> {
    let mut copies = Vec::new();
    for at in 0..text.len() {
        let before = &text[..at];
        let after = &text[at + 1..];
        let other = char::from(rng.choice(*b"{}[]()\"x ").unwrap());
        copies.push(format!("{before}{after}"));
        copies.push(format!("{before}{other}{after}"));
    }
    copies
}

/// Returns copies of a text that each lack a random run of its lines.
fn with_lines_removed(text: &str, rng: &mut Rng) -> Vec<String> {
    let lines: Vec<&str> = text.split_inclusive('\n').collect();
    let mut copies = Vec::new();
    for _ in 0..300 {
        let first = rng.usize(..lines.len());
        let last = rng.usize(first..lines.len());
        copies.push(lines[..first].concat() + &lines[last + 1..].concat());
    }
    copies
}

/// The amount that a strict reader finds in a text.
#[derive(Default)]
struct Reading {
    records: usize,
    moves: usize,
    /// Whether the reader said anything at all: an error, a warning or a note.
    has_problem: bool,
}

impl Reading {
    fn of(format: &str, text: &str) -> Reading {
        let format = kifu::Format::from_name(format).unwrap();
        let mut records = kifu::Options::new().format(format).strict().read(Cursor::new(text.to_owned()));
        let mut reading = Reading::default();
        for record in records.by_ref() {
            reading.records += 1;
            match record {
                Ok(record) => {
                    reading.moves += record.plies();
                    reading.has_problem |= !record.problems().is_empty();
                }
                Err(_) => reading.has_problem = true,
            }
        }
        reading.has_problem |= !records.take_notes().is_empty();
        reading
    }

    fn has_all_of(&self, whole: &Reading) -> bool {
        self.records >= whole.records && self.moves >= whole.moves
    }
}

/// Says whether every bracket and quote has its partner, and in PGN every set of tags has a result after it.
fn is_well_formed(format: &str, text: &str) -> bool {
    let count = |mark: &str| text.matches(mark).count();
    let are_brackets_paired =
        count("{") == count("}") && count("[") == count("]") && count("(") == count(")");
    let are_quotes_paired = count("\"").is_multiple_of(2);
    let results = text.lines().filter(|line| line.ends_with("-0")).count();
    let has_results = format != "pgn" || count("[White ") <= results;
    are_brackets_paired && are_quotes_paired && has_results
}
