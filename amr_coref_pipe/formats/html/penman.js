// The document graph in PENMAN. Its variables can be pointed at once they come into view.

const PENMAN_TOKEN = /("(?:[^"\\]|\\.)*"|\/ [^ \n()]+|[^ \n()]+)/;

function penmanPane(side, lights) {
  // Row 0 is the root, and each further row a sentence.
  const rows = side.graph.penman.split(/\n(?= {2}:snt\d+ )/).map((text, index) => {
    const row = html("pre", {}, text);
    const marked = (token) => penmanToken(side, index - 1, token, lights);
    if (index)
      row.draw = () => row.replaceChildren(html("span", {}, text.split(PENMAN_TOKEN).map(marked)));
    return row;
  });
  return new Pane("penman", "PENMAN", rows, (target) => target.sentence + 1);
}

function penmanToken(side, sentence, token, lights) {
  const node = side.nodes.get(token);
  if (!node) {
    const kind = { ":": "role", "/": "concept", '"': "string" }[token[0]];
    return kind ? html("span", { class: kind }, token) : token;
  }
  const shown = side.nodes.get(node.owner) ?? node;
  // A merged node's edges are written in one place, whichever sentence states them.
  const home = shown.sentences.includes(sentence) ? sentence : shown.sentences[0];
  const element = html(
    "span",
    { class: node.chain ? "mention" : "word" },
    token,
    node.chain && badge(node.chain),
  );
  return lights.item(coloured(element, node.chain), nodeTarget(side, home, shown));
}
