// The page of one lesson or problem: its board, its words, and the way on.

import { addressOf } from "../analysis/address.js";
import { listenForKeys } from "../analysis/keys.js";
import { pointer, together } from "../analysis/overlay.js";
import { Board } from "../board/board.js";
import { fill, html, redrawing, set } from "../dom.js";
import { Game } from "../games.js";
import { openNewGame } from "../home/new-game.js";
import { icon, iconButton } from "../icons.js";
import { here, setAddress } from "../place.js";
import { setTitle } from "../router.js";
import { watch } from "../state.js";
import { remember } from "../storage.js";
import { anticipate } from "../table/stage.js";
import { say, tell } from "../words.js";
import { courseAddress, learnApi, lessonAddress, queryOf } from "./api.js";
import { starsFor } from "./done.js";
import { lessonMarks } from "./marks.js";
import { Taking } from "./taking.js";

/** @import { Child } from "../dom.js" */
/** @import { Visit } from "../router.js" */
/** @import { CourseId } from "../wire.js" */

/** @type {(kind: string, ...words: Child[]) => HTMLElement} */
const verdict = (kind, ...words) =>
  html("p", { class: `outcome ${kind}` }, kind && icon(kind === "wrong" ? "close" : "check"), html("span", {}, words));

/**
 * What the step says, and what came of the last move or request.
 * @param {Taking} taking
 * @returns {Child[]}
 */
function speech({ state, isOver, isGivenUp, hintLevel, refusal }) {
  const { text, words, progress, then, hint, written, exercise } = state;
  const asked = html("p", {}, tell(text));
  if (refusal) return [asked, verdict("wrong", refusal)];
  if (!exercise) return [asked];
  if (isOver) {
    const moves = written.map(tell).join(" ");
    return [
      isGivenUp ? verdict("", say("learn-answer-shown")) : verdict("good", words && tell(words)),
      moves && html("p", {}, say("learn-written", { moves })),
      then && html("p", {}, tell(then)),
    ];
  }
  if (hintLevel > 1) return [asked, verdict("", hint ? say("learn-try", { move: tell(hint) }) : say("learn-no-hint"))];
  if (hintLevel > 0) return [asked, verdict("", words ? tell(words) : say("learn-this-piece"))];
  const kind = progress === "wrong" ? "wrong" : progress === "right" ? "good" : "";
  return [asked, progress && words && verdict(kind, tell(words))];
}

/**
 * @param {Taking} taking
 * @param {Game} game
 * @param {CourseId} course
 * @returns {Child[]}
 */
function choices(taking, game, course) {
  const { state, index, isOver, isLast } = taking;
  /** @type {(label: string, onclick: () => unknown, kind?: string) => HTMLElement} */
  const button = (label, onclick, kind) => html("button", { class: kind, onclick }, label);
  const back = index > 0 && iconButton("back", say("learn-back"), () => taking.begin(index - 1));
  const again = state.exercise?.moves.length
    ? iconButton("rematch", say("learn-again"), () => taking.begin(index))
    : null;
  if (!isOver) {
    const passes = taking.step.scene.moves.filter(({ points }) => points.length === 0);
    return [
      back,
      again,
      ...passes.map(({ text, choice }) => button(game.choiceName(choice ?? text), () => taking.play(text), "primary")),
      button(say("action-hint"), () => taking.hint()),
      button(say("learn-answer"), () => taking.giveUp()),
    ];
  }
  if (!isLast) return [back, again, button(say("learn-on"), () => taking.begin(index + 1), "primary")];
  /** @type {(href: string, key: string) => HTMLElement} */
  const link = (href, key) => html("a", { class: "button primary", href }, say(key));
  const isProblem = course.course !== "" && state.length === 1;
  if (state.next)
    return [back, again, link(lessonAddress(course, state.next), isProblem ? "learn-next-problem" : "learn-next")];
  if (course.course) return [back, again, link(courseAddress(course), "learn-all")];
  return [back, again, button(say("learn-play"), () => openNewGame(game), "primary")];
}

/**
 * What a finished lesson leads to.
 * @param {Taking} taking
 * @param {CourseId} course
 */
function farewell({ state, slips }, { game }) {
  const [stars, [motif], { exercise }] = [starsFor(slips), state.lesson.motifs, state];
  const analysis = exercise?.aim !== "stars" && exercise && { ...exercise, moves: exercise.moves.join(" ") };
  const hasPuzzles = motif && state.has_puzzles;
  return [
    html("span", { class: "stars", role: "img", "aria-label": say("learn-stars", { stars }) }, "★".repeat(stars)),
    hasPuzzles && html("a", { class: "link", href: `/practice?${queryOf({ game, motif })}` }, say("learn-puzzles")),
    analysis && html("a", { class: "link", href: `${addressOf("analysis", analysis)}#0` }, say("learn-analyse")),
  ];
}

/** A lesson that takes longer than this to come says why. */
const PATIENCE_MS = 1000;

/** @param {HTMLElement} root */
function showWaiting(root) {
  const words = html("p", {}, say("learn-preparing"));
  root.className = "learn";
  fill(root, html("section", { class: "card lone", role: "status" }, words, html("progress", {})));
}

/** @param {Visit} visit */
export async function lessonPage({ root, signal }) {
  const { searchParams: query, hash } = here();
  const game = Game.named(query.get("game") ?? "");
  const [course, lesson] = [{ game: game.info.name, course: query.get("course") ?? "" }, query.get("lesson") ?? ""];
  const index = Math.max(Math.trunc(Number(hash.slice(1))) - 1 || 0, 0);
  const waiting = setTimeout(() => signal.aborted || showWaiting(root), PATIENCE_MS);
  const first = await learnApi.take(course, { lesson, step: index }, signal).finally(() => clearTimeout(waiting));
  const taking = new Taking(course, first, index, signal);
  if (signal.aborted) return;
  remember("learnt", course.game);

  const stage = html("div", { class: "stage" });
  const [dots, said, buttons, end] = ["dots", "speech", "buttons", "farewell"].map((kind) =>
    html("div", { class: kind }),
  );
  const [redrawDots, redrawSaid, redrawButtons, redrawEnd] = [dots, said, buttons, end].map(redrawing);
  const title = tell(taking.state.lesson.title);
  const head = html(
    "div",
    { class: "card-head" },
    html("h1", {}, title !== String(taking.state.number) && html("small", {}, `${taking.state.number} `), title),
    dots,
    html("a", { class: "link", href: courseAddress(course) }, say("learn-all")),
  );
  root.className = "workshop lesson";
  fill(
    root,
    stage,
    html("div", { class: "workshop-side" }, html("section", { class: "card" }, head, said, buttons, end)),
  );
  setTitle(`${title} · ${game.title}`);

  const newBoard = () =>
    new Board(game, {
      move: (move) => taking.play(move.text, move),
      illegal: (text) => taking.play(text),
      idle() {},
    });
  let [board, begun] = [newBoard(), -1];
  taking.changed = () => {
    if (signal.aborted) return;
    const { state, step, pending, canMove, hintLevel, isOver, isLast, isBusy, index, refusal } = taking;
    const [{ scene }, ply] = [step, state.steps.indexOf(step)];
    // On the old board, the pieces of one position would slide into those of the next.
    if (begun !== taking.beginnings) {
      [board, begun] = [newBoard(), taking.beginnings];
      fill(stage, board.element);
      setAddress(`${lessonAddress(course, lesson)}${index > 0 ? `#${index + 1}` : ""}`);
    }
    const hinted = state.hint?.points.slice(0, hintLevel > 1 ? undefined : Number(state.hint.points.length > 1));
    board.show({
      view: { ...state.view, ...scene, pieces: anticipate(scene.pieces, pending?.points ?? []) },
      mover: canMove ? scene.turn : undefined,
      flipped: state.view.turns_round && !!state.exercise && state.steps[0].scene.turn === "second",
      lastMove: scene.last?.points,
      coordinates: true,
      overlay: together([
        lessonMarks(ply === 0 && !pending ? state.marks : [], state.stars.at(ply) ?? []),
        pointer("pointed", canMove && hintLevel > 0 ? hinted : []),
      ]),
    });
    root.style.setProperty("--ratio", String(board.ratio));
    set(stage, { "data-ply": ply, "data-step": index, "data-movable": canMove, "data-busy": isBusy });
    set(dots, { role: "img", "aria-label": say("learn-step", { step: index + 1, steps: state.length }) });
    dots.hidden = state.length === 1;
    redrawDots(index, () =>
      Array.from({ length: state.length }, (_, each) => html("i", { class: each <= index && "on" })),
    );
    // The words for a solved question wait until its last move has been shown.
    if (isBusy && isOver && state.exercise) return;
    redrawSaid([begun, state.exercise, state.words, hintLevel, refusal], () => speech(taking));
    redrawButtons([begun, state.exercise?.moves, isOver, isBusy && scene.position], () =>
      choices(taking, game, course),
    );
    redrawEnd([isLast && isOver, taking.slips], () => (isLast && isOver ? farewell(taking, course) : []));
  };
  watch(taking.changed, signal);
  const commands = [
    { key: "ArrowLeft", act: () => taking.begin(taking.index - 1) },
    { key: "ArrowRight", act: () => taking.isOver && taking.begin(taking.index + 1) },
    { key: "h", act: () => taking.hint() },
    { key: "s", act: () => taking.giveUp() },
  ];
  listenForKeys(commands, signal);
}
