// The chip tray. Its denominations are kept in the hand text, as a comment.

import { button, field, fill, h, input, money } from "./dom.js";
import * as hand from "./hand.js";
import { stakes } from "./setup.js";

const USUAL = [
  [1, "0.05 0.25 1 5 25 100"],
  [50, "1 2 5 25 100 500"],
  [2000, "25 100 500 1000 5000 25000"],
  [Infinity, "500 1000 5000 25000 100000 500000"],
];
const COLOURS = { 1: "white", 5: "red", 25: "green", 100: "black", 500: "purple", 1000: "yellow", 5000: "orange" };
const numbers = (text) => text.replace(/,(?=\d{3}\b)/g, "").match(/\d*\.?\d+k?/gi) ?? [];

function denominations() {
  const blind = (numbers(stakes())[1] ?? "200").replace(/k/i, "000");
  const own = numbers(hand.setting("tray"));
  return own.length ? own : numbers(USUAL.find(([below]) => Number(blind) < below)[1]);
}

// `chips()` gives the pile as hand text, like "1x500+3x100".
export function tray(onChange = () => {}) {
  const pile = new Map();
  const shown = h("output.pile", { "aria-label": "Chips pushed" });
  const rack = h("div.rack", { role: "group", "aria-label": "Chip tray" });
  const change = (edit) => () => {
    edit();
    const terms = [...pile].map(([value, count]) => `${count} × ${money(value)}`);
    shown.textContent = terms.join(" + ");
    onChange();
  };
  const chip = (value) => {
    const add = change(() => pile.set(value, (pile.get(value) ?? 0) + 1));
    const face = value.replace(/^(\d+)000$/, "$1k");
    return button(face, add, { "aria-label": `${face} chip` }, `chip.${COLOURS[value] ?? "blue"}`);
  };
  const onchange = async (event) => {
    await hand.set({ tray: `# tray ${numbers(event.target.value).join(" ")}` });
    fill(rack, denominations().map(chip));
  };
  fill(rack, denominations().map(chip));
  return {
    element: [h("div.row.tally", {}, shown, button("Clear", change(() => pile.clear()))), rack],
    settings: field("Chips in play", input({ value: denominations().join(" "), onchange })),
    chips: () => [...pile].map(([value, count]) => `${count}x${value}`).join("+"),
  };
}
