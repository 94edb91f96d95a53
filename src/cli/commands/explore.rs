//! `kifu explore`.

use std::cmp::Reverse;
use std::io::Write;

use anyhow::{Result, anyhow, ensure};
use clap::Args;

use crate::cli::args::{CharsetArgs, GlobalArgs, InputArgs};
use crate::cli::driver::{Driver, OpenInputs};
use crate::cli::exit::Exit;
use crate::cli::rows::RowArgs;
use crate::cli::selection::SelectionArgs;
use crate::cli::viewer;
use crate::games::{Family, Game, GameKind, Line, PerGame, Spelling, with_game};
use crate::ops::explore::{self, Branch, Branches, Explorer, Played, Question};
use crate::ops::select::Targets;
use crate::read::CHUNK_BYTES;
use crate::render::branches;
use crate::render::text::TextStyle;
use crate::run::Collect;
use crate::table::{Column, ColumnType, Encoding, Table, Value};
use crate::write::files::TableFile;

const COLUMNS: [(&str, ColumnType); 12] = [
    ("move", ColumnType::Text),
    ("records", ColumnType::Integer),
    ("white_wins", ColumnType::Integer),
    ("black_wins", ColumnType::Integer),
    ("draws", ColumnType::Integer),
    ("undecided", ColumnType::Integer),
    ("eco", ColumnType::Text),
    ("opening_name", ColumnType::Text),
    ("mean_rating", ColumnType::Decimal),
    ("mean_margin", ColumnType::Decimal),
    ("san", ColumnType::Text),
    ("game", ColumnType::Text),
];

/// Show what was played from a position, how often, and how it turned out
///
/// The position is the start, or that of --after or of --position. A record counts once, at its first
/// visit, by any order of moves. Othello is matched under the symmetries of the start.
#[derive(Args)]
#[command(after_help = "\
Examples:
  kifu explore games.pgn --black Quell --after '1. e4 c5'
  kifu explore wthor/ --after f5d6c3 --since 2015 --step")]
pub struct Explore {
    /// The moves that lead to the position
    #[arg(long, value_name = "MOVES", allow_hyphen_values = true, conflicts_with = "position")]
    after: Option<String>,

    /// Walk the tree on the screen, with the arrow keys
    #[arg(long, conflicts_with_all = ["format", "output"])]
    step: bool,

    #[command(flatten)]
    charset: CharsetArgs,

    #[command(flatten)]
    sources: InputArgs,

    #[command(flatten)]
    writing: RowArgs,

    #[command(flatten)]
    selecting: SelectionArgs,
}

fn row<G: Game>(question: &Question<G>, Branch { played, tally, opening }: Branch<G>) -> Vec<Value> {
    let spell = |how| Value::Text(G::move_string(&question.line.end, played, how));
    let text = |text: Option<&str>| text.map_or(Value::Null, |text| Value::Text(text.to_owned()));
    let mut row = vec![spell(Spelling::PLAIN), Value::Count(tally.records())];
    row.extend(tally.winners.map(Value::Count));
    row.push(text(opening.and_then(|opening| opening.eco)));
    row.push(text(opening.map(|opening| opening.name)));
    row.extend([tally.rating, tally.margin].map(|mean| mean.value().map_or(Value::Null, Value::Decimal)));
    row.push(spell(Spelling::HUMAN));
    row.push(text(Some(question.line.game().name())));
    row
}

/// Holds the selected games of `G`, which the walk asks again at each step.
fn walk<G: Game>(question: &Question<G>, games: &[(Line<G>, Played)], text_style: TextStyle) -> Result<()> {
    let count = |question: &Question<G>| {
        let mut branches = Branches::default();
        games.iter().for_each(|(line, played)| question.count(line, || *played, &mut branches));
        branches
    };
    viewer::walk_tree(question.line.clone(), count, text_style)
}

struct GamesOf;

impl Family for GamesOf {
    type Of<G: Game> = Vec<(Line<G>, Played)>;
}

impl Explore {
    fn explorer(&mut self) -> Result<Explorer> {
        let position = self.selecting.take_last_position();
        let targets = match (&self.after, position) {
            (Some(moves), _) => Some(
                self.sources
                    .in_game(|game| Targets::opening(moves, game))
                    .map_err(|why| anyhow!("--after: {why}"))?,
            ),
            (None, Some(text)) => Some(
                self.sources
                    .in_game(|game| Targets::position(&text, game))
                    .map_err(|why| anyhow!("--position: {why}"))?,
            ),
            (None, None) => None,
        };
        let mut explorer = Explorer::default();
        for &game in GameKind::ALL {
            with_game!(game, G => if let Some(line) = targets.as_ref().map_or(Some(Line::from_usual_start(game)), |targets| targets.line::<G>(game)) {
                explorer.0.insert::<G>(game, Question::new(line));
            });
        }
        Ok(explorer)
    }

    pub fn run(mut self, global: GlobalArgs) -> Result<Exit> {
        let (explorer, input, mut driver) =
            (self.explorer()?, OpenInputs::open(&self.sources, CHUNK_BYTES), Driver::new(global));
        driver.selection = self.selecting.resolve(&self.sources)?;
        if self.step {
            ensure!(viewer::has_screen(), "--step needs a terminal; --after goes down the tree without one");
            let mut games = PerGame::<GamesOf>::default();
            driver.run(input, &Collect, |records| {
                for owned in records {
                    with_game!(owned.game(), G => games.get_or_insert_with::<G>(owned.game(), Vec::new).push((owned.as_game::<G>().replay.line.clone(), Played::of(&owned.as_game::<G>()))));
                }
                Ok(())
            })?;
            let exit = driver.exit_status()?;
            driver.reporter.flush()?;
            // Of several games, the one with the most records is walked.
            let mut commonest = GameKind::ALL.to_vec();
            commonest.sort_by_key(|&game| {
                Reverse(with_game!(game, G => games.get::<G>(game).map_or(0, Vec::len)))
            });
            let walked = commonest.into_iter().find_map(|game| with_game!(game, G => {
                explorer.0.get::<G>(game).zip(games.get::<G>(game)).map(|(question, games)| walk(question, games, self.charset.text_style(&global)))
            }));
            return walked
                .unwrap_or_else(|| Err(anyhow!("no record of that game was selected")))
                .map(|()| exit);
        }
        let (encoding, mut out, mut all) =
            (self.writing.encoding()?, self.writing.open(&input.inputs)?, PerGame::default());
        driver.run(input, &explorer, |part| {
            explore::merge(&mut all, &part);
            Ok(())
        })?;
        let (mut tables, mut values) = (Vec::new(), Vec::new());
        for &game in GameKind::ALL {
            with_game!(game, G => if let Some((question, found)) = explorer.0.get::<G>(game).zip(all.get::<G>(game)).filter(|(_, found)| found.records() > 0) {
                let answer = question.answer(found);
                tables.push(format!("{}\n{}", branches::title(question, found.records()), branches::table(question, &answer)));
                values.extend(answer.into_iter().map(|branch| row(question, branch)));
            });
        }
        driver.finish(|reporter| {
            if tables.is_empty() {
                reporter.note("no selected record reaches the position");
            }
            if encoding == Encoding::Text {
                out.write_all(tables.join("\n").as_bytes())?;
                return Ok(out.finish()?);
            }
            let mut file = TableFile::new(Table { columns: Column::all(&COLUMNS), encoding }, out)?;
            for values in values {
                file.push(|row| values.iter().for_each(|value| row.value(value)))?;
            }
            Ok(file.finish()?)
        })
    }
}
