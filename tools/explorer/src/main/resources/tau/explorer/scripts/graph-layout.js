// Places a control-flow graph in layers, so that every edge but a loop's way back leads down.
// An edge that passes a layer takes a narrow lane in it, and so never crosses a block.

/** @typedef {{ width: number, height: number }} Size */
/** @typedef {Size & { layer: number, x: number, y: number, above: Item[], bias: number }} Item a block or a lane; x is its middle */
/** @typedef {{ edge: Edge, back: boolean, lanes: Item[] }} Route */

const MARGIN = 26;
const SIDE_MARGIN = 60;
const GAP = 22;
const LAYER_GAP = 46;
const LANE = 4;

/** The blocks in reverse postorder, where only the edges that close a loop lead backwards. @param {number} count @param {Edge[]} edges */
function flowOrder(count, edges) {
  /** @type {number[]} */
  const finished = [];
  const seen = new Set();
  const visit = (/** @type {number} */ block) => {
    if (!seen.has(block)) {
      seen.add(block);
      edges.filter(({ from }) => from === block).forEach(({ to }) => visit(to));
      finished.push(block);
    }
  };
  for (let block = 0; block < count; block++) {
    visit(block);
  }
  return finished.reverse();
}

/** Sets each item as near as it can be to the middle of those above it. @param {Item[]} layer */
function spread(layer) {
  for (const item of layer) {
    item.x = item.above.reduce((sum, { x }) => sum + x, 0) / Math.max(1, item.above.length);
  }
  layer.sort((a, b) => a.x - b.x || a.bias - b.bias);
  let edge = -Infinity;
  let pushed = 0;
  for (const item of layer) {
    const x = Math.max(item.x, edge + item.width / 2);
    pushed += x - item.x;
    item.x = x;
    edge = x + item.width / 2 + GAP;
  }
  return pushed / layer.length;
}

/** @param {Size[]} sizes @param {Edge[]} edges */
function layered(sizes, edges) {
  const order = flowOrder(sizes.length, edges);
  /** @type {Item[]} */
  const blocks = sizes.map((size, bias) => ({ ...size, layer: 0, x: 0, y: 0, above: [], bias }));
  for (const [place, block] of order.entries()) {
    for (const { to } of edges.filter(
      ({ from, to }) => from === block && order.indexOf(to) > place,
    )) {
      blocks[to].layer = Math.max(blocks[to].layer, blocks[block].layer + 1);
    }
  }
  const routes = edges.map((edge) => {
    const [from, to] = [blocks[edge.from], blocks[edge.to]];
    const back = to.layer <= from.layer;
    const [top, bottom] = back ? [to.layer, from.layer] : [from.layer + 1, to.layer - 1];
    /** @type {Item[]} */
    const lanes = [];
    let above = back ? to.above : [from];
    for (let layer = top; layer <= bottom; layer++) {
      lanes.push({
        width: LANE,
        height: 0,
        layer,
        x: 0,
        y: 0,
        above,
        bias: back ? edge.to - 0.5 : edge.to,
      });
      above = lanes.slice(-1);
    }
    if (!back) {
      to.above.push(...above);
    }
    return { edge, back, lanes };
  });
  return { blocks, routes };
}

/** A curve that leaves and arrives vertically. @param {number} x @param {number} y @param {number} toX @param {number} toY */
function bend(x, y, toX, toY) {
  const reach = y === toY ? 0 : (toY - y) / 2;
  return `C${x} ${y + reach} ${toX} ${toY - reach} ${toX} ${toY}`;
}

/** Where on a block's top or bottom an edge meets it: towards the other end. @param {Item} block @param {Item} other */
function port(block, other) {
  return block.x + Math.max(-block.width / 3, Math.min((other.x - block.x) / 3, block.width / 3));
}

/** @param {Route} route @param {Item[]} blocks @param {{ top: number, bottom: number }[]} bands */
function traced({ edge, back, lanes }, blocks, bands) {
  const [from, to] = [blocks[edge.from], blocks[edge.to]];
  const passed = back ? lanes.toReversed() : lanes;
  const start = { x: port(from, passed[0] ?? to), y: from.y + from.height };
  const end = port(to, passed.at(-1) ?? from);
  let { x } = start;
  let y = bands[from.layer].bottom;
  let path = `M${x} ${start.y}V${y}`;
  for (const lane of passed) {
    const { top, bottom } = bands[lane.layer];
    const turning = back && lane === passed[0];
    path += turning
      ? `C${x} ${y + MARGIN} ${lane.x} ${y + MARGIN} ${lane.x} ${y}`
      : bend(x, y, lane.x, back ? bottom : top);
    [x, y] = [lane.x, back ? top : bottom];
    path += `V${y}`;
  }
  path += back
    ? `C${x} ${y - MARGIN} ${end} ${y - MARGIN - 6} ${end} ${to.y}`
    : bend(x, y, end, to.y);
  const next = passed[0]?.x ?? end;
  // A label stands on the outer side of its edge, late enough for a switch's edges to have parted.
  const side = Math.sign(Math.round(start.x - from.x)) || 1;
  const label = {
    x: next + side * 2 * LANE,
    y: bands[from.layer].bottom + LAYER_GAP * (back ? 0.2 : 0.78),
    "text-anchor": side < 0 ? "end" : "start",
  };
  return { edge, back, path, label };
}

/** @param {Size[]} sizes of the blocks @param {Edge[]} edges */
export function layOutGraph(sizes, edges) {
  const { blocks, routes } = layered(sizes, edges);
  const items = [...blocks, ...routes.flatMap(({ lanes }) => lanes)];
  /** @type {Item[][]} */
  const layers = [];
  items.forEach((item) => (layers[item.layer] ??= []).push(item));
  let top = MARGIN;
  const bands = layers.map((layer) => {
    const pushed = spread(layer);
    layer.forEach((item) => Object.assign(item, { x: item.x - pushed, y: top }));
    const band = { top, bottom: top + Math.max(...layer.map(({ height }) => height)) };
    top = band.bottom + LAYER_GAP;
    return band;
  });
  const left = items.reduce((least, { x, width }) => Math.min(least, x - width / 2), 0);
  items.forEach((item) => (item.x += SIDE_MARGIN - left));
  return {
    width: items.reduce((most, { x, width }) => Math.max(most, x + width / 2), 0) + SIDE_MARGIN,
    height: top - LAYER_GAP + MARGIN,
    blocks,
    arrows: routes.map((route) => traced(route, blocks, bands)),
  };
}
