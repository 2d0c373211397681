// Showing an answer: the words a dealer would say, then the reason, then the rule.

import { books } from "./api.js";
import { h, money } from "./dom.js";

export function cited(citations) {
  if (!citations.length) return null;
  const { title } = books.find((book) => book.name === citations[0].book);
  const rules = citations.map(({ rule }) => (/^\d/.test(rule) ? `Rule ${rule}` : rule));
  return h("p.cited", {}, [title, ...rules].join(" · "));
}

export function finding({ headline, reason, citations }) {
  return [h("h2", {}, headline), h("p", {}, reason), cited(citations)];
}

export function refusal(message) {
  return [h("h2", {}, "Check the input."), h("p", {}, message)];
}

export function assumed(assumptions) {
  return assumptions.map(({ note }) => h("p.assumed", {}, h("b", {}, "Assumed. "), note));
}

export function working(rows) {
  const row = ({ step, sum, amount }) =>
    h("tr", {}, h("th", { scope: "row" }, step), h("td", {}, sum), h("td", {}, money(amount)));
  return rows.length > 0 && h("table.working", {}, h("tbody", {}, rows.map(row)));
}

export function optionLabel({ label, usual }) {
  return [label, usual && h("small", {}, "usual")];
}
