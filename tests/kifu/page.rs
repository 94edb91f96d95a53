//! The page that `kifu render` writes.

use std::process::Command;

use crate::samples::{ONLINE, OPEN};
use crate::scratch::Scratch;

/// A game whose name and comment would be markup, if they were not kept as text.
const GAME: &str =
    "[White \"</script><img src=x>\"]\n\n1. e4 {</script><b>bold</b>} d5 (1... c5) 2. exd5 *\n";

/// A script that presses buttons and keys, and leaves what it saw in the page's title.
const STEPPING_SCRIPT: &str = r#"
const seen = [];
function look() {
    const title = document.getElementById("title").textContent;
    const pieces = document.querySelectorAll(".cell [stroke-linejoin]").length;
    seen.push(`${title} ${pieces}`);
}
look();
document.getElementById("next").click();
look();
seen.push(document.querySelector("[id=moves] p").textContent.length);
for (const key of ["ArrowRight", "v", "b", "End", "Home"]) {
    document.dispatchEvent(new KeyboardEvent("keydown", { key }));
    look();
}
seen.push(document.querySelectorAll("img, b").length);
seen.push(document.documentElement.scrollWidth <= innerWidth);
document.title = seen.join("|");
"#;

/// A script that searches the records and opens the last, and leaves what it saw in the page's title.
const SEARCHING_SCRIPT: &str = r#"
const seen = [part("title").textContent, part("below").lastChild.textContent, part("graph").hidden];
part("search").value = "PAL sorrel";
part("search").dispatchEvent(new Event("input"));
seen.push(part("found").textContent, data.downloads.pgn.split("[Event ").length - 1);
all("[id=records] button").at(-1).click();
seen.push(location.hash, part("graph").hidden, all("img, b").length);
document.title = seen.join("|");
"#;

#[test]
fn the_page_needs_nothing_from_elsewhere_and_keeps_text_as_text() {
    let scratch = Scratch::new();
    scratch.pipe(GAME, "render -o game.html").exits(0);
    let page = scratch.text("game.html").replace("http://www.w3.org/2000/svg", "");
    assert_eq!(page.matches("</script>").count(), 2);
    for reference in ["://", "<img", "<link", "url(", "@import"] {
        assert!(!page.contains(reference), "{reference}");
    }
}

#[test]
#[ignore = "needs Chromium"]
fn the_page_steps_through_a_record_in_a_narrow_browser() {
    let scratch = Scratch::new();
    scratch.pipe(GAME.replace("</script><img src=x>", "Kit"), "render -o game.html").exits(0);
    let expected = "start 32|move 1. e4 by Kit (White) 32|20|move 1...d5 by Black 32|move 1...c5 by Black 32|\
        move 1...d5 by Black 32|move 2. exd5 by Kit (White) 31|start 32|0|true";
    assert_eq!(seen_in_chromium(&scratch, STEPPING_SCRIPT, ""), expected);
}

#[test]
#[ignore = "needs Chromium"]
fn the_page_of_an_event_follows_a_link_and_can_be_searched() {
    let scratch = Scratch::new();
    scratch.write("event.pgn", [scratch.text(ONLINE), scratch.text(OPEN), GAME.to_owned()].join("\n"));
    scratch.run("render event.pgn --all -o game.html").exits(0);
    let expected = "move 5. Nxe5! by quillfeather (White)|2:41|false|1 of 7 games|7|#7/0|true|0";
    assert_eq!(seen_in_chromium(&scratch, SEARCHING_SCRIPT, "#1/9"), expected);
}

/// Opens `game.html` at a link's fragment with a script added, and returns the title that the script leaves.
fn seen_in_chromium(scratch: &Scratch, script: &str, fragment: &str) -> String {
    let page = scratch.text("game.html").replace("</body>", &format!("<script>{script}</script></body>"));
    scratch.write("driven.html", page);

    let mut chromium = Command::new("chromium");
    chromium.args(["--headless", "--disable-gpu", "--no-first-run", "--disable-background-networking"]);
    chromium.args(["--disable-component-update", "--disable-sync", "--window-size=360,740", "--dump-dom"]);
    if is_root() {
        chromium.arg("--no-sandbox");
    }
    chromium.arg(format!("--user-data-dir={}", scratch.path("profile").display()));
    chromium.arg(format!("file://{}{fragment}", scratch.path("driven.html").display()));

    let output = chromium.output().unwrap();
    let document = String::from_utf8_lossy(&output.stdout);
    let title = document.split(['<', '>']).skip_while(|part| *part != "title").nth(1);
    title.unwrap_or_default().to_owned()
}

fn is_root() -> bool {
    Command::new("id").arg("-u").output().is_ok_and(|output| output.stdout == b"0\n")
}
