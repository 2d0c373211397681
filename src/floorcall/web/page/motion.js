// The sheet for what was seen and heard: chips, words, or both in some order.

import { button, field, h, input, money, select } from "./dom.js";
import { sheet } from "./sheet.js";
import { tray } from "./tray.js";

const PHRASES = ["raise", "call", "check", "all in", "pot"];
const ORDERS = [
  ["words", "Words, then chips"],
  ["both", "Both at once"],
  ["chips", "Chips, then words"],
];

function inOrder(order, said, chips) {
  if (!said || !chips) return said || chips;
  return { words: `${said} then ${chips}`, both: `${said} with ${chips}`, chips: `${chips} then ${said}` }[order];
}

// `player` has a name and the wager in front; `act` takes the words that follow the name.
export function askMotion(player, act, wordsFirst) {
  const pushed = tray();
  const second = tray();
  const words = input({ maxLength: 300, placeholder: "make it twelve hundred" });
  const unheard = input({ type: "checkbox" });
  const order = select(ORDERS, "words");
  const gathered = input({ type: "checkbox" });
  const taken = input({ inputMode: "decimal", placeholder: "Nothing" });
  const speech = [
    field("Said", words),
    h("div.quick", {}, PHRASES.map((phrase) => button(`“${phrase}”`, () => (words.value = phrase)))),
    h("label.check", {}, unheard, "Not everyone heard it"),
  ];
  const more = (title, ...content) => h("details", {}, h("summary", {}, title), content);
  const earlier = [
    h("div.row", {}, field("Took back", taken), button("All", () => (taken.value = player.wager))),
    h("label.check", {}, gathered, "Gathered with the new chips and pushed"),
  ];
  const extras = [
    more(wordsFirst ? "With chips" : "With words", wordsFirst ? pushed.element : speech, field("Order", order)),
    player.wager !== "0" && more(`The ${money(player.wager)} already in front`, earlier),
    more("Went back for more", second.element),
    !wordsFirst && more("Denominations", pushed.settings),
  ];
  const submit = () => {
    const spoken = words.value.replace(/["“”„«»]/g, "").trim();
    const said = spoken && `says "${spoken}"${unheard.checked ? " unheard" : ""}`;
    const chips = pushed.chips() && `pushes ${pushed.chips()}${gathered.checked ? " gathered" : ""}`;
    const steps = [
      taken.value && `takes back ${taken.value}`,
      inOrder(order.value, said, chips),
      second.chips() && `pushes ${second.chips()}`,
    ].filter(Boolean);
    return steps.length ? act(steps.join(" then ")) : `Give the ${wordsFirst ? "words" : "chips"} first.`;
  };
  const title = `${player.name} ${wordsFirst ? "said" : "pushed"}…`;
  sheet(title, [extras, wordsFirst ? speech : pushed.element], "Rule on it", submit);
}
