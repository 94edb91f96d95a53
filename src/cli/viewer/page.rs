//! A record that is open in the viewer.

use super::game_screen::{Notice, ScreenState, draw_game, draw_help};
use super::navigator::Navigator;
use crate::cli::report::help;
use crate::read::OwnedRecord;
use crate::render::text::TextStyle;
use crate::render::{GameTree, tree_of};

pub struct Page {
    pub tree: Box<dyn GameTree>,
    place: String,
    fault: Option<Notice>,
}

impl Page {
    pub fn of(record: &OwnedRecord) -> Page {
        let (tree, place) = (tree_of(record), record.place());
        let fault = tree.fault().map(|fault| {
            let reason = format!("error[{}] at {}: {}", fault.code(), fault.location(), fault.message());
            Notice::Fault(reason, help(record).map(|help| format!("help: {help}")))
        });
        Page { tree, place: format!("{}, record {}", place.source.relative.display(), place.number), fault }
    }

    pub fn draw(&self, frame: &mut ratatui::Frame, navigator: &Navigator, text_style: TextStyle) {
        if navigator.shows_help {
            return draw_help(frame);
        }
        let footer = match navigator.number {
            Some(number) => format!("jump to move {number}_  (Enter)"),
            None if navigator.is_playing => "playing  space stop  q quit".to_owned(),
            None => "arrows step  space play  v/b variation  n/p record  m legal  ? help  q quit".to_owned(),
        };
        let notice = self.fault.clone().filter(|_| navigator.step == self.tree.last_step());
        let Navigator { step, is_flipped, shows_legal, .. } = *navigator;
        draw_game(
            frame,
            &*self.tree,
            &ScreenState {
                step,
                is_flipped,
                shows_legal,
                notice,
                place: self.place.clone(),
                footer,
                text_style,
            },
        );
    }
}
