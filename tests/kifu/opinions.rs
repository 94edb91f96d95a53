//! An engine whose opinions a test dictates, and a game for it to judge.

use crate::scratch::Scratch;

/// White gives a bishop away, if the engine is `HARSH`.
pub const GAME: &str = "1. e4 e5 2. Ba6 Nxa6 *";

/// Each line of opinions has the last word of a `position` command, the mover's score and the best line.
/// Before any move, that word is the FEN's move number.
pub const HARSH: &str =
    "1 20 e2e4\ne2e4 -20 e7e5\ne7e5 20 g1f3 b8c6 f1b5 a7a6\nf1a6 500 b8a6\nb8a6 -500 g1f3\n";
pub const MILD: &str = "1 20 e2e4\ne2e4 -20 e7e5\ne7e5 20 d2d4\nf1a6 -10 b8a6\nb8a6 10 g1f3\n";

/// The start of a command that asks this engine.
pub const ANALYZE: &str = "analyze --engine 'sh engine' -j 1";

const ENGINE: &str = r#"while read -r line; do
    case $line in
        uci) echo uciok;;
        isready) echo readyok;;
        position*) opinion=$(grep "^${line##* } " opinions);;
        go*) set -- $opinion; score=$2; shift 2; echo "info depth 1 score cp $score pv $*"; echo "bestmove $1";;
    esac
done"#;

pub fn with_opinions(opinions: &str) -> Scratch {
    let scratch = Scratch::new();
    scratch.write("engine", ENGINE);
    scratch.write("opinions", opinions);
    scratch
}
