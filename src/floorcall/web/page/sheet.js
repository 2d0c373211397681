// The sheet that slides up under the thumb, and the keypad in it.

import { button, fill, h, input, keepPlace } from "./dom.js";

const dialog = document.querySelector("dialog");
dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());

export const close = () => dialog.close();

// `submit` may return a refusal, which keeps the sheet open.
export function sheet(title, content, label, submit) {
  const refusal = h("p.refusal", { role: "alert" });
  const onsubmit = async (event) => {
    event.preventDefault();
    refusal.textContent = (await submit()) ?? "";
    if (!refusal.textContent && form.isConnected) close();
  };
  const form = h(
    "form",
    { onsubmit },
    h("h2", { id: "sheet-title", tabIndex: -1 }, title),
    content,
    refusal,
    h("div.row", {}, button(label ? "Cancel" : "Close", close), label && h("button.primary", {}, label)),
  );
  fill(dialog, form);
  if (!dialog.open) {
    dialog.onclose = keepPlace(document.activeElement.closest(".dock, .setup, .drawing") ?? document.body);
    dialog.showModal();
  }
  (form.querySelector("[autofocus]") ?? form.firstChild).focus();
  return form;
}

// The phone's own keyboard stays down, as it would cover the table. A real one works as usual.
export function keypad(label, props = {}, extraKey = "00") {
  const box = input({ className: "amount", inputMode: "none", "aria-label": label, ...props });
  const press = (key) => () => {
    box.value = key === "⌫" ? box.value.slice(0, -1) : box.value + (key === "+" ? " + " : key);
  };
  const keys = [..."123⌫456", extraKey, ..."789.", "0"].map((key) =>
    button(key, press(key), { tabIndex: -1, "aria-label": key === "⌫" ? "Delete" : null }),
  );
  return [box, h("div.keypad", {}, keys)];
}
