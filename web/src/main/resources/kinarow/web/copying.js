// The link, and the buttons that copy what is on screen with the rules that it needs.
import { toAddress } from "./address.js";
import { announce, byId, on } from "./dom.js";
import { canonical, withOptions } from "./position.js";
import { proof } from "./proof.js";
import { store } from "./store.js";
import { trial } from "./trial.js";

function showLink(position) {
  const link = new URL(toAddress(position), location.href).href;
  byId("share").href = link;
  byId("share").textContent = link.length > 300 ? `${link.slice(0, 60)}\u2026${link.slice(-20)}` : link;
  byId("copied").textContent = "";
}

async function copy(text, what) {
  try {
    await navigator.clipboard.writeText(text);
    byId("copied").textContent = `Copied ${what}.`;
  } catch {
    byId("copied").textContent = `The browser would not copy. Here it is: ${text}`;
  }
  announce(byId("copied").textContent);
}

const written = (cells) => withOptions(store.position, canonical({ ...store.position, cells }), true);

/** A list is played with X first unless it says otherwise, even where either player may start. */
function writtenMoves() {
  const first = proof.result.first === "O" ? "o" : store.position.first;
  return withOptions({ ...store.position, first }, proof.moves.slice(0, proof.step).join(" "), false);
}

on("copy-board", "click", () => copy(written(proof.shown()), trial.attempt ? "the whole board" : "the board on screen"));
on("copy-attempt", "click", () => copy(written(trial.attempt.down), "the stones that are down"));
on("copy-moves", "click", () => copy(writtenMoves(), "the moves to the board on screen"));
on("copy-digits", "click", () => copy(proof.result.columns.slice(0, proof.step), "the digits to the board on screen"));
on("copy-link", "click", () => copy(byId("share").href, "the link"));

export { showLink };
