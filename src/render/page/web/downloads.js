// Saving games from the page.

/** Returns a button for each format among some records, which saves them in a file of that format. */
function downloadButtons(records, label, name) {
  const formats = new Set(records.map(record => record.format).filter(Boolean));
  return [...formats].map(format => {
    const texts = records.filter(record => record.format === format).map(record => record.text);
    const save = () => saveFile(`${fileStem(name)}.${format}`, texts);
    const words = texts.length === records.length ? label : `Download ${texts.length} of them`;
    return makeButton(`${words} (${format.toUpperCase()})`, save, { class: "key" });
  });
}

/** Returns a name for a file that has only letters, digits and hyphens. */
function fileStem(text) {
  const LONGEST = 60;
  const words = text.match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["games"];
  return [...words.join("-")].slice(0, LONGEST).join("");
}

function saveFile(name, texts) {
  const KEPT_MILLISECONDS = 60_000;
  // With a type of text, a phone would add `.txt` to the name.
  const address = URL.createObjectURL(new Blob(texts, { type: "application/octet-stream" }));
  make("a", [], { href: address, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(address), KEPT_MILLISECONDS);
}

