// The paste box. Its text replaces the board only when it is whole, and what it leaves open is asked here.
import { fromAddress } from "./address.js";
import { announce, byId, on, revealAnswer, sentence } from "./dom.js";
import { asSettings, core } from "./jobs.js";
import { judgePosition, refuse } from "./judging.js";
import { offerButton } from "./offers.js";
import { chosenFirst, gameOf, optionsOf } from "./position.js";
import { store } from "./store.js";

const TYPING_PAUSE = 500;
const LINK = /^\s*\S*(#(?:game|board|size|k|gravity|exact|first)=\S*)\s*$/;
let typing;

const isRefused = () => byId("problem").textContent !== "";

function showQuestion(message = "", buttons = []) {
  byId("problem").textContent = message && sentence(message);
  byId("answers").replaceChildren(...buttons);
}

/** Gives a position, or a message and offers. */
function read(text, answers) {
  const link = text.match(LINK);
  try {
    if (link) return { position: fromAddress(link[1]) };
  } catch ({ message }) {
    return { message };
  }
  const shown = optionsOf({ ...store.position, first: chosenFirst(store.position) });
  const { position, ...refusal } = JSON.parse(core.paste(text, asSettings(shown), asSettings(answers)));
  const keepsRules = position && ["size", "k", "gravity", "exact"].every((rule) => optionsOf(position)[rule] === shown[rule]);
  return position ? { position: { ...position, game: keepsRules ? store.position.game : gameOf(position), paste: { text, answers } } } : refusal;
}

/** The answers serve this text alone. */
function applyPaste(answers = {}) {
  const wasRefused = isRefused();
  const text = byId("paste").value;
  clearTimeout(typing);
  showQuestion();
  if (!text.trim()) return wasRefused && judgePosition(store.position, "");
  const { position, message, offers = [] } = read(text, answers);
  if (position) {
    store.change({ ...position, chosenFirst: chosenFirst(store.position) }, "paste", "Pasted.");
    return revealAnswer();
  }
  showQuestion(message, offers.map((offer) => offerButton("", offer.options, offer.position, () => applyPaste({ ...answers, ...offer.options }))));
  refuse(`the text in the paste box ${offers.length ? "needs an answer" : "cannot be read"}, so this is still the board from before`);
  announce(`Not read. ${sentence(message)}.`);
  byId("enter").scrollIntoView({ block: "nearest" });
}

/** Refused text is tried again under new settings. Text that the board has moved on from is dropped, so that it cannot come back. */
function showPaste(position, cause) {
  if (cause === "settings" && isRefused()) {
    queueMicrotask(applyPaste);
  } else if (cause !== "settings" && cause !== "paste") {
    clearTimeout(typing);
    byId("paste").value = position.paste?.text ?? "";
    showQuestion();
  }
}

on("paste", "paste", () => byId("paste").select());
on("paste", "input", ({ inputType = "" }) => {
  clearTimeout(typing);
  if (/^(insertText|insertLine|insertComposition|delete)/.test(inputType)) typing = setTimeout(applyPaste, TYPING_PAUSE);
  else applyPaste();
});

export { showPaste };
