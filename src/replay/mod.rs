//! Records played through the rules. Everything here is generic over the game.

mod played;
mod remark;
mod seams;
mod trial;
mod walk;
mod written;

pub use played::Played;
pub use remark::Remark;
pub use seams::{continues, find_join};
pub use trial::Trial;
pub use written::{Written, written_moves};
