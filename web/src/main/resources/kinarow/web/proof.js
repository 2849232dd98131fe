// Steps through the game that reaches a board. Every text and button here is about the position on screen.
"use strict";

const proof = {
  result: {},
  step: 0,
  player: undefined,

  get moves() {
    return this.result.moves ?? [];
  },

  get isRewound() {
    return this.step < this.moves.length;
  },

  open(result) {
    this.stop();
    this.result = result;
    byId("proof").hidden = !this.moves.length;
    byId("step").max = this.moves.length;
    byId("order-note").textContent = `${store.position.moves ? "The game as pasted" : "One possible game, not necessarily the one played"}. ${result.first} started.`;
    this.goTo(this.moves.length, false);
  },

  /** The cells that are on screen. */
  shown() {
    if (!this.isRewound) return store.position.cells;
    const cells = [...store.position.cells];
    for (const name of this.moves.slice(this.step)) cells[view.indexes.get(name)] = ".";
    return cells.join("");
  },

  goTo(wanted, byHand = true) {
    const { moves, result } = this;
    this.step = Math.max(0, Math.min(moves.length, wanted));
    const marks = { win: (!this.isRewound && result.winningCells) || [], fault: result.violations?.flatMap(({ cells }) => cells) ?? [] };
    view.show({ cells: this.shown(), moves: moves.slice(0, this.step), marks });

    const mover = (number) => ((number % 2 === 1) === (result.first === "X") ? "X" : "O");
    const place = this.step ? `Move ${this.step} of ${moves.length}: ${mover(this.step)} plays ${moves[this.step - 1]}` : "The empty board";
    byId("position").textContent = place;
    byId("headline").textContent = this.isRewound ? `Rewound to move ${this.step} of ${moves.length}, with ${mover(this.step + 1)} to move` : headlineOf(result);
    Object.assign(byId("step"), { value: this.step, ariaValueText: place });
    byId("back").ariaDisabled = this.step === 0;
    byId("forward").ariaDisabled = !this.isRewound;
    byId("copy-moves").hidden = !this.step;
    byId("copy-digits").hidden = !this.step || !result.columns;
    byId("share-note").textContent = this.isRewound ? "Link to the final board" : "Link to this board";
    this.list();
    if (byHand) view.follow(moves[this.step - 1]);
  },

  list() {
    const [before, after] = [this.moves.slice(0, Math.max(0, this.step - 1)), this.moves.slice(this.step)];
    const current = Object.assign(element("mark", "", this.moves[this.step - 1] ?? ""), { ariaCurrent: "step" });
    byId("moves").replaceChildren(before.map((move) => `${move} `).join(""), current, element("span", "quiet", after.map((move) => ` ${move}`).join("")));
    byId("moves").scrollTop = current.offsetTop - 20;
  },

  stop() {
    clearInterval(this.player);
    this.player = undefined;
    byId("auto").textContent = "Play";
  },

  play() {
    if (!this.isRewound) this.goTo(0);
    byId("auto").textContent = "Pause";
    this.player = setInterval(() => {
      this.goTo(this.step + 1);
      if (!this.isRewound) this.stop();
    }, Math.max(60, Math.min(600, 20000 / this.moves.length)));
  },

  /** As `kinarow replay` and the paste box take them. */
  written(moves) {
    return (this.result.first === "O" ? "--first o " : "") + moves;
  },
};

for (const [id, type, wanted] of [
  ["back", "click", () => proof.step - 1],
  ["forward", "click", () => proof.step + 1],
  ["step", "input", () => byId("step").valueAsNumber],
]) {
  on(id, type, () => {
    proof.stop();
    proof.goTo(wanted());
    if (type === "click") byId("announcer").textContent = `In the proof: ${byId("position").textContent}.`;
  });
}
on("auto", "click", () => (proof.player ? proof.stop() : proof.play()));
