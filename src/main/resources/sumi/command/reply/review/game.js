"use strict";
// One game's review. The board shows the first `ply` moves of `line`: the game, a variation or a best line.
const CELL = 40, GRAPH = {width: 560, height: 150, left: 72, right: 548, middle: 68, reach: 58};
const DIRECTIONS = [[-1, -1], [-1, 0], [-1, 1], [0, -1], [0, 1], [1, -1], [1, 0], [1, 1]];
const games = embedded("game");
let game, played, line, ply, rows;

const squareName = square => "abcdefgh"[square % 8] + ((square >> 3) + 1);
const discColor = disc => disc === "X" ? "var(--black)" : "var(--white)";
const startsWith = (moves, start) => start.every((move, at) => moves[at] === move);
const isInGame = () => startsWith(played, line.slice(0, ply));
const nodeAt = path => path.reduce((node, move) => node?.replies.find(reply => reply.move === move), game);
const mainMovesAfter = node => node.replies.length ? [node.replies[0].move, ...mainMovesAfter(node.replies[0])] : [];
const moveNumber = path => path.slice(0, -1).filter(move => move !== "pass").length + 1;
const nextMistake = () => game.words.findIndex((words, at) => words.mistake && at > ply);
const plyOf = number => game.moves.findLastIndex(move => move.number === number && move.move !== "pass");

/** Sumi has checked that the moves are legal. */
function boardAfter(moves) {
  const cells = [...game.start.slice(0, 64)];
  let mover = game.start.at(-1);
  for (const move of moves) {
    const other = mover === "X" ? "O" : "X";
    if (move !== "pass") {
      const row = move[1] - 1, column = "abcdefgh".indexOf(move[0]);
      for (const [down, across] of DIRECTIONS) {
        const at = steps => (column + steps * across) & ~7 ? -1 : 8 * (row + steps * down) + column + steps * across;
        let steps = 1;
        while (cells[at(steps)] === other) steps++;
        if (cells[at(steps)] === mover) while (--steps) cells[at(steps)] = mover;
      }
      cells[8 * row + column] = mover;
    }
    mover = other;
  }
  return {cells, mover};
}

function drawBoard({cells, mover}, verdict) {
  const svg = $("board"), middle = index => index * CELL + CELL / 2;
  svg.replaceChildren();
  for (let i = 0; i < 8; i++) {
    add(svg, "text", {x: middle(i), y: -10}, "abcdefgh"[i]);
    add(svg, "text", {x: -10, y: middle(i)}, i + 1);
  }
  cells.forEach((cell, square) => {
    const column = square % 8, row = square >> 3, name = squareName(square);
    const circle = attributes => add(svg, "circle", {cx: middle(column), cy: middle(row), ...attributes});
    add(svg, "rect", {x: column * CELL, y: row * CELL, width: CELL, height: CELL, fill: "#2e7d52", stroke: "#17452c"});
    if (cell !== "-") circle({r: 17, fill: discColor(cell), class: cell});
    if (name === line[ply - 1]) circle({r: 2.5, fill: "#d0402b"});
    if (name === verdict?.best) circle({r: 13, fill: "none", stroke: "var(--best)", "stroke-width": 3});
    if (name === line[ply]) circle({r: 6, fill: discColor(mover)});
  });
}

const graphStep = () => (GRAPH.right - GRAPH.left) / Math.max(1, played.length);

function drawGraph(marked) {
  const svg = $("graph"), x = index => GRAPH.left + index * graphStep(), foot = GRAPH.height - 10;
  const peak = 8 * Math.max(1, ...game.scores.map(score => Math.ceil(Math.abs(score.forBlack) / 8)));
  const y = score => GRAPH.middle - GRAPH.reach * score / peak, width = Math.min(graphStep() * .84, 16);
  svg.replaceChildren();
  add(svg, "rect", {width: GRAPH.width, height: GRAPH.height, rx: 6, fill: "#a9b8ae"});
  const exactFrom = game.scores.findLastIndex(score => !score.exact) + 1;
  if (exactFrom < played.length) {
    add(svg, "rect", {x: x(exactFrom), width: GRAPH.width - x(exactFrom), height: GRAPH.height, rx: 6, fill: "#8fb79e"});
    add(svg, "text", {x: GRAPH.right, y: foot, class: "end"}, "exact");
  }
  [[peak, "Black " + peak], [0, "0"], [-peak, "White " + peak]].forEach(([score, label]) => {
    add(svg, "line", {x1: GRAPH.left, x2: GRAPH.right, y1: y(score), y2: y(score), stroke: "#0003"});
    add(svg, "text", {x: GRAPH.left - 11, y: y(score), class: "end"}, label);
  });
  game.scores.forEach(({forBlack}, index) => add(svg, "rect", {
    x: x(index) - width / 2, width, y: Math.min(GRAPH.middle, y(forBlack)),
    height: Math.abs(y(forBlack) - GRAPH.middle), fill: discColor(forBlack > 0 ? "X" : "O")}));
  game.moves.forEach((move, at) => {
    if (game.words[at].mistake) add(svg, "circle", {cx: x(at + .5), cy: GRAPH.middle, r: 3, fill: "#d0402b"});
    if (move.number % 10 === 0 && move.move !== "pass" && x(at) < GRAPH.right - 45) {
      add(svg, "text", {x: x(at + .5), y: foot}, move.number);
    }
  });
  add(svg, "line", {x1: x(marked), x2: x(marked), y1: 0, y2: GRAPH.height, stroke: "#d0402b", "stroke-width": 1.5});
}

/** A move that shows the position after it, the last of `path`, and goes on along `whole`. */
function addMove(parent, label, path, whole) {
  add(parent, "button", {class: "move", "data-path": path.join(" ")}, label).onclick = () => show(whole(), path.length);
}

/** A variation with its comments, and with its own variations in place. */
function addVariation(parent, before, first) {
  const block = add(parent, "div", {class: "variation"});
  let isInterrupted = true;
  for (let node = first, others = [], path = before; node; [node, ...others] = node.replies) {
    const from = path, own = [...path, node.move], here = node;
    const label = isInterrupted && node.move !== "pass" ? `${moveNumber(own)}. ${node.move}` : node.move;
    addMove(block, label, own, () => [...own, ...mainMovesAfter(here)]);
    if (node.comment) add(block, "span", {class: "comment"}, ` ${node.comment} `);
    others.forEach(other => addVariation(block, from, other));
    isInterrupted = others.length > 0 || node.comment !== "";
    path = own;
  }
}

function addNotes(comment, before, variations) {
  if (comment || variations.length) {
    const cell = add(add($("moves"), "tr", {class: "notes"}), "td", {colspan: 7, class: "text"});
    if (comment) add(cell, "div", {class: "comment"}, comment);
    variations.forEach(variation => addVariation(cell, before, variation));
  }
}

function listMoves() {
  $("moves").replaceChildren();
  addNotes(game.comment, [], []);
  rows = game.moves.map((move, at) => {
    const words = game.words[at], isPass = move.move === "pass", before = played.slice(0, at);
    const row = addRow($("moves"), [isPass ? "" : move.number, capitalized(move.side), move.move, words.score,
      isPass ? "" : words.by, words.loss, move.loss > 0 ? move.best : ""]);
    row.classList.toggle("mistake", words.mistake);
    row.onclick = () => show(played, at);
    const others = nodeAt(before).replies.filter(reply => reply.move !== move.move);
    addNotes(nodeAt([...before, move.move]).comment, before, others);
    return row;
  });
  addNotes("", played, nodeAt(played).replies);
}

/** The verdict where the shown line leaves the game, which stays in view while its best line is played through. */
function drawStatus(fork) {
  const status = $("status"), verdict = game.moves[fork], before = played.slice(0, fork);
  const best = [...before, ...verdict?.pv ?? []], comment = nodeAt(line.slice(0, ply))?.comment;
  status.replaceChildren();
  if (!isInGame() && !startsWith(best, line.slice(0, ply))) {
    add(status, "p", {}, "A variation. Click a move of the game to go back.");
  } else if (verdict) {
    add(status, "p", {}, game.words[fork].verdict);
    const moves = add(status, "p", {}, verdict.exact ? "Perfect play: " : "Best line: ");
    verdict.pv.forEach((move, at) => addMove(moves, move, best.slice(0, fork + at + 1), () => best));
  } else {
    add(status, "p", {}, "The end of the game's record.");
  }
  if (comment) add(status, "p", {class: "comment"}, comment);
}

function show(moves, target) {
  line = moves;
  ply = Math.max(0, Math.min(line.length, target));
  const left = line.slice(0, ply).findIndex((move, at) => move !== played[at]), fork = left < 0 ? ply : left;
  const board = boardAfter(line.slice(0, ply)), count = disc => board.cells.filter(cell => cell === disc).length;
  drawBoard(board, isInGame() ? game.moves[ply] : undefined);
  drawGraph(fork);
  drawStatus(fork);
  $("place").textContent = `Black ${count("X")}, White ${count("O")}. Dot: the next move. Ring: the best.`;
  $("mistake").disabled = nextMistake() < 0;
  rows.forEach((row, at) => row.classList.toggle("current", isInGame() && at === ply));
  const path = line.slice(0, ply).join(" ");
  document.querySelectorAll(".move").forEach(move => move.classList.toggle("current", move.dataset.path === path));
  const current = $("list").querySelector(".current") ?? rows[fork] ?? rows.at(-1), list = $("list");
  list.scrollTop += (current?.getBoundingClientRect().top ?? 0) - list.getBoundingClientRect().top - list.clientHeight / 2;
}

/** Opens a game at the move with this number, or else at the deciding one. */
function selectGame(index, number) {
  game = games[index];
  played = game.moves.map(move => move.move);
  $("games").selectedIndex = index;
  $("heading").textContent = game.heading;
  $("verdict").textContent = game.verdict;
  $("totals").textContent = game.sides.join(" ");
  $("whose").textContent = game.whose;
  $("decisive").disabled = !game.decisive;
  listMoves();
  show(played, plyOf(number ?? game.decisive?.number));
}

/** Stepping back into the game takes up its moves again. */
function stepBack() {
  show(startsWith(played, line.slice(0, Math.max(0, ply - 1))) ? played : line, ply - 1);
}

const buttons = {
  first: () => show(played, 0), previous: stepBack, next: () => show(line, ply + 1), last: () => show(line, Infinity),
  mistake: () => show(played, nextMistake()), decisive: () => show(played, plyOf(game.decisive.number)),
};
const keys = {Home: buttons.first, ArrowLeft: buttons.previous, ArrowRight: buttons.next, End: buttons.last};
Object.entries(buttons).forEach(([id, action]) => $(id).onclick = action);
document.onkeydown = event => {
  if (keys[event.key] && !event.altKey && !event.metaKey) {
    event.preventDefault();
    keys[event.key]();
  }
};
$("graph").onclick = event => {
  const box = $("graph").getBoundingClientRect();
  show(played, Math.round(((event.clientX - box.left) * GRAPH.width / box.width - GRAPH.left) / graphStep()));
};
games.forEach(each => $("games").add(new Option(each.heading)));
$("games").hidden = games.length === 1;
$("games").onchange = () => selectGame($("games").selectedIndex);
document.title = games[0].heading;
selectGame(0);
