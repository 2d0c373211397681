// Every ruling comes from the Python package. A refusal comes back as { error }.

import { send } from "./transport.js";

export const books = [];

export async function ask(route, fields = {}) {
  try {
    return JSON.parse(await send(route, JSON.stringify(fields)));
  } catch {
    return { error: "floorcall did not answer. Check the connection, and try again." };
  }
}
