//! The list of games. The enum of games and all per-game storage are generated from it.

/// Calls `$callback!` with its arguments in brackets, and then a line for each game: its variant of
/// `GameKind`, its type, its names, and its name in a sentence.
///
/// Where a record fits two games equally, the earlier one is chosen.
macro_rules! for_all_games {
    ($($callback:tt)::+ $(, $($arguments:tt)*)?) => {
        $($callback)::+! {
            [$($($arguments)*)?]
            /// Othello on an 8x8 board.
            Othello($crate::games::othello::Othello) ["othello", "reversi"] "Othello";
            /// Chess, Chess960 included.
            Chess($crate::games::chess::Chess) ["chess"] "chess";
            /// 2048, on boards from 2x2 to 8x8.
            G2048($crate::games::g2048::G2048) ["2048"] "2048";
        }
    };
}

/// Evaluates `$body` with `$G` as the type of the game that `$kind` names.
macro_rules! with_game {
    ($kind:expr, $G:ident => $body:expr) => {
        $crate::games::list::for_all_games!($crate::games::with_game, $kind, $G, $body)
    };
    ([$kind:expr, $G:ident, $body:expr] $($(#[$doc:meta])* $name:ident($game:ty) $names:tt $title:literal;)+) => {
        match $kind {
            $($crate::games::GameKind::$name => {
                type $G = $game;
                $body
            })+
        }
    };
}

pub(crate) use for_all_games;
pub(crate) use with_game;
