//! `kifu explore --step`.

use anyhow::{Context, Result, ensure};

use crate::cli::driver::{Driver, OpenInputs};
use crate::cli::exit::Exit;
use crate::cli::viewer;
use crate::games::{Game, GameKind, with_game};
use crate::ops::explore::{Explorer, HeldRecords};
use crate::render::text::TextStyle;
use crate::run::Collect;

/// Reads the selected records into memory, and lets the user walk the tree of the game that has the most.
pub fn walk_on_screen(
    mut driver: Driver,
    input: OpenInputs,
    explorer: &Explorer,
    text_style: TextStyle,
) -> Result<Exit> {
    ensure!(viewer::has_screen(), "--step needs a terminal; --after goes down the tree without one");
    let mut held = HeldRecords::default();
    driver.run(input, &Collect, |records| {
        for record in &records {
            held.add(record);
        }
        Ok(())
    })?;
    let exit = driver.exit_status()?;
    driver.reporter.flush()?;
    let game = held.commonest_game(explorer.games()).context("no record of that game was selected")?;
    with_game!(game, G => walk_game::<G>(game, explorer, &held, text_style))?;
    Ok(exit)
}

fn walk_game<G: Game>(
    game: GameKind,
    explorer: &Explorer,
    held: &HeldRecords,
    text_style: TextStyle,
) -> Result<()> {
    let first = explorer.question::<G>(game).expect("the explorer has a question for each of its games");
    viewer::walk_tree(first.line.clone(), |question| held.count(question), text_style)
}
