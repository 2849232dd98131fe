// Lets people try to build a board that no order of moves reaches, and steps through the attempts of its refutation, if it has one.
import { view } from "./board.js";
import { announce, byId, on, revealAnswer, sentence } from "./dom.js";
import { asSettings, core } from "./jobs.js";
import { canonical, optionsOf } from "./position.js";
import { proof } from "./proof.js";
import { store } from "./store.js";

const trial = {
  /** Why the board fails with the starter who is being tried; none if there is nothing to try. */
  story: undefined,
  forwards: true,

  /** The attempt on screen, or none while the board itself is. */
  attempt: undefined,
  shown: -1,

  open({ stories: [story, other] = [] }) {
    Object.assign(this, { story, attempt: undefined, shown: -1 });
    byId("trial").hidden = !story;
    this.describe();
    if (!story) return;
    const canTry = (forwards) => !this.attemptAfter(forwards, []).reason;
    const ways = { "trial-forwards": canTry(true), "trial-backwards": canTry(false), "trial-next": story.attempts };
    const main = [story.forwards === false ? "trial-backwards" : "trial-forwards", "trial-next"].find((id) => ways[id]);
    for (const id in ways) Object.assign(byId(id), { hidden: !ways[id], className: id === main ? "main" : "" });
    byId("trial-more").hidden = !story.attempts;
    byId("trial-size").textContent = story.conclusion ? `${sentence(story.conclusion)}.` : "";
    byId("trial-other").textContent = other ? `If ${other.first} starts, it breaks ${other.rule}: ${other.conclusion ?? other.message}.` : "";
    Object.assign(byId("trial-starter"), { hidden: other?.rule !== story.rule, textContent: `Let ${other?.first} start` });
  },

  describe(words = "") {
    const isOn = Boolean(this.attempt);
    byId("trial-state").textContent = words;
    for (const id of ["trial-bar", "copy-attempt"]) byId(id).hidden = !isOn;
    byId("trial-back").ariaDisabled = !this.attempt?.moves.length;
    byId("picker").disabled = isOn;
    byId("undo").ariaDisabled = isOn || !store.past.length;
    byId("redo").ariaDisabled = isOn || !store.future.length;
    byId("clear").ariaDisabled = isOn;
    if (isOn) byId("copy-board").textContent = "Copy the whole board";
    if (isOn) byId("share-note").textContent = "Link to the whole board";
  },

  attemptAfter(forwards, moves) {
    return JSON.parse(core.attempt(canonical(store.position), asSettings(optionsOf(store.position)), this.story.first, forwards, moves));
  },

  go(forwards, moves, said = "") {
    this.forwards = forwards;
    this.show(this.attemptAfter(forwards, moves), said);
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
    const { attempts, forwards, extent } = this.story;
    this.shown = (this.shown + 1) % attempts.length;
    this.forwards = forwards;
    this.show(attempts[this.shown], `Attempt ${this.shown + 1} of ${attempts.length}${extent}. `);
  },

  end() {
    this.attempt = undefined;
    this.describe();
    proof.goTo(0, false);
    announce("Back to the board.");
  },
};

on("trial-forwards", "click", () => trial.go(true, []));
on("trial-backwards", "click", () => trial.go(false, []));
on("trial-next", "click", () => trial.next());
on("trial-more", "click", () => trial.next());
on("trial-back", "click", () => trial.stepBack());
on("trial-end", "click", () => trial.end());

export { trial };
