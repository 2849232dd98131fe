// Says what a change costs, so that the page can offer to take it back.
import { orderOf } from "./position.js";

const startsWith = (moves, start) => start.every((move, index) => moves[index] === move);

function stonesOf({ cells, width, height }) {
  const name = (index) => `${index % width},${height - Math.floor(index / width)}`;
  return [...cells].flatMap((stone, index) => (stone === "." ? [] : [stone + name(index)]));
}

/** What the first state has and the second lacks, as a sentence; empty if nothing. */
function droppedBetween(before, after) {
  const [order, newOrder] = [before, after].map(({ position }) => orderOf(position));
  if (before.position !== after.position) {
    const kept = new Set(stonesOf(after.position));
    const lost = stonesOf(before.position).filter((stone) => !kept.has(stone)).length;
    const losesOrder = order && !(newOrder && startsWith(newOrder.moves, order.moves));
    if (losesOrder && lost) return "The game was dropped.";
    if (losesOrder && order.moves.length > 1) return "The order of the moves was dropped.";
    if (lost) return lost === 1 ? "A stone was dropped." : `${lost} stones were dropped.`;
  }
  const keepsSide = after.at === before.at && startsWith(after.side, before.side);
  return before.side.length && !keepsSide ? "The side line was dropped." : "";
}

export { droppedBetween };
