// The link, and the buttons that copy what is on screen.
"use strict";

function showLink() {
  byId("share").href = location.href;
  byId("share").textContent = location.href.length > 300 ? `${location.href.slice(0, 60)}\u2026${location.href.slice(-20)}` : location.href;
  byId("copied").textContent = "";
}

async function copy(text, what) {
  try {
    await navigator.clipboard.writeText(text);
    byId("copied").textContent = `Copied ${what}.`;
  } catch {
    byId("copied").textContent = `The browser would not copy. Here it is: ${text}`;
  }
}

on("copy-board", "click", () => copy(canonical({ ...store.position, cells: trial.attempt?.down ?? proof.shown() }), "the board on screen"));
on("copy-moves", "click", () => copy(proof.written(proof.moves.slice(0, proof.step).join(" ")), "the moves to the board on screen"));
on("copy-digits", "click", () => copy(proof.written(proof.result.columns.slice(0, proof.step)), "the digits to the board on screen"));
on("copy-link", "click", () => copy(byId("share").href, "the link"));
