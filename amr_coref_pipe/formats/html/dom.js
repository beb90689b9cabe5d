// Making elements. Strings only ever become text nodes or attribute values, never markup.

const HUES = [255, 45, 150, 340, 195, 90, 300, 20, 125, 225, 65, 320];

function fillElement(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value != null) element.setAttribute(name, value);
  }
  for (const child of children.flat()) {
    if (child) element.append(child);
  }
  return element;
}

function html(tag, attributes = {}, ...children) {
  return fillElement(document.createElement(tag), attributes, children);
}

function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  return fillElement(element, attributes, children);
}

/** Give an element the colour of a chain, if there is one. Chains of one mention are grey. */
function coloured(element, chain) {
  if (chain) {
    element.classList.add("chained");
    element.classList.toggle("single", chain.mentions.length === 1);
    element.style.setProperty("--hue", HUES[(chain.number - 1) % HUES.length]);
  }
  return element;
}

/** A chain's number. The style sheet writes it, so that copied text is free of it. */
function badge(chain) {
  return coloured(html("span", { class: "badge", "data-text": chain.number }), chain);
}

function counted(number, noun) {
  return `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
}

function shortened(text, length) {
  const characters = Array.from(text);
  return characters.length > length ? `${characters.slice(0, length - 1).join("")}…` : text;
}
