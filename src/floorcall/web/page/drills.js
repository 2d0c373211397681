// Drills. The engine deals each question and marks each answer; the page keeps the score.

import { ask } from "./api.js";
import { button, choice, fill, h } from "./dom.js";
import { felt } from "./felt.js";
import { recall } from "./hand.js";
import { finding, working } from "./ruling.js";
import { book } from "./setup.js";
import { keypad } from "./sheet.js";

const TOPICS = [["mixed", "Mixed"], ["pot", "Pot"], ["reopen", "Raise?"], ["chips", "Chips"], ["side-pots", "Side pots"]];
const LEVELS = [["easy", "Easy"], ["medium", "Medium"], ["hard", "Hard"]];

const seed = recall("seed") ?? String(Date.now() % 100000);
const sitting = { topic: "mixed", level: "easy", dealt: 0, asked: 0, right: 0, seconds: 0 };

function score() {
  const { asked, right, seconds } = sitting;
  if (!asked) return `Seed ${seed}`;
  return `${right} of ${asked} right (${Math.round((100 * right) / asked)}%) · ${(seconds / asked).toFixed(1)} s each`;
}

// The table as the dealer finds it, without the sums that are being asked for.
function situation({ hand, position }) {
  const table = position.next && felt({ ...position, pot: null, pots: [] });
  return [h("p.lines", {}, hand.split("\n").map((line) => h("span", {}, line))), table];
}

export function drillsView() {
  const [settings, scene, dock] = ["setup", "drawing", "dock.moves"].map((name) => h(`div.${name}`));
  const card = h("section.card.ruling", { "aria-label": "Question", "aria-live": "polite" });

  function showSettings() {
    const choose = (key) => (value) => {
      sitting[key] = value;
      deal();
    };
    fill(
      settings,
      choice("Topic", TOPICS, sitting.topic, choose("topic")),
      choice("Level", LEVELS, sitting.level, choose("level")),
      h("p.hint.score", {}, score()),
    );
  }

  async function deal() {
    const number = ++sitting.dealt;
    const fields = { seed: `${seed}.${number}`, topic: sitting.topic, level: sitting.level, rules: book() };
    const drill = await ask("drill", fields);
    if (number !== sitting.dealt) return;
    showSettings();
    card.dataset.tone = drill.error ? "error" : "waiting";
    fill(card, h("h2", {}, drill.error ?? drill.prompt));
    fill(scene, !drill.error && situation(drill));
    fill(dock, !drill.error && answerPad(drill, fields));
  }

  function answerPad(drill, fields) {
    const start = performance.now();
    const refused = h("p.refusal", { role: "alert" });
    const mark = async (answer) => {
      const marked = await ask("drill", { ...fields, answer });
      refused.textContent = marked.error ?? "";
      if (!marked.error && refused.isConnected) showMark(marked, (performance.now() - start) / 1000);
    };
    if (drill.choices.length) return [drill.choices.map((text) => button(text, () => mark(text), {}, "option")), refused];
    const [box, keys] = keypad("Your answer", { required: true }, drill.position.next ? "00" : "+");
    keys.append(h("button.primary", {}, "Answer"));
    const onsubmit = (event) => {
      event.preventDefault();
      mark(box.value);
    };
    return h("form.answer", { onsubmit }, refused, box, keys);
  }

  function showMark({ correct, solution }, seconds) {
    sitting.asked += 1;
    sitting.right += correct ? 1 : 0;
    sitting.seconds += seconds;
    showSettings();
    card.dataset.tone = correct ? "ruled" : "error";
    const headline = `${correct ? "Right" : "The answer is"}: ${solution.answer}.`;
    fill(card, correct ? h("h2", {}, headline) : [finding({ ...solution, headline }), working(solution.working)]);
    fill(dock, button("Next question", deal, {}, "primary"));
    scrollTo(0, 0);
  }

  deal();
  return h("div.narrow.drill", {}, settings, card, scene, dock);
}
