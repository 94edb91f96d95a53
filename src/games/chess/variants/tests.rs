//! The variants, held against published counts, and their notation read back.

use proptest::prelude::*;

use super::ChessVariant;
use super::shared::VariantPosition;
use crate::games::GameKind::{
    self, Antichess, Atomic, Crazyhouse, Horde, KingOfTheHill, RacingKings, ThreeCheck,
};
use crate::games::chess::reason::NO_DROPS;
use crate::games::{Marks, Notate, Notation, Played, Rules, Spelling};
use crate::model::Winner;

/// Reads a FEN. An empty one stands for the usual start.
fn position(game: GameKind, fen: &str) -> VariantPosition {
    let fen = if fen.is_empty() { None } else { Some(fen) };
    ChessVariant::setup(game, fen, None).unwrap().position
}

fn after(game: GameKind, fen: &str, moves: &str) -> VariantPosition {
    let mut position = position(game, fen);
    for text in moves.split_whitespace() {
        ChessVariant::step(&mut position, text.as_bytes()).expect(text);
    }
    position
}

fn assert_perft(game: GameKind, fen: &str, depth: u32, count: usize) {
    fn perft(position: VariantPosition, depth: u32) -> usize {
        let moves = ChessVariant::legal_moves(&position);
        if depth == 1 {
            moves.len()
        } else {
            moves.iter().map(|&played| perft(position.after(played), depth - 1)).sum()
        }
    }
    assert_eq!(perft(position(game, fen), depth), count, "{game:?} {fen}");
}

/// The positions and counts are those that Lichess's rules are published with.
#[test]
fn perft_gives_the_published_counts() {
    assert_perft(
        ThreeCheck,
        "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 1+1",
        3,
        97_848,
    );
    assert_perft(ThreeCheck, "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 1+1", 3, 13_410);
    assert_perft(Antichess, "", 4, 153_299);
    assert_perft(Antichess, "8/1p6/8/8/8/8/P7/8 w - -", 6, 0);
    assert_perft(Antichess, "8/2p5/8/8/8/8/P7/8 w - -", 13, 30_873);
    assert_perft(Atomic, "", 4, 197_326);
    assert_perft(Atomic, "8/8/8/8/8/8/2k5/rR4KR w KQ -", 4, 61_401);
    assert_perft(Atomic, "r3k1rR/5K2/8/8/8/8/8/8 b kq -", 4, 98_729);
    assert_perft(Atomic, "Rr2k1rR/3K4/3p4/8/8/8/7P/8 w kq -", 4, 241_478);
    assert_perft(Crazyhouse, "2k5/8/8/8/8/8/8/4K3[QRBNPqrbnp] w - -", 2, 75_353);
    assert_perft(
        Crazyhouse,
        "r1bqk2r/pppp1ppp/2n1p3/4P3/1b1Pn3/2NB1N2/PPP2PPP/R1BQK2R[] b KQkq -",
        3,
        58_057,
    );
    assert_perft(Crazyhouse, "4k3/1Q~6/8/8/4b3/8/Kpp5/8/ b - - 0 1", 4, 132_758);
    assert_perft(Horde, "", 4, 23_310);
    assert_perft(Horde, "4k3/pp4q1/3P2p1/8/P3PP2/PPP2r2/PPP5/PPPP4 b - -", 4, 56_539);
    assert_perft(Horde, "k7/5p2/4p2P/3p2P1/2p2P2/1p2P2P/p2P2P1/2P2P2 w - -", 4, 33_781);
    assert_perft(RacingKings, "", 4, 296_242);
    assert_perft(RacingKings, "4brn1/2K2k2/8/8/8/8/8/8 w - -", 6, 265_932);
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn perft_gives_the_largest_published_counts() {
    assert_perft(Atomic, "rn2kb1r/1pp1p2p/p2q1pp1/3P4/2P3b1/4PN2/PP3PPP/R2QKB1R b KQkq -", 4, 1_434_825);
    assert_perft(Atomic, "rn1qkb1r/p5pp/2p5/3p4/N3P3/5P2/PPP4P/R1BQK3 w Qkq -", 4, 714_499);
    assert_perft(Crazyhouse, "2k5/8/8/8/8/8/8/4K3[Qn] w - -", 4, 932_554);
    assert_perft(RacingKings, "8/8/1rk4K/8/8/8/2bnNBR1/qrbnNBRQ b - -", 4, 661_533);
}

/// Plays a game, and checks that every position reads back from its FEN, and every move from each of its spellings.
fn reads_back(game: GameKind, choices: &[usize]) {
    let mut before = ChessVariant::initial(game);
    for choice in choices {
        let fen = ChessVariant::position_string(&before);
        assert_eq!(
            ChessVariant::normalized(&position(game, &fen)),
            ChessVariant::normalized(&before),
            "{fen}"
        );
        let moves = ChessVariant::legal_moves(&before);
        if moves.is_empty() {
            assert!(ChessVariant::is_over(&before));
            return;
        }
        let played = moves[choice % moves.len()];
        assert!(
            moves.iter().map(|&legal| ChessVariant::move_string(&before, legal, Spelling::PLAIN)).is_sorted(),
            "{fen}"
        );
        for notation in [Notation::Uci, Notation::San, Notation::Lan] {
            let text = ChessVariant::move_string(&before, played, Spelling { notation, ..Spelling::PLAIN });
            assert_eq!(
                ChessVariant::step(&mut { before }, text.as_bytes()),
                Some((Played::Move(played), text.len())),
                "{text} in {fen}"
            );
            assert_eq!(
                ChessVariant::marks(&before, played, text.as_bytes()),
                Marks::Right,
                "{text} in {fen}"
            );
        }
        ChessVariant::play(&mut before, played);
    }
}

proptest! {
    #![proptest_config(crate::seeded::config(20))]

    #[test]
    fn random_games_read_back(choices in prop::collection::vec(0..1000usize, 250)) {
        reads_back(Antichess, &choices);
        reads_back(Atomic, &choices);
        reads_back(Crazyhouse, &choices);
        reads_back(Horde, &choices);
        reads_back(KingOfTheHill, &choices);
        reads_back(RacingKings, &choices);
        reads_back(ThreeCheck, &choices);
    }
}

#[test]
fn both_spellings_of_a_fen_give_one_position() {
    fn written(game: GameKind, fen: &str) -> String {
        ChessVariant::position_string(&position(game, fen))
    }
    assert_eq!(
        written(Crazyhouse, "4k3/1Q~6/8/8/8/8/8/K7/pNp b - - 0 9"),
        "4k3/1Q~6/8/8/8/8/8/K7[Npp] b - - 0 9"
    );
    assert_eq!(
        written(ThreeCheck, "4k3/8/8/8/8/8/8/KR6 w - - 4 9 +2+0"),
        "4k3/8/8/8/8/8/8/KR6 w - - 1+3 4 9"
    );
    assert_eq!(
        written(Antichess, "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"),
        written(Antichess, "")
    );
    assert_eq!(
        written(Horde, ""),
        "rnbqkbnr/pppppppp/8/1PP2PP1/PPPPPPPP/PPPPPPPP/PPPPPPPP/PPPPPPPP w kq - 0 1"
    );
    assert_eq!(written(RacingKings, ""), "8/8/8/8/8/8/krbnNBRK/qrbnNBRQ w - - 0 1");
    for fen in ["4k~3/8/8/8/8/8/8/K7[] w - -", "4k3/8/8/8/8/8/8/K7[K] w - -", "~4k3/8/8/8/8/8/8/K7[ w - -"] {
        assert!(ChessVariant::setup(Crazyhouse, Some(fen), None).is_err(), "{fen}");
    }
}

#[test]
fn each_variant_ends_in_its_own_way() {
    fn ends(game: GameKind, fen: &str, moves: &str, name: &str, winner: Winner) {
        let result = after(game, fen, moves).result();
        assert_eq!(result.ending.name(), name, "{fen} {moves}");
        assert_eq!(result.winner, winner, "{fen} {moves}");
        assert!(!result.ending.is_finished() || ChessVariant::endings(game).contains(&result.ending));
    }
    ends(Atomic, "", "Nf3 a6 Ne5 a5 Nxf7", "explosion", Winner::White);
    ends(Atomic, "4k3/8/8/8/8/8/8/R3K3 w - -", "", "insufficient-material", Winner::Draw);
    ends(Antichess, "8/8/8/8/8/1p6/P7/8 b - -", "bxa2", "all-given-up", Winner::White);
    ends(Antichess, "8/8/8/8/p7/P7/8/8 b - -", "", "stalemate", Winner::Black);
    ends(Antichess, "1b6/8/8/8/8/8/8/1B6 w - -", "", "insufficient-material", Winner::Draw);
    ends(Crazyhouse, "6rk/6pp/8/8/8/8/8/K7[N] w - -", "N@f7", "checkmate", Winner::White);
    ends(Crazyhouse, "7k/6pp/8/8/8/8/8/KR6[n] w - -", "Rb8", "unfinished", Winner::None);
    ends(Horde, "4k3/8/8/8/8/8/r6P/8 b - -", "Rxh2", "horde-taken", Winner::Black);
    ends(KingOfTheHill, "", "e3 a6 Ke2 a5 Kd3 a4 Kd4", "king-in-centre", Winner::White);
    ends(RacingKings, "8/k6K/8/8/8/8/8/8 w - -", "Kh8", "unfinished", Winner::None);
    ends(RacingKings, "8/k6K/8/8/8/8/8/8 w - -", "Kh8 Ka8", "race-over", Winner::Draw);
    ends(RacingKings, "8/k6K/8/8/8/8/8/8 w - -", "Kh8 Ka6", "race-over", Winner::White);
    ends(ThreeCheck, "4k3/8/8/8/8/8/8/KR6 w - - 1+3", "Rb8", "three-checks", Winner::White);
}

#[test]
fn each_refusal_has_its_reason() {
    fn refuses(game: GameKind, fen: &str, moves: &str, written: &str, reason: &str) {
        let mut position = after(game, fen, moves);
        assert_eq!(ChessVariant::step(&mut position, written.as_bytes()), None, "{written}");
        assert_eq!(ChessVariant::explain(&position, written.as_bytes()).unwrap().message, reason);
    }
    refuses(Antichess, "", "e4 d5", "Nf3", "a capture is compulsory: exd5");
    refuses(Antichess, "", "g3 a6 Bh3 a5 Bxd7 Kxd7 Nf3 a4", "O-O", "Antichess has no castling");
    refuses(Atomic, "4k3/8/8/8/8/8/3p4/3QK3 w - -", "", "Qxd2", "that would explode White's own king");
    refuses(
        Atomic,
        "4k3/8/8/8/8/8/8/r2BK3 w - -",
        "",
        "Be2",
        "White's king would be in check from the rook on a1",
    );
    refuses(Atomic, "", "", "N@e4", NO_DROPS);
    refuses(Crazyhouse, "", "", "N@e4", "there is no knight in hand");
    refuses(
        Crazyhouse,
        "",
        "e4 d5 exd5 Qxd5",
        "@d5",
        "a drop needs an empty square, and the queen on d5 is in the way",
    );
    refuses(
        Crazyhouse,
        "",
        "e4 d5 exd5 Qxd5",
        "P@d8",
        "a pawn cannot be dropped on the first or the last rank",
    );
    refuses(Horde, "", "", "a1c1", "c1 is taken by White's own pawn");
    refuses(RacingKings, "", "", "Nc3", "that would give check, which no move may do in Racing Kings");
    refuses(ThreeCheck, "", "", "Ne4", "no white knight can move to e4");
}
