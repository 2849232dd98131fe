// When the control that has the focus is removed or hidden, the focus goes to the board or the verdict instead of the
// body. And a board that stays at the top never covers it.
import { byId } from "./dom.js";

let focused;

addEventListener("focusin", ({ target }) => (focused = target));
addEventListener("pointerdown", ({ target }) => (focused = focused?.contains(target) ? focused : undefined));

new MutationObserver(() => {
  if (!focused || (focused.isConnected && !focused.closest("[hidden], [inert]"))) return;
  (focused.matches(".cell") ? byId("board").querySelector('[tabindex="0"]') : byId("verdict")).focus({
    preventScroll: true,
  });
}).observe(document.body, { subtree: true, childList: true, attributeFilter: ["hidden", "inert"] });

const isBoardSticky = () => getComputedStyle(byId("play")).position === "sticky";

new ResizeObserver(() => {
  document.documentElement.style.setProperty("--board-height", `${byId("play").offsetHeight}px`);
}).observe(byId("play"));

byId("side").addEventListener("focusin", ({ target }) => {
  const covered = byId("play").getBoundingClientRect().bottom - target.getBoundingClientRect().top;
  if (isBoardSticky() && covered > 0 && target.matches(":focus-visible")) scrollBy(0, -covered - 8);
});
