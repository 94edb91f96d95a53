//! The public API, as a program that depends on the crate sees it.

use kifu::{
    Error, Format, Game, Location, Notation, Options, Record, Score, Severity, Status, Winner, Writer,
};

use crate::scratch::Scratch;

fn format(name: &str) -> Format {
    Format::from_name(name).unwrap()
}

#[test]
fn a_record_tells_all_that_is_known_of_it() {
    let scratch = Scratch::new();
    let record = kifu::open(scratch.path("fixtures/good/othello/wthor")).nth(3).unwrap().unwrap();
    assert_eq!((record.game(), record.format(), record.number()), (Game::Othello, format("wthor"), 4));
    assert!(record.file().ends_with("WTH_2031.wtb") && record.is_finished());
    assert_eq!(
        (record.winner(), record.score()),
        (Winner::Black, Some(Score::Discs { black: 64, white: 0 }))
    );
    assert_eq!(record.tag("white").as_deref(), Some("Oskvel Runa"));
    assert_eq!(record.tags().next(), Some(("Event".into(), "Quillbury Club Night".into())));
    assert_eq!((record.moves(Notation::Uci).len(), record.positions().len()), (9, 10));
}

#[test]
fn problems_notes_and_errors_are_all_handed_over() {
    let mut records =
        Options::new().game(Game::Chess).strict().read(&b"Club games of the winter\ne2e4 e7e5+ a1a3\n"[..]);
    let record = records.next().unwrap().unwrap();
    let problems = record.problems();
    let found: Vec<_> = problems.iter().map(|found| (found.severity(), found.code(), found.ply())).collect();
    assert_eq!(
        found,
        [(Severity::Warning, "wrong-mark", Some(2)), (Severity::Error, "illegal-move", Some(3))]
    );
    assert_eq!(
        (record.status(), problems[1].location()),
        (Status::Invalid, Location::Text { line: 2, column: 12 })
    );
    assert!(records.take_notes()[0].contains("Club games"));
    assert!(matches!(kifu::open("absent.pgn").next(), Some(Err(Error::Input { .. }))));
    assert!(matches!(Options::new().encoding("morse"), Err(Error::UnknownEncoding(_))));
}

#[test]
fn a_writer_refuses_what_it_cannot_write_and_counts_what_it_loses() {
    let text = &b"[White \"a\"]\n\n1. e4 {note} *\n\n1. e5 *\n"[..];
    let records: Vec<Record> = Options::new().format(format("pgn")).read(text).map(Result::unwrap).collect();
    let mut out = Vec::new();
    let mut writer = Writer::new(&mut out, format("compact")).unwrap().notation(Notation::Lan).unwrap();
    writer.write(&records[0]).unwrap();
    assert!(matches!(writer.write(&records[1]), Err(Error::Unwritable(_))));
    let losses: Vec<_> = writer.finish().unwrap().iter().map(|loss| (loss.what, loss.records)).collect();
    assert_eq!((losses, out), (vec![("tags", 1), ("comments", 1)], b"e2-e4\n".to_vec()));
    assert!(!format("obf").is_writable() && Writer::new(Vec::new(), format("obf")).is_err());
}

#[test]
fn records_can_cross_threads() {
    let records = kifu::read(&b"f5d6\n"[..]);
    let record = std::thread::spawn(move || records.flatten().next()).join().unwrap();
    assert_eq!(record.unwrap().moves(Notation::San), ["f5", "d6"]);
}
