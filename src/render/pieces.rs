//! Chess pieces as outlines in a square of 100, so that a picture needs no font for them.

use crate::games::board::Role;

/// The foot that every piece stands on.
pub const BASE: &str = "M25 88h50v-4q0-6-7-7H32q-7 1-7 7z";

/// A piece without its foot, as the data of two SVG paths.
pub struct Outline {
    /// The shape that is filled.
    pub body: &'static str,
    /// The lines that are drawn on it.
    pub lines: &'static str,
}

pub fn outline(role: Role) -> Outline {
    match role {
        Role::Pawn => Outline {
            body: "M50 21a11 11 0 0 0-7 19.5C39 42 37 45 37 49h7c0 12-4 21-10 28h32c-6-7-10-16-10-28h7c0-4-2-7-6-8.5A11 11 0 0 0 50 21z",
            lines: "",
        },
        Role::Knight => Outline {
            body: "M33 77c0-13 13-18 15-32-4 5-9 6-13 9l-5 5c-5 1-11-3-11-8 4-7 9-13 12-21 2-3 5-5 8-6l1-11 9 8c20 2 28 22 22 56z",
            lines: "M38 35l-2 2M55 30c9 6 12 19 10 37",
        },
        Role::Bishop => Outline {
            body: "M47 20C37 28 32 38 34 48c1 6 5 10 7 12l-3 6h4l-6 11h28l-6-11h4l-3-6c2-2 6-6 7-12 2-10-3-20-13-28a5 5 0 1 0-6 0z",
            lines: "M55 33l-8 13M43 60h14",
        },
        Role::Rook => Outline {
            body: "M29 18v17l7 6-2 28-3 8h38l-3-8-2-28 7-6V18h-10v8h-6v-8H45v8h-6v-8z",
            lines: "M39 41h22M37 69h26",
        },
        Role::Queen => Outline {
            body: "M32 77l2-11-14-30a4.5 4.5 0 1 1 3-1l13 17-2-26a4.5 4.5 0 1 1 3-1l8 24 3.5-28a4.5 4.5 0 1 1 3 0L55 49l8-24a4.5 4.5 0 1 1 3 1l-2 26 13-17a4.5 4.5 0 1 1 3 1L66 66l2 11z",
            lines: "M37 66h26",
        },
        Role::King => Outline {
            body: "M47 8h6v6h6v6h-6v9c4 2 5 6 4 11 8-8 24-5 23 8-1 8-10 12-13 19l1 10H32l1-10c-3-7-12-11-13-19-1-13 15-16 23-8-1-5 0-9 4-11v-9h-6v-6h6z",
            lines: "M36 67h28M44 43c3 6 6 10 6 19 0-9 3-13 6-19",
        },
    }
}
