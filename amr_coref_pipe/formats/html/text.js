// The text, with its mentions marked.

/** `rows` gives, for each row and side, the indices of its sentences. */
function textPane(sides, rows, lights) {
  const elements = rows.map((row) =>
    cellRow(row, (side, index) => sentenceText(sides[side], index, lights)),
  );
  return new Pane("text", "Text", elements, rowFinder(rows), "This document has no text.");
}

function cellRow(row, show) {
  const cells = row.map((indices, side) => indices.map((index) => show(side, index)));
  return html(
    "div",
    { class: "row" },
    cells.map((cell) => html("div", { class: "cell" }, cell)),
  );
}

function rowFinder(rows) {
  const found = [[], []];
  rows.forEach((row, number) =>
    row.forEach((indices, side) => indices.forEach((index) => (found[side][index] = number))),
  );
  return (target) => found[target.side.index][target.sentence];
}

function sentenceText(side, index, lights) {
  const { pieces, speaker, failed } = side.sentences[index];
  const words = html("span", { class: "words", dir: "auto" });
  const open = [{ element: words }];
  for (const piece of pieces) {
    if (typeof piece === "string") open.at(-1).element.append(piece);
    else if (piece) {
      const mark = markOf(side, index, piece, lights);
      open.at(-1).element.append(mark.element);
      open.push(mark);
    } else {
      const { element, ending } = open.pop();
      element.append(...ending);
    }
  }
  const isNewSpeaker = speaker !== side.sentences[index - 1]?.speaker;
  const hasText = pieces.some((piece) => typeof piece === "string" && piece.trim());
  return html(
    "div",
    { class: "sentence" },
    isNewSpeaker && html("bdi", { class: "speaker" }, speaker || "no speaker"),
    html("span", { class: "number", "data-text": index + 1 }),
    html(
      "p",
      {},
      !hasText && html("span", { class: "aside" }, "no text"),
      words,
      failed !== undefined && html("span", { class: "warning" }, "not parsed"),
    ),
  );
}

/** A mark's element, and what is to follow its words. */
function markOf(side, sentence, { mention: index, nodes, cut }, lights) {
  if (index === undefined) {
    const element = lights.item(html("span", { class: "word" }), wordTarget(side, sentence, nodes));
    return { element, ending: [] };
  }
  const mention = side.mentions[index];
  const { chain, role, unspoken, verdict } = mention;
  const element = coloured(html("span", { class: "mention", "data-verdict": verdict }), chain);
  const ending = [badge(chain)];
  if (unspoken) {
    element.classList.add(role ? "implicit" : "unaligned");
    const label = role ? `${role}: ${shortened(chain.name, 18)}` : shortened(mention.words, 24);
    ending.unshift(html("span", { "data-text": label }));
  }
  if (verdict) ending.push(verdictSign(verdict));
  lights.item(element, mentionTarget(side, mention, nodes));
  return { element, ending: cut ? [] : ending };
}

function verdictSign(verdict) {
  return html("span", { class: "verdict", "data-text": VERDICTS[verdict].sign });
}
