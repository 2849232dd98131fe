// Small helpers. All text goes in as text, never as markup.
"use strict";

const byId = (id) => document.getElementById(id);
const sentence = (text) => text[0].toUpperCase() + text.slice(1);

function element(tag, className = "", text = "") {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

function button(text, onClick) {
  return Object.assign(element("button", "", text), { type: "button", onclick: onClick });
}

function on(id, type, handler) {
  byId(id).addEventListener(type, handler);
}
