// The three quick calculators, for someone who has only the numbers.

import { ask } from "./api.js";
import { choice, field, fill, h, input, select } from "./dom.js";
import { recall, remember } from "./hand.js";
import { assumed, finding, optionLabel, working } from "./ruling.js";
import { book, bookOptions } from "./setup.js";
import { tray } from "./tray.js";

// Each field is its name in the request, its label, and whether it must be given.
const CALCULATORS = {
  pot: {
    title: "Pot",
    route: "pot-from-table",
    prompt: "Give what is in the middle, and what is in front of each player.",
    fields: [
      ["middle", "In the middle"],
      ["own", "In front of the player who says “pot”"],
      ["stack", "That player’s chips behind"],
    ],
  },
  reopen: {
    title: "Reopening",
    route: "reopen",
    prompt: "Give the total to call, and the last full bet or raise.",
    fields: [
      ["wager", "Total to call now", true],
      ["increment", "Size of the last full bet or raise", true],
      ["acted_at", "The wager after this player last acted (0 for a check; empty if not yet)"],
    ],
  },
  chips: {
    title: "Chips",
    route: "chips",
    prompt: "Give the big blind, and tap the chips that were pushed.",
    fields: [
      ["min_bet", "Big blind", true],
      ["facing", "Total to call"],
      ["increment", "If that is a raise, its size"],
      ["stack", "Stack before the chips moved"],
      ["say", "Said before the chips moved"],
    ],
  },
};

const amountBox = (name) => input({ name, inputMode: name === "say" ? "text" : "decimal" });

function request(form, pushed) {
  const data = new FormData(form);
  const given = Object.fromEntries([...data].filter(([, value]) => value.trim()));
  const { facing, ...fields } = given;
  if (given.others) fields.others = data.getAll("others").filter((value) => value.trim());
  if (facing) fields[given.increment ? "facing_raise" : "facing_bet"] = facing;
  if (pushed) fields.chips = pushed.chips();
  return fields;
}

function calculator(name) {
  const { route, prompt, fields } = CALCULATORS[name];
  const result = h("section.card.ruling", { "aria-label": "Answer", "aria-live": "polite" });
  const sums = h("div");
  const others = h("div.others");
  let latest = 0;

  async function update() {
    if (name === "pot" && others.childElementCount < 22 && [...others.children].every((box) => box.value)) {
      others.append(Object.assign(amountBox("others"), { ariaLabel: `Opponent ${others.childElementCount + 1}` }));
    }
    const given = request(form, pushed);
    const missing = fields.some(([key, , required]) => required && !given[key]) || given.chips === "";
    const turn = ++latest;
    const answer = missing || Object.keys(given).length < 2 ? { error: prompt } : await ask(route, given);
    if (turn !== latest) return;
    result.dataset.tone = answer.error ? "waiting" : answer.floor ? "floor" : "ruled";
    const options = answer.floor && h("ol", {}, answer.floor.options.map((o) => h("li", {}, optionLabel(o))));
    fill(result, answer.error ? h("p", {}, answer.error) : [finding(answer), options]);
    fill(sums, !answer.error && [working(answer.working), assumed(answer.assumptions)]);
  }

  const pushed = name === "chips" && tray(update);
  const boxes = fields.map(([key, label]) => field(label, amountBox(key)));
  if (name === "pot") boxes.splice(1, 0, h("fieldset.field", {}, h("legend", {}, "In front of each opponent"), others));
  const form = h(
    "form.fields",
    { oninput: update, onsubmit: (event) => event.preventDefault() },
    boxes,
    field("Rule book", Object.assign(select(bookOptions(), book()), { name: "rules" })),
    pushed && h("div.wide", {}, pushed.settings),
  );
  update();
  // The tray stands above the answer, whose changing height would move it under the thumb.
  return [pushed && h("div", {}, pushed.element), result, form, sums];
}

export function calculatorsView() {
  const view = h("div.narrow");
  const options = Object.entries(CALCULATORS).map(([name, { title }]) => [name, title]);
  const show = (name) => fill(view, choice("Calculator", options, name, choose), calculator(name));
  const choose = (name) => {
    remember("calculator", name);
    show(name);
  };
  show(Object.hasOwn(CALCULATORS, recall("calculator")) ? recall("calculator") : "pot");
  return view;
}
