//! The list `annotations`, put in its places among the moves.

use std::ops::Range;

use serde_json::value::RawValue;

use super::document::Document;
use super::likely_game::LikelyGame;
use super::main_line::MainLine;
use super::schema::{Annotation, AnnotationKind};
use crate::model::{Code, Fault, ParsedRecord, Span, TokenKind};

/// Adds the annotations to moves that are already in the record.
pub fn add_to_main_line(
    document: &Document,
    annotations: &[&RawValue],
    record: &mut ParsedRecord,
) -> Result<(), Fault> {
    if annotations.is_empty() || record.faults.error.is_some() {
        return Ok(());
    }
    let game = LikelyGame::of(record.view(document.source)).game;
    let line = MainLine::take(record, document.source, game);
    line.put_back_opening(record);
    interleave(document, annotations, line.move_count(), record, |moves, record| {
        line.put_back(moves, record);
        Ok(())
    })
}

/// Adds each annotation after the move that it follows. `add_moves` adds a range of the moves, counted from 0.
pub fn interleave(
    document: &Document,
    annotations: &[&RawValue],
    move_count: usize,
    record: &mut ParsedRecord,
    add_moves: impl Fn(Range<usize>, &mut ParsedRecord) -> Result<(), Fault>,
) -> Result<(), Fault> {
    let mut ply = 0;
    for raw in annotations {
        let annotation: Annotation = document.deserialize(raw.get())?;
        let span = document.span(raw.get());
        if annotation.ply < ply {
            return Err(fault("is out of order", span));
        }
        add_moves(ply..annotation.ply.min(move_count), record)?;
        if annotation.ply > move_count {
            return Err(fault("lies past the last move", span));
        }
        ply = annotation.ply;
        add(&annotation, span, record)?;
    }
    add_moves(ply..move_count, record)
}

fn add(annotation: &Annotation, span: Span, record: &mut ParsedRecord) -> Result<(), Fault> {
    let (kind, text) = match (annotation.kind, annotation.text.as_deref(), annotation.glyph) {
        (AnnotationKind::Comment, Some(text), _) => (TokenKind::Comment, text),
        (AnnotationKind::Move, Some(text), _) if !text.is_empty() => (TokenKind::Moves, text),
        (AnnotationKind::Glyph, _, Some(glyph)) => (TokenKind::Glyph(glyph), ""),
        (AnnotationKind::Open, ..) => (TokenKind::Open, ""),
        (AnnotationKind::Close, ..) => (TokenKind::Close, ""),
        _ => return Err(fault("lacks its text or its glyph", span)),
    };
    record.push_stored(kind, text, span);
    Ok(())
}

fn fault(reason: &str, span: Span) -> Fault {
    Code::Syntax.because(format!("this annotation {reason}")).at(span)
}
