// Reaches the request handler over HTTP. The static site has its own version of this file.

export async function send(route, body) {
  const headers = { "Content-Type": "application/json" };
  const response = await fetch(`api/${route}`, { method: "POST", headers, body });
  return response.text();
}
