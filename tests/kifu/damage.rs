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
