//! The list of games. The enum of games and all per-game storage are generated from it.

/// Calls `$callback!` with its arguments in brackets, and then a line for each game: its variant of
/// `GameKind`, its type, its names, its name in a sentence, and the game that it is a variant of.
///
/// Where a record fits two games equally, the earlier one is chosen. Variants come last. A game's
/// place is part of its records' hashes, so a new one is added at the end.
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
            /// Chess in which a captured piece may be dropped.
            Crazyhouse($crate::games::chess::variants::Crazyhouse) ["crazyhouse", "zh"] "Crazyhouse" of Chess;
            /// Chess in which a capture explodes.
            Atomic($crate::games::chess::variants::Atomic) ["atomic", "atomic-chess"] "Atomic" of Chess;
            /// Chess that is won by losing every piece.
            Antichess($crate::games::chess::variants::Antichess) ["antichess"] "Antichess" of Chess;
            /// Chess that the third check wins.
            ThreeCheck($crate::games::chess::variants::ThreeCheck) ["three-check", "3-check"] "Three-check" of Chess;
            /// Chess that a king in the centre wins.
            KingOfTheHill($crate::games::chess::variants::KingOfTheHill) ["king-of-the-hill", "koth"] "King of the Hill" of Chess;
            /// Chess of 36 pawns against the usual pieces.
            Horde($crate::games::chess::variants::Horde) ["horde", "horde-chess"] "Horde" of Chess;
            /// A race of the chess kings to the eighth rank.
            RacingKings($crate::games::chess::variants::RacingKings) ["racing-kings"] "Racing Kings" of Chess;
        }
    };
}

/// Evaluates `$body` with `$G` as the type of the game that `$kind` names.
macro_rules! with_game {
    ($kind:expr, $G:ident => $body:expr) => {
        $crate::games::list::for_all_games!($crate::games::with_game, $kind, $G, $body)
    };
    ([$kind:expr, $G:ident, $body:expr] $($(#[$doc:meta])* $name:ident($game:ty) $names:tt $title:literal $(of $base:ident)?;)+) => {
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
