// A seeded walk inside the page, for any browser. Each action is then done again from its link alone, in another order,
// and must lead to the same link. It resolves to "the same", or to the first difference.
async function walk(seed, steps) {
  const byId = (id) => document.getElementById(id);
  const below = (count) => (seed = (seed * 48271) % 2147483647) % count;
  const pause = (time) => new Promise((resolve) => setTimeout(resolve, time));
  const link = () => new URL(byId("share").href).hash;

  const click = (selector) => (number) => {
    const shown = [...document.querySelectorAll(selector)].filter((each) => each.offsetParent);
    shown[number % shown.length]?.click();
  };
  const set = (id, values) => (number) => {
    if (!byId(id).offsetParent) return;
    byId(id).value = values[number % values.length];
    byId(id).dispatchEvent(new Event("change", { bubbles: true }));
  };
  const withPicker = (symbol) => (number) => {
    click(`[name=pick][value="${symbol}"]`)(0);
    click(".cell")(number);
    click("[name=pick][value=turns]")(0);
  };
  const texts = ["b2 a1 a3 b1 c1 c3", "XXX/OO./O..", "b2 a1 c3", "4453", "XO../..../..../....", "--first o a1", "?"];
  const paste = (number) => {
    byId("paste").value = texts[number % texts.length];
    byId("paste").dispatchEvent(new InputEvent("input", { inputType: "insertFromPaste" }));
  };
  const actions = {
    cell: click(".cell"),
    "another cell": click(".cell:not(.X, .O)"),
    "an empty cell": click(".cell:not(.X, .O)"),
    "a stone": withPicker("O"),
    eraser: withPicker("."),
    paste,
    game: set("game", ["custom", "tictactoe", "connect4", "custom"]),
    first: set("first", ["x", "o", "either"]),
    size: set("width", [3, 4, 7]),
    player: set("player-O", ["", "easy", "hard"]),
    rule: click("#gravity, #exact"),
    back: click("#back"),
    "back again": click("#back"),
    button: click("#forward, #clear, #leave-side, #keep-side, #examples button:nth-child(-n + 3)"),
  };
  // These go by the history, which no link holds.
  const others = { undo: click("#undo, #redo") };

  async function settled() {
    do await pause(60);
    while (byId("turn").ariaBusy === "true" || byId("verdict").ariaBusy === "true");
    return link();
  }

  const records = [];
  for (let step = 0; step < steps; step++) {
    const name = Object.keys({ ...actions, ...others })[below(Object.keys(actions).length + 1)];
    const [from, number] = [await settled(), below(1000)];
    (actions[name] ?? others[name])(number);
    if (actions[name]) records.push({ from, name, number, to: await settled() });
  }
  for (const { from, name, number, to } of records.reverse()) {
    history.replaceState(null, "", from);
    dispatchEvent(new HashChangeEvent("hashchange"));
    if ((await settled()) !== from) return `${from} opened as ${link()}`;
    actions[name](number);
    if ((await settled()) !== to) return `${name} ${number} led from ${from} to ${to}, and then to ${link()}`;
  }
  return new Set(records.map(({ to }) => to)).size > steps / 4 ? "the same" : "the walk went nowhere";
}
