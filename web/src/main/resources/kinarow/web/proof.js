// Steps through the game that reaches a board. Every text and button here is about the position on screen.
import { view } from "./board.js";
import { announce, byId, element, on } from "./dom.js";
import { gameOf, lead } from "./position.js";
import { store } from "./store.js";
import { headlineOf } from "./verdict.js";

const proof = {
  result: {},
  step: 0,
  player: undefined,

  /** Each move as perfect play judges it, while that is shown. */
  review: undefined,
  onStep() {},

  get moves() {
    return this.result.moves ?? [];
  },

  get isRewound() {
    return this.step < this.moves.length;
  },

  /** Who makes the move of that number. */
  mover(number) {
    return (number % 2 === 1) === (this.result.first === "X") ? "X" : "O";
  },

  /** On a reachable board, the player whom the verdict names. Elsewhere, the one with fewer stones. */
  get toMove() {
    if (this.result.verdict === "reachable") return this.mover(this.step + 1);
    const ahead = lead(this.shown());
    return ahead > 0 || (ahead === 0 && store.position.first === "o") ? "O" : "X";
  },

  open(result) {
    this.stop();
    this.result = result;
    byId("proof").hidden = !this.moves.length;
    byId("step").max = this.moves.length;
    byId("order-note").textContent = `${store.position.moves ? "The game as played" : "One possible game, not necessarily the one played"}. ${result.first} started.`;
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

    const place = this.step ? `Move ${this.step} of ${moves.length}: ${this.mover(this.step)} plays ${moves[this.step - 1]}` : "The empty board";
    byId("position").textContent = place;
    byId("headline").textContent = this.isRewound ? `Rewound to move ${this.step} of ${moves.length}, with ${this.toMove} to move` : headlineOf(result);
    Object.assign(byId("step"), { value: this.step, ariaValueText: place });
    byId("back").ariaDisabled = this.step === 0;
    byId("forward").ariaDisabled = !this.isRewound;
    byId("copy-moves").hidden = !this.step;
    byId("copy-digits").hidden = !this.step || gameOf(store.position) !== "connect4" || result.first !== "X";
    byId("copy-board").textContent = this.isRewound ? `Copy board at move ${this.step}` : "Copy board";
    byId("share-note").textContent = this.isRewound ? "Link to the final board" : "Link to this board";
    this.onStep();
    this.list();
    if (!byHand) return;
    view.follow(moves.slice(Math.max(0, this.step - 1), this.step));
    announce(`In the ${store.position.moves ? "game" : "proof"}: ${place}.${this.isRewound ? "" : ` ${headlineOf(result)}.`}`);
  },

  list() {
    const names = this.moves.map((move, at) => move + (this.review?.[at].blunder ? "??" : this.review?.[at].inaccuracy ? "?!" : ""));
    const [before, after] = [names.slice(0, Math.max(0, this.step - 1)), names.slice(this.step)];
    const current = Object.assign(element("mark", "", names[this.step - 1] ?? ""), { ariaCurrent: "step" });
    byId("moves").replaceChildren(before.map((move) => `${move} `).join(""), current, element("span", "quiet", after.map((move) => ` ${move}`).join("")));
    byId("moves").scrollTop = current.offsetTop - 20;
  },

  stop() {
    clearInterval(this.player);
    this.player = undefined;
    byId("auto").textContent = "Play";
  },

  pauseAt(step) {
    this.stop();
    this.goTo(step);
  },

  play() {
    if (!this.isRewound) this.goTo(0);
    byId("auto").textContent = "Pause";
    this.player = setInterval(() => {
      this.goTo(this.step + 1);
      if (!this.isRewound) this.stop();
    }, Math.max(60, Math.min(600, 20000 / this.moves.length)));
  },
};

on("back", "click", () => proof.pauseAt(proof.step - 1));
on("forward", "click", () => proof.pauseAt(proof.step + 1));
on("step", "input", () => proof.pauseAt(byId("step").valueAsNumber));
on("auto", "click", () => (proof.player ? proof.stop() : proof.play()));

export { proof };
