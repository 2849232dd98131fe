// Holds the one state, the states that Undo and Redo lead to, and the messages that stand beside it.
import { droppedBetween } from "./dropped.js";
import { writeAddress } from "./history.js";
import { verdictOn } from "./judging.js";
import { sceneOf } from "./scene.js";
import { FIRST_STATE } from "./state.js";

/** How a change is remembered: whether Undo takes it back, and whether the browser's Back does. */
const CHANGES = {
  look: { isUndoable: false, isNewEntry: false },
  /** Undo takes the computer's reply back together with the move before it. */
  reply: { isUndoable: false, isNewEntry: false },
  edit: { isUndoable: true, isNewEntry: false },
  address: { isUndoable: true, isNewEntry: false },
  jump: { isUndoable: true, isNewEntry: true },
};

const store = {
  state: FIRST_STATE,
  scene: undefined,

  /**
   * A `note` on a click, what the last change `dropped`, what was `copied`, a `question` about a paste, what is wrong
   * with the address, or how many `bestMoves` wait to be played.
   */
  messages: {},

  /** Each step is a state, and the kind of the change away from it. */
  past: [],
  future: [],

  /** Draws everything. It gets words for a screen reader about what the user did, and whether to repeat the verdict. */
  onDraw: () => {},

  /** A look that drops a side line counts as an edit. Messages end with a change, but for those that are given. */
  change(state, wanted, said, messages = {}) {
    const dropped = wanted === "address" ? "" : droppedBetween(this.state, state);
    const kind = wanted === "look" && dropped ? "edit" : wanted;
    if (CHANGES[kind].isUndoable) {
      this.past.push({ state: this.state, kind });
      this.future = [];
    }
    const kept = { look: { question: this.messages.question }, reply: { ...this.messages, note: undefined } };
    this.messages = { dropped, ...kept[kind], ...messages };
    this.state = state;
    this.draw([said, dropped].filter(Boolean).join(" "));
    writeAddress(state, CHANGES[kind].isNewEntry);
  },

  say(messages, said = "") {
    this.messages = { ...this.messages, note: undefined, copied: undefined, ...messages };
    this.draw(said);
  },

  undo() {
    this.step(this.past, this.future, "Undone.");
  },

  redo() {
    this.step(this.future, this.past, "Redone.");
  },

  /**
   * Only an edit is taken back within its entry of the browser's history. Any other would overwrite a position there.
   */
  step(from, to, said) {
    if (!from.length) return;
    const { state, kind } = from.pop();
    to.push({ state: this.state, kind });
    this.messages = {};
    this.state = { ...state, perfect: this.state.perfect, trial: undefined };
    this.draw(said, true);
    writeAddress(this.state, kind !== "edit");
  },

  draw(said = "", repeatsVerdict = false) {
    this.scene = sceneOf(
      this.state,
      verdictOn(this.state.position, () => this.draw()),
    );
    this.onDraw(said, repeatsVerdict);
  },
};

export { store };
