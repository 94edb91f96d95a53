// The board of one game. All that it shows was drawn by kifu, and is found in `artwork`.

const CELL_SIZE = 100;

/** Makes a group of SVG from one of kifu's drawings. */
function drawn(drawing, attributes = {}) {
  const group = makeSvg("g", attributes);
  group.innerHTML = drawing;
  return group;
}

class Board {
  constructor(record, isFlipped) {
    this.empty = artwork.boards[record.board];
    this.isFlipped = isFlipped;
    this.columnCount = this.empty.columns.length;
    this.cellCount = this.columnCount * this.empty.rows.length;
    this.cells = [];
    for (let cell = 0; cell < this.cellCount; cell++) {
      this.cells.push(makeSvg("g", { class: "cell", transform: this.moveTo(cell) }));
    }
    /** The key of the drawing that each cell has now. */
    this.keys = [];
    this.marks = makeSvg("g", { class: "marks" });
    this.drawEmpty();
  }

  /** Returns the transform that leads to a cell's corner. */
  moveTo(cell) {
    const place = this.isFlipped ? this.cellCount - 1 - cell : cell;
    const column = place % this.columnCount;
    const row = Math.floor(place / this.columnCount);
    return `translate(${CELL_SIZE * column} ${CELL_SIZE * row})`;
  }

  drawEmpty() {
    const width = CELL_SIZE * this.columnCount;
    const height = CELL_SIZE * this.empty.rows.length;
    // The labels are sized to the board, so that they look the same on a small one as on a large one.
    const fontSize = Math.max(width, height) / 32;
    const margin = 1.2 * fontSize + 5;
    const labels = makeSvg("g", { class: "labels", "font-size": fontSize });
    const inOrder = text => (this.isFlipped ? [...text].reverse() : [...text]);
    inOrder(this.empty.columns).forEach((label, column) => {
      labels.append(makeSvg("text", { x: CELL_SIZE * (column + 0.5), y: -6 - fontSize / 4 }, label));
    });
    inOrder(this.empty.rows).forEach((label, row) => {
      labels.append(makeSvg("text", { x: -3 - margin / 2, y: CELL_SIZE * (row + 0.5) + fontSize / 3 }, label));
    });
    const viewBox = `${-margin} ${-margin} ${width + margin + 5} ${height + margin + 5}`;
    fill(part("board"), [drawn(this.empty.svg), labels, ...this.cells, this.marks], { viewBox });
  }

  /** Shows the position after a node's move, with that move marked. */
  show(node) {
    const keys = new Array(this.cellCount).fill("");
    for (const step of pathTo(node)) {
      for (const { cell, piece } of changesOf(step)) keys[cell] = piece;
    }
    // The cell that the move ends on has one mark, and the others that it changes have another.
    const [last, ...changed] = node.previous ? changesOf(node) : [];
    if (last) keys[last.cell] += "*";
    for (const { cell } of changed) keys[cell] += "+";

    keys.forEach((key, cell) => {
      if (key !== this.keys[cell]) this.cells[cell].innerHTML = key === "" ? "" : artwork.cells[key];
    });
    this.keys = keys;
    fill(this.marks, node.marks.map(mark => this.drawMark(mark)));
  }

  drawMark(mark) {
    const key = mark.slice(1);
    const isTurned = this.isFlipped && key.startsWith(">");
    const transform = this.moveTo(cellOf(mark)) + (isTurned ? ` rotate(180 ${CELL_SIZE / 2} ${CELL_SIZE / 2})` : "");
    return drawn(artwork.marks[key], { class: "mark", transform });
  }
}

