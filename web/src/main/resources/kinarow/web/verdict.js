// The verdict and the checklist of rules. All text goes in as text, never as markup.
"use strict";

const byId = (id) => document.getElementById(id);
const RULES = JSON.parse(engine.rules());

function headlineOf({ verdict, status, winner, toMove, violations, steps }) {
  if (verdict === "undecided") return `the search for a move order used up its ${steps} steps`;
  if (verdict === "unreachable") return `breaks ${violations.map(({ rule }) => rule).join(", ")}`;
  return { won: `${winner} has won`, draw: "a draw", ongoing: `ongoing, ${toMove} to move` }[status];
}

function showVerdict({ game, headline, result }, position, point) {
  const sentence = headline[0].toUpperCase() + headline.slice(1);
  byId("verdict").dataset.verdict = result.verdict;
  byId("name").textContent = result.verdict;
  byId("headline").textContent = result.verdict === "undecided"
    ? `${sentence}. The command line's check has a larger budget.`
    : result.winningCells ? `${sentence} with ${result.winningCells.join(" ")}` : sentence;
  byId("judged").textContent = game;
  byId("moves").textContent = result.moves?.join(" ") ?? "";
  byId("copy-board").hidden = !result.board;
  byId("copy-moves").hidden = !result.moves?.length;
  byId("copy-digits").hidden = !result.columns;
  byId("copied").textContent = "";
  byId("rules").replaceChildren(...(result.board ? RULES.map((rule) => ruleItem(rule, result, position, point)) : []));
}

function ruleItem(rule, result, position, point) {
  const violation = result.violations?.find((found) => found.rule === rule.code);
  let state = violation ? "broken" : "passed";
  if (rule.code === "floating-stone" && !position.gravity) {
    state = "not in this game";
  } else if (rule.code === "no-move-order" && !violation && result.verdict !== "reachable") {
    state = result.verdict === "undecided" ? "undecided" : "asked only once the others pass";
  }
  const item = element("li");
  Object.assign(item.dataset, { rule: rule.code, state });
  item.append(element("code", "", rule.code), ` ${state}`, element("p", "", violation?.message ?? rule.explanation));
  if (violation) {
    item.tabIndex = 0;
    for (const type of ["mouseenter", "focus"]) item.addEventListener(type, () => point(violation.cells));
    for (const type of ["mouseleave", "blur"]) item.addEventListener(type, () => point([]));
  }
  return item;
}
