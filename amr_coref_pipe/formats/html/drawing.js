// The graph, drawn sentence by sentence as each comes into view.

const MOST_PARTS = 600;
const SMALLEST_SCALE = 0.72;
const BOX = { padding: 9, badge: 16, head: 26, line: 14, longest: 26 };
const FONT_FAMILY = "Inter, system-ui, sans-serif";
const FONTS = { concept: "600 13px", line: "11.5px", role: "11px" };

const ruler = document.createElement("canvas").getContext("2d");

function textWidth(text, kind) {
  ruler.font = `${FONTS[kind]} ${FONT_FAMILY}`;
  return ruler.measureText(text).width;
}

function label(text, kind, x, y) {
  return svg("text", { class: kind, x, y, style: `font: ${FONTS[kind]} ${FONT_FAMILY}` }, text);
}

function graphPane(sides, rows, lights) {
  const elements = rows.map((row) => {
    const figures = [];
    const element = cellRow(row, (side, index) => {
      figures.push(sentenceFigure(sides[side], index, lights));
      return figures.at(-1).element;
    });
    // Small graphs share a line. The size is a guess, so that drawing moves nothing sideways.
    element.style.setProperty("--boxes", Math.max(0, ...figures.map((figure) => figure.size)));
    element.draw = () => figures.forEach((figure) => figure.draw());
    return element;
  });
  return new Pane("graph", "Graph", elements, rowFinder(rows), "This document has no sentences.");
}

function sentenceFigure(side, index, lights) {
  const { pieces, failed } = side.sentences[index];
  const drawing = side.graph?.drawings[index];
  const canvas = html("div", { class: "canvas waiting", tabindex: -1 });
  const caption = html(
    "figcaption",
    {},
    html("span", { class: "number", "data-text": index + 1 }),
    html("bdi", {}, pieces.filter((piece) => typeof piece === "string").join("")),
  );
  function content() {
    if (!drawing) return html("p", { class: "empty" }, "No graph.");
    if (drawing.boxes.length + drawing.arrows.length > MOST_PARTS) {
      return html("p", { class: "empty" }, "This graph is too large to draw.");
    }
    return drawGraph(side, index, drawing, lights);
  }
  function draw() {
    canvas.append(content());
    canvas.classList.remove("waiting");
  }
  const warning = failed !== undefined && html("p", { class: "warning" }, `Not parsed: ${failed}`);
  const element = html("figure", {}, caption, warning, canvas);
  return { element, draw, size: drawing?.boxes.length ?? 0 };
}

function drawGraph(side, sentence, drawing, lights) {
  const boxes = new Map(
    drawing.boxes.map(([variable, lines]) => [
      variable,
      measuredBox(side.nodes.get(variable), lines),
    ]),
  );
  const links = drawing.arrows.map(([source, role, target, kind, upward]) => {
    const [upper, lower] = (upward ? [target, source] : [source, target]).map((end) =>
      boxes.get(end),
    );
    const text = shortened(role, BOX.longest);
    const head = boxes.get(target);
    return { upper, lower, head, text, kind, labelWidth: textWidth(text, "role") };
  });
  const size = layOut([...boxes.values()], links);
  const [width, height] = [size.width + 16, size.height + 16];
  const ordered = [...boxes.values()].sort((one, other) => one.y - other.y || one.x - other.x);
  return svg(
    "svg",
    { viewBox: `-8 -8 ${width} ${height}`, width, style: `min-width: ${width * SMALLEST_SCALE}px` },
    links.map((link) => drawLink(link, lights)),
    ordered.map((box) => {
      const target = nodeTarget(side, sentence, box.node, box.constants);
      return lights.item(drawBox(box, links), target);
    }),
  );
}

function measuredBox(node, constants) {
  const names = (node.names ?? []).map((name) => `“${shortened(name, BOX.longest)}”`);
  if (names.length > 2) names.splice(1, Infinity, `and ${names.length - 1} more names`);
  const lines = [...names, ...constants.map((line) => shortened(line, BOX.longest))];
  const concept = shortened(node.concept, BOX.longest + 8);
  const number = node.chain ? String(node.chain.number) : "";
  const badgeWidth = number && Math.max(BOX.badge, textWidth(number, "role") + 8);
  const headWidth = textWidth(concept, "concept") + (number ? badgeWidth + 5 : 0);
  const widest = Math.max(headWidth, ...lines.map((line) => textWidth(line, "line")));
  const height = BOX.head + lines.length * BOX.line;
  const width = widest + 2 * BOX.padding;
  return { node, constants, concept, lines, number, badgeWidth, headWidth, width, height };
}

function drawBox(box, links) {
  const { node, width, height, headWidth, badgeWidth } = box;
  const outline = (name, shift) =>
    svg("rect", { class: name, x: shift - width / 2, y: shift, width, height, rx: 8 });
  const badgeLeft = headWidth / 2 - badgeWidth;
  const roles = links
    .filter((link) => link.head !== box && (link.upper === box || link.lower === box))
    .map((link) => `${link.text} ${link.head.concept}`);
  const element = svg(
    "g",
    {
      class: "node",
      transform: `translate(${box.x} ${box.y})`,
      role: "button",
      "aria-label": [node.concept, ...box.lines, ...roles].join(", "),
    },
    node.sentences.length > 1 && outline("stack", 3.5),
    outline("box", 0),
    label(box.concept, "concept", -headWidth / 2, 17.5),
    box.number && [
      svg("rect", {
        class: "tag",
        x: badgeLeft,
        y: 5,
        width: badgeWidth,
        height: BOX.badge,
        rx: 8,
      }),
      label(box.number, "role", badgeLeft + badgeWidth / 2, 17),
    ],
    box.lines.map((line, index) => label(line, "line", 0, BOX.head + 7 + index * BOX.line)),
  );
  return coloured(element, node.chain);
}

/** Where a link meets a box: the links share its side, in the order in which they leave. */
function port(box, neighbours, next) {
  const place = neighbours.filter((point) => point.x < next.x).length;
  const step = Math.min(14, (box.width - 16) / neighbours.length);
  return box.x + (place - (neighbours.length - 1) / 2) * step;
}

function drawLink({ upper, lower, head, points, text, kind }, lights) {
  const start = { x: port(upper, upper.below, points[1]), y: upper.y + upper.height };
  const end = { x: port(lower, lower.above, points.at(-2)), y: lower.y };
  const middle = (point) => (point.y + point.bottom) / 2;
  let path = `M${start.x} ${start.y}V${upper.bottom}`;
  let from = { x: start.x, y: upper.bottom };
  const waypoints = points.slice(1, -1).filter((point, index) => !index || point.layer % 2 === 0);
  for (const point of [...waypoints, end]) {
    // A link runs straight past a layer of boxes, and bends through the middle of its label.
    const [top, bottom] =
      point.layer % 2 ? [middle(point), middle(point)] : [point.y, point.bottom];
    const bend = (from.y + top) / 2;
    path += `C${from.x} ${bend} ${point.x} ${bend} ${point.x} ${top}V${bottom ?? top}`;
    from = { x: point.x, y: bottom };
  }
  const [tip, back] = head === lower ? [end, -6] : [start, 6];
  const element = svg(
    "g",
    { class: `link ${kind}-link`, "aria-hidden": true },
    svg("path", { class: "stroke", d: path }),
    svg("path", { class: "tip", d: `M${tip.x} ${tip.y}l-3.2 ${back}h6.4z` }),
    label(text, "role", points[1].x, middle(points[1]) + 4),
  );
  const chain = kind === "implicit" || kind === "coref" ? head.node.chain : undefined;
  return chain ? lights.add(coloured(element, chain), [chainKey(chain.number)]) : element;
}
