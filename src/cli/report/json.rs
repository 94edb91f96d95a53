//! Problems and summaries as JSON Lines.

use std::io;

use serde::Serialize;

use crate::model::{Location, Problem};
use crate::run::Summary;

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "lowercase")]
enum JsonLine<'a> {
    Problem(JsonProblem<'a>),
    Summary(&'a Summary),
}

/// A problem has a line and a column in a text format, and an offset in a binary one.
#[derive(Serialize)]
struct JsonProblem<'a> {
    severity: &'a str,
    code: &'a str,
    file: &'a str,
    record: u64,
    ply: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    column: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    offset: Option<u64>,
    message: &'a str,
}

pub fn write_problem(problem: &Problem, out: &mut Vec<u8>) -> io::Result<()> {
    let mut object = JsonProblem {
        severity: problem.severity().name(),
        code: problem.code(),
        file: &problem.file,
        record: problem.record,
        ply: problem.ply(),
        line: None,
        column: None,
        offset: None,
        message: problem.message(),
    };
    match problem.location() {
        Location::Text { line, column } => {
            object.line = Some(line);
            object.column = Some(column);
        }
        Location::Binary { offset } => object.offset = Some(offset),
    }
    write_line(&JsonLine::Problem(object), out)
}

pub fn write_summary(summary: &Summary, out: &mut Vec<u8>) -> io::Result<()> {
    write_line(&JsonLine::Summary(summary), out)
}

fn write_line(line: &JsonLine, out: &mut Vec<u8>) -> io::Result<()> {
    serde_json::to_writer(&mut *out, line)?;
    out.push(b'\n');
    Ok(())
}
