//! Counting, exploring, deduplicating and analysing.

use kifu::{
    Analyzer, Counter, Deduplicator, Effort, Error, Explorer, Game, GroupBy, Item, Notation, Record, Refusal,
    Side, Winner,
};

const CLUB: &str = "\
[White \"Quell\"]\n[Black \"Okonde\"]\n\n1. e4 e6 2. d4 d5 1-0\n\n\
[White \"Okonde\"]\n[Black \"Quell\"]\n\n1. d4 e6 2. e4 c5 1/2-1/2\n\n\
[White \"Drennic\"]\n[Black \"Quell\"]\n\n1. e4 e6 2. d4 d5 1-0\n\n\
[White \"Quell\"]\n[Black \"Drennic\"]\n\n1. e4 e6 2. d4 Ke6 0-1\n";

/// Returns three valid records, and then one that is not valid.
fn club() -> Vec<Record> {
    kifu::read_slice(CLUB.as_bytes()).map(Result::unwrap).collect()
}

#[test]
fn a_counter_leaves_out_an_invalid_record_and_says_so() {
    let mut counter = Counter::by(GroupBy::Player);
    let counted = Vec::from_iter(club().iter().map(|record| counter.add(record)));
    assert_eq!(counted, [true, true, true, false]);
    let quell = &counter.finish()[0];
    assert_eq!((quell.group(), quell.records(), quell.plies()), (Some("Quell"), 3, 12));
    assert_eq!((quell.wins(), quell.won_by(Winner::Draw), quell.losses()), (1, 1, 1));
}

#[test]
fn a_counter_puts_the_variations_of_an_opening_in_one_family() {
    let mut counter = Counter::by(GroupBy::OpeningFamily);
    for moves in ["e4 c5 c3", "e4 e6", "e4 c5 Nc3"] {
        counter.add(&Record::from_moves(Game::Chess, moves).unwrap());
    }
    let counts = counter.finish();
    let families = Vec::from_iter(counts.iter().map(|count| (count.group(), count.records())));
    assert_eq!(families, [(Some("Sicilian Defense"), 2), (Some("French Defense"), 1)]);
}

#[test]
fn a_counter_groups_2048_by_its_highest_tile_and_other_games_by_none() {
    let mut counter = Counter::by(GroupBy::Tile);
    let games = include_bytes!("../../fixtures/good/2048/compact/games.txt");
    for record in kifu::read_slice(games).map(Result::unwrap).chain(club()) {
        counter.add(&record);
    }
    let counts = counter.finish();
    let tiles = Vec::from_iter(counts.iter().map(|count| (count.group(), count.records())));
    assert_eq!(tiles, [(None, 3), (Some("128"), 1), (Some("2048"), 1), (Some("32"), 1)]);
}

#[test]
fn an_explorer_counts_transpositions_together() {
    let position = Record::from_moves(Game::Chess, "e4 e6 d4").unwrap().end();
    let mut explorer = Explorer::new(position);
    for record in club() {
        explorer.add(&record);
    }
    let row = |next: &kifu::NextMove| (position.spell(next.played(), Notation::San).unwrap(), next.records());
    assert_eq!(Vec::from_iter(explorer.next_moves().iter().map(row)), [("d5".into(), 2), ("c5".into(), 1)]);
}

#[test]
fn duplicates_go_by_the_players_unless_the_moves_alone_are_asked_for() {
    let kept = |mut seen: Deduplicator| club().iter().filter(|record| seen.insert(record)).count();
    assert_eq!(kept(Deduplicator::new()), 4);
    assert_eq!(kept(Deduplicator::by_moves()), 3);

    let mut seen = Deduplicator::by_moves_under_symmetry();
    let are_new =
        ["f5d6", "c4e3"].map(|moves| seen.insert(&Record::from_moves(Game::Othello, moves).unwrap()));
    assert_eq!(are_new, [true, false]);
}

#[test]
fn an_analysis_of_othello_needs_no_engine_and_goes_into_the_record() {
    let wipe_out = Record::from_moves(Game::Othello, "d3c3b3d2e1d6d7e3f4").unwrap();
    let analysis = Analyzer::new().effort(Effort::Quick).depth(2).analyze(&wipe_out).unwrap();
    assert_eq!(analysis.accuracy(Side::Black), None);
    let last = analysis.moves().last().unwrap();
    assert_eq!((last.ply(), last.value_after(), last.best()), (9, Some(64), Some(last.played())));
    let items = analysis.annotated().items(Notation::Uci);
    assert_eq!(items.last(), Some(&Item::Comment("[%eval 64]".into())));
}

#[test]
fn an_analysis_of_chess_gives_each_sides_accuracy() {
    let record = Record::from_moves(Game::Chess, "1. e4 {[%eval 0.2]} g5 {[%eval 2.0]}").unwrap();
    let analysis = Analyzer::new().analyze(&record).unwrap();
    let rounded = |side| analysis.accuracy(side).map(f64::round);
    assert_eq!([rounded(Side::White), rounded(Side::Black)], [Some(100.0), Some(50.0)]);
}

#[test]
fn an_analyzer_says_why_it_cannot_work() {
    let club = club();
    let mut analyzer = Analyzer::new().engine("no-such-engine");
    assert!(matches!(analyzer.analyze(&club[0]), Err(Error::Engine(_))));
    assert_eq!(analyzer.analyze(&club[3]).unwrap_err().refusal(), Some(Refusal::BadRecord));
}
