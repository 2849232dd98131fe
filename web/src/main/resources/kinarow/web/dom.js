// Small helpers. All text goes in as text, never as markup.

const byId = (id) => document.getElementById(id);
const sentence = (text) => text[0].toUpperCase() + text.slice(1);

function element(tag, className = "", text = "") {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

function button(text, onClick) {
  return Object.assign(element("button", "", text), { type: "button", onclick: onClick });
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

export { announce, button, byId, element, on, revealAnswer, sentence };
