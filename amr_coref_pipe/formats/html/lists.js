// The lists of chains and of implicit roles.

function chainPane(side, label, lights) {
  const rows = side.chains.map((chain) => {
    const count = html("span", { class: "count" }, `×${chain.mentions.length}`);
    const row = listRow(chain, [count], otherWords(chain).slice(0, 12).join(", "));
    row.append(mentionStrip(chain, side.sentences.length));
    return lights.item(row, chainTarget(side, chain));
  });
  const indices = new Map(side.chains.map((chain, index) => [chain.number, index]));
  return new Pane(
    "chains",
    label,
    rows,
    (target) => indices.get(target.chain?.number),
    "No chains.",
  );
}

/** The different words by which a chain is mentioned, but for its name. */
function otherWords(chain) {
  const spoken = chain.mentions.filter((mention) => !mention.role);
  const found = new Map(spoken.map(({ words }) => [words.toLowerCase(), words]));
  found.delete(chain.name.toLowerCase());
  return [...found.values()];
}

function rolePane(side, label, lights) {
  const mentions = implicitRoles(side);
  const rows = mentions.map((mention) => {
    const { chain, role, words, sentence, verdict } = mention;
    const notes = [
      verdict && verdictSign(verdict),
      html("span", { class: "count" }, `s${sentence + 1}`),
    ];
    const row = listRow(chain, notes, `${role} of “${words}”`);
    return lights.item(row, mentionTarget(side, mention));
  });
  return new Pane("roles", label, rows, (target) => mentions.indexOf(target.mention), "None.");
}

function implicitRoles(side) {
  return side.mentions.filter((mention) => mention.role);
}

function listRow(chain, notes, detail) {
  const row = html(
    "div",
    { class: "entry", role: "button" },
    badge(chain),
    html("span", { class: "name" }, html("bdi", {}, chain.name), notes),
    html("span", { class: "detail" }, detail),
  );
  return coloured(row, chain);
}

/** Where in the document a chain is mentioned. */
function mentionStrip(chain, nSentences) {
  const width = Math.max(0.8, nSentences / 100);
  const ticks = chain.mentions.map(
    ({ sentence }) => `M${sentence + 0.5 - width / 2} 0h${width}v1h${-width}z`,
  );
  const frame = {
    viewBox: `0 0 ${nSentences} 1`,
    preserveAspectRatio: "none",
    "aria-hidden": true,
  };
  return svg("svg", { class: "strip", ...frame }, svg("path", { d: ticks.join("") }));
}
