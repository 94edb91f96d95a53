//! A problem in full: the source with a caret, the board, the legal moves, and what would repair it.

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};

use crate::games::with_game;
use crate::model::{Excerpt, Location, Problem, Severity};
use crate::ops::repair::{Diagnosis, diagnose};
use crate::read::OwnedRecord;
use crate::render::ShownRecord;
use crate::render::text::{self, ColourMode, TextStyle};
use crate::text::printable;

/// The width that lists of moves are filled to.
const WIDTH: usize = 72;

/// `record` is given if its board should be drawn.
pub fn full(
    problem: &Problem,
    excerpt: Option<&Excerpt>,
    record: Option<&OwnedRecord>,
    text_style: TextStyle,
) -> String {
    let level = if problem.severity() == Severity::Error { Level::ERROR } else { Level::WARNING };
    let (message, file, whereabouts) =
        (printable(problem.message()), printable(&problem.file), problem.whereabouts());
    let group = Group::with_title(level.primary_title(message).id(problem.code()));
    let group = match (problem.location(), excerpt) {
        (Location::Text { line, column }, Some(excerpt)) => {
            let caret = AnnotationKind::Primary.span(excerpt.marked.clone()).label(whereabouts);
            let origin = Origin::path(file).line(line as usize).char_column(column as usize);
            group
                .element(origin)
                .element(Snippet::source(&excerpt.text).line_start(line as usize).annotation(caret))
        }
        (location, _) => group.element(Origin::path(format!("{file}:{location} ({whereabouts})"))),
    };
    let renderer =
        if text_style.colour_mode == ColourMode::Colour { Renderer::styled() } else { Renderer::plain() };
    // The excerpt may be cut, so it cannot give the column and goes without a path. The renderer then adds an empty `:::` line.
    let is_pathless = |line: &str| anstream::adapter::strip_str(line).to_string().trim() == ":::";
    let rendered = renderer.render(&[group]);
    let mut shown: String =
        rendered.lines().filter(|line| !is_pathless(line)).flat_map(|line| [line, "\n"]).collect();
    if let Some(record) = record {
        shown += &board(record, text_style);
        shown.extend(help(record).map(|help| advice(&help)));
    }
    shown
}

fn advice(diagnosis: &Diagnosis) -> String {
    const LISTED: usize = 4;
    let Diagnosis::Several(suggestions) = diagnosis else {
        return fill("  help: ", &printable(&diagnosis.to_string()));
    };
    let mut shown = "  help: several changes would each make the record legal, likeliest first:\n".to_owned();
    shown.extend(
        suggestions
            .iter()
            .take(LISTED)
            .map(|suggestion| format!("          {}\n", printable(&suggestion.done))),
    );
    shown + if suggestions.len() > LISTED { "          and more\n" } else { "" }
}

/// The repairs that would fit a record, if there are any.
pub fn help(record: &OwnedRecord) -> Option<Diagnosis> {
    let diagnosis = with_game!(record.game(), G => diagnose(&record.as_game::<G>()));
    diagnosis.filter(|diagnosis| {
        !matches!(diagnosis, Diagnosis::Nothing | Diagnosis::GaveUp | Diagnosis::NotInMoves)
    })
}

fn board(record: &OwnedRecord, text_style: TextStyle) -> String {
    let tree = ShownRecord::of(record);
    let (step, mut scene) = (tree.node(tree.last_step()), tree.scene(tree.last_step()));
    scene.mark_legal_moves_if_few();
    let after =
        if step.ply == 0 { "at the start".to_owned() } else { format!("after {}", printable(&step.title())) };
    let mut shown = format!("\n  {after} ({})\n", scene.summary());
    shown.extend(text::lines(&scene.board, text_style).iter().map(|line| format!("    {line}\n")));
    if !scene.choices.is_empty() {
        shown += &fill("  legal: ", &scene.choices.join(" "));
    }
    shown
}

/// Text after a label, wrapped under its first word.
fn fill(label: &str, text: &str) -> String {
    let indent = " ".repeat(label.len());
    let options =
        textwrap::Options::new(label.len() + WIDTH).initial_indent(label).subsequent_indent(&indent);
    textwrap::fill(text, options.break_words(false).word_splitter(textwrap::WordSplitter::NoHyphenation))
        + "\n"
}
