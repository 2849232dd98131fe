// Writes the address. The screen never waits for it: WebKit throws after 100 writes in 10 s, so in a burst it falls
// behind and catches up.
import { toAddress } from "./address.js";

const MOST_WRITES = 50;
const PERIOD = 10000;
const RETRY = 500;

let recentWrites = [];
let waiting;
let retry;

/** With `isNewEntry`, Back will return to the position before. */
function writeAddress(state, isNewEntry) {
  waiting = { state, isNewEntry: isNewEntry || waiting?.isNewEntry };
  recentWrites = recentWrites.filter((time) => time > performance.now() - PERIOD);
  if (recentWrites.length < MOST_WRITES) flush();
  else retry ??= setTimeout(flush, RETRY);
}

function flush() {
  const { state, isNewEntry } = waiting;
  const address = toAddress(state);
  dropWaitingAddress();
  recentWrites.push(performance.now());
  try {
    const method = isNewEntry && address !== location.hash ? "pushState" : "replaceState";
    history[method](null, "", address);
  } catch {
    waiting = { state, isNewEntry };
    retry = setTimeout(flush, RETRY);
  }
}

/** After Back or Forward, what was waiting belongs to another entry. */
function dropWaitingAddress() {
  clearTimeout(retry);
  retry = waiting = undefined;
}

export { dropWaitingAddress, writeAddress };
