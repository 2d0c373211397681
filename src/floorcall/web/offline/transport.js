// Reaches the request handler with no server: the same Python package, run by Pyodide.

import { loadPyodide } from "./pyodide.mjs";

navigator.serviceWorker?.register("sw.js");

async function start() {
  const download = fetch("floorcall.zip").then((response) => response.arrayBuffer());
  const python = await loadPyodide();
  python.unpackArchive(await download, "zip");
  return python.pyimport("floorcall.web.api").handle;
}

const handler = start();

export async function send(route, body) {
  const answer = (await handler)(route, body);
  const [, text] = answer.toJs();
  answer.destroy();
  return text;
}
