// The verdict, its reasons and the other rules. Which rule is in which state is for the core to say.
import { view } from "./board.js";
import { byId, element, sentence } from "./dom.js";
import { asSettings, core } from "./jobs.js";
import { offerButton } from "./offers.js";
import { optionsOf, varied } from "./position.js";
import { store } from "./store.js";

const NAMES = { pending: "checking", malformed: "not read" };

function headlineOf({ verdict, status, winner, winningCells, toMove, violations, steps, message }) {
  if (message) return sentence(message);
  if (verdict === "pending") return "Searching for an order of moves";
  if (verdict === "undecided") return `The search for a move order ${steps ? `used up its ${steps} steps` : "was stopped"}, so the board may be legal or not`;
  if (verdict === "unreachable") return `Breaks ${violations.map(({ rule }) => rule).join(", ")}`;
  return { won: `${winner} has won with ${winningCells?.join(" ")}`, draw: "A draw", ongoing: `Ongoing, ${toMove} to move` }[status];
}

function showVerdict(result, position) {
  Object.assign(byId("verdict"), { ariaBusy: result.verdict === "pending" }).dataset.verdict = result.verdict;
  byId("name").textContent = NAMES[result.verdict] ?? result.verdict;
  byId("search").hidden = result.verdict !== "pending";
  byId("again").hidden = result.verdict !== "undecided" || Boolean(result.steps);
  byId("progress").removeAttribute("value");
  showHints(result.hints ?? [], position);
  byId("headline").textContent = headlineOf(result);
  byId("judged").textContent = core.describe(asSettings(optionsOf(position)));

  const violations = new Map(result.violations?.map((violation) => [violation.rule, violation]));
  const rules = result.board ? JSON.parse(core.rules(asSettings(optionsOf(position)), [...violations.keys()], result.verdict === "undecided")) : [];
  const count = (state) => rules.filter((rule) => rule.state === state).length;
  byId("rules").replaceChildren(...rules.filter(({ state }) => state === "broken").map((rule) => ruleItem(rule, violations.get(rule.code))));
  byId("other-rules").replaceChildren(...rules.filter(({ state }) => state !== "broken").map((rule) => ruleItem(rule)));
  byId("folded").hidden = !rules.length;
  byId("passed").textContent = `${count("passed")} ${count("passed") === 1 ? "rule" : "rules"} passed` + (count("unchecked") ? `, ${count("unchecked")} not checked` : "");
}

function ruleItem({ code, state, explanation }, violation) {
  const item = element("li");
  Object.assign(item.dataset, { rule: code, state });
  item.append(element("code", "", code), ` ${state === "unchecked" ? "not checked" : state}`);
  if (violation) {
    item.append(element("p", "reason", `${violation.message}.`.replace(/^(?![a-z]+\d)./, (letter) => letter.toUpperCase())));
    item.tabIndex = 0;
    for (const type of ["mouseenter", "focus"]) item.addEventListener(type, () => view.point(violation.cells));
    for (const type of ["mouseleave", "blur"]) item.addEventListener(type, () => view.point([]));
  }
  item.append(element("p", "quiet", violation ? `The rule: ${explanation}` : explanation));
  return item;
}

function showHints(hints, position) {
  byId("hints").replaceChildren(...hints.map(({ options, cells }) => {
    const other = varied(position, { cells, first: options.first ?? position.first });
    return offerButton("Reachable if", options, other, () => store.change(other, "paste", options.first ? "O starts." : "Read the other way."));
  }));
}

/** The verdict with its reason, for a screen reader. */
function inWords(result) {
  return `${sentence(NAMES[result.verdict] ?? result.verdict)}. ${headlineOf(result)}.${result.violations?.map(({ message }) => ` ${message}.`).join("") ?? ""}`;
}

export { headlineOf, inWords, showVerdict };
