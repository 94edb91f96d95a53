//! The sizes past which input is refused. `docs/limits.md` explains each one.

/// The most bytes in one record, as it stands in the decompressed file.
pub const RECORD_BYTES: usize = 16 << 20;

/// The most variations inside one another.
pub const NESTING: usize = 512;

/// The most bytes in one tag, name and value together.
pub const TAG_BYTES: usize = 1 << 20;

/// The base-2 logarithm of the largest zstd window: 2 GiB, as `zstd --long=31` makes.
pub const ZSTD_WINDOW_LOG: u32 = if usize::BITS < 64 { 30 } else { 31 };

/// The most warnings that are listed for one record. One more line counts the rest.
pub const WARNINGS_PER_RECORD: usize = 20;

/// The most moves that `repair` may try on one record before it gives up.
pub const REPAIR_STEPS: u64 = 5_000_000;

/// The most moves in one generated record. Random play on a large 2048 board would go on for hours.
pub const GENERATED_MOVES: usize = 1_000_000;

/// The most compressed files and zips inside one another.
pub const CONTAINERS: usize = 4;

/// The most moves in the tree of `explore`.
pub const EXPLORED_MOVES: usize = 1_000_000;

/// About the most bytes in all the lines that one record is split into.
pub const SPLIT_BYTES: usize = 128 << 20;
