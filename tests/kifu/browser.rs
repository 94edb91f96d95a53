//! Chromium, driven by real clicks and keys through its DevTools protocol.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::thread;
use std::time::{Duration, Instant, SystemTime};

use serde_json::{Value, json};

use crate::scratch::Scratch;

/// This limit is only there to turn a hang into a failure.
const LONGEST_WAIT: Duration = Duration::from_secs(60);

const PAUSE_BETWEEN_LOOKS: Duration = Duration::from_millis(20);

const SECONDS_BETWEEN_TAPS: f64 = 0.1;

#[derive(Clone, Copy, Debug)]
pub struct Screen {
    pub width: u32,
    pub height: u32,
    /// Whether it is a phone's, on which a click is a tap.
    pub is_touched: bool,
}

pub const DESKTOP: Screen = Screen { width: 1280, height: 720, is_touched: false };
pub const PHONE: Screen = Screen { width: 390, height: 720, is_touched: true };
pub const SMALL_PHONE: Screen = Screen { width: 375, height: 553, is_touched: true };
pub const PHONE_ON_ITS_SIDE: Screen = Screen { width: 844, height: 390, is_touched: true };

pub struct Browser<'a> {
    scratch: &'a Scratch,
    process: Child,
    commands: ChildStdin,
    messages: Receiver<Value>,
    last_id: u64,
    /// The protocol's name for the connection to the tab.
    tab: Option<Value>,
    screen: Screen,
}

impl Browser<'_> {
    pub fn new(scratch: &Scratch, screen: Screen) -> Browser<'_> {
        let mut process = chromium(scratch).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let commands = process.stdin.take().unwrap();
        let output = BufReader::new(process.stdout.take().unwrap());
        let (sender, messages) = channel();
        thread::spawn(move || {
            for message in output.split(0).map_while(Result::ok) {
                let _ = sender.send(serde_json::from_slice(&message).unwrap());
            }
        });

        let mut browser = Browser { scratch, process, commands, messages, last_id: 0, tab: None, screen };
        let downloads = json!({ "behavior": "allow", "downloadPath": scratch.path("downloads") });
        browser.call("Browser.setDownloadBehavior", downloads);
        let target = browser.call("Target.createTarget", json!({ "url": "about:blank" }));
        let tab = json!({ "targetId": target["targetId"], "flatten": true });
        browser.tab = Some(browser.call("Target.attachToTarget", tab)["sessionId"].clone());
        browser.call("Runtime.enable", json!({}));
        browser.call("Emulation.setFocusEmulationEnabled", json!({ "enabled": true }));
        browser.resize(screen);
        browser
    }

    /// Sends a command that must succeed, and returns its result.
    fn call(&mut self, method: &str, params: Value) -> Value {
        let answer = self.send(method, params);
        assert!(answer["error"].is_null(), "{method}: {answer}");
        answer["result"].clone()
    }

    /// Sends a command, and returns its answer. An error in the page's script fails the test.
    fn send(&mut self, method: &str, params: Value) -> Value {
        self.last_id += 1;
        let mut command = json!({ "id": self.last_id, "method": method, "params": params });
        if let Some(tab) = &self.tab {
            command["sessionId"] = tab.clone();
        }
        write!(self.commands, "{command}\0").unwrap();
        loop {
            let message = self.messages.recv_timeout(LONGEST_WAIT).unwrap();
            assert_ne!(message["method"], "Runtime.exceptionThrown", "{message}");
            if message["id"] == self.last_id {
                return message;
            }
        }
    }

    pub fn resize(&mut self, screen: Screen) {
        let Screen { width, height, is_touched } = screen;
        let metrics =
            json!({ "width": width, "height": height, "deviceScaleFactor": 1, "mobile": is_touched });
        self.call("Emulation.setDeviceMetricsOverride", metrics);
        self.call("Emulation.setTouchEmulationEnabled", json!({ "enabled": is_touched }));
        self.screen = screen;
    }

    pub fn prefer_dark(&mut self) {
        let features = json!({ "features": [{ "name": "prefers-color-scheme", "value": "dark" }] });
        self.call("Emulation.setEmulatedMedia", features);
        self.wait_for("matchMedia('(prefers-color-scheme: dark)').matches");
    }

    /// Loads a file of the scratch directory afresh. Its name may end with a fragment.
    pub fn open(&mut self, name: &str) {
        self.load("Page.navigate", json!({ "url": "about:blank" }));
        self.load("Page.navigate", json!({ "url": format!("file://{}", self.scratch.path(name).display()) }));
    }

    pub fn reload(&mut self) {
        self.load("Page.reload", json!({}));
    }

    fn load(&mut self, method: &str, params: Value) {
        self.value("window.isOld = true");
        self.call(method, params);
        self.wait_for("!window.isOld && document.readyState === 'complete'");
    }

    /// Presses the browser's Back, and waits until it has arrived.
    pub fn go_back(&mut self) {
        let address = self.value("location.href");
        self.value("history.back()");
        self.wait_for(&format!("location.href !== {address} && document.readyState === 'complete'"));
    }

    /// Returns the value of an expression in the page.
    #[track_caller]
    pub fn value(&mut self, expression: &str) -> Value {
        let result =
            self.call("Runtime.evaluate", json!({ "expression": expression, "returnByValue": true }));
        assert!(result["exceptionDetails"].is_null(), "{expression}: {result}");
        result["result"]["value"].clone()
    }

    /// Waits until an expression is true. It may fail meanwhile, as it does while a page loads.
    #[track_caller]
    pub fn wait_for(&mut self, condition: &str) {
        wait_until(condition, || {
            let answer = self.send("Runtime.evaluate", json!({ "expression": condition }));
            answer["result"]["result"]["value"] == true
        });
    }

    /// Waits for a download, and returns its text.
    #[track_caller]
    pub fn downloaded(&self, name: &str) -> String {
        let name = format!("downloads/{name}");
        wait_until(&name, || self.scratch.path(&name).metadata().is_ok_and(|file| file.len() > 0));
        self.scratch.text(&name)
    }

    pub fn address(&mut self) -> Value {
        self.value("location.hash")
    }

    /// Returns the id of the element that has the focus, or else its text.
    pub fn focus(&mut self) -> Value {
        self.value("document.activeElement.id || document.activeElement.textContent")
    }

    /// Returns the text of each element that a selector finds, and that is not hidden. Any blank is a plain one.
    pub fn texts(&mut self, selector: &str) -> Vec<String> {
        let texts = format!("{}.map(element => element.textContent.replace(/\\s/g, ' '))", shown(selector));
        serde_json::from_value(self.value(&texts)).unwrap()
    }

    pub fn text(&mut self, selector: &str) -> String {
        self.texts(selector).concat()
    }

    /// Says whether a selector finds elements, and the whole of each lies in the window with nothing over its middle.
    pub fn is_in_view(&mut self, selector: &str) -> bool {
        let test = "element => {
            const { left, right, top, bottom } = element.getBoundingClientRect();
            const isInside = left >= 0 && top >= 0 && right <= innerWidth + 1 && bottom <= innerHeight + 1;
            return isInside && element.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2));
        }";
        self.value(&format!("{0}.length > 0 && {0}.every({test})", shown(selector))) == true
    }

    /// Clicks the first element that a selector finds and that has this text in it.
    #[track_caller]
    pub fn click(&mut self, selector: &str, text: &str) {
        self.click_times(selector, text, 1);
    }

    /// Clicks twice on the place where that element is at first.
    #[track_caller]
    pub fn double_click(&mut self, selector: &str, text: &str) {
        self.click_times(selector, text, 2);
    }

    #[track_caller]
    fn click_times(&mut self, selector: &str, text: &str, times: u32) {
        let middle = self.value(&format!(
            "{{ const element = {}.find(element => element.textContent.includes({text:?}));
                element.scrollIntoView({{ block: 'nearest', inline: 'nearest' }});
                const {{ left, right, top, bottom }} = element.getBoundingClientRect();
                [(left + right) / 2, (top + bottom) / 2] }}",
            shown(selector)
        ));
        let [x, y] = [&middle[0], &middle[1]];
        // The taps of a double tap are given their times, so that a slow machine does not part them.
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs_f64();
        for count in 1..=times {
            if self.screen.is_touched {
                self.tap(x, y, now + SECONDS_BETWEEN_TAPS * f64::from(count - 1));
            } else {
                self.press_mouse(x, y, count);
            }
        }
    }

    /// Taps at a time since 1970, and waits for the click that the browser makes of it.
    fn tap(&mut self, x: &Value, y: &Value, seconds: f64) {
        self.value("window.awaitsClick = true; addEventListener('click', () => awaitsClick = false, true)");
        for (kind, points) in [("touchStart", json!([{ "x": x, "y": y }])), ("touchEnd", json!([]))] {
            self.call(
                "Input.dispatchTouchEvent",
                json!({ "type": kind, "touchPoints": points, "timestamp": seconds }),
            );
        }
        self.wait_for("!window.awaitsClick");
    }

    /// `count` is 2 for the second click of a double click.
    fn press_mouse(&mut self, x: &Value, y: &Value, count: u32) {
        for kind in ["mousePressed", "mouseReleased"] {
            let event = json!({ "type": kind, "x": x, "y": y, "button": "left", "clickCount": count });
            self.call("Input.dispatchMouseEvent", event);
        }
    }

    /// Presses a key, given by its name or its character.
    pub fn press(&mut self, key: &str) {
        let (code, text) = match key {
            "Tab" => (9, ""),
            "Enter" => (13, "\r"),
            " " => (32, " "),
            _ if key.chars().count() == 1 => (0, key),
            _ => (0, ""),
        };
        for (kind, text) in [("keyDown", text), ("keyUp", "")] {
            let event = json!({ "type": kind, "key": key, "windowsVirtualKeyCode": code, "text": text });
            self.call("Input.dispatchKeyEvent", event);
        }
    }

    /// Types a query in place of the one in the search field.
    pub fn search(&mut self, query: &str) {
        self.click("#search", "");
        self.value("document.activeElement.select()");
        for character in query.chars() {
            self.press(&character.to_string());
        }
    }
}

impl Drop for Browser<'_> {
    fn drop(&mut self) {
        let _ = write!(self.commands, "{}\0", json!({ "id": 0, "method": "Browser.close" }));
        let _ = self.process.wait();
    }
}

/// Returns an expression for the elements that a selector finds and that are not hidden.
fn shown(selector: &str) -> String {
    format!("[...document.querySelectorAll({selector:?})].filter(element => element.checkVisibility())")
}

#[track_caller]
fn wait_until(what: &str, mut is_done: impl FnMut() -> bool) {
    let began = Instant::now();
    while !is_done() {
        assert!(began.elapsed() < LONGEST_WAIT, "waited in vain for {what}");
        thread::sleep(PAUSE_BETWEEN_LOOKS);
    }
}

/// Returns the command for a Chromium that speaks the protocol on its standard input and output.
fn chromium(scratch: &Scratch) -> Command {
    // Chromium reads commands from descriptor 3, and writes to 4. It cannot use its sandbox as root.
    let line =
        r#"[ "$(id -u)" = 0 ] && set -- "$@" --no-sandbox; exec chromium "$@" 3<&0 4>&1 >/dev/null 2>&1"#;
    let mut command = Command::new("sh");
    command.args([
        "-c",
        line,
        "sh",
        "--remote-debugging-pipe",
        "--headless",
        "--disable-gpu",
        "--no-first-run",
    ]);
    command.args(["--disable-background-networking", "--disable-component-update", "--disable-sync"]);
    command.arg(format!("--user-data-dir={}", scratch.path("profile").display()));
    command
}
