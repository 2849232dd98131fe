// The verdict, its reasons and the other rules. Which rule is in which state is for the core to say.
import { view } from "./board.js";
import { button, byId, element, on, sentence, setChildren, setText } from "./dom.js";
import { asSettings, core } from "./jobs.js";
import { judgeAgain, stopJudging } from "./judging.js";
import { check } from "./kinarow.js";
import { GAME_NAMES, offerButton } from "./offers.js";
import { STANDARD, canonical, optionsOf, orderOf, standardGameOf, varied, withOrder } from "./position.js";
import { opened } from "./state.js";
import { store } from "./store.js";

const STEPS_FOR_OFFER = 100_000;
const NAMES = { pending: "checking", malformed: "not read" };

/** A bad address asks about a board that cannot be shown, so it takes the verdict's place. */
const shownResult = ({ result }, { badAddress }) =>
  badAddress ? { verdict: "malformed", message: badAddress } : result;

function headlineOf({ verdict, status, winner, winningCells, toMove, violations, steps, message }) {
  if (message) return sentence(message);
  if (verdict === "pending") return "Searching for an order of moves";
  if (verdict === "undecided") {
    const end = steps ? `used up its ${steps} steps` : "was stopped";
    return `The search for a move order ${end}, so the board may be legal or not`;
  }
  if (verdict === "unreachable") return `Breaks ${violations.map(({ rule }) => rule).join(", ")}`;
  if (status === "won") return `${winner} has won with ${winningCells.join(" ")}`;
  return status === "draw" ? "A draw" : `Ongoing, ${toMove} to move`;
}

/** About the stones on screen. */
function headline(scene, result) {
  if (scene.isWhole || result.message) return headlineOf(result);
  if (scene.isAside) return `In a side line. ${headlineOf(scene.standing)}`;
  return `Rewound to move ${scene.moves.length} of ${scene.line.length}, with ${scene.toMove} to move`;
}

function drawVerdict({ position }, scene, messages) {
  const result = shownResult(scene, messages);
  const settings = asSettings(optionsOf(position));
  Object.assign(byId("verdict"), { ariaBusy: result.verdict === "pending" }).dataset.verdict = result.verdict;
  setText("name", NAMES[result.verdict] ?? result.verdict);
  setText("headline", headline(scene, result));
  setText("judged", core.describe(settings));
  byId("search").hidden = result.verdict !== "pending";
  byId("again").hidden = result.verdict !== "undecided" || Boolean(result.steps);
  if (result.share === undefined) byId("progress").removeAttribute("value");
  else byId("progress").value = result.share;
  setChildren("hints", [position, result.hints], () => (result.hints ?? []).map((hint) => hintButton(hint, position)));

  setChildren("standard", [position, result.verdict], () => standardOffer(position, result));

  const violations = new Map(result.violations?.map((violation) => [violation.rule, violation]));
  const isUndecided = result.verdict === "undecided";
  const rules = result.board ? JSON.parse(core.rules(settings, [...violations.keys()], isUndecided)) : [];
  const broken = rules.filter(({ state }) => state === "broken");
  const others = rules.filter(({ state }) => state !== "broken");
  const causes = [position, result.verdict, result.violations?.[0].message];
  setChildren("rules", causes, () => {
    view.point([]);
    return broken.map((rule) => ruleItem(rule, violations.get(rule.code)));
  });
  setChildren("other-rules", causes, () => others.map((rule) => ruleItem(rule, undefined, scene.stories)));
  byId("folded").hidden = !rules.length;
  const passed = others.filter(({ state }) => state === "passed").length;
  const unchecked = others.length - passed;
  setText(
    "passed",
    `${passed} ${passed === 1 ? "rule" : "rules"} passed${unchecked ? `, ${unchecked} not checked` : ""}`,
  );
}

/** Where either player may start, a rule may hold in the case that is told and be broken in the other. */
function ruleItem({ code, state, explanation }, violation, [story, other] = []) {
  const item = element("li");
  Object.assign(item.dataset, { rule: code, state });
  item.append(element("code", "", code), ` ${state === "unchecked" ? "not checked" : state}`);
  if (state === "passed" && other?.rule === code) item.append(` if ${story.first} starts`);
  if (violation) {
    item.append(element("p", "reason", `${sentence(violation.message)}.`));
    item.tabIndex = 0;
    for (const type of ["mouseenter", "focus"]) item.addEventListener(type, () => view.point(violation.cells));
    for (const type of ["mouseleave", "blur"]) item.addEventListener(type, () => view.point([]));
  }
  item.append(element("p", "quiet", violation ? `The rule: ${explanation}` : explanation));
  return item;
}

/** For a paste that got the rules on screen, where the standard game of its size would judge it otherwise. */
function standardOffer(position, { verdict, status, winner }) {
  const game = standardGameOf(position);
  if (!position.paste?.hasScreenRules || !game || verdict === "pending") return [];
  const other = withOrder(varied(position, { ...STANDARD[game], cells: position.cells, game }), orderOf(position));
  const usual = check(canonical(other), { ...optionsOf(other), maxSteps: STEPS_FOR_OFFER });
  const isAlike = usual.verdict === verdict && usual.status === status && usual.winner === winner;
  if (isAlike || usual.verdict === "undecided") return [];
  const outcome = usual.verdict === verdict ? `: ${headlineOf(usual)}` : ` it is ${usual.verdict}`;
  const take = () => store.change(opened(store.state, { position: other }), "jump", "Game changed.");
  return [
    element("p", "", `It was judged by the rules on screen. In standard ${GAME_NAMES[game]}${outcome}.`),
    button(`Judge it as ${GAME_NAMES[game]}`, take),
  ];
}

function hintButton({ options, cells }, position) {
  const other = withOrder(varied(position, { cells, first: options.first ?? position.first }), orderOf(position));
  const said = options.first ? "O starts." : "Read the other way.";
  return offerButton("Reachable if", options, other, () =>
    store.change(opened(store.state, { position: other }), "jump", said),
  );
}

/** The verdict with its reason, for a screen reader. A board that is only rewound has none. */
function inWords(scene, messages) {
  const result = shownResult(scene, messages);
  if (!scene.isWhole && !result.message) return scene.isAside ? `${headline(scene, result)}.` : "";
  const reasons = result.violations?.map(({ message }) => ` ${message}.`).join("") ?? "";
  return `${sentence(NAMES[result.verdict] ?? result.verdict)}. ${headlineOf(result)}.${reasons}`;
}

on("stop", "click", () => {
  stopJudging();
  store.draw();
});
on("again", "click", () => {
  judgeAgain();
  store.draw();
});

export { drawVerdict, inWords };
