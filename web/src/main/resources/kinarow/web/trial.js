// Lets people try to build a board that no order of moves reaches, and steps through the attempts of its refutation, if it has one.
import { view } from "./board.js";
import { announce, byId, on, revealAnswer, sentence } from "./dom.js";
import { asSettings, core } from "./jobs.js";
import { canonical, lead, optionsOf } from "./position.js";
import { proof } from "./proof.js";
import { store } from "./store.js";

const trial = {
  /** The players who can have started by the numbers of stones. The first is the one being tried. */
  starters: [],
  lists: {},
  forwards: true,

  /** The attempt on screen, or none while the board itself is. */
  attempt: undefined,
  shown: -1,

  get list() {
    return this.lists[this.starters[0]];
  },

  open(result) {
    const { gravity, first, cells } = store.position;
    const isStuck = gravity && result.violations?.[0].rule === "no-move-order";
    const fits = (player) => [player.toLowerCase(), "either"].includes(first) && (lead(cells) === 0 || lead(cells) > 0 === (player === "X"));
    Object.assign(this, { starters: isStuck ? ["X", "O"].filter(fits) : [], lists: result.lists ?? {}, attempt: undefined, shown: -1 });
    this.describe();
  },

  describe(words = "") {
    const isOn = Boolean(this.attempt);
    byId("trial").hidden = !this.starters.length;
    byId("trial-starter").hidden = this.starters.length < 2;
    byId("trial-size").textContent = this.list ? `${sentence(this.list.conclusion)}.` : `Try it with ${this.starters[0]} first.`;
    byId("trial-state").textContent = words;
    for (const id of ["trial-next", "trial-more"]) byId(id).hidden = !this.list;
    for (const id of ["trial-bar", "copy-attempt"]) byId(id).hidden = !isOn;
    byId("trial-back").ariaDisabled = !this.attempt?.moves.length;
    byId("picker").disabled = isOn;
    byId("undo").ariaDisabled = isOn || !store.past.length;
    byId("redo").ariaDisabled = isOn || !store.future.length;
    byId("clear").ariaDisabled = isOn;
    if (isOn) byId("copy-board").textContent = "Copy the whole board";
    if (isOn) byId("share-note").textContent = "Link to the whole board";
  },

  go(forwards, moves, said = "") {
    this.forwards = forwards;
    this.show(JSON.parse(core.attempt(canonical(store.position), asSettings(optionsOf(store.position)), this.starters[0], forwards, moves)), said);
  },

  show(attempt, said) {
    const isNew = !this.attempt;
    this.attempt = attempt;
    view.point([]);
    view.show({ cells: attempt.down, ghosts: store.position.cells, marks: { [attempt.reason ? "fault" : "next"]: attempt.cells } });
    const moves = attempt.moves.length > 12 ? `${attempt.moves.length} stones` : attempt.moves.join(" ");
    const words = said + (attempt.reason
      ? `Dead end${moves && ` after ${this.forwards ? "" : "lifting "}${moves}`}: ${attempt.reason}.`
      : `${this.forwards ? "Drop" : "Lift"} one of the boxed stones: ${attempt.cells.slice(0, 12).join(" ")}${attempt.cells.length > 12 ? " and others" : ""}.`);
    this.describe(words);
    announce(words);
    view.follow(attempt.cells);
    if (!isNew) return;
    view.focus(view.indexes.get(attempt.cells[0]));
    revealAnswer();
  },

  click(index) {
    const { width } = store.position;
    const { reason, cells, moves } = this.attempt;
    const stone = !reason && cells.find((name) => view.indexes.get(name) % width === index % width);
    if (stone) this.go(this.forwards, [...moves, stone], `${this.forwards ? "Dropped" : "Lifted"} ${stone}. `);
    else this.show(this.attempt, "Nothing in that column may go next. ");
  },

  stepBack() {
    const { moves } = this.attempt;
    if (moves.length) this.go(this.forwards, moves.slice(0, -1), `Undid ${moves.at(-1)}. `);
  },

  next() {
    const { attempts, forwards } = this.list;
    this.shown = (this.shown + 1) % attempts.length;
    this.forwards = forwards;
    this.show(attempts[this.shown], `Attempt ${this.shown + 1} of ${attempts.length}. `);
  },

  end(said = "Back to the board.") {
    this.attempt = undefined;
    this.describe();
    proof.goTo(0, false);
    announce(said);
  },
};

on("trial-forwards", "click", () => trial.go(true, []));
on("trial-backwards", "click", () => trial.go(false, []));
on("trial-next", "click", () => trial.next());
on("trial-more", "click", () => trial.next());
on("trial-back", "click", () => trial.stepBack());
on("trial-end", "click", () => trial.end());
on("trial-starter", "click", () => {
  trial.starters.reverse();
  trial.shown = -1;
  trial.end(`${trial.starters[0]} starts now.`);
});

export { trial };
