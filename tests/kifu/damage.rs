//! Damage that could swallow moves or records, and spellings that only look like damage.

use serde_json::json;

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
        assert_eq!(
            (run.field("code").first(), run.field("records")),
            (Some(&json!(code)), vec![json!(1)]),
            "{text}"
        );
    }
}

#[test]
fn moves_belong_to_the_later_of_two_sets_of_tags() {
    let text = "[White \"A\"]\n[Result \"0-1\"]\n[White \"C\"]\n[Result \"1-0\"]\n\n1. d4 1-0\n";
    let run = Scratch::new().pipe(text, "convert --to jsonl");
    run.says("warning[repeated-tags]");
    assert_eq!(
        run.field("tags"),
        [json!({"White": "C", "Result": "1-0", "EarlierWhite": "A", "EarlierResult": "0-1"})]
    );
    assert_eq!(run.field("winner"), ["white"]);
}

#[test]
fn strict_holds_othello_to_one_way_of_numbering() {
    let scratch = Scratch::new();
    for (moves, warnings) in [
        ("1. f5 d6 2. c3 d3 3. c4", 0),
        ("1. f5 2. d6 3. c3", 0),
        ("1. f5 d6 3. c3 d3 5. c4", 0),
        ("1. c4 c3 2. c2 b2 3. f5 c1 4. a1 a3 5. -- c5 6. b4", 0),
        ("1. f5 2. d6 5. c4 6. d3", 1),
        ("1. f5 d6 2. c3 d3 5. c4", 1),
    ] {
        assert_eq!(
            scratch.pipe(moves, "validate --strict --format json").field("warnings"),
            [warnings],
            "{moves}"
        );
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
    let mut padded = scratch.bytes("fixtures/good/othello/wthor/WTH_2031.wtb");
    padded[16 + 3 * 68 + 8 + 9..].fill(92);
    assert_eq!(scratch.pipe(padded, "validate --format json").field("valid"), [4]);
}

/// Three annotated records, as each text format writes them.
fn samples(scratch: &Scratch) -> Vec<(&'static str, String)> {
    let game = |tags: &str, moves: &str| {
        format!("[Event \"Open\"]\n[White \"Kit\"]\n[Black \"Pal\"]\n{tags}\n{moves}\n\n").repeat(3)
    };
    let chess = game(
        "[Result \"1-0\"]\n",
        "1. e4 {Open} e5 $2 (1... c5 {Sharp} 2. Nf3)\n2. Bc4 {Aims} Nc6\n3. Qh5 Nf6 {Loses}\n4. Qxf7# 1-0",
    );
    let othello = game(
        "[Game \"Othello\"]\n[Result \"64-0\"]\n",
        "1. c4 {[%eval 0] [%emt 0:00:01]} c3 (1... e3)\n2. c2 {Odd} c5\n3. e6 d6 {Loses}\n4. c6 f6 5. g7 64-0",
    );
    let written = |text: &str, format: &'static str| {
        (format, scratch.pipe(text, &format!("convert --to {format}")).out)
    };
    let fixture =
        |format: &'static str, path: &str| (format, scratch.text(&format!("fixtures/good/{path}")).repeat(3));
    let mut samples = vec![("pgn", chess.clone()), ("pgn", othello.clone())];
    samples.extend(["jsonl", "csv", "compact", "lines"].map(|format| written(&chess, format)));
    samples.extend(["sgf", "ggf", "grid", "compact"].map(|format| written(&othello, format)));
    samples.extend([
        fixture("logistello", "othello/logistello/book.gam"),
        fixture("obf", "othello/obf/positions.obf"),
    ]);
    samples.extend([fixture("tcg", "2048/tcg/episodes.txt"), ("verse", "4x4-1_00000w03S02g\n".repeat(3))]);
    samples
}

/// The records, the moves, and whether anything at all was said.
fn read(format: &str, text: &str) -> (usize, usize, bool) {
    let options = kifu::Options::new().format(kifu::Format::from_name(format).unwrap()).strict();
    let mut records = options.read(std::io::Cursor::new(text.to_owned()));
    let found: Vec<_> = records.by_ref().collect();
    let has_problem =
        found.iter().any(|record| record.as_ref().map_or(true, |record| !record.problems().is_empty()));
    (
        found.len(),
        found.iter().flatten().map(kifu::Record::plies).sum(),
        has_problem || !records.take_notes().is_empty(),
    )
}

/// Whether every bracket and quote has its partner, and in PGN every set of tags has one result after it.
fn is_well_formed(format: &str, text: &str) -> bool {
    let is_paired = ["{}", "[]", "()"]
        .iter()
        .all(|pair| text.matches(&pair[..1]).count() == text.matches(&pair[1..]).count());
    let results = text.lines().filter(|line| line.ends_with("-0")).count();
    is_paired
        && text.matches('"').count().is_multiple_of(2)
        && (format != "pgn" || text.matches("[White ").count() <= results)
}

#[test]
fn damage_that_loses_moves_or_records_is_reported_or_leaves_a_well_formed_file() {
    let (scratch, mut rng) = (Scratch::new(), fastrand::Rng::with_seed(12));
    for (format, text) in samples(&scratch) {
        let (records, moves, has_problem) = read(format, &text);
        assert!(records >= 3 && !has_problem, "{text}");
        let lines: Vec<&str> = text.split_inclusive('\n').collect();
        let mut damaged = Vec::new();
        for at in 0..text.len() {
            let other = char::from(rng.choice(*b"{}[]()\"x ").unwrap());
            damaged.extend(
                ["", &other.to_string()].map(|new| (false, [&text[..at], new, &text[at + 1..]].concat())),
            );
        }
        for _ in 0..300 {
            let first = rng.usize(..lines.len());
            damaged.push((
                true,
                [&lines[..first], &lines[rng.usize(first..lines.len()) + 1..]].concat().concat(),
            ));
        }
        let mut noticed = 0;
        for (is_lines, text) in damaged {
            let (found_records, found_moves, has_problem) = read(format, &text);
            let is_whole = found_records >= records && found_moves >= moves;
            noticed += usize::from(has_problem);
            assert!(
                is_whole || has_problem || (is_lines && is_well_formed(format, &text)),
                "{format}:\n{text}"
            );
        }
        assert!(noticed > text.len() / 4, "{format}");
    }
}
