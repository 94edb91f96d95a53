//! The HTML of a page, put together from the files in `web/` and the page's data.

use std::collections::BTreeMap;
use std::io;

use serde::Serialize;

use super::contents::Contents;
use super::drawings::Drawings;
use crate::facts::PLAIN_LETTERS;
use crate::render::xml::escape;

const STYLE: &str =
    concat!(include_str!("web/base.css"), include_str!("web/overview.css"), include_str!("web/game.css"));

/// The files of the script share one scope. Each uses only those before it.
const SCRIPT: &str = concat!(
    include_str!("web/dom.js"),
    include_str!("web/names.js"),
    include_str!("web/tree.js"),
    include_str!("web/wording.js"),
    include_str!("web/address.js"),
    include_str!("web/search.js"),
    include_str!("web/downloads.js"),
    include_str!("web/board.js"),
    include_str!("web/players.js"),
    include_str!("web/graph.js"),
    include_str!("web/move_list.js"),
    include_str!("web/remarks.js"),
    include_str!("web/standings.js"),
    include_str!("web/overview.js"),
    include_str!("web/game.js"),
    include_str!("web/page.js"),
);

/// Returns a page that has its style, its drawings and its script in it.
pub fn standalone_page(contents: &Contents, drawings: &Drawings) -> io::Result<String> {
    let head =
        head(&contents.title, &contents.about, "'unsafe-inline'", &format!("<style>\n{STYLE}</style>"));
    page(&head, contents, &format!("<script>\n{}</script>", script(drawings)?))
}

fn script(drawings: &Drawings) -> io::Result<String> {
    Ok(format!("{}const drawings = {};\n{SCRIPT}", opening_of_script()?, json(drawings)?))
}

/// Returns the lines that every script begins with.
fn opening_of_script() -> io::Result<String> {
    let letters = json(&BTreeMap::from(PLAIN_LETTERS))?;
    Ok(format!("\"use strict\";\nconst PLAIN_LETTERS = {letters};\n"))
}

/// Returns all of a document up to its body. The browser loads no style and no script but from `sources`.
fn head(title: &str, description: &str, sources: &str, style: &str) -> String {
    let title = escape(title);
    let description = escape(description);
    format!(
        include_str!("web/head.html"),
        title = title,
        description = description,
        sources = sources,
        style = style
    )
}

fn page(head: &str, contents: &Contents, script: &str) -> io::Result<String> {
    let body = include_str!("web/page.html");
    let data = json(contents)?;
    Ok(format!(
        "{head}{body}<script id=\"data\" type=\"application/json\">{data}</script>\n{script}\n</body>\n</html>\n"
    ))
}

/// Returns JSON that can stand in a script. With no `<` in it, nothing in a record can end that script.
fn json(data: &impl Serialize) -> io::Result<String> {
    Ok(serde_json::to_string(data)?.replace('<', "\\u003c"))
}
