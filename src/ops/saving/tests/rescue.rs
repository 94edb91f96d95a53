//! Work that was never saved.

use std::path::PathBuf;

use super::super::{Rescue, unsaved_work};
use super::{Folder, THREE_GAMES, commented, comments, played, records_in};
use crate::games::GameKind;
use crate::read::OwnedRecord;

fn keep(rescue: &mut Rescue, record: &OwnedRecord, comment: &str) {
    let record = commented(record, comment);
    rescue.keep(Box::new(move || record.clone()));
}

#[test]
fn the_last_work_is_written_once_beside_the_input_and_over_nothing() {
    let folder = Folder::new();
    let inputs = [folder.write("club.games.pgn", THREE_GAMES)];
    let other_inputs = [folder.write("club.pgn", THREE_GAMES)];
    let record = &records_in(&inputs[0])[1];

    let mut rescue = Rescue::new(None);
    keep(&mut rescue, record, "first");
    keep(&mut rescue, record, "second");
    assert_eq!(folder.files().len(), 2);
    let first = rescue.write_now().unwrap().unwrap();
    assert_eq!(first, folder.path("club.games.unsaved.pgn"));
    assert_eq!(rescue.write_now().unwrap(), None);
    drop(rescue);

    let mut rescue = Rescue::new(None);
    keep(&mut rescue, record, "third");
    drop(rescue);
    let second = folder.path("club.games.unsaved-2.pgn");
    assert_eq!(comments(&records_in(&first)[0]), "second");
    assert_eq!(comments(&records_in(&second)[0]), "third");
    assert_eq!(folder.files().len(), 4);

    let both = [second.clone(), first.clone()];
    assert_eq!(unsaved_work(None, &inputs), both);
    assert_eq!(unsaved_work(None, &[folder.path("")]), both);
    assert_eq!(unsaved_work(None, &[inputs[0].clone(), first]), [second]);
    assert_eq!(unsaved_work(None, &other_inputs), Vec::<PathBuf>::new());
}

#[test]
fn work_goes_beside_the_output_in_a_format_that_holds_it() {
    let folder = Folder::new();
    let output = folder.path("game.record.gz");
    let mut rescue = Rescue::new(Some(&output));
    keep(&mut rescue, &played(GameKind::Othello, "f5d6"), "good");
    drop(rescue);
    let found = unsaved_work(Some(&output), &[]);
    assert_eq!(found, [folder.path("game.unsaved.pgn")]);
    assert_eq!(comments(&records_in(&found[0])[0]), "good");
}

#[test]
fn work_that_was_let_go_is_not_written() {
    let folder = Folder::new();
    let mut rescue = Rescue::new(Some(&folder.path("game.pgn")));
    keep(&mut rescue, &played(GameKind::Othello, "f5d6"), "good");
    rescue.clear();
    drop(rescue);
    assert!(folder.files().is_empty());
}
