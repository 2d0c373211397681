// The drawn table: seats, button, stacks, the chips in front of each player, and the pots.

import { h, money } from "./dom.js";

// The button sits at the bottom, and the seats run clockwise from its left.
function place(element, index, count, across, down) {
  const angle = Math.PI / 2 + (2 * Math.PI * (index + 1)) / count;
  const round = (unit) => Math.sign(unit) * Math.abs(unit) ** 0.8;
  element.style.left = `${50 + across * round(Math.cos(angle))}%`;
  element.style.top = `${50 + down * round(Math.sin(angle))}%`;
  return element;
}

function seat(answer, { name, stack, status }, index, onSeat) {
  const acts = name === (answer.next ?? answer.floor)?.player;
  const hasButton = index === answer.seats.length - 1;
  const wager = answer.wagers[name] !== "0" && money(answer.wagers[name]);
  const won = Object.hasOwn(answer.awards, name) && `wins ${money(answer.awards[name])}`;
  const state = won || (status === "active" ? stack && money(stack) : status);
  const spoken = [name, hasButton && "button", state, wager && `${wager} in front`, acts && "to act"];
  const props = onSeat ? { type: "button", onclick: () => onSeat(index) } : { role: "img" };
  const plate = h(
    `${onSeat ? "button" : "div"}.seat.${status}.${acts ? "acts" : ""}.${won ? "wins" : ""}`,
    { ...props, "aria-label": spoken.filter(Boolean).join(", ") },
    h("b", {}, name),
    state && h("small", {}, state),
    hasButton && h("i.dealer"),
  );
  const count = answer.seats.length;
  const chips = wager && h("span.wager", { "aria-hidden": "true" }, wager);
  return [place(plate, index, count, 39.5, 40), chips && place(chips, index, count, 21.5, 22)];
}

function middle(answer) {
  const pot = answer.pot && h("b", {}, `Pot ${money(answer.pot)}`);
  return h("div.middle", {}, h("small", {}, answer.street), pot);
}

function pots(answer) {
  const item = ({ amount, eligible }, index) =>
    h("li", {}, h("b", {}, `${index ? "Side" : "Main"} pot ${money(amount)}`), ` for ${eligible.join(", ")}`);
  const partial = answer.pot === null && h("li", {}, "The earlier pot was not given.");
  return answer.pots.length > 1 && h("ul.pots", { "aria-label": "Pots" }, answer.pots.map(item), partial);
}

export function felt(answer, onSeat) {
  const crowd = answer.seats.length > 10 ? "packed" : answer.seats.length > 7 ? "full" : "";
  const seats = answer.seats.map((each, index) => seat(answer, each, index, onSeat));
  return [h(`div.felt.${crowd}`, { role: "group", "aria-label": "Table" }, middle(answer), seats), pots(answer)];
}
