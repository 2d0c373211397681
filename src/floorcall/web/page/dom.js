// Building elements. Strings only ever become text nodes, so a name can never be markup.

const present = (children) => children.flat(Infinity).filter(Boolean);

export function h(selector, props = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes.filter(Boolean));
  for (const [key, value] of Object.entries(props)) {
    if (key in element) element[key] = value;
    else if (value != null) element.setAttribute(key, value);
  }
  element.append(...present(children));
  return element;
}

// Notes the keyboard's place in an element. The function returned goes back there once the
// element has been drawn again.
export function keepPlace(element) {
  const controls = () => [...element.querySelectorAll("button, input, select, summary")];
  const place = controls().indexOf(document.activeElement);
  return () => {
    if (place < 0 || element.contains(document.activeElement)) return;
    const now = controls();
    [now[place], ...now].find((control) => control && !control.disabled)?.focus({ preventScroll: true });
  };
}

export function fill(element, ...children) {
  const goBack = keepPlace(element);
  element.replaceChildren(...present(children));
  goBack();
}

export function button(label, onclick, props = {}, style = "") {
  return h(`button.${style}`, { type: "button", onclick, ...props }, label);
}

// A row of buttons of which one is chosen. Each option is [value, label].
export function choice(label, options, chosen, choose) {
  const buttons = options.map(([value, text]) =>
    button(text, () => choose(value), { "aria-pressed": String(value === chosen) }),
  );
  return h("div.choice", { role: "group", "aria-label": label }, buttons);
}

export function field(label, control) {
  return h("label.field", {}, h("span", {}, label), control);
}

export function input(props) {
  const plain = { autocomplete: "off", autocapitalize: "off", spellcheck: false };
  return h("input", { ...plain, ...props });
}

export function select(options, chosen, onchange) {
  const items = options.map(([value, text]) => h("option", { value, selected: value === chosen }, text));
  return h("select", { onchange: (event) => onchange?.(event.target.value) }, items);
}

// Amounts stay decimal strings from end to end.
export function money(amount) {
  const [whole, fraction] = amount.split(".");
  return whole.replace(/\B(?=(\d{3})+$)/g, ",") + (fraction ? `.${fraction.padEnd(2, "0")}` : "");
}
