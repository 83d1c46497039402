// A worker that runs one search after another. It sends each finding, and then `null`.

import { instantiate } from "./module.js";
import { Searching } from "./qiyuan.js";
import { openTablebases } from "./tablebases.js";

/** @type {Searching} */
let searching;
/** An address that exists for as long as the search is wanted. */
let flag = "";
const tablebases = openTablebases();
/** Each message waits for the one before. */
let last = Promise.resolve();

function isCalledOff() {
  const request = new XMLHttpRequest();
  request.open("GET", flag, false);
  try {
    request.send();
    return false;
  } catch {
    return true;
  }
}

/** @param {MessageEvent["data"]} data */
async function handle(data) {
  const { imports, whenStored } = await tablebases;
  if (data.module) {
    const tellFinding = (/** @type {string} */ finding) => postMessage(finding);
    instantiate(data.module, { isCalledOff, tellFinding, ...imports });
    searching = Searching.start();
    return;
  }
  flag = data.flag;
  if (data.job) searching.run(data.job, Math.max(Date.now() - data.sent, 0));
  else postMessage(searching.measure(data.game, data.moves, data.nodes));
  // A worker that has finished may be ended.
  await whenStored();
  postMessage(null);
}

// An error is reported, and not left in a promise, so that whoever started this worker hears of it.
onmessage = ({ data }) => (last = last.then(() => handle(data)).catch(reportError));
