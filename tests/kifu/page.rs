//! The page that `kifu render` writes.

use std::process::Command;

use crate::scratch::Scratch;

const GAME: &str =
    "[White \"</script><img src=x>\"]\n\n1. e4 {</script><b>bold</b>} d5 (1... c5) 2. exd5 *\n";

/// Presses buttons and keys, and leaves what it saw in the page's title.
const DRIVER: &str = r#"<script>
const seen = [], text = id => document.getElementById(id).textContent;
const look = () => seen.push(`${text("title")} ${document.querySelectorAll(".cell [stroke-linejoin]").length}`);
const press = key => { document.dispatchEvent(new KeyboardEvent("keydown", { key })); look(); };
look();
document.getElementById("next").click(); look();
seen.push(text("comment").length);
["ArrowRight", "v", "b", "End", "Home"].forEach(press);
seen.push(document.querySelectorAll("img, b").length, document.documentElement.scrollWidth <= innerWidth);
document.title = seen.join("|");
</script>"#;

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
    scratch.pipe(GAME, "render -o game.html").exits(0);
    scratch.write("driven.html", scratch.text("game.html").replace("</body>", &format!("{DRIVER}</body>")));
    let is_root = Command::new("id").arg("-u").output().is_ok_and(|output| output.stdout == b"0\n");
    let output = Command::new("chromium")
        .args(["--headless", "--disable-gpu", "--no-first-run", "--disable-background-networking"])
        .args(["--disable-component-update", "--disable-sync", "--window-size=360,740", "--dump-dom"])
        .args(is_root.then_some("--no-sandbox"))
        .arg(format!("--user-data-dir={}", scratch.path("profile").display()))
        .arg(scratch.path("driven.html"))
        .output()
        .unwrap();
    let document = String::from_utf8_lossy(&output.stdout);
    assert_eq!(
        document.split(['<', '>']).skip_while(|part| *part != "title").nth(1),
        Some(
            "start 32|move 1. e4 32|20|move 1...d5 32|move 1...c5 32|move 1...d5 32|move 2. exd5 31|start 32|0|true"
        )
    );
}
