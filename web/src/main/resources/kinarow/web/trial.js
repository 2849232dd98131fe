// Lets people try to build a board that no order of moves reaches, and steps through the refutation's own attempts.
"use strict";

const trial = {
  refutations: [],
  number: 0,
  forwards: true,

  /** The attempt on screen, or none while the board itself is. */
  attempt: undefined,
  attempts: undefined,
  shown: -1,

  open(result) {
    Object.assign(this, { refutations: result.violations?.[0].refutations ?? [], number: 0, attempt: undefined, attempts: undefined, shown: -1 });
    byId("trial").hidden = !this.refutations.length;
    byId("trial-starter").hidden = this.refutations.length < 2;
    if (this.refutations.length) this.describe();
  },

  describe(words = "") {
    const { first, direction, positions } = this.refutations[this.number];
    byId("trial-size").textContent = `Going ${direction} with ${first} first, play can reach only ${positions.length} ${positions.length === 1 ? "position" : "positions"}.`;
    byId("trial-state").textContent = words;
    for (const id of ["trial-back", "trial-end"]) byId(id).hidden = !this.attempt;
  },

  /** The search is run again each time, so it goes where the verdict's went. */
  ask(name, parts, onDone) {
    const job = [name, canonical(store.position), optionsOf(store.position), this.number, ...parts];
    if (judgedQuickly) onDone(jobs[name](...job.slice(1)));
    else background.run(job, onDone);
  },

  go(forwards, moves) {
    this.forwards = forwards;
    this.ask("attempt", [forwards, moves], (attempt) => this.show(attempt, ""));
  },

  show(attempt, title) {
    this.attempt = attempt;
    view.point([]);
    view.show({ cells: attempt.down, ghosts: store.position.cells, marks: { [attempt.reason ? "fault" : "next"]: attempt.cells } });
    const done = attempt.moves.length ? ` after ${this.forwards ? "" : "lifting "}${attempt.moves.join(" ")}` : "";
    this.describe(attempt.reason
      ? `${title}Dead end${done}: ${attempt.reason}.`
      : `${this.forwards ? "Drop" : "Lift"} one of the boxed stones: ${attempt.cells.join(" ")}.`);
  },

  click(index) {
    const column = index % store.position.width;
    const stone = !this.attempt.reason && this.attempt.cells.find((name) => view.indexes.get(name) % store.position.width === column);
    if (stone) this.go(this.forwards, [...this.attempt.moves, stone]);
    else if (!this.attempt.reason) this.describe(`Nothing in that column may go next, only ${this.attempt.cells.join(" ")}.`);
  },

  next() {
    const showNext = (attempts) => {
      this.attempts = attempts;
      this.shown = (this.shown + 1) % attempts.length;
      this.forwards = this.refutations[this.number].direction === "forwards";
      this.show(attempts[this.shown], `Attempt ${this.shown + 1} of ${attempts.length}. `);
    };
    if (this.attempts) showNext(this.attempts);
    else this.ask("attempts", [], showNext);
  },

  end() {
    this.attempt = undefined;
    this.describe();
    proof.goTo(0, false);
  },
};

on("trial-forwards", "click", () => trial.go(true, []));
on("trial-backwards", "click", () => trial.go(false, []));
on("trial-next", "click", () => trial.next());
on("trial-back", "click", () => trial.go(trial.forwards, trial.attempt.moves.slice(0, -1)));
on("trial-end", "click", () => trial.end());
on("trial-starter", "click", () => {
  Object.assign(trial, { number: 1 - trial.number, attempts: undefined, shown: -1 });
  trial.end();
});
