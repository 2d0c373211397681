// The buttons under the thumb. Each writes one line; the answer says which ones are open.

import { button, field, fill, h, input, money } from "./dom.js";
import * as hand from "./hand.js";
import { askMotion } from "./motion.js";
import { optionLabel } from "./ruling.js";
import { close, keypad, sheet } from "./sheet.js";

const two = (label, detail) => [label, detail && h("small", {}, ` ${detail}`)];

// Writes a line. A refusal is shown in a sheet of its own.
const tap = (line) => async () => {
  const refused = await hand.add(line);
  if (refused) sheet("That cannot be", h("p", {}, refused));
  else close();
};

function range({ min_raise_to: least, max_raise_to: most }) {
  if (!least) return "not allowed";
  return most === least ? money(least) : most ? `${money(least)}–${money(most)}` : `${money(least)}+`;
}

function askAmount(title, act, phrase, quick = [], note = null) {
  const [box, keys] = keypad("Total for the street", { autofocus: true, required: true });
  const unnoticed = input({ type: "checkbox" });
  const fillIn = (amount) => () => {
    box.value = amount;
    form.requestSubmit();
  };
  const shortcuts = quick.map(([label, amount]) => button(`${label} ${money(amount)}`, fillIn(amount)));
  const slip = phrase !== "all in" && h("label.check", {}, unnoticed, "Wrong amount, and play went on");
  const submit = () => act(`${phrase} ${box.value}${unnoticed.checked ? " unnoticed" : ""}`);
  const form = sheet(title, [note, slip, box, h("div.quick", {}, shortcuts), keys], "Done", submit);
}

// `turn` is null for a player who acts out of turn, whose options are not yet known.
function moves(answer, seat, turn) {
  const line = (words) => `${seat.typed} ${words}${turn ? "" : " out of turn"}`;
  const act = (words) => hand.add(line(words));
  const player = { name: seat.name, wager: answer.wagers[seat.name] };
  const { opening } = answer.next;
  const verb = opening ? "bets" : "raises to";
  const limits = [["Min", turn?.min_raise_to], ["Max", turn?.max_raise_to]].filter(([, amount]) => amount);
  const note = turn && h("p.hint", {}, turn.may_raise ? `The total for the street: ${range(turn)}.` : turn.reason);
  const raise = () => askAmount(`${seat.name} ${verb}…`, act, verb, limits, note);
  const allIn = () => askAmount(`${seat.name} is all-in for a total of…`, act, "all in");
  const free = turn ? turn.to_call === "0" : opening;
  const barred = (allowed) => (turn && !allowed ? "barred" : "");
  const passive = barred(turn?.may_check || turn?.may_call);
  return [
    h(
      "div.row.main",
      {},
      button("Fold", tap(line("folds")), {}, barred(turn?.may_fold)),
      free
        ? button("Check", tap(line("checks")), {}, passive)
        : button(two("Call", turn && money(turn.to_call) + (turn.to_call === turn.call_to ? "" : " more")), tap(line("calls")), {}, passive),
      button(two(opening ? "Bet" : "Raise", turn && range(turn)), raise, {}, barred(turn?.may_raise)),
    ),
    h(
      "div.row",
      {},
      answer.structure === "pot-limit" && button("Pot", tap(line("pots"))),
      button("All-in", seat.stack === null ? allIn : tap(line("all in"))),
      button("Chips", () => askMotion(player, act, false), {}, "accent"),
      button("Words", () => askMotion(player, act, true), {}, "accent"),
      turn && button("Out of turn", () => askWhoWasEarly(answer)),
    ),
  ];
}

function askWhoWasEarly(answer) {
  const others = answer.seats.filter(({ name, status }) => status === "active" && name !== answer.next.player);
  const pick = (seat) => () => sheet(`${seat.name}, out of turn`, h("div.moves", {}, moves(answer, seat, null)));
  sheet("Who acted out of turn?", h("div.quick", {}, others.map((seat) => button(seat.name, pick(seat)))));
}

function askShowdown(answer) {
  let ranking = "";
  const shown = h("output.pile", { "aria-label": "Ranking" });
  const tie = input({ type: "checkbox" });
  const pick = (seat) => (event) => {
    ranking += (ranking && (tie.checked ? " = " : " > ")) + seat.typed;
    fill(shown, ranking);
    event.currentTarget.disabled = true;
    tie.checked = false;
  };
  const live = answer.seats.filter(({ status }) => status !== "folded");
  const content = [
    shown,
    h("div.quick", {}, live.map((seat) => button(seat.name, pick(seat)))),
    h("label.check", {}, tie, "The next player ties with the last"),
  ];
  sheet("Tap the hands, best first", content, "Award", () => hand.add(`showdown ${ranking}`));
}

// A seat's own sheet: the stack, and what a player can do when it is not their turn.
export function askSeat(answer, index) {
  const seat = answer.seats[index];
  const begun = hand.actions().length > 0;
  const name = input({ value: seat.name, maxLength: 80, required: true });
  const [stack, keys] = keypad("Starting stack", { value: seat.starting_stack ?? "", placeholder: "Starting stack" });
  const post = (label, phrase) => () => {
    const [box, pad] = keypad("Amount", { autofocus: true, required: true });
    sheet(`${seat.name}: ${label}`, [box, pad], "Post", () => hand.set({}, `${seat.typed} ${phrase(box.value)}`));
  };
  const posts = [
    ["Straddle", (amount) => `straddles ${amount}`],
    ["Live post", (amount) => `posts ${amount} live`],
    ["Dead post", (amount) => `posts ${amount} dead`],
  ];
  const deeds = begun
    ? [button("Mucks", tap(`${seat.typed} mucks`)), button("Skipped, spoke up", tap(`${seat.typed} objects`))]
    : answer.street === "preflop" && posts.map(([label, phrase]) => button(label, post(label, phrase)));
  const save = () => {
    const typed = name.value === seat.name ? seat.typed : `"${name.value.replace(/["“”„«»]/g, "'")}"`;
    const entries = answer.seats.map((each) =>
      (each === seat ? `${typed} ${stack.value}` : `${each.typed} ${each.starting_stack ?? ""}`).trim(),
    );
    return hand.set({ players: `players ${entries.join(", ")}` });
  };
  sheet(seat.name, [h("div.quick", {}, deeds), !begun && field("Name", name), stack, keys], "Save", save);
}

export function actions(answer) {
  const slip = hand.actions().findLast((line) => /noticed$|\bcounted\b/i.test(line)) ?? "noticed";
  const notice = slip.toLowerCase() !== "noticed" && button("The wrong amount is noticed now", tap("noticed"));
  if (answer.floor) {
    const pick = (option, index) => button(optionLabel(option), tap(`floor picks ${index + 1}`), {}, "option");
    return answer.floor.options.map(pick);
  }
  if (answer.next) {
    const seat = answer.seats.find(({ name }) => name === answer.next.player);
    return [notice, moves(answer, seat, answer.next)];
  }
  const undecided = answer.street === "showdown" && !Object.keys(answer.awards).length;
  const last = undecided ? ["Rank the hands", () => askShowdown(answer)] : ["Next hand", hand.restart];
  return [notice, button(...last, {}, "primary")];
}
