// The link, and the buttons that copy what is on screen with the rules that it needs.
import { toAddress } from "./address.js";
import { byId, on, setText } from "./dom.js";
import { canonical, gameOf, startedBy, withOptions } from "./position.js";
import { store } from "./store.js";

function drawCopying(state, { result, moves, isAside, isWhole, attempt }, { copied }) {
  const link = new URL(toAddress(state), location.href).href;
  byId("share").href = link;
  setText("share", link.length > 300 ? `${link.slice(0, 60)}\u2026${link.slice(-20)}` : link);
  setText("share-note", attempt ? "Link to the whole board" : "Link to this view");
  const board = isWhole || isAside ? "Copy board" : `Copy board at move ${moves.length}`;
  setText("copy-board", attempt ? "Copy the whole board" : board);
  byId("copy-attempt").hidden = !attempt;
  byId("copy-moves").hidden = !moves.length;
  byId("copy-digits").hidden = !moves.length || gameOf(state.position) !== "connect4" || result.first !== "X";
  setText("copied", copied ?? "");
}

async function copy(text, what) {
  let copied = `Copied ${what}.`;
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    copied = `The browser would not copy. Here it is: ${text}`;
  }
  store.say({ copied }, copied);
}

/** Where either player may start, a copy says who did: its stones may not show whose turn it is. */
function rulesOnScreen() {
  const { state, scene } = store;
  const isOfGame = scene.result.verdict === "reachable" && (state.position.played || !scene.isWhole);
  return isOfGame ? startedBy(state.position, scene.result.first) : state.position;
}

const written = (cells) => withOptions(rulesOnScreen(), canonical({ ...store.state.position, cells }), true);

on("copy-board", "click", () =>
  copy(written(store.scene.cells), store.scene.attempt ? "the whole board" : "the board on screen"),
);
on("copy-attempt", "click", () => copy(written(store.scene.attempt.down), "the stones that are down"));
on("copy-moves", "click", () => {
  const { state, scene } = store;
  const text = withOptions(startedBy(state.position, scene.result.first), scene.moves.join(" "), false);
  copy(text, "the moves to the board on screen");
});
on("copy-digits", "click", () =>
  copy(store.scene.standing.columns, "the digits to the board on screen. For kinarow replay, add --game connect4"),
);
on("copy-link", "click", () => copy(byId("share").href, "the link"));

export { drawCopying };
