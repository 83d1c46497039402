// The review's card: the button that starts it, the graph, each side's accuracy and errors, and the coach.

import { glyphOf } from "../analysis/notation.js";
import { html, redrawing, set, svg } from "../dom.js";
import { BOTH, indexOf } from "../games.js";
import { icon, iconButton } from "../icons.js";
import { downloadRecord } from "../share/downloads.js";
import { say } from "../words.js";
import { coach } from "./coach.js";
import { graph, shapeOf } from "./graph.js";

/** @import { Study } from "../analysis/page.js" */
/** @import { Part } from "../table/page.js" */
/** @import { Judgement, Side } from "../wire.js" */

const JUDGEMENTS = /** @type {const} */ (["inaccuracy", "mistake", "blunder"]);

/** @param {Study} study */
function tally({ desk, review, retry }) {
  /** @type {(head: import("../dom.js").Child[], cell: (side: Side) => import("../dom.js").Child) => HTMLElement} */
  const row = (head, cell) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, head),
      BOTH.map((side) => html("td", {}, cell(side))),
    );
  const accuracy = (/** @type {Side} */ side) => {
    const share = review.news?.accuracy[indexOf(side)];
    return html("b", { class: "accuracy" }, typeof share === "number" ? `${Math.round(share)}%` : "–");
  };
  /** @type {(judgement: Judgement, side: Side) => HTMLElement | string} */
  const count = (judgement, side) => {
    const { length } = review.mistakes(side, judgement);
    const label = say("errors-of", { side: desk.game.sideName(side), kind: say(`many-${judgement}`), count: length });
    const onclick = () => desk.go((node) => review.mistakeAfter(node, side, judgement));
    return length > 0 ? html("button", { class: `link ${judgement}`, "aria-label": label, onclick }, length) : "0";
  };
  const again = (/** @type {Side} */ side) => {
    const [first] = review.mistakes(side);
    const label = say("retry-side", { side: desk.game.sideName(side) });
    return (
      first && html("button", { title: label, "aria-label": label, onclick: () => retry.begin(first) }, icon("rematch"))
    );
  };
  const key = (/** @type {Judgement} */ judgement) => [
    svg("svg", { viewBox: "-7 -7 14 14", "aria-hidden": "true" }, shapeOf(judgement)),
    say(`many-${judgement}`),
    html("small", { "aria-hidden": "true" }, glyphOf(judgement)?.sign),
  ];
  const sides = BOTH.map((side) => html("th", { scope: "col", title: desk.nameOf(side) }, desk.game.sideName(side)));
  return [
    html("tr", {}, html("td"), sides),
    row([say("accuracy")], accuracy),
    ...JUDGEMENTS.map((judgement) => row(key(judgement), (side) => count(judgement, side))),
    review.mistakes().length > 0 && row([say("retry-all")], again),
  ];
}

/** @param {Study} study */
function progress({ desk, review }) {
  const { line, done, isRunning, refusal, news } = review;
  const [end, count] = [desk.root.end, line.length - 1];
  /** @type {(label: string, until: typeof end) => HTMLElement} */
  const start = (label, until) =>
    html(
      "button",
      { class: line.length === 0 && "primary", onclick: () => review.open(until) },
      icon("graph"),
      say(label),
    );
  const stop = () => (review.stop(), desk.changed());
  if (isRunning) {
    const bar = html("progress", { max: count, value: done, "aria-label": say("review") });
    const words = html("small", {}, say("review-progress", { done, count }));
    return [html("div", { class: "running" }, words, bar, iconButton("close", say("review-stop"), stop))];
  }
  return [
    refusal && html("p", { class: "fault" }, refusal),
    line.length === 0 && start("review-start", end),
    line.length === 0 && html("small", {}, say("review-more")),
    done < count && start("review-resume", line[count]),
    done === count && end !== line[count] && start("review-again", end),
    done === count &&
      !!news?.puzzles &&
      html(
        "a",
        { class: "link", href: `/practice?game=${desk.sheet.name}` },
        say("review-puzzles", { count: news.puzzles }),
      ),
  ];
}

/**
 * @param {Study} study
 * @returns {Part}
 */
export function reviewPanel(study) {
  const { desk, review, retry } = study;
  const [chart, advice] = [graph(study), coach(study)];
  const [table, status] = [html("table", { class: "tally" }), html("div", { class: "review-status" })];
  const [redrawTable, redrawStatus] = [redrawing(table), redrawing(status)];
  const download = iconButton("import", say("annotated-pgn"), () => downloadRecord(study, "pgn", true));
  const head = html("div", { class: "card-head" }, html("h2", {}, say("review")), download);
  const parts = [head, chart.element, status, advice.element, table];
  const element = html("section", { class: "card review" }, parts);
  const draw = () => {
    const { line, done, isRunning, refusal, news } = review;
    element.hidden = !desk.root.end.parent;
    for (const part of parts) part.hidden = part !== status && line.length === 0;
    for (const part of [head, chart.element, status, table]) part.hidden ||= retry.isOn;
    download.hidden = done < line.length - 1;
    set(element, { "data-done": done === line.length - 1 && !isRunning });
    redrawStatus([line.length, done, isRunning, refusal, desk.revision, news?.puzzles], () => progress(study));
    redrawTable([review.revision, news?.accuracy], () => tally(study));
    chart.draw();
    advice.draw();
  };
  return { element, draw };
}
