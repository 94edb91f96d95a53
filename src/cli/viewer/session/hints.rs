//! The footer of a record's screen, with the keys that are of most use just now.

use super::Session;
use crate::cli::viewer::footer::{Footer, KeyHint};
use crate::cli::viewer::navigation::next_variation;
use crate::cli::viewer::screen::HalfMove;
use crate::cli::viewer::typed_line::TypedLine;
use crate::ops::play::Turn;

const HELP: KeyHint = KeyHint::new("?", "help");
const QUIT: KeyHint = KeyHint::new("q", "quit");

const SLIDING_KEYS: [KeyHint; 6] = [
    KeyHint::new("arrows or w a s d", "slide"),
    KeyHint::new("z", "undo"),
    KeyHint::new("e", "values"),
    KeyHint::new("Esc", "other keys"),
    HELP,
    QUIT,
];

const NEW_TILE_KEYS: [KeyHint; 4] = [
    KeyHint::new("click", "a 2"),
    KeyHint::new("right click", "a 4"),
    KeyHint::new("Enter", "chance"),
    KeyHint::new("Esc", "back"),
];

impl Session<'_> {
    pub(super) fn footer(&self) -> Footer {
        if let Some(HalfMove::Slid(_)) = self.open.here.half_move {
            return Footer::Choice { question: "New tile?".to_owned(), keys: NEW_TILE_KEYS.to_vec() };
        }
        if self.is_sliding() {
            return Footer::Keys(SLIDING_KEYS.to_vec());
        }
        match &self.move_line {
            Some(line) => self.move_prompt(line),
            None if self.open.game.turn() == Turn::Computer => {
                let keys = vec![KeyHint::new("g", "stop"), KeyHint::new("e", "values"), HELP, QUIT];
                Footer::Choice { question: "The computer is playing".to_owned(), keys }
            }
            None => Footer::Keys(self.useful_keys()),
        }
    }

    fn move_prompt(&self, line: &TypedLine) -> Footer {
        let hint = if self.open.game.turn() == Turn::Computer {
            "the computer is playing"
        } else if self.is_playing() {
            "or hint, undo, resign, quit; Esc for the other keys, ? for help"
        } else if self.open.game.is_for_one() {
            "an arrow slides; or type left, or Lc1=4 to place the new tile"
        } else {
            "Enter plays it, Esc leaves it"
        };
        Footer::Prompt { question: "move:".to_owned(), typed: line.clone(), hint: hint.to_owned() }
    }

    /// Returns the keys for the footer, the most useful first.
    fn useful_keys(&self) -> Vec<KeyHint> {
        let open = &self.open;
        let mut keys = vec![KeyHint::new("i", "move")];
        if self.is_playing() {
            keys.push(KeyHint::new("g", "stop playing"));
        }
        if open.game.study.is_changed() {
            keys.push(KeyHint::new("s", "save"));
        }
        if open.here.mistake.is_some_and(|mistake| mistake.better.is_some()) {
            keys.push(KeyHint::new("v", "better line"));
        } else if open.tree().replaces(open.node()).is_some() {
            keys.extend([KeyHint::new("b", "back out"), KeyHint::new("P", "promote")]);
        } else if next_variation(open.tree(), open.node()).is_some() {
            keys.push(KeyHint::new("v", "variation"));
        }
        keys.push(KeyHint::new("e", "values"));
        keys.push(match open.analysis {
            Some(_) => KeyHint::new("x", "mistake"),
            None => KeyHint::new("a", "analyse"),
        });
        keys.push(KeyHint::new("c", "comment"));
        if open.game.study.is_changed() {
            keys.push(KeyHint::new("z", "undo"));
        }
        if !self.is_playing() {
            keys.push(KeyHint::new("g", "play on"));
        }
        keys.extend([
            KeyHint::new("!", "glyph"),
            KeyHint::new("arrows", "step"),
            KeyHint::new("f", "flip"),
            HELP,
            QUIT,
        ]);
        keys
    }
}
