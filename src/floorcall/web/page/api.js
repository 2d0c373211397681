// Every ruling comes from the Python package. A refusal comes back as { error }.

import { send } from "./transport.js";

export const books = [];

let waiting = 0;
const showBusy = (change) => (document.querySelector("main").ariaBusy = String((waiting += change) > 0));

export async function ask(route, fields = {}) {
  showBusy(+1);
  try {
    return JSON.parse(await send(route, JSON.stringify(fields)));
  } catch {
    return { error: "floorcall did not answer. Check the connection, and try again." };
  } finally {
    showBusy(-1);
  }
}
