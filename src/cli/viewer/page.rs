//! A record that is open in the viewer.

use super::game_screen::{Notice, View, draw_game, draw_help};
use super::stepper::Stepper;
use crate::cli::report::help;
use crate::judge::Kept;
use crate::render::text::Look;
use crate::render::{Story, story_of};

pub struct Page {
    pub story: Box<dyn Story>,
    place: String,
    fault: Option<Notice>,
}

impl Page {
    pub fn of(record: &Kept) -> Page {
        let (story, place) = (story_of(record), record.place());
        let fault = story.fault().map(|fault| {
            let reason = format!("error[{}] at {}: {}", fault.code(), fault.location(), fault.message());
            Notice::Fault(reason, help(record).map(|help| format!("help: {help}")))
        });
        Page { story, place: format!("{}, record {}", place.source.relative.display(), place.number), fault }
    }

    pub fn draw(&self, frame: &mut ratatui::Frame, stepper: &Stepper, look: Look) {
        if stepper.shows_help {
            return draw_help(frame);
        }
        let footer = match stepper.number {
            Some(number) => format!("jump to move {number}_  (Enter)"),
            None if stepper.is_playing => "playing  space stop  q quit".to_owned(),
            None => "arrows step  space play  v/b variation  n/p record  m legal  ? help  q quit".to_owned(),
        };
        let notice = self.fault.clone().filter(|_| stepper.step == self.story.last_step());
        let Stepper { step, is_flipped, shows_legal, .. } = *stepper;
        draw_game(
            frame,
            &*self.story,
            &View { step, is_flipped, shows_legal, notice, place: self.place.clone(), footer, look },
        );
    }
}
