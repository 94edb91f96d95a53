"use strict";
const part = id => document.getElementById(id);
const all = selector => [...document.querySelectorAll(selector)];
const data = JSON.parse(part("data").textContent);
const { texts, records } = data;
let record, steps, mainLine, at, isFlipped = data.flipped, timer = null;

// A record's text is only ever given to this, so it stays text.
function make(tag, content, properties = {}) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...[content].flat());
  return made;
}

function lineFrom(step) {
  const line = [];
  for (; step !== undefined; step = steps[step].next) line.push(step);
  return line;
}

function pathTo(step) {
  const path = [step];
  while (step !== 0) path.push(step = steps[step].previous);
  return path.reverse();
}

const named = step => step.number + (step.number.endsWith("...") ? "" : " ") + step.text;

function moveButton(index, content, className = "") {
  const step = steps[index];
  return step.button = make("button", content, { className, title: step.side ?? "", onclick: () => go(index) });
}

function writeVariation(first, into) {
  for (const index of lineFrom(first)) {
    const step = steps[index];
    into.append(moveButton(index, index === first || !step.number.endsWith("...") ? named(step) : step.text), " ");
    if (step.comment) into.append(make("span", step.comment), " ");
    for (const other of step.variations) {
      into.append("(");
      writeVariation(other, into);
      into.append(") ");
    }
  }
  return into;
}

function listMoves() {
  const list = part("moves");
  list.replaceChildren();
  mainLine.forEach((index, ply) => {
    const step = steps[index], isFirst = step.side ? step.side === record.players[0].side : ply % 2 === 1;
    if (step.pass) list.append(make("i", "pass", { className: isFirst ? "second" : "first" }));
    const content = [make("small", step.number), step.text, make("small", step.eval ?? "")];
    if (ply > 0) list.append(moveButton(index, content, isFirst ? "first" : "second"));
    if (step.comment) list.append(make("p", step.comment));
    for (const other of step.variations) list.append(writeVariation(other, make("p", [])));
  });
}

function drawGraph() {
  part("graph").hidden = !record.graph;
  if (!record.graph) return;
  const { scale, heights } = record.graph;
  part("graph").firstElementChild.textContent = `${scale.title}, from ${scale.bottom ?? 0} to ${scale.top}`;
  let last = 0;
  const points = heights.map((height, ply) => `L${ply / (heights.length - 1)} ${-(last = height ?? last)}`);
  part("area").setAttribute("d", `M0 0${points.join("")}V0z`);
}

function drawBoard(path) {
  const drawings = [];
  for (const step of path) for (const [cell, drawing] of steps[step].cells) drawings[cell] = drawing;
  part("board").innerHTML = texts[record.board];
  part("board").firstElementChild.setAttribute("aria-label", texts[steps[at].state]);
  all(".hands")[0].innerHTML = texts[steps[at].hands];
  if (isFlipped) {
    drawings.reverse();
    for (const labels of [all(".column"), all(".row")]) {
      labels.map(label => label.textContent).reverse().forEach((text, index) => { labels[index].textContent = text; });
    }
  }
  all(".cell").forEach((cell, index) => { cell.innerHTML = texts[drawings[index]]; });
}

function showPlayer(id, player, path) {
  part(id).hidden = !player || !(player.side || player.name);
  if (part(id).hidden) return;
  const clock = path.map(step => steps[step]).findLast(step => step.side === player.side && step.clock)?.clock;
  const about = player.name ? [player.rating, player.side].filter(Boolean).join(" · ") : player.rating;
  part(id).replaceChildren(make("strong", player.name || player.side), make("small", about), make("time", clock ?? ""));
}

function markCurrent(list, button) {
  list.querySelector("[aria-current]")?.removeAttribute("aria-current");
  button?.setAttribute("aria-current", "true");
  list.scrollTop = (button?.offsetTop ?? 0) - list.clientHeight / 2;
}

function show() {
  const step = steps[at], path = pathTo(at), [first, second] = record.players;
  const mover = record.players.find(player => player.side === step.side);
  const by = [mover?.name, step.side && (mover?.name ? `(${step.side})` : step.side)].filter(Boolean).join(" ");
  drawBoard(path);
  showPlayer("above", isFlipped ? first : second, path);
  showPlayer("below", isFlipped ? second : first, path);
  part("title").textContent = at === 0 ? "start" : `move ${named(step)}${by && " by " + by}`;
  part("state").textContent = texts[step.state];
  part("fault").textContent = record.fault && at === mainLine.at(-1) ? "The record stops here: " + record.fault : "";
  part("start").disabled = part("back").disabled = at === 0;
  part("end").disabled = part("next").disabled = step.next === undefined;
  part("auto").textContent = timer === null ? "Play" : "Pause";
  part("cursor").setAttribute("d", `M${(path.length - 1) / Math.max(mainLine.length - 1, 1)} -1v2`);
  markCurrent(part("moves"), step.button);
}

function go(step) {
  clearInterval(timer);
  timer = null;
  at = step ?? at;
  show();
  const ply = mainLine.indexOf(at), number = records.length > 1 ? `${records.indexOf(record) + 1}/` : "";
  if (ply >= 0) history.replaceState(null, "", `#${number}${ply}`);
}

function open(chosen, ply) {
  if (!chosen) return;
  record = chosen;
  steps = record.steps.map(([previous, replaces, opens, pass, side, number, text, cells, hands, state, comment, clock, eval_]) =>
    ({ previous, replaces, opens, pass, side, number, text, cells, hands, state, comment, clock, eval: eval_ }));
  steps.forEach((step, index) => {
    step.variations = [];
    if (step.opens) steps[step.replaces].variations.push(index);
    else if (index > 0) steps[step.previous].next = index;
  });
  mainLine = lineFrom(0);
  part("heading").textContent = record.title;
  part("about").textContent = record.about;
  markCurrent(part("records"), record.button);
  listMoves();
  drawGraph();
  go(mainLine[Math.min(ply, mainLine.length - 1)]);
}

// `#30` is the position after 30 plies, and `#5/30` is that of the fifth record.
function followLink() {
  const [, number, ply] = /^#(?:(\d+)\/)?(\d+)$/.exec(location.hash) ?? [];
  open(records[number - 1] ?? record ?? records[0], Number(ply ?? data.plies));
}

function search() {
  const folded = text => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  const words = folded(part("search").value).split(/\s+/);
  for (const { button, title, about } of records) button.hidden = !words.every(word => folded(`${title} ${about}`).includes(word));
  part("found").textContent = `${records.filter(found => !found.button.hidden).length} of ${records.length} games`;
}

function neighbour(offset) {
  const listed = records.filter(found => !found.button.hidden || found === record);
  open(listed[listed.indexOf(record) + offset], 0);
}

const actions = {
  start: () => go(0),
  back: () => go(steps[at].previous),
  next: () => go(steps[at].next),
  end: () => go(lineFrom(at).pop()),
  into: () => go(steps[at].variations[0]),
  out: () => go(steps[at].replaces),
  later: () => neighbour(1),
  earlier: () => neighbour(-1),
  auto() {
    if (timer !== null) return go(at);
    if (steps[at].next === undefined) at = 0;
    timer = setInterval(() => {
      at = steps[at].next ?? at;
      if (steps[at].next === undefined) go(at); else show();
    }, 700);
    show();
  },
  flip() {
    isFlipped = !isFlipped;
    show();
  },
};
const keys = {
  Home: "start", End: "end", ArrowLeft: "back", h: "back", k: "back", ArrowRight: "next", l: "next", j: "next",
  " ": "auto", f: "flip", v: "into", b: "out", n: "later", p: "earlier",
};

for (const listed of records) {
  listed.button = make("button", [listed.title, make("small", listed.about)], { onclick() { open(listed, 0); scrollTo(0, 0); } });
  part("records").append(listed.button);
}
for (const [extension, text] of Object.entries(data.downloads)) {
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  part("downloads").append(make("a", `Download ${extension.toUpperCase()}`, { href, download: `games.${extension}` }));
}
all("nav button").forEach(button => { button.onclick = actions[button.id]; });
part("event").hidden = records.length < 2;
part("search").oninput = search;
part("graph").lastElementChild.onclick = ({ clientX, currentTarget }) => {
  const { left, width } = currentTarget.getBoundingClientRect();
  go(mainLine[Math.round((clientX - left) / width * (mainLine.length - 1))]);
};
document.addEventListener("keydown", event => {
  if (event.target === part("search") || !Object.hasOwn(keys, event.key) || event.ctrlKey || event.altKey || event.metaKey) return;
  event.preventDefault();
  actions[keys[event.key]]();
});
addEventListener("hashchange", followLink);
search();
followLink();
