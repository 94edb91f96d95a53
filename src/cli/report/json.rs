//! Problems and summaries as JSON Lines.

use std::io::{self, Write};

use serde::Serialize;

use crate::model::{Location, Problem};
use crate::run::Summary;

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "lowercase")]
enum Object<'a> {
    Problem {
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
    },
    Summary(&'a Summary),
}

pub fn problem(problem: &Problem, out: &mut impl Write) -> io::Result<()> {
    let (line, column, offset) = match problem.location() {
        Location::Text { line, column } => (Some(line), Some(column), None),
        Location::Binary { offset } => (None, None, Some(offset)),
    };
    let (severity, code, message) = (problem.severity().name(), problem.code(), problem.message());
    let (file, record, ply) = (&*problem.file, problem.record, problem.ply());
    write(&Object::Problem { severity, code, file, record, ply, line, column, offset, message }, out)
}

pub fn summary(summary: &Summary, out: &mut impl Write) -> io::Result<()> {
    write(&Object::Summary(summary), out)
}

fn write(object: &Object, out: &mut impl Write) -> io::Result<()> {
    serde_json::to_writer(&mut *out, object)?;
    out.write_all(b"\n")
}
