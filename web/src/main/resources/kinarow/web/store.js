// The one state, a position, with its history. Undo steps over every change; Back and Forward over the large ones.
// Besides its game and cells a position may have: moves, if it came from a list of them; paste, if it came from text;
// example; and spare, the stones that a smaller size has cut off.
"use strict";

const store = {
  position: emptyPosition("tictactoe"),
  past: [],
  future: [],

  /** Gets words for a screen reader on what has changed. */
  onChange(said) {},

  /** A leap gets an entry of its own in the browser's history. */
  change(position, said, leap = false) {
    this.past.push(this.position);
    this.future = [];
    this.settle(position, said, leap);
  },

  undo() {
    if (!this.past.length) return;
    this.future.push(this.position);
    this.settle(this.past.pop(), "Undone.");
  },

  redo() {
    if (!this.future.length) return;
    this.past.push(this.position);
    this.settle(this.future.pop(), "Redone.");
  },

  settle(position, said, leap = false) {
    this.position = position;
    history[leap && toAddress(position) !== location.hash ? "pushState" : "replaceState"](null, "", toAddress(position));
    this.onChange(said);
  },
};

/** The position with these changes, and without what told where it came from. */
function varied(position, changes) {
  return { ...position, moves: undefined, paste: undefined, example: undefined, ...changes };
}
