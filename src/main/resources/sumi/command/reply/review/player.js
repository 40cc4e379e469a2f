"use strict";
// The summary of one player's games, above the reviews.
const PLOT = {left: 36, right: 476, top: 16, bottom: 150};

/** Draws the scale for values up to `most`, and returns the height at which a value stands. */
function drawScale(svg, most) {
  const step = [.1, .2, .5, 1, 2, 5, 10, 20, 50].find(size => most <= 4 * size);
  const steps = Math.max(1, Math.ceil(most / step));
  const y = value => PLOT.bottom - (PLOT.bottom - PLOT.top) * value / (steps * step);
  for (let i = 0; i <= steps; i++) {
    add(svg, "line", {x1: PLOT.left, x2: PLOT.right, y1: y(i * step), y2: y(i * step), stroke: "#8884"});
    add(svg, "text", {x: PLOT.left - 6, y: y(i * step), class: "end"}, (i * step).toFixed(step < 1 ? 1 : 0));
  }
  return y;
}

/** Each column has a `label`, a `note` under that, the `value` to write on it, and `parts` from the bottom up. */
function drawColumns(svg, columns) {
  const height = column => column.parts.reduce((sum, part) => sum + part.size, 0);
  const y = drawScale(svg, Math.max(...columns.map(height))), room = (PLOT.right - PLOT.left) / columns.length;
  const width = Math.min(room * .7, 70), widest = Math.max(...columns.map(column => column.label.length));
  const labelEvery = Math.ceil((7 * widest + 8) / room);
  columns.forEach((column, index) => {
    const x = PLOT.left + (index + .5) * room, group = add(svg, "g");
    let base = 0;
    add(group, "title", {}, `${column.label}: ${column.value.toFixed(2)} a move in ${column.note}`);
    for (const {size, phase, opacity = 1} of column.parts) {
      add(group, "rect", {
        x: x - width / 2, width, y: y(base + size), height: y(base) - y(base + size), fill: `var(--${phase})`, opacity});
      base += size;
    }
    if (room > 30) add(svg, "text", {x, y: y(base) - 8}, column.value.toFixed(2));
    if (index % labelEvery === 0) {
      add(svg, "text", {x, y: PLOT.bottom + 13}, column.label);
      if (room * labelEvery > 60) add(svg, "text", {x, y: PLOT.bottom + 29, opacity: .65}, column.note);
    }
  });
}

const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
const signed = (score, exact) => (score < 0 ? "" : "+") + score.toFixed(exact ? 0 : 2);

function listThrownAway(summary) {
  $("thrown-heading").textContent = `Won games thrown away: ${summary.thrownAway.length} of ${summary.winnable}`;
  $("thrown").hidden = summary.thrownAway.length === 0;
  for (const {number, opponent, date, result, move} of summary.thrownAway) {
    addRow($("thrown").tBodies[0], [opponent || "Game " + number, date,
      `${move.number}. ${move.move} ${signed(move.score, move.exact)}`,
      move.loss > 0 ? `${move.best} ${signed(move.bestScore, move.exact)}` : "", result]).onclick = () => {
      selectGame(games.findIndex(each => each.number === number), move.number);
      $("game").scrollIntoView();
    };
  }
}

function listOpenings(openings) {
  $("openings-card").hidden = openings.length === 0;
  for (const {name, color, transcript, games, wins, loss} of openings) {
    const row = addRow($("openings").tBodies[0],
        [name, capitalized(color), games, wins, loss.toFixed(1), (loss / games).toFixed(1), ""]);
    row.title = transcript;
    add(row.lastChild, "div", {class: "bar", style: `width: ${100 * loss / openings[0].loss}%`});
  }
}

for (const summary of embedded("player")) {
  $("player").hidden = false;
  document.title = $("player-heading").textContent = summary.heading;
  drawColumns($("phases"), summary.phases.map(({phase, moves, lossPerMove, doubt}) => ({
    label: capitalized(phase), note: counted(moves, "move"), value: lossPerMove,
    parts: [{phase, size: lossPerMove}, {phase, size: doubt / (moves || 1), opacity: .3}]})));
  $("trend-card").hidden = summary.trend.length < 2;
  drawColumns($("trend"), summary.trend.map(({period, games, moves, lossPerMove, phases}) => ({
    label: period, note: counted(games, "game"), value: lossPerMove,
    parts: phases.map(({phase, loss}) => ({phase, size: loss / (moves || 1)}))})));
  listThrownAway(summary);
  listOpenings(summary.openings.filter(opening => opening.loss > 0));
}
