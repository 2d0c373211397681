// The same hand under all four books.

import { ask } from "./api.js";
import { h } from "./dom.js";
import * as hand from "./hand.js";
import { assumed, cited } from "./ruling.js";
import { sheet } from "./sheet.js";

export async function compare() {
  const result = await ask("compare", { hand: hand.text() });
  if (result.error) {
    sheet("The books cannot be compared", h("p", {}, result.error));
    return;
  }
  const differing = result.rows.filter((row) => row.differs);
  const card = (name, index) => {
    const answer = result.answers[name];
    if (!answer) return h("li", {}, h("b", {}, result.titles[index]), h("p", {}, result.refusals[name]));
    const [{ headline, citations }] = answer.summary;
    const marks = differing.map((row) => h("mark", {}, `${row.fact}: ${row.values[index]}`));
    const source = cited(citations) ?? h("p.cited", {}, result.titles[index]);
    return h("li", {}, source, h("b", {}, headline), h("p", {}, marks), assumed(answer.assumptions));
  };
  sheet(differing.length ? "The books differ" : "The books agree", h("ul.books", {}, result.books.map(card)));
}
