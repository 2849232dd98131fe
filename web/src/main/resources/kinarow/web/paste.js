// The paste box. Its text replaces the board only when it is whole, and what it leaves open is asked here.
"use strict";

const TYPING_PAUSE = 500;
let typing;

function showQuestion(message = "", buttons = []) {
  byId("problem").textContent = message && sentence(message);
  byId("answers").replaceChildren(...buttons);
}

/** The answers serve this text alone. */
function applyPaste(answers = {}) {
  clearTimeout(typing);
  showQuestion();
  const text = byId("paste").value;
  if (!text.trim()) return;
  const { position, message, offers = [] } = JSON.parse(engine.PageCalls.paste(text, asSettings(optionsOf(store.position)), asSettings(answers)));
  if (!position) {
    return showQuestion(message, offers.map((offer) => offerButton("", offer.options, offer.position, () => applyPaste({ ...answers, ...offer.options }))));
  }
  store.change({ ...position, game: gameOf(position), paste: { text, answers } }, "Pasted.", true);
  revealAnswer();
}

/** Text that the board has moved on from is dropped, so that it cannot come back. */
function showPaste(position) {
  if (position.paste) return;
  clearTimeout(typing);
  byId("paste").value = "";
  showQuestion();
}

on("paste", "input", ({ inputType = "" }) => {
  clearTimeout(typing);
  if (/^(insertText|insertLine|insertComposition|delete)/.test(inputType)) typing = setTimeout(applyPaste, TYPING_PAUSE);
  else applyPaste();
});
