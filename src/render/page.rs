//! A record as one web page. Every position in it was computed here: the page has no rules.

use serde::Serialize;

use super::svg::{self, escape};
use super::tree::GameTree;
use crate::games::board::Cell;

const TEMPLATE: &str = include_str!("page.html");

#[derive(Serialize)]
struct Data<'a> {
    /// The markup of each thing that a cell can hold.
    looks: Vec<String>,
    nodes: Vec<Node<'a>>,
    first: usize,
    last: usize,
    fault: Option<String>,
}

#[derive(Serialize)]
struct Node<'a> {
    /// For each cell, an index into `looks`.
    cells: Vec<usize>,
    previous: usize,
    next: Option<usize>,
    variations: &'a [usize],
    replaces: Option<usize>,
    ply: usize,
    number: String,
    pass: bool,
    text: String,
    title: String,
    state: String,
    comment: &'a str,
}

/// The page, which opens at the step `first`.
pub fn page(tree: &dyn GameTree, first: usize) -> serde_json::Result<String> {
    let opening = tree.scene(first).board;
    let mut kinds: Vec<Cell> = Vec::new();
    let nodes = (0..tree.steps()).map(|index| {
        let step = tree.node(index);
        let scene = tree.scene(index);
        let mut look = |cell: &Cell| {
            kinds.iter().position(|kind| kind == cell).unwrap_or_else(|| {
                kinds.push(*cell);
                kinds.len() - 1
            })
        };
        Node {
            cells: scene.board.cells.iter().map(&mut look).collect(),
            previous: step.previous,
            next: step.next,
            variations: step.variations,
            replaces: step.replaces,
            ply: step.ply,
            number: step
                .numbering
                .before(step.ply, "")
                .map_or_else(|| step.ply.to_string(), |number| number.trim_end().to_owned()),
            pass: step.follows_pass,
            text: step.text.clone(),
            title: step.title(),
            state: scene.summary(),
            comment: step.comment,
        }
    });
    let nodes = nodes.collect();
    let draw = |cells: &[Cell]| {
        cells.iter().map(|&cell| svg::Inks::Colour.cell(cell, opening.surface)).collect::<Vec<_>>()
    };
    let fault = tree.fault().map(|fault| fault.message().to_owned());
    let data = Data { looks: draw(&kinds), nodes, first, last: tree.last_step(), fault };

    let heading = tree.heading();
    let title = if heading.players.is_empty() {
        format!("A game of {}", tree.game().title())
    } else {
        heading.players.clone()
    };
    let about: Vec<&str> = heading.parts().filter(|part| *part != title).collect();
    let (title, about, board) = (
        escape(&title),
        escape(&about.join(". ")),
        svg::picture(&opening, &draw(&opening.cells), &[], svg::Inks::Colour),
    );
    // With no `<` in it, nothing in a record can end the script that holds it.
    let data = serde_json::to_string(&data)?.replace('<', "\\u003c").replace('=', "\\u003d");
    let parts = TEMPLATE.split("@@").map(|part| match part {
        "title" => &title,
        "about" => &about,
        "board" => &board,
        "data" => &data,
        literal => literal,
    });
    Ok(parts.collect())
}
