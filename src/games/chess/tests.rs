//! The rules, held against published counts and against cozy-chess.

use proptest::prelude::*;

use super::common_san::CommonSan;
use super::endings::{CHECKMATE, INSUFFICIENT_MATERIAL, STALEMATE};
use super::moves::Move;
use super::position::{CastlingStyle, Position};
use super::read::read;
use super::written::Action;
use super::{Chess, fen, legal, resolve};
use crate::games::{Marks, Notate, Notation, Played, Rules, Spelling};
use crate::model::Ending;

fn position(text: &str) -> Position {
    fen::read(text, CastlingStyle::Standard).unwrap().position
}

/// Counts the lines of `depth` plies.
fn perft(position: &Position, depth: u32) -> u64 {
    let moves = legal::legal_moves(position);
    match depth {
        1 => moves.len() as u64,
        _ => moves.iter().map(|&played| perft(&position.after(played), depth - 1)).sum(),
    }
}

/// The positions and counts are those of the Chess Programming Wiki.
#[test]
fn perft_gives_the_published_counts() {
    for (text, depth, count) in [
        ("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -", 5, 674_624),
        ("r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq -", 4, 422_333),
        ("bqnb1rkr/pp3ppp/3ppn2/2p5/5P2/P2P4/NPP1P1PP/BQ1BNRKR w HFhf -", 4, 326_672),
        ("2nnrbkr/p1qppppp/8/1ppb4/6PP/3PP3/PPP2P2/BQNNRBKR w HEhe -", 4, 667_366),
        ("b1q1rrkb/pppppppp/3nn3/8/P7/1PPP4/4PPPP/BQNNRKRB w GE -", 4, 273_318),
    ] {
        assert_eq!(perft(&position(text), depth), count, "{text}");
    }
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn perft_gives_the_largest_published_counts() {
    for (text, depth, count) in [
        ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -", 5, 4_865_609),
        ("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -", 4, 4_085_603),
        ("rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ -", 4, 2_103_487),
    ] {
        assert_eq!(perft(&position(text), depth), count, "{text}");
    }
}

/// Returns the FEN of one of the 960 starts. Castling comes up more often with only kings and rooks behind the pawns.
fn start_fen(setup: u32, rooks_only: bool) -> String {
    let fen = format!("{:#}", cozy_chess::Board::chess960_startpos(setup));
    if !rooks_only {
        return fen;
    }
    let (pieces, rest) = fen.split_once(' ').unwrap();
    let mut pieces = pieces.replace(|letter| "nbqNBQ".contains(letter), "1");
    for run in (2..=8).rev() {
        pieces = pieces.replace(&"1".repeat(run), &run.to_string());
    }
    format!("{pieces} {rest}")
}

fn sorted_moves_of_cozy_chess(board: &cozy_chess::Board) -> Vec<String> {
    let mut moves = Vec::new();
    board.generate_moves(|moves_of_piece| {
        moves.extend(moves_of_piece.into_iter().map(|played| played.to_string()));
        false
    });
    moves.sort();
    moves
}

/// Plays a game on both boards, and compares them at each move.
fn follow_cozy_chess(start: &str, choices: &[usize]) {
    let mut theirs = cozy_chess::Board::from_fen(start, true).unwrap();
    let mut ours = fen::read(start, CastlingStyle::Chess960).unwrap().position;
    for choice in choices {
        let our_fen = Chess::position_string(&ours);
        let moves = Chess::legal_moves(&ours);
        let mut found = Vec::new();
        for &played in &moves {
            found.push(Chess::move_string(&ours, played, Spelling::PLAIN));
            assert_reads_back(&ours, played);
        }
        found.sort();
        assert_eq!(found, sorted_moves_of_cozy_chess(&theirs), "{our_fen}");
        assert_eq!(Chess::ending(&ours) == CHECKMATE, theirs.status() == cozy_chess::GameStatus::Won);
        assert_eq!(Chess::position_string(&position(&fen::write_standalone(&ours))), our_fen);

        if moves.is_empty() {
            return;
        }
        let played = moves[choice % moves.len()];
        theirs.play(Chess::move_string(&ours, played, Spelling::PLAIN).parse().unwrap());
        Chess::play(&mut ours, played);
    }
}

fn assert_reads_back(before: &Position, played: Move) {
    for notation in [Notation::Uci, Notation::San, Notation::Lan] {
        let text = Chess::move_string(before, played, Spelling { notation, ..Spelling::PLAIN });
        let mut after = *before;
        let step = Chess::step(&mut after, text.as_bytes());
        assert_eq!(step, Some((Played::Move(played), text.len())), "{text}");
        assert_eq!(after, before.after(played), "{text}");
        assert_eq!(Chess::marks(before, played, text.as_bytes()), Marks::Right, "{text}");
    }
}

/// The number of the standard start among those of Chess960.
const STANDARD_SETUP: u32 = 518;

/// A pattern for jumbles of the bytes of SAN, and for words that are nearly SAN.
const WORDS_LIKE_SAN: &str = "[NBKPab1-8x=+-]{1,6}|[NBab]?[ab12]?x?[ab][1-8][+]?";

proptest! {
    #![proptest_config(crate::seeded::config(80))]

    #[test]
    fn random_games_follow_cozy_chess(
        setup in prop_oneof![Just(STANDARD_SETUP), 0..960u32],
        rooks_only in any::<bool>(),
        choices in prop::collection::vec(0..1000usize, 200),
    ) {
        follow_cozy_chess(&start_fen(setup, rooks_only), &choices);
    }

    #[test]
    fn the_quick_reading_of_a_move_is_the_full_one(words in prop::collection::vec(WORDS_LIKE_SAN, 400)) {
        for word in words {
            if let Some(quick) = CommonSan::read(word.as_bytes()) {
                let full = read(word.as_bytes()).map(|written| written.action);
                prop_assert_eq!(full, Some(Action::Path(quick.path())), "{}", word);
            }
        }
    }
}

#[test]
fn every_dialect_names_the_same_move() {
    let before = position("r3k2r/1P6/8/3pP3/8/8/8/R3K1NR w Qkq d6");
    for (uci, spellings) in [
        ("g1f3", "Nf3 Ngf3 N1f3 Ng1f3 Ng1-f3 g1-f3 G1F3 7163 Nf3+ Nf3!?"),
        ("e5d6", "exd6 ed6 exd6e.p. e5xd6 Pexd6 e5:d6"),
        ("b7b8n", "b8=N b8N b8(N) b8/N b7-b8N B7B8N 27284"),
        ("e1c1", "O-O-O 0-0-0 e1a1 Ke1-c1 5131"),
    ] {
        for text in spellings.split(' ') {
            let played = resolve::resolve(&before, text.as_bytes()).expect(text);
            assert_eq!(Chess::move_string(&before, played, Spelling::PLAIN), uci, "{text}");
        }
    }
}

#[test]
fn a_pinned_twin_needs_no_hint() {
    let before = position("4k3/8/8/b7/8/2N5/8/4K1N1 w - -");
    let played = resolve::resolve(&before, b"Ne2").unwrap();
    assert_eq!(
        [Spelling::PLAIN, Spelling::HUMAN].map(|how| Chess::move_string(&before, played, how)),
        ["g1e2", "Ne2"]
    );
}

#[test]
fn dead_material_finishes_a_game() {
    for (pieces, ending) in [
        ("4k3/8/8/8/8/8/8/4K3", INSUFFICIENT_MATERIAL),
        ("4k3/8/8/8/8/8/8/4KN2", INSUFFICIENT_MATERIAL),
        ("2b1k3/8/8/8/8/8/8/4KB2", INSUFFICIENT_MATERIAL),
        ("4kb2/8/8/8/8/8/8/4KB2", Ending::UNFINISHED),
        ("4k3/8/8/8/8/8/8/1N2KN2", Ending::UNFINISHED),
        ("8/8/8/8/8/1q6/2k5/K7", STALEMATE),
    ] {
        assert_eq!(Chess::ending(&position(&format!("{pieces} w - -"))), ending, "{pieces}");
    }
}

#[test]
fn each_refusal_has_its_reason() {
    let start = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -";
    for (text, written, reason) in [
        (start, "a1a3", "the rook on a1 is blocked at a2"),
        (start, "e7e5", "the pawn on e7 is Black's, and it is White's move"),
        (start, "e3e4", "there is no piece on e3"),
        (start, "exd3", "the pawn on e2 has nothing to take on d3"),
        (start, "Nd2", "d2 is taken by White's own pawn"),
        (start, "Ne4", "no white knight can move to e4"),
        (start, "O-O", "castling kingside is blocked by the bishop on f1"),
        (start, "Sf3", "\"Sf3\" begins with a piece letter of another language; --language says which"),
        ("4k3/8/8/b7/8/2N5/8/4K3 w - -", "Ne4", "the knight on c3 is pinned to its king by the bishop on a5"),
        ("4k3/8/8/8/8/8/8/1N2KN2 w - -", "Nd2", "Nd2 could be Nbd2 or Nfd2"),
        ("4kr2/8/8/8/8/8/8/4K2R w K -", "O-O", "White cannot castle kingside: the rook on f8 attacks f1"),
        ("4kr2/8/8/8/8/8/8/4K2R w - -", "Kf2", "on f2 the king would be in check from the rook on f8"),
        (
            "4k3/P7/8/8/8/8/8/4K3 w - -",
            "a8",
            "the pawn reaches a8, but the move does not say what it becomes",
        ),
        ("8/8/8/K2pP2r/8/8/8/7k w - d6", "exd6", "the pawn on e5 is pinned to its king by the rook on h5"),
    ] {
        assert_eq!(Chess::step(&mut position(text), written.as_bytes()), None, "{written}");
        assert_eq!(Chess::explain(&position(text), written.as_bytes()).unwrap().message, reason);
    }
}
