// The board as a grid that takes clicks and keys. It shows what it is told, and knows no rule.
import { byId, element } from "./dom.js";
import { core } from "./jobs.js";

/** On a larger board no cell has room for its move's number, and an edit would change every one. */
const MOST_NUMBERED = 900;
const LETTERS = { win: "W", draw: "D", loss: "L", undecided: "?" };
const NOTES = { win: "winning", fault: "at fault", next: "may go next", played: "played here", better: "better" };

const joined = (separator, ...parts) => parts.filter(Boolean).join(separator);

class BoardView {
  /** Gets a cell's index and its new symbol, or no symbol for the picker's. */
  onEdit = () => {};

  constructor(root) {
    this.root = root;
    this.cells = [];
    this.names = [];
    root.addEventListener("click", (event) => {
      const index = this.cells.indexOf(event.target.closest(".cell"));
      if (index < 0) return;
      this.focus(index);
      this.onEdit(index);
    });
    root.addEventListener(
      "focusin",
      ({ target }) => target.matches(":focus-visible") && this.follow([target.dataset.cell]),
    );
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
      else if (symbol || event.key === "Enter" || event.key === " ") this.onEdit(index, symbol);
      else return;
      event.preventDefault();
    });
  }

  /** Only one cell is a tab stop, so that Tab leaves the board in one step. */
  focus(index) {
    this.root.querySelector('[tabindex="0"]').tabIndex = -1;
    this.cells[index].tabIndex = 0;
    this.cells[index].focus({ preventScroll: true });
  }

  build(width, height) {
    Object.assign(this, { width, height, cells: [], names: [], looks: [], pointed: [] });
    this.root.style.setProperty("--width", width);
    this.root.style.setProperty("--height", height);
    const letters = Array.from({ length: width }, (_, column) => core.columnName(column));
    const rows = [];
    for (let number = height; number > 0; number--) {
      const cells = letters.map(() => Object.assign(element("div"), { role: "gridcell", tabIndex: -1 }));
      const row = Object.assign(element("div", "row"), { role: "row" });
      row.append(Object.assign(element("div", "label", number), { ariaHidden: "true" }), ...cells);
      rows.push(row);
      this.cells.push(...cells);
      this.names.push(...letters.map((letter) => letter + number));
    }
    const footer = Object.assign(element("div", "row letters"), { ariaHidden: "true" });
    footer.append(...["", ...letters].map((letter) => element("div", "label", letter)));
    this.root.replaceChildren(...rows, footer);
    this.cells.forEach((cell, index) => (cell.dataset.cell = this.names[index]));
    this.indexes = new Map(this.names.map((name, index) => [name, index]));
    this.cells[0].tabIndex = 0;
  }

  fit({ width, height, gravity, k }) {
    if (width !== this.width || height !== this.height) this.build(width, height);
    for (const look of ["frame", "wood", "paper"])
      this.root.classList.toggle(look, look === (gravity ? "frame" : k >= 5 ? "wood" : "paper"));
  }

  /**
   * Shows the cells, touching only those that have changed. `ghosts` are the stones that are not down, `moves` the
   * order to number, and `marks` the cells to box, by the name of the box. `advice` has what each legal move is worth.
   */
  show({ cells, ghosts = cells, moves = [], marks = {}, advice = new Map() }) {
    this.stones = ghosts;
    const numbered = moves.map((name, move) => [name, move + 1]);
    const numbers = new Map(cells.length > MOST_NUMBERED ? numbered.slice(-1) : numbered);
    const boxes = new Map(Object.entries(marks).flatMap(([mark, names]) => names.map((name) => [name, mark])));
    this.cells.forEach((cell, index) => {
      const name = this.names[index];
      const stone = ghosts[index].replace(".", "");
      const isGhost = stone && cells[index] === ".";
      const number = numbers.get(name);
      const { worth, endsIn, isBest } = advice.get(name) ?? {};
      const look = joined(
        " ",
        "cell",
        stone,
        worth && `to-${worth}`,
        isBest && "best",
        isGhost && "ghost",
        number && "numbered",
        // Beside a reviewed move, a box round the last stone would look like a better one.
        number === moves.length && !marks.played?.length && "current",
        boxes.get(name),
      );
      const key = `${look} ${number} ${endsIn}`;
      if (this.looks[index] === key) return;
      this.looks[index] = key;
      cell.className = look;
      const outcome = worth && (endsIn ? `${worth} in ${endsIn}` : worth);
      cell.ariaLabel = joined(
        ", ",
        name,
        stone || "empty",
        isGhost && "not down",
        number && `move ${number}`,
        NOTES[boxes.get(name)],
        outcome,
        isBest && "best",
      );
      if (stone) cell.replaceChildren(element("b", "", stone), element("i", "", number ?? ""));
      else cell.replaceChildren(...(worth ? [this.markOf(worth, endsIn)] : []));
    });
  }

  /** The number is apart, since a small cell has no room for it. */
  markOf(worth, endsIn) {
    const mark = element("u", "", LETTERS[worth]);
    mark.append(element("small", "", endsIn ?? ""));
    return mark;
  }

  followStones() {
    this.follow(this.names.filter((_, index) => this.stones[index] !== "."));
  }

  /** Scrolls the board, and not the page, to some cells: to all of them if they fit, and otherwise to the first. */
  follow(names) {
    const scroller = this.root.parentElement;
    const frame = scroller.getBoundingClientRect();
    const beyond = (from, to, start, end) => Math.min(0, from - start) + Math.max(0, to - end);
    const indexes = names.map((name) => this.indexes.get(name));
    const columns = indexes.map((index) => index % this.width);
    const corner = (pick) => pick(...indexes) - (pick(...indexes) % this.width) + pick(...columns);
    for (const index of names.length ? [corner(Math.max), corner(Math.min), indexes[0]] : []) {
      const cell = this.cells[index].getBoundingClientRect();
      scroller.scrollBy(
        beyond(cell.left, cell.right, frame.left + 30, frame.right - 16),
        beyond(cell.top, cell.bottom, frame.top, frame.bottom - 40),
      );
    }
  }

  /** Picks out the named cells and dims the rest; none ends it. */
  point(names) {
    this.pointed.forEach((cell) => cell.classList.remove("pointed"));
    this.pointed = names.map((name) => this.cells[this.indexes.get(name)]);
    this.pointed.forEach((cell) => cell.classList.add("pointed"));
    this.root.classList.toggle("pointing", names.length > 0);
    this.follow(names);
  }
}

const view = new BoardView(byId("board"));

export { view };
