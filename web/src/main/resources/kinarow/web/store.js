// The one state, a position, with its history. Undo steps over every change; Back and Forward over all but edits.
import { writeAddress } from "./history.js";
import { NO_SETTINGS, STANDARD } from "./position.js";

const store = {
  position: { ...STANDARD.tictactoe, game: "tictactoe", settings: NO_SETTINGS },

  /** Each step is a position and the cause of the change away from it. */
  past: [],
  future: [],

  /** Each gets the position, the cause of the change, and words about it for a screen reader. */
  listeners: [],

  /** The cause is "edit", "paste", "settings", "address" or "other". A position with no settings leaves them as they are. */
  change(position, cause, said) {
    this.past.push({ position: this.position, cause });
    this.future = [];
    this.settle({ settings: this.position.settings, ...position }, cause, said, cause !== "edit" && cause !== "address");
  },

  undo() {
    this.step(this.past, this.future, "Undone.");
  },

  redo() {
    this.step(this.future, this.past, "Redone.");
  },

  /** Only an edit is taken back within its entry of the browser's history. Anything else would overwrite another position there. */
  step(from, to, said) {
    if (!from.length) return;
    const { position, cause } = from.pop();
    to.push({ position: this.position, cause });
    this.settle(position, "other", said, cause !== "edit");
  },

  settle(position, cause, said, isNewEntry) {
    this.position = position;
    this.listeners.forEach((listener) => listener(position, cause, said));
    writeAddress(position, isNewEntry);
  },
};

export { store };
