"use strict";
// What the game's part of the page and the player's share. Users' text only ever becomes a text node.
const $ = id => document.getElementById(id);
const embedded = kind => [...document.querySelectorAll("script." + kind)].map(data => JSON.parse(data.textContent));
const capitalized = word => word[0].toUpperCase() + word.slice(1);

/** Adds an element of HTML or of SVG, whichever its parent is. */
function add(parent, name, attributes = {}, text = "") {
  const element = parent.appendChild(document.createElementNS(parent.namespaceURI, name));
  Object.entries(attributes).forEach(([key, value]) => element.setAttribute(key, value));
  element.textContent = text;
  return element;
}

/** Each cell is aligned as its column's heading is. */
function addRow(body, cells) {
  const row = body.insertRow(), headings = body.parentElement.tHead.rows[0].cells;
  cells.forEach((text, column) => add(row, "td", {class: headings[column].className}, text));
  return row;
}
