// What can be pointed at: chains, mentions, nodes and plain words.
//
// A target has its `side` and `sentence`, and may have a `chain`, a `mention` and `nodes`.
// Pointing at it switches on the keys in `lights`; its element is lit by those in `litBy`.
// Paired gold and predicted chains have one number, and so one key.

const VERDICTS = {
  missed: { sign: "−", text: "missed" },
  extra: { sign: "+", text: "extra" },
  moved: { sign: "≠", text: "in another chain" },
};

const chainKey = (number) => `chain ${number}`;

/** Replace the numbers and variables by which a side's data refers to its own parts. */
function linkedSide(side, index) {
  const chains = new Map(side.chains.map((chain) => [chain.number, chain]));
  for (const chain of side.chains) chain.mentions = [];
  for (const mention of side.mentions) {
    mention.chain = chains.get(mention.chain);
    mention.chain.mentions.push(mention);
  }
  const nodes = new Map(Object.entries(side.graph?.nodes ?? {}));
  for (const [variable, node] of nodes) {
    const key = `node ${index} ${variable}`;
    Object.assign(node, { variable, key, chain: chains.get(node.chain), sentences: [] });
  }
  side.graph?.drawings.forEach(({ boxes }, sentence) => {
    for (const [variable] of boxes) nodes.get(variable).sentences.push(sentence);
  });
  return { ...side, index, nodes };
}

function makeTarget(side, sentence, { chain, mention, nodes = [] }, describe) {
  const lights = nodes.map((node) => node.key);
  if (chain) lights.push(chainKey(chain.number));
  // An implicit role lights its predicate, but is not lit with the predicate's other mentions.
  const litBy = mention?.role ? [chainKey(chain.number)] : [...lights];
  if (mention?.partner) litBy.push(chainKey(mention.partner));
  return { side, sentence, chain, mention, nodes, lights, litBy, describe };
}

function chainTarget(side, chain) {
  const sentences = chain.mentions.map((mention) => mention.sentence);
  return makeTarget(side, sentences[0], { chain }, () => [
    `${counted(chain.mentions.length, "mention")} in ${sentenceList([...new Set(sentences)])}`,
    chain.id,
  ]);
}

/** `variables` are those of further nodes on the mention's words. */
function mentionTarget(side, mention, variables = []) {
  const { chain, role, words, verdict, partner } = mention;
  const nodes = [mention.node, ...variables].flatMap((variable) => side.nodes.get(variable) ?? []);
  return makeTarget(side, mention.sentence, { chain, mention, nodes }, () => [
    role ? `implicit ${role} of “${words}”` : `“${shortened(words, 40)}”`,
    `mention ${chain.mentions.indexOf(mention) + 1} of ${chain.mentions.length}`,
    verdict && (partner ? `in chain ${partner} on the other side` : VERDICTS[verdict].text),
    mention.score && `score ${mention.score}`,
    !role && nodes[0] && nodeLabel(nodes[0]),
  ]);
}

function wordTarget(side, sentence, variables) {
  const nodes = variables.map((variable) => side.nodes.get(variable));
  return makeTarget(side, sentence, { nodes }, () => nodes.map(nodeLabel));
}

function nodeTarget(side, sentence, node, lines = []) {
  return makeTarget(side, sentence, { chain: node.chain, nodes: [node] }, () => [
    nodeLabel(node),
    ...(node.names ?? []).map((name) => `“${name}”`),
    ...lines,
    node.sentences.length > 1 && `one node in ${sentenceList(node.sentences)}`,
  ]);
}

function nodeLabel(node) {
  return `${node.variable} / ${node.concept}`;
}

function sentenceList(indices) {
  if (indices.length > 8) return counted(indices.length, "sentence");
  return `sentence${indices.length > 1 ? "s" : ""} ${indices.map((index) => index + 1).join(", ")}`;
}

/** The item that stands for the same mention as a target, or else for its node or its chain. */
function mostLike(target, items) {
  const tests = [
    ({ mention }) => mention && mention === target.mention,
    ({ nodes, mention }) => !mention?.role && nodes.includes(target.nodes[0]),
    ({ chain }) => chain && chain === target.chain,
    ({ chain }) => chain && chain.number === target.chain?.number,
  ];
  return tests.map((test) => items.find((item) => test(item.subject))).find(Boolean);
}
