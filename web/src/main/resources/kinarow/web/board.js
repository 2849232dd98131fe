// The board as a grid that takes clicks and keys. It shows what it is told, and knows no rule.
"use strict";

function element(tag, className = "", text = "") {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

class BoardView {
  /** onEdit gets a cell's index and its new symbol, or no symbol for the next in turn. */
  constructor(root, onEdit) {
    this.root = root;
    this.cells = [];
    this.names = [];
    root.addEventListener("click", (event) => {
      const index = this.cells.indexOf(event.target.closest(".cell"));
      if (index < 0) return;
      this.focus(index);
      onEdit(index);
    });
    root.addEventListener("keydown", (event) => {
      const index = this.cells.indexOf(event.target);
      if (index < 0 || event.ctrlKey || event.metaKey || event.altKey) return;
      const column = index % this.width;
      const target = {
        ArrowLeft: column > 0 ? index - 1 : index,
        ArrowRight: column < this.width - 1 ? index + 1 : index,
        ArrowUp: index - this.width,
        ArrowDown: index + this.width,
        Home: index - column,
        End: index - column + this.width - 1,
      }[event.key];
      const symbol = { x: "X", o: "O", ".": ".", delete: ".", backspace: "." }[event.key.toLowerCase()];
      if (target !== undefined) this.focus(this.cells[target] ? target : index);
      else if (symbol || event.key === "Enter" || event.key === " ") onEdit(index, symbol);
      else return;
      event.preventDefault();
    });
  }

  /** Only one cell is a tab stop, so that Tab leaves the board in one step. */
  focus(index) {
    this.root.querySelector('[tabindex="0"]').tabIndex = -1;
    this.cells[index].tabIndex = 0;
    this.cells[index].focus();
  }

  build(width, height) {
    Object.assign(this, { width, height, cells: [], names: [] });
    this.root.style.setProperty("--width", width);
    this.root.style.setProperty("--height", height);
    const letters = Array.from({ length: width }, (_, column) => engine.columnName(column));
    const rows = [];
    for (let number = height; number > 0; number--) {
      const cells = letters.map(() => Object.assign(element("div"), { role: "gridcell", tabIndex: -1 }));
      const row = Object.assign(element("div", "row"), { role: "row" });
      row.append(Object.assign(element("div", "label", number), { ariaHidden: "true" }), ...cells);
      rows.push(row);
      this.cells.push(...cells);
      this.names.push(...letters.map((letter) => letter + number));
    }
    const footer = Object.assign(element("div", "row"), { ariaHidden: "true" });
    footer.append(...["", ...letters].map((letter) => element("div", "label", letter)));
    this.root.replaceChildren(...rows, footer);
    this.cells.forEach((cell, index) => (cell.dataset.cell = this.names[index]));
    this.cells[0].tabIndex = 0;
  }

  /** With a proof, only its first `step` moves are shown. */
  show(position, result, step) {
    if (position.width !== this.width || position.height !== this.height) this.build(position.width, position.height);
    this.root.className = position.gravity ? "frame" : position.k >= 5 ? "wood" : "paper";
    const numbers = new Map(result.moves?.map((name, move) => [name, move + 1]));
    const winning = new Set(step === numbers.size ? result.winningCells : []);
    const faulty = new Set(result.violations?.flatMap((violation) => violation.cells));
    this.cells.forEach((cell, index) => {
      const name = this.names[index];
      const stone = numbers.get(name) > step ? "" : position.cells[index].replace(".", "");
      const number = stone && numbers.get(name);
      const [mark, note] = winning.has(name) ? ["win", "winning"] : faulty.has(name) ? ["fault", "at fault"] : [];
      const label = [name, stone || "empty", number && `move ${number}`, note].filter(Boolean).join(", ");
      if (cell.ariaLabel === label) return;
      cell.ariaLabel = label;
      cell.className = ["cell", stone, number && "numbered", mark].filter(Boolean).join(" ");
      cell.replaceChildren(...(stone ? [element("b", "", stone), element("i", "", number || "")] : []));
    });
  }

  /** Picks out the named cells and dims the rest; none ends it. */
  point(names) {
    const pointed = new Set(names);
    this.root.classList.toggle("pointing", pointed.size > 0);
    this.cells.forEach((cell, index) => cell.classList.toggle("pointed", pointed.has(this.names[index])));
  }
}
