//! The public API, as a program that depends on the crate sees it. These tests need no `cli` feature.

mod operations;
mod positions;

use std::num::NonZeroUsize;
use std::ops::ControlFlow;

use kifu::{
    Error, Format, Game, Item, Location, Notation, Options, Piece, Record, Repair, Score, Selection,
    Severity, Side, Square, Status, Winner, Writer,
};

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/fixtures");

#[test]
fn a_record_tells_all_that_is_known_of_it() {
    let record = kifu::open(format!("{FIXTURES}/good/othello/wthor")).nth(3).unwrap().unwrap();
    assert_eq!((record.game(), record.format(), record.number()), (Game::Othello, Format::WTHOR, 4));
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
    let records: Vec<Record> = Options::new().format(Format::PGN).read(text).map(Result::unwrap).collect();
    let mut out = Vec::new();
    let mut writer = Writer::new(&mut out, Format::COMPACT).unwrap().notation(Notation::Lan).unwrap();
    writer.write(&records[0]).unwrap();
    assert!(matches!(writer.write(&records[1]), Err(Error::Unwritable(_))));
    let losses: Vec<_> = writer.finish().unwrap().iter().map(|loss| (loss.what, loss.records)).collect();
    assert_eq!((losses, out), (vec![("tags", 1), ("comments", 1)], b"e2-e4\n".to_vec()));
    assert!(!Format::OBF.is_writable() && Writer::new(Vec::new(), Format::OBF).is_err());
}

#[test]
fn records_can_cross_threads() {
    let records = kifu::read(&b"f5d6\n"[..]);
    let record = std::thread::spawn(move || records.flatten().next()).join().unwrap();
    assert_eq!(record.unwrap().moves(Notation::San), ["f5", "d6"]);
}

#[test]
fn an_edited_record_reads_back_with_its_edits() {
    let mut record = Record::from_moves(Game::Othello, "c4 c3 c2 b2 f5 c1 a1 a3").unwrap();
    record.push("c5").unwrap();
    record.add_variation(2, &["e3"]).unwrap();
    record.add_comment(2, "Diagonal").unwrap();
    record.set_tag("Black", "Teo");
    record.set_tag("black", "Ines");
    let mut out = Vec::new();
    let mut writer = Writer::new(&mut out, Format::JSONL).unwrap();
    writer.write(&record).unwrap();
    writer.finish().unwrap();

    let copy = kifu::read(std::io::Cursor::new(out)).next().unwrap().unwrap();
    let (items, played) = (copy.items(Notation::San), |text: &str| Item::Move(text.into()));
    assert_eq!(
        items[2..6],
        [Item::Comment("Diagonal".into()), Item::VariationStart, played("e3"), Item::VariationEnd]
    );
    assert_eq!(items[12..], [Item::Pass(Side::Black), played("c5")]);
    assert_eq!(copy.tags().collect::<Vec<_>>(), [("Black".into(), "Ines".into())]);
}

#[test]
fn what_sums_up_the_moves_follows_them() {
    let source = "[Event \"A\"]\n[PlyCount \"3\"]\n\n{[%evp 0,3,10,20,30,40]} 1. e4 e5 2. Nf3 *";
    let mut record = kifu::read_slice(source.as_bytes()).next().unwrap().unwrap();
    record.add_comment(1, "Sharp").unwrap();
    record.truncate(1).unwrap();
    assert_eq!(record.tag("PlyCount").as_deref(), Some("1"));
    let comment = |text: &str| Item::Comment(text.into());
    let kept = [comment("[%evp 0,1,10,20]"), Item::Move("e4".into()), comment("Sharp")];
    assert_eq!(record.items(Notation::San), kept);
    record.push("c5").unwrap();
    assert_eq!(record.tag("PlyCount").as_deref(), Some("2"));
}

#[test]
fn a_refused_edit_changes_nothing() {
    let mut record = Record::from_moves(Game::Chess, "f3 e5 g4 Qh4#").unwrap();
    let before = record.items(Notation::Uci);
    let refusals = [
        record.push("a3"),
        record.push(""),
        record.add_comment(5, "?"),
        record.add_glyph(0, 1),
        record.add_variation(1, &["e4", "e4"]),
    ];
    assert!(refusals.iter().all(|refusal| matches!(refusal, Err(Error::Refused(_)))), "{refusals:?}");
    assert_eq!((record.items(Notation::Uci), record.winner()), (before, Winner::Black));
    record.truncate(3).unwrap();
    assert_eq!((record.is_finished(), record.winner()), (false, Winner::None));
    assert!(Record::from_position(Game::Chess, "8/8 w").is_err());
}

#[test]
fn squares_mean_the_same_on_every_board() {
    let piece = |record: &Record, name| {
        record.board(record.plies()).unwrap().piece_at(Square::from_name(name).unwrap())
    };
    let tiles = Record::from_moves(Game::G2048, "3x2:a1=2c1=2Lc2=4").unwrap();
    assert_eq!(
        [piece(&tiles, "a1"), piece(&tiles, "c1"), piece(&tiles, "d9")],
        [Some(Piece::Tile(4)), None, None]
    );
    assert_eq!((tiles.board(0).unwrap().size(), tiles.board(2)), ((3, 2), None));
    assert_eq!(
        piece(&Record::from_moves(Game::Othello, "f5").unwrap(), "F5"),
        Some(Piece::Disc(Side::Black))
    );
    assert!(["", "é1", "a0", "a+1", "11"].iter().all(|name| Square::from_name(name).is_none()));
}

#[test]
fn a_parallel_run_gives_what_the_iterator_gives() {
    let selection = Selection::new().ending("finished").unwrap();
    let name = |record: Record| (record.file().to_owned(), record.number());
    let is_given = |record: &Record| record.status() != Status::Valid || selection.matches(record);
    let expected: Vec<_> =
        kifu::open(FIXTURES).map(Result::unwrap).skip(1).filter(is_given).map(name).collect();
    let (mut records, mut found) = (kifu::open(FIXTURES), Vec::new());
    records.next();
    records.par_map(NonZeroUsize::new(3).unwrap(), &selection, name, |named| {
        found.push(named.unwrap());
        ControlFlow::Continue(())
    });
    assert!(found == expected && found.len() > 50, "{found:?}");
}

#[test]
fn repair_says_why_it_leaves_a_record_alone() {
    let repair = |text: &'static str| kifu::read(text.as_bytes()).next().unwrap().unwrap().repair();
    assert!(matches!(repair("f5d6c3"), Repair::NotNeeded));
    assert!(
        matches!(repair("f5d6a1"), Repair::NotRepaired { reason, .. } if reason.contains("several changes"))
    );
}

#[test]
fn every_format_has_a_constant() {
    let constants = [
        Format::COMPACT,
        Format::CSV,
        Format::DIAGRAM,
        Format::EPD,
        Format::GGF,
        Format::GRID,
        Format::JSONL,
        Format::LINES,
        Format::LOGISTELLO,
        Format::NPY,
        Format::NUMBERS,
        Format::OBF,
        Format::OPENINGS,
        Format::PGN,
        Format::SGF,
        Format::TCG,
        Format::VERSE,
        Format::WTHOR,
    ];
    assert_eq!(Vec::from_iter(Format::all()), constants);
}

#[test]
fn a_borrowed_slice_reads_as_a_stream_does() {
    let text = format!("Club games of the winter\n{}", "e2e4 e7e5\nd2d4 a1a3\n".repeat(3000));
    let summary =
        |record: Result<Record, Error>| record.map(|record| (record.status(), record.plies())).unwrap();
    let mut borrowed = kifu::read_slice(text.as_bytes());
    let mut owned = kifu::read(std::io::Cursor::new(text.clone()));
    assert!(borrowed.by_ref().map(summary).eq(owned.by_ref().map(summary)));
    let notes = borrowed.take_notes();
    assert_eq!((notes.len(), notes), (1, owned.take_notes()));
}

#[test]
fn annotations_stay_with_their_moves_while_a_record_is_built() {
    let mut record = Record::from_moves(Game::Othello, "f5").unwrap();
    record.add_comment(1, "first").unwrap();
    record.push("d6").unwrap();
    record.add_comment(2, "cut").unwrap();
    record.truncate(1).unwrap();
    record.push("f6").unwrap();
    record.add_glyph(2, 2).unwrap();
    let expected =
        [Item::Move("f5".into()), Item::Comment("first".into()), Item::Move("f6".into()), Item::Glyph(2)];
    assert_eq!(record.items(Notation::Uci), expected);
}
