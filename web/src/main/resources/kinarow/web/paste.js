// The paste box. Its text replaces the board only when it is whole. What it leaves open is asked beside the state.
import { fromAddress } from "./address.js";
import { view } from "./board.js";
import { byId, on, revealAnswer, sentence, setChildren, setText } from "./dom.js";
import { asSettings, core } from "./jobs.js";
import { offerButton } from "./offers.js";
import { STANDARD, gameOf, standardGameOf, withOptions } from "./position.js";
import { brought } from "./state.js";
import { store } from "./store.js";

const TYPING_PAUSE = 500;
const LINK = /^\s*\S*(#(?:game|board|moves|size|k|gravity|exact|first|perfect|at|x|o)=\S*)\s*$/;
let typing;

/** The paste and the question that the box was last filled for. */
let filledFor = [];

/** The name of the rules on screen among those of the standard games. */
const SCREEN = "screen";

/** Gives the offers, the number of the one that is taken, and a message. Each offer names its game as the menu does. */
function read(text, { as, ...answers }) {
  const { position } = store.state;
  const others = Object.keys(STANDARD).filter((game) => game !== standardGameOf(position));
  const games = [withOptions(position, SCREEN, false), ...others.map((game) => withOptions(STANDARD[game], game, false))];
  const { offers = [], ...rest } = JSON.parse(core.paste(text, asSettings(answers), as === "board", games));
  const named = (offer) => {
    const key = ["moves", "board"].find((each) => offer.options[each] === SCREEN);
    return key ? { ...offer, options: { ...offer.options, [key]: position.game }, hasScreenRules: true } : offer;
  };
  return { ...rest, offers: offers.map(named) };
}

function show(shown) {
  store.change(brought(store.state, shown), "jump", "Pasted.");
  view.followStones();
  revealAnswer();
}

/** The other ways to read the text stay on offer, unless they were only other answers to a question. */
function take(offer, paste) {
  const { moves: asMoves, board: asBoard, ...options } = offer.options;
  if (!offer.position) return applyPaste(paste.text, { ...paste.answers, ...options });
  const { as, ...answers } = { ...paste.answers, ...options };
  const offers = paste.offers.some((each) => "moves" in each.options || "board" in each.options) ? paste.offers : [];
  const source = { text: paste.text, answers };
  const hasScreenRules = offer.hasScreenRules && !paste.text.trimStart().startsWith("--") && !answers.first;
  const game = asMoves || asBoard || gameOf(offer.position);
  show({ position: { ...offer.position, game, paste: { ...paste, offers, offer, source, hasScreenRules } } });
}

function ask(question) {
  store.say({ question }, `Not read. ${sentence(question.message)}`);
  byId("enter").scrollIntoView({ block: "nearest" });
}

function applyLink(text, address) {
  let shown;
  try {
    shown = fromAddress(address);
  } catch ({ message }) {
    return ask({ text, message, offers: [] });
  }
  const position = { ...shown.position, paste: { text, offers: [] } };
  show({ ...shown, position, perfect: shown.perfect || store.state.perfect });
}

/** The answers serve this text alone. */
function applyPaste(text, answers = {}) {
  clearTimeout(typing);
  const link = text.match(LINK);
  if (link) return applyLink(text, link[1]);
  if (!text.trim()) return store.say({ question: undefined });
  const { offers, taken, message } = read(text, answers);
  if (offers[taken]) take(offers[taken], { text, answers, offers, note: message });
  else ask({ text, answers, offers, message });
}

function buttonsOf(paste, lead) {
  const others = paste?.offers.filter((offer) => offer !== paste.offer) ?? [];
  return others.map((offer) =>
    offerButton(lead, offer.options, offer.position, () => take(offer, { ...paste, note: "" })),
  );
}

/** Text that the board has moved on from is dropped. Text that was refused stays to be mended, but is not read again. */
function fillBox({ paste }, question) {
  const [lastPaste, lastQuestion] = filledFor;
  filledFor = [paste, question];
  const isEmptied = !byId("paste").value.trim() && paste === lastPaste && !question;
  if ((paste === lastPaste && question === lastQuestion) || isEmptied) return;
  if (lastQuestion && !question && !paste) return;
  clearTimeout(typing);
  const text = (question ?? paste)?.text ?? "";
  if (byId("paste").value !== text) byId("paste").value = text;
}

function drawPaste({ position }, { question }) {
  const paste = question ? undefined : position.paste;
  setText("read-note", paste?.note ? sentence(paste.note) : "");
  setChildren("readings", [paste], () => buttonsOf(paste, "Or"));
  setText("problem", question ? sentence(question.message) : "");
  byId("problem").className = question?.offers.length ? "question" : "";
  byId("problem").toggleAttribute("data-problem", Boolean(question));
  setChildren("answers", [question], () => buttonsOf(question, ""));
  const fault = question?.offers.length ? "needs an answer" : "cannot be read";
  setText("unread", question ? `The text in the paste box ${fault}, so this is still the board from before.` : "");
  fillBox(position, question);
}

on("paste", "paste", () => byId("paste").select());
on("paste", "input", ({ inputType = "" }) => {
  const apply = () => applyPaste(byId("paste").value);
  clearTimeout(typing);
  if (/^(insertText|insertLine|insertComposition|delete)/.test(inputType)) typing = setTimeout(apply, TYPING_PAUSE);
  else apply();
});

export { drawPaste };
