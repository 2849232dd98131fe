// Boards that each show one thing.
import { fromAddress, toAddress } from "./address.js";
import { button, byId, element, revealAnswer } from "./dom.js";
import { core } from "./jobs.js";
import { FIRST_STATE, brought } from "./state.js";
import { store } from "./store.js";

const ofRule = (code) => `#board=${core.example(code)}`;

const EXAMPLES = [
  ["A legal double win", "One move completes two lines.", "#board=XXX/OOX/OOX"],
  ["turn-count", "X has moved too often.", ofRule("turn-count")],
  ["floating-stone", "A stone hangs in the air.", ofRule("floating-stone")],
  ["both-won", "Both players have a line.", ofRule("both-won")],
  ["moved-after-win", "O played on after X had won.", ofRule("moved-after-win")],
  ["no-final-move", "The winning four is buried.", ofRule("no-final-move")],
  ["no-move-order", "No order of turns stacks these.", ofRule("no-move-order")],
  ["Two lines apart", "The counts pass, but no stone made both.", "#k=3&board=XXX./OO.O/O.O./XXX."],
  ["A run of six", "Three in a row came before it.", "#k=3&board=XXXXXX/OO.OO./.....O"],
  [
    "X on top of O",
    "X starts, so O cannot be at the bottom.",
    "#board=......./......./......./......./...X.../...O...",
  ],
  [
    "A legal six",
    "In standard Gomoku only exactly five wins.",
    "#game=gomoku&exact=1&board=" +
      [
        ".........",
        ".........",
        "....O....",
        "..O..O...",
        ".XXXXXXO.",
        "...OO....",
        ".........",
        ".........",
        ".........",
      ].join("/"),
  ],
  [
    "The move that lost",
    "A game of Connect Four under review.",
    "#game=connect4&moves=d1,d2,e1,c1,c2,b1,f1,b2,g1&at=5&perfect=1",
  ],
];

const addressOf = ({ position }) => toAddress({ ...FIRST_STATE, position });
const ADDRESSES = EXAMPLES.map(([, , address]) => addressOf(fromAddress(address)));

function drawExamples(state) {
  const shown = addressOf(state);
  [...byId("examples").children].forEach((choice, number) => (choice.ariaPressed = ADDRESSES[number] === shown));
}

EXAMPLES.forEach(([title, caption, address]) => {
  const choice = button("", () => {
    const shown = fromAddress(address);
    const next = brought(store.state, { ...shown, perfect: shown.perfect || store.state.perfect });
    store.change(next, "jump", `Example: ${caption}`);
    revealAnswer();
  });
  choice.append(element("b", "", title), element("span", "quiet", caption));
  byId("examples").append(choice);
});

export { drawExamples };
