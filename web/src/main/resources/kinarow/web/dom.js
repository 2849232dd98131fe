// Small helpers. All text goes in as text, never as markup.

const byId = (id) => document.getElementById(id);

/** With a capital, unless it starts with a cell's name. */
const sentence = (text) => text.replace(/^(?![a-z]+\d)./, (letter) => letter.toUpperCase());

function element(tag, className = "", text = "") {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

function button(text, onClick) {
  return Object.assign(element("button", "", text), { type: "button", onclick: onClick });
}

/** Text that stays the same is left alone, so that a live region announces only what changed. */
function setText(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

const drawnFrom = new Map();

/** Makes the children again only if one of the values that they come from has changed, so that they keep the focus. */
function setChildren(id, sources, make) {
  if (drawnFrom.get(id)?.every((source, at) => source === sources[at])) return;
  drawnFrom.set(id, sources);
  byId(id).replaceChildren(...make());
}

/** A control that is idle keeps its place and can keep the focus, but does nothing. */
function on(id, type, handler) {
  byId(id).addEventListener(type, (event) => byId(id).ariaDisabled !== "true" && handler(event));
}

/** For a screen reader. */
function announce(text) {
  byId("announcer").textContent = text;
}

function revealAnswer() {
  byId("side").scrollTop = 0;
  scrollTo(0, 0);
}

/** On a phone that is held sideways, the column beside the board shows only a few lines. */
function revealVerdict() {
  if (matchMedia("(min-width: 560px) and (max-height: 480px)").matches) byId("side").scrollTop = 0;
}

export { announce, button, byId, element, on, revealAnswer, revealVerdict, sentence, setChildren, setText };
