//! Records played through the rules. Everything here is generic over the game.

mod boundaries;
mod edit;
mod fit;
mod item;
mod items;
mod language;
mod move_text;
mod numbering;
mod readings;
mod record;
mod stepper;
mod variations;

pub use boundaries::{continues, find_join};
pub use edit::{RecordMut, play};
pub use fit::GameFit;
pub use item::{Annotation, Comment, Item};
pub use language::{guess_language, translate};
pub use move_text::{MoveText, move_texts};
pub use readings::MoveReadings;
pub use record::Replay;
pub use stepper::Stepper;
