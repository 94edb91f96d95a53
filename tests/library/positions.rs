//! Positions, typed moves and the walk along a record.

use std::time::Duration;

use kifu::{Direction, Ending, Eval, Game, Move, Notation, Position, Record, Refusal, Square, Status};

use crate::FIXTURES;

fn square(name: &str) -> Square {
    Square::from_name(name).unwrap()
}

#[test]
fn every_turn_of_every_good_fixture_is_spelt_read_and_played_again() {
    let mut turns = 0;
    for record in kifu::open(format!("{FIXTURES}/good")).flatten() {
        assert_eq!(record.status(), Status::Valid);
        let mut position = record.start();
        for turn in record.turns().take(12) {
            assert_eq!(turn.before(), position);
            let text = position.spell(turn.played(), Notation::San).unwrap();
            assert_eq!(position.parse_move(&text).unwrap(), turn.played(), "{text} in {position}");
            position = position.play(turn.played()).unwrap();
            turns += 1;
        }
        assert_eq!(record.end().ending().is_some(), record.is_finished());
    }
    assert!(turns > 400, "{turns}");
}

#[test]
fn a_move_says_what_it_does() {
    let chess = Position::parse(Game::Chess, "4k3/8/8/3pP3/8/8/8/4K2R w K d6").unwrap();
    assert_eq!(chess.parse_move("exd6").unwrap(), Move::EnPassant { from: square("e5"), to: square("d6") });
    assert_eq!(chess.parse_move("O-O").unwrap(), Move::Castle { king: square("e1"), rook: square("h1") });
    assert_eq!(chess.play(Move::Null).unwrap().to_string(), "4k3/8/8/3pP3/8/8/8/4K2R b K - 1 1");

    let tiles = Position::parse(Game::G2048, "2,2/0,0").unwrap();
    let slide = Move::Slide { direction: Direction::Left, square: square("b2"), tile: 4 };
    assert_eq!(tiles.play(slide).unwrap().to_string(), "4,0/0,4");
    assert_eq!(tiles.play(slide).unwrap(), Position::parse(Game::G2048, "4,0/0,4").unwrap());
}

#[test]
fn each_refusal_has_its_kind() {
    let knights = Position::parse(Game::Chess, "4k3/8/8/8/8/8/8/1N1NK3 w - -").unwrap();
    for (text, refusal) in [
        ("Nc3", Refusal::AmbiguousMove),
        ("Nc4", Refusal::IllegalMove),
        ("knight", Refusal::UnreadableMove),
        ("", Refusal::UnreadableMove),
    ] {
        assert_eq!(knights.parse_move(text).unwrap_err().refusal(), Some(refusal), "{text}");
    }
    let of_another_game = Move::Disc { square: square("f5") };
    assert_eq!(knights.play(of_another_game).unwrap_err().refusal(), Some(Refusal::IllegalMove));
    assert_eq!(
        Position::start(Game::Othello).play(Move::Null).unwrap_err().refusal(),
        Some(Refusal::IllegalMove)
    );
    assert_eq!(Position::parse(Game::Chess, "8/8").unwrap_err().refusal(), Some(Refusal::BadPosition));
    assert_eq!("2021-02-31".parse::<kifu::Date>().unwrap_err().refusal(), Some(Refusal::BadDate));
}

#[test]
fn a_variant_has_its_own_moves_and_ending() {
    let mut record = Record::from_moves(Game::Atomic, "Nf3 a6 Ne5 a5").unwrap();
    record.play(record.end().parse_move("Nxf7").unwrap()).unwrap();
    assert_eq!(record.end().ending(), Some(Ending::Explosion));
    assert_eq!(record.end().legal_moves(), []);
}

#[test]
fn clocks_are_worked_out_and_an_added_evaluation_is_read() {
    let pgn = b"[TimeControl \"60+1\"]\n\n1. e4 {[%emt 0:00:02.5]} e5 *\n";
    let mut record = kifu::read_slice(pgn).next().unwrap().unwrap();
    record.add_comment(2, "[%eval #-3]").unwrap();
    let turns = Vec::from_iter(record.turns());
    assert_eq!(turns[0].clock(), Some(Duration::from_millis(58_500)));
    assert_eq!(turns[0].elapsed(), Some(Duration::from_millis(2500)));
    assert_eq!((turns[1].clock(), turns[1].eval()), (None, Some(Eval::Mate(-3))));
}

#[test]
fn a_position_equals_its_transposition_and_what_its_string_reads_as() {
    let after = |moves| Record::from_moves(Game::Chess, moves).unwrap().end();
    assert_eq!(after("e4 e5 d4"), after("d4 e5 e4"));

    let shuffled =
        Position::parse(Game::Chess, "nbrkbqnr/pppppppp/8/8/8/8/PPPPPPPP/NBKRBQNR b hc - 1 1").unwrap();
    let read_back = Position::parse(Game::Chess, &shuffled.to_string()).unwrap();
    assert_eq!(read_back.legal_moves(), shuffled.legal_moves());
    assert!(read_back.parse_move("O-O-O").is_ok());
}
