// The dialog with a game's tags, its download and the keys.

const KEY_NAMES = { ArrowRight: "→", ArrowLeft: "←", " ": "Space", Escape: "Esc" };

/** `bindings` are the keys to list, each with its help. */
function showDetails(record, bindings) {
  const title = titleOf(record);
  const about = [record.event, record.place, roundOf(record), record.date, openingOf(record), outcomeOf(record)];
  const fileName = joinKnown([title, record.date], " ");
  part("details-title").textContent = title;
  part("details-about").textContent = joinKnown(about);
  fill(part("game-download"), downloadButtons([record], "Download this game", fileName));
  fill(part("keys"), bindings.flatMap(describeKey));
  part("source").hidden = !record.text;
  part("source-text").textContent = record.text ?? "";
  part("details").showModal();
}

function describeKey({ keys, help }) {
  const names = keys.flatMap(key => [make("kbd", KEY_NAMES[key] ?? key), " "]);
  return [make("dt", names), make("dd", help)];
}

