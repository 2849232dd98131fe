// The verdict, its reasons and the other rules. Which rule is in which state is for the core to say.
"use strict";

function headlineOf({ verdict, status, winner, winningCells, toMove, violations, steps, message }) {
  if (verdict === "malformed") return sentence(message);
  if (verdict === "pending") return "Searching for an order of moves";
  if (verdict === "undecided") return `The search for a move order used up its ${steps} steps`;
  if (verdict === "unreachable") return `Breaks ${violations.map(({ rule }) => rule).join(", ")}`;
  return { won: `${winner} has won with ${winningCells?.join(" ")}`, draw: "A draw", ongoing: `Ongoing, ${toMove} to move` }[status];
}

function showVerdict(result, position) {
  Object.assign(byId("verdict"), { ariaBusy: result.verdict === "pending" }).dataset.verdict = result.verdict;
  byId("name").textContent = result.verdict === "pending" ? "Checking" : result.verdict;
  byId("headline").textContent = headlineOf(result);
  byId("judged").textContent = engine.PageCalls.describe(asSettings(optionsOf(position)));

  const violations = new Map(result.violations?.map((violation) => [violation.rule, violation]));
  const rules = result.board ? JSON.parse(engine.PageCalls.rules(asSettings(optionsOf(position)), [...violations.keys()], result.verdict === "undecided")) : [];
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

function showHints(hints) {
  byId("hints").replaceChildren(...hints.map(({ options, cells }) => {
    const position = varied(store.position, { cells, first: options.first ?? store.position.first });
    return offerButton("Reachable if", options, options.first ? undefined : position, () => store.change(position, "Hint taken.", true));
  }));
}

/** One message: what was done, then the verdict with its reason. */
function announce(said, result) {
  const reasons = result.violations?.map(({ message }) => ` ${message}.`).join("") ?? "";
  byId("announcer").textContent = `${said} ${sentence(result.verdict)}. ${headlineOf(result)}.${reasons}`.trim();
}
