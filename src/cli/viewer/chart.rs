//! The graph of the main line: what analysis found, or else the record's evaluations, or else the lead or the score.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};

use super::screen::{Screen, Target, Targets, put};
use super::theme::{BLUE, ORANGE};
use crate::render::series::Series;
use crate::render::text::Charset;

/// The columns for the scale.
const MARGIN: u16 = 7;

/// With the title and the axis.
pub const LEAST_HEIGHT: u16 = 6;

fn series(screen: &Screen, plies: &[usize]) -> Series {
    match screen.analysis {
        Some(analysis) => Series {
            scale: analysis.scale.clone(),
            heights: plies.iter().map(|&ply| analysis.findings[ply].height).collect(),
        },
        None => Series::of_evaluations(screen.tree, plies)
            .unwrap_or_else(|| Series::of_measures(screen.tree, plies)),
    }
}

/// The character for so many eighths of a bar that stands on the foot of its row, or hangs from the top.
fn bar(eighths: usize, hangs: bool, charset: Charset) -> (char, Style) {
    const BLOCKS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    match (charset, hangs) {
        (Charset::Ascii, _) if eighths > 4 => ('#', Style::new()),
        (Charset::Ascii, _) => (if hangs { '\'' } else { '.' }, Style::new()),
        (Charset::Unicode, true) if eighths < 8 => (BLOCKS[8 - eighths], Style::new().reversed()),
        (Charset::Unicode, _) => (BLOCKS[eighths], Style::new()),
    }
}

pub fn draw(screen: &Screen, area: Rect, out: &mut Buffer, targets: &mut Targets) {
    if area.height < LEAST_HEIGHT || area.width < 2 * MARGIN {
        return;
    }
    let (line, text_style, ply) = (screen.tree.main_line(), screen.text_style, screen.main_ply());
    let plot = Rect::new(area.x + MARGIN, area.y + 1, area.width - MARGIN, (area.height - 2) / 2 * 2);
    let columns = usize::from(plot.width);
    // The last move of each column. A short game has several columns for each.
    let plies = Vec::from_iter((1..=columns).map(|column| (column * line.len() - 1) / columns));
    let (Series { scale, heights }, axis) = (series(screen, &plies), plot.bottom());
    let column_of =
        |ply: usize| plot.x + (((2 * ply + 1) * columns / (2 * line.len())) as u16).min(plot.width - 1);
    screen.rule(&scale.title, "", area, out);

    let above = if scale.bottom.is_some() { plot.height / 2 } else { plot.height };
    let labels = [(above, Some("0")), (1, Some(&*scale.top)), (plot.height, scale.bottom.as_deref())];
    for (row, label) in labels.into_iter().filter_map(|(row, label)| Some((row, label?))) {
        put(format!("{label:>6.6}").dim(), area, row.into(), out);
    }
    for ((column, height), &ply) in plot.columns().zip(heights).zip(&plies) {
        targets.0.push((Rect { height: plot.height + 1, ..column }, Target::Step(line[ply])));
        let (height, hangs) = height.map_or((0.0, false), |height| (height.abs(), height < 0.0));
        let mut eighths = (height * f32::from(8 * above)).ceil() as usize;
        for row in (0..above).take(eighths.div_ceil(8)) {
            let (symbol, style) = bar(eighths.min(8), hangs, text_style.charset);
            let y = plot.y + if hangs { above + row } else { above - 1 - row };
            out[(column.x, y)].set_char(symbol).set_style(style.patch(text_style.ink(if hangs {
                ORANGE
            } else {
                BLUE
            })));
            eighths = eighths.saturating_sub(8);
        }
    }
    for y in plot.y..axis {
        let cell = &mut out[(column_of(ply), y)];
        if cell.symbol() == " " {
            cell.set_symbol(text_style.sign("│", "|")).set_style(Style::new().dim());
        }
    }

    let across = format!("{:>6} {}", "move", text_style.sign("─", "-").repeat(columns));
    out.set_string(area.x, axis, across, Style::new().dim());
    let numbering = screen.tree.node(0).numbering;
    let (first, last) = (numbering.number(1) as usize, numbering.number(line.len() - 1) as usize);
    let mut intervals = (0..7).flat_map(|power| [1, 2, 5].map(|digit| digit * 10usize.pow(power)));
    let interval =
        intervals.find(|interval| last.saturating_sub(first) / interval * 10 < columns).unwrap_or(usize::MAX);
    for number in (first.next_multiple_of(interval)..=last).step_by(interval) {
        let (text, x) = (number.to_string(), column_of(numbering.ply_of(number)));
        let x = x.min(plot.right().saturating_sub(text.len() as u16));
        if !(x..x + text.len() as u16).contains(&column_of(ply)) {
            out.set_string(x, axis, text, Style::new());
        }
    }
    let findings = screen.analysis.iter().flat_map(|analysis| analysis.findings.iter().enumerate());
    for (ply, judgement) in findings.filter_map(|(ply, finding)| Some((ply, finding.judgement?))) {
        out[(column_of(ply), axis)]
            .set_char('?')
            .set_style(text_style.of_judgement(judgement).bold().not_dim());
    }
    out[(column_of(ply), axis)].set_symbol(text_style.sign("▲", "^")).set_style(Style::new().not_dim());
}
