//! A problem in full: the source with a caret, the board, the legal moves, and the changes that would repair it.

use std::fmt::Write;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};

use crate::games::with_game;
use crate::model::{Excerpt, Location, Problem, Severity};
use crate::ops::repair::{Diagnosis, diagnose};
use crate::read::OwnedRecord;
use crate::render::text::{self, ColourMode, TextStyle};
use crate::render::{BoardView, WordedMove};
use crate::text::printable;
use crate::tree::NodeId;

/// The width that lists of moves and advice are filled to, after their label.
const WIDTH: usize = 72;

/// The most repairs that are listed for one record.
const MOST_SUGGESTIONS: usize = 4;

/// Returns the lines that show a problem in full. `record` is given if its board should be drawn.
pub fn full(
    problem: &Problem,
    excerpt: Option<&Excerpt>,
    record: Option<&OwnedRecord>,
    text_style: TextStyle,
) -> String {
    let mut shown = message_and_source(problem, excerpt, text_style.colour_mode);
    if let Some(record) = record {
        shown += &last_board(record, text_style);
        if let Some(diagnosis) = help(record) {
            shown += &advice(&diagnosis);
        }
    }
    shown
}

/// Returns the repairs that would fit a record, if there are any.
pub fn help(record: &OwnedRecord) -> Option<Diagnosis> {
    match with_game!(record.game(), G => diagnose(&record.as_game::<G>()))? {
        Diagnosis::Nothing | Diagnosis::GaveUp | Diagnosis::NotInMoves => None,
        helpful => Some(helpful),
    }
}

fn message_and_source(problem: &Problem, excerpt: Option<&Excerpt>, colour_mode: ColourMode) -> String {
    let renderer = match colour_mode {
        ColourMode::Colour => Renderer::styled(),
        ColourMode::Plain => Renderer::plain(),
    };
    let rendered = renderer.render(&[annotated(problem, excerpt)]);
    // The excerpt may be cut, so it cannot give the column, and it goes without a path of its own.
    // The renderer then adds an empty `:::` line, which is left out here.
    let mut shown = String::new();
    for line in rendered.lines() {
        let plain_line = anstream::adapter::strip_str(line).to_string();
        if plain_line.trim() != ":::" {
            shown += line;
            shown.push('\n');
        }
    }
    shown
}

/// Returns the problem's message and its place, with a caret under the excerpt if the source is text.
fn annotated<'a>(problem: &'a Problem, excerpt: Option<&'a Excerpt>) -> Group<'a> {
    let level = if problem.severity() == Severity::Error { Level::ERROR } else { Level::WARNING };
    let title = level.primary_title(printable(problem.message())).id(problem.code());
    let group = Group::with_title(title);
    let file = printable(&problem.file);
    let whereabouts = problem.whereabouts();
    match (problem.location(), excerpt) {
        (Location::Text { line, column }, Some(excerpt)) => {
            let origin = Origin::path(file).line(line as usize).char_column(column as usize);
            let caret = AnnotationKind::Primary.span(excerpt.marked.clone()).label(whereabouts);
            let source = Snippet::source(&excerpt.text).line_start(line as usize).annotation(caret);
            group.element(origin).element(source)
        }
        (location, _) => group.element(Origin::path(format!("{file}:{location} ({whereabouts})"))),
    }
}

/// Returns the board after the record's last legal move, with the moves that are legal there.
fn last_board(record: &OwnedRecord, text_style: TextStyle) -> String {
    let tree = record.tree();
    let mut view = BoardView::of(&tree, tree.end());
    view.mark_legal_moves_if_few();
    let moment = if tree.end() == NodeId::START {
        "at the start".to_owned()
    } else {
        format!("after {}", printable(&WordedMove::of(&tree, tree.end()).title()))
    };
    let mut shown = format!("\n  {moment} ({})\n", view.summary());
    for line in text::lines(&view.board, text_style) {
        let _ = writeln!(shown, "    {line}");
    }
    let legal_moves = view.legal_moves();
    if !legal_moves.is_empty() {
        shown += &fill("  legal: ", &legal_moves);
    }
    shown
}

fn advice(diagnosis: &Diagnosis) -> String {
    let Diagnosis::Several(suggestions) = diagnosis else {
        return fill("  help: ", &printable(&diagnosis.to_string()));
    };
    let mut shown = "  help: several changes would each make the record legal, likeliest first:\n".to_owned();
    for suggestion in suggestions.iter().take(MOST_SUGGESTIONS) {
        let _ = writeln!(shown, "          {}", printable(&suggestion.done));
    }
    if suggestions.len() > MOST_SUGGESTIONS {
        shown += "          and more\n";
    }
    shown
}

/// Returns text after a label, wrapped under its first word.
fn fill(label: &str, text: &str) -> String {
    let indent = " ".repeat(label.len());
    let options = textwrap::Options::new(label.len() + WIDTH)
        .initial_indent(label)
        .subsequent_indent(&indent)
        .break_words(false)
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::fill(text, options) + "\n"
}
