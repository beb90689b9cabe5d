// Places a graph in layers, after Sugiyama. Boxes take the even layers. A link has a point in each
// layer that it passes, and one of those is as wide as its label, so nothing can overlap.

const LABEL_HEIGHT = 14;
const GAP = { beside: 12, belowBox: 17, belowLabel: 14 };

/**
 * Boxes have `width` and `height`, and the first is the top. Links have `upper`, `lower` and
 * `labelWidth`. Each box gets `x` (its middle), `y` and `bottom` (that of its layer). Each link
 * gets `points` of the same kind, from `upper` to `lower`, which swap if it closes a cycle.
 */
function layOut(boxes, links) {
  rank(boxes, links);
  const layers = fillLayers(boxes, links);
  untangle(layers);
  spread(layers);
  let y = 0;
  layers.forEach((layer, index) => {
    const bottom = y + Math.max(LABEL_HEIGHT, ...layer.map((point) => point.height));
    for (const point of layer) Object.assign(point, { y, bottom });
    y = bottom + (index % 2 ? GAP.belowLabel : GAP.belowBox);
  });
  const points = layers.flat();
  const left = points.reduce(
    (least, point) => Math.min(least, point.x - point.width / 2),
    Infinity,
  );
  for (const point of points) point.x -= left;
  const width = points.reduce((most, point) => Math.max(most, point.x + point.width / 2), 0);
  return { width, height: y - GAP.belowBox };
}

function rank(boxes, links) {
  for (const box of boxes) Object.assign(box, { layer: 0, above: [], below: [] });
  const linksFrom = (box) => links.filter((link) => link.upper === box);
  const seen = new Set();
  const finished = new Set();
  function visit(box) {
    if (seen.has(box)) return;
    seen.add(box);
    for (const link of linksFrom(box)) {
      if (seen.has(link.lower) && !finished.has(link.lower)) {
        Object.assign(link, { upper: link.lower, lower: box });
      } else visit(link.lower);
    }
    finished.add(box);
  }
  boxes.forEach(visit);
  for (const box of [...finished].reverse()) {
    for (const { lower } of linksFrom(box)) lower.layer = Math.max(lower.layer, box.layer + 2);
  }
}

/** The layers in depth-first order, in which a tree has no crossings. */
function fillLayers(boxes, links) {
  for (const link of links) {
    link.points = [link.upper];
    for (let layer = link.upper.layer + 1; layer < link.lower.layer; layer++) {
      const width = link.points.length === 1 ? link.labelWidth : 0;
      link.points.push({ layer, width, height: 0, above: [], below: [] });
    }
    link.points.push(link.lower);
    link.points.slice(1).forEach((point, index) => {
      link.points[index].below.push(point);
      point.above.push(link.points[index]);
    });
  }
  const layers = [];
  function visit(point) {
    if (point.order !== undefined) return;
    point.order = (layers[point.layer] ??= []).push(point) - 1;
    point.below.forEach(visit);
  }
  boxes.forEach(visit);
  return layers;
}

function mean(points, field, otherwise) {
  const sum = points.reduce((total, point) => total + point[field], 0);
  return points.length ? sum / points.length : otherwise;
}

/** Sort each layer by where its neighbours are, and keep the order with the fewest crossings. */
function untangle(layers) {
  const renumber = (layer) => layer.forEach((point, order) => (point.order = order));
  let best = layers.map((layer) => [...layer]);
  let fewest = crossings(layers);
  for (let round = 0; round < 8 && fewest; round++) {
    const [sweep, side] = round % 2 ? [layers, "above"] : [[...layers].reverse(), "below"];
    for (const layer of sweep) {
      for (const point of layer) point.pull = mean(point[side], "order", point.order);
      renumber(layer.sort((one, other) => one.pull - other.pull));
    }
    const found = crossings(layers);
    if (found < fewest) [best, fewest] = [layers.map((layer) => [...layer]), found];
  }
  best.forEach((layer, index) => renumber((layers[index] = layer)));
}

function crossings(layers) {
  let count = 0;
  for (const layer of layers) {
    const passed = [];
    for (const point of layer) {
      const ends = point.below.map((end) => end.order);
      for (const end of ends) count += passed.filter((earlier) => earlier > end).length;
      passed.push(...ends);
    }
  }
  return count;
}

/** Move each point towards its neighbours, as far as the order of its layer allows. */
function spread(layers) {
  for (const point of layers.flat()) point.x = 0;
  for (let round = 0; round < 60; round++) {
    for (const layer of round % 2 ? layers : [...layers].reverse()) {
      pack(
        layer,
        layer.map((point) => mean([...point.above, ...point.below], "x", point.x)),
      );
    }
  }
}

/** The places nearest to the wishes: points that would collide move as one block. */
function pack(layer, wishes) {
  const blocks = [];
  let offset = 0;
  layer.forEach((point, index) => {
    point.offset = offset + point.width / 2;
    offset += point.width + GAP.beside;
    const block = { sum: wishes[index] - point.offset, size: 1 };
    while (blocks.length && blocks.at(-1).sum / blocks.at(-1).size > block.sum / block.size) {
      const { sum, size } = blocks.pop();
      block.sum += sum;
      block.size += size;
    }
    blocks.push(block);
  });
  const shifts = blocks.flatMap(({ sum, size }) => Array(size).fill(sum / size));
  layer.forEach((point, index) => (point.x = shifts[index] + point.offset));
}
