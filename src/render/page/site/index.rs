//! The index of a site: its years and its events. Each of its pages has a script, which knows the events' players.

use std::io::Write;

use super::event_page::EventPage;
use super::plan::{Outline, address_of_year, folder_of_year, stem_of_index};
use crate::render::page::contents::left_out_warning;
use crate::render::page::document;
use crate::render::xml::escape;
use crate::text::{counted, shortened};
use crate::write::files::{Destination, OutputError, SiteFolder};

/// A longer title or description is cut in the index. The event's own page has all of it.
const LONGEST_TEXT: usize = 200;

/// Writes the index row by row, as the pages of the events are made.
pub struct IndexWriter<'a> {
    folder: &'a SiteFolder,
    outline: &'a Outline,
    page: IndexPage,
}

impl<'a> IndexWriter<'a> {
    pub fn new(folder: &'a SiteFolder, outline: &'a Outline) -> Result<IndexWriter<'a>, OutputError> {
        Ok(IndexWriter { folder, outline, page: IndexPage::begin(0, folder, outline)? })
    }

    pub fn add(&mut self, event_page: &EventPage) -> Result<(), OutputError> {
        let number = event_page.planned.index_page;
        if number != self.page.number {
            let next = IndexPage::begin(number, self.folder, self.outline)?;
            std::mem::replace(&mut self.page, next).finish()?;
        }
        self.page.add(event_page)
    }

    pub fn finish(self) -> Result<(), OutputError> {
        self.page.finish()
    }
}

/// One page of the index, with its script.
struct IndexPage {
    number: usize,
    html: Destination,
    script: Destination,
    /// The folder of the year whose list is open.
    open_year: Option<String>,
}

impl IndexPage {
    fn begin(number: usize, folder: &SiteFolder, outline: &Outline) -> Result<IndexPage, OutputError> {
        let stem = stem_of_index(number);
        let mut html = folder.create(&format!("{stem}.html"))?;
        let mut script = folder.create(&format!("{stem}.js"))?;
        let whole_title = title(outline);
        let title = shortened(&whole_title, LONGEST_TEXT);
        let about = about(number, outline);
        html.write_all(document::head_of_index(&title, &about).as_bytes())?;
        write!(
            html,
            include_str!("../web/index.html"),
            title = escape(&title),
            about = about,
            warning = left_out_warning(outline.left_out).unwrap_or_default(),
            years = year_links(outline),
            pages = page_links(number, outline),
        )?;
        writeln!(script, "{}const PAIRINGS_BY_ROW = [", document::opening_of_site_script()?)?;
        Ok(IndexPage { number, html, script, open_year: None })
    }

    fn add(&mut self, page: &EventPage) -> Result<(), OutputError> {
        let year = page.planned.event.key.year;
        let folder = folder_of_year(year);
        if self.open_year.as_ref() != Some(&folder) {
            self.close_year()?;
            writeln!(self.html, "<section id=\"{folder}\"><h2>{}</h2><ol>", heading_of_year(year))?;
            self.open_year = Some(folder);
        }
        let path = page.planned.path();
        let title = escape(&shortened(&page.planned.title(), LONGEST_TEXT));
        let about = escape(&shortened(&page.about, LONGEST_TEXT));
        writeln!(self.html, "<li><a href=\"{path}\"><span>{title}</span> <small>{about}</small></a></li>")?;
        writeln!(self.script, "{},", document::json(&page.pairings)?)?;
        Ok(())
    }

    fn close_year(&mut self) -> Result<(), OutputError> {
        if self.open_year.take().is_some() {
            writeln!(self.html, "</ol></section>")?;
        }
        Ok(())
    }

    fn finish(mut self) -> Result<(), OutputError> {
        self.close_year()?;
        let stem = stem_of_index(self.number);
        writeln!(self.html, "</main>\n<script src=\"{stem}.js\"></script>\n</body>\n</html>")?;
        write!(self.script, "];\n{}", document::INDEX_SCRIPT)?;
        self.html.finish()?.commit()?;
        self.script.finish()?.commit()
    }
}

fn title(outline: &Outline) -> String {
    if let Some(name) = &outline.only_name {
        return name.clone();
    }
    let years = || outline.years.iter().filter_map(|listed| listed.year);
    match years().min().zip(years().max()) {
        None => "Games".to_owned(),
        Some((first, last)) if first == last => format!("Games of {first}"),
        Some((first, last)) => format!("Games from {first} to {last}"),
    }
}

fn about(number: usize, outline: &Outline) -> String {
    let whole = format!("{} in {}", counted(outline.records, "game"), counted(outline.events, "event"));
    match outline.last_index_page {
        0 => whole,
        last => format!("{whole} · page {} of {}; the search looks at this page alone", number + 1, last + 1),
    }
}

fn heading_of_year(year: Option<u16>) -> String {
    year.map_or("Undated".to_owned(), |year| year.to_string())
}

/// Returns a link to each year, unless there is only one.
fn year_links(outline: &Outline) -> String {
    let mut links = String::new();
    if outline.years.len() > 1 {
        for listed in &outline.years {
            let address = address_of_year(listed.year, listed.index_page);
            links += &format!("<a class=\"key\" href=\"{address}\">{}</a>\n", heading_of_year(listed.year));
        }
    }
    links
}

/// Returns the links to the pages of the index before and after this one.
fn page_links(number: usize, outline: &Outline) -> String {
    let link = |page, label| format!("<a class=\"key\" href=\"{}.html\">{label}</a>", stem_of_index(page));
    let mut links = String::new();
    if number > 0 {
        links += &link(number - 1, "Previous page");
    }
    if number < outline.last_index_page {
        links += &link(number + 1, "Next page");
    }
    links
}
