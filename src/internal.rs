//! The parts of the library that only kifu's own programs call. They are no part of its API, and change at any time.

/// The benchmarks of 2048 draw their new tiles from this.
pub use crate::ops::generate::seeded;
/// The benchmarks `play_outs` and `train_network` run these.
pub use crate::search::g2048::{play_outs, training};
/// The benchmark `fit_weights` runs this.
pub use crate::search::othello::fitting;

/// The operations that the binary is built on, with what they read, show and write.
///
/// A build with the binary needs no such list, and the compiler then finds the parts that nothing uses.
#[cfg(not(feature = "cli"))]
pub mod for_binary {
    pub use crate::formats::written;
    pub use crate::ops::*;
    pub use crate::read::{Listing, SharedFile, total_size};
    pub use crate::run::{Collect, NeedFindings, Purpose, Validate, run};
    pub use crate::search::othello::seconds_to_solve;
    pub use crate::search::{EngineOption, any};
    pub use crate::write::files;

    /// The ways to show what the operations find.
    pub mod render {
        pub use crate::render::*;
    }
}
