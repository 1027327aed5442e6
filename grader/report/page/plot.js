
// The plot of time and memory. Both axes are logarithmic: most submissions use a thousandth of a limit.

const time = (ms) => (ms < 1000 ? `${Number(ms.toPrecision(ms < 10 ? 2 : 3))} ms` : `${Number((ms / 1000).toPrecision(3))} s`);
const size = (kib) => `${Number((kib / 1024).toFixed(1))} MiB`;
const frame = { left: 62, right: 550, top: 8, bottom: 246 };

function draw(tag, attributes, ...children) {
  const node = document.createElementNS(find("#plot").namespaceURI, tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

function logarithmic(low, high, from, to) {
  return (value) => {
    const within = Math.min(Math.max(value, low), high);
    return from + ((to - from) * Math.log(within / low)) / Math.log(high / low);
  };
}

function drawAxes(limits, x, y) {
  const upright = (ms, label, kind = "") => [
    draw("line", { class: kind, x1: x(ms), x2: x(ms), y1: frame.top, y2: frame.bottom }),
    draw("text", { x: x(ms), y: frame.bottom + 16, "text-anchor": "middle" }, label),
  ];
  const level = (kib, kind = "") => draw("line", { class: kind, x1: frame.left, x2: frame.right, y1: y(kib), y2: y(kib) });
  const parts = [];
  for (let ms = 1; ms < limits.time_ms / 2; ms *= 10) parts.push(...upright(ms, time(ms)));
  for (let kib = 1024; kib < limits.memory_kib / 1.5; kib *= 4) {
    parts.push(level(kib), draw("text", { x: frame.left - 6, y: y(kib) + 4, "text-anchor": "end" }, size(kib)));
  }
  parts.push(...upright(limits.time_ms, `limit ${time(limits.time_ms)}`, "limit"), level(limits.memory_kib, "limit"));
  parts.push(draw("text", { x: frame.left + 4, y: y(limits.memory_kib) - 5 }, `limit ${size(limits.memory_kib)}`));
  find("#plot").append(...parts);
}

/** Gives each row that was run a `dot`. */
function buildPlot(rows) {
  const limits = rows[0]?.limits ?? { time_ms: 1000, memory_kib: 262144 };
  const x = logarithmic(0.2, limits.time_ms * 2, frame.left, frame.right);
  const y = logarithmic(512, limits.memory_kib * 2.5, frame.bottom, frame.top);
  drawAxes(limits, x, y);
  find("#plot").append(draw("g", { id: "dots" }), draw("g", { id: "counts" }));
  for (const row of rows.filter((each) => each.tests.length > 0)) {
    const label = `${row.shortName}: ${row.verdict}, ${time(row.cpu)}, ${size(row.memory)}`;
    row.place = { x: x(row.cpu), y: y(row.memory) };
    const dot = draw("circle", { class: row.verdict, cx: row.place.x, cy: row.place.y, r: 5, role: "img", "aria-label": label });
    for (const event of ["pointerenter", "focus", "click"]) dot.addEventListener(event, () => row.showCaption());
    dot.addEventListener("keydown", (event) => {
      const next = { ArrowRight: dot.nextSibling, ArrowLeft: dot.previousSibling }[event.key];
      next?.focus();
      if (event.key !== "Enter") return;
      // Otherwise the key also presses the button that gets the focus.
      event.preventDefault();
      find("#dot button").click();
    });
    row.dot = dot;
  }
}

/** Lists of the rows whose dots lie on or near one another. */
function findStacks(rows) {
  const reach = 16;
  const stacks = [];
  for (const row of rows) {
    const stack = stacks.find(([first]) => Math.hypot(first.place.x - row.place.x, first.place.y - row.place.y) < reach);
    if (stack) stack.push(row);
    else stacks.push([row]);
  }
  return stacks;
}

function nameStack(row, stack, caption) {
  const mostNamed = 40;
  const others = stack.filter((other) => other !== row).slice(0, mostNamed - 1).map(caption);
  // The arrow keys reach their dots.
  for (const other of others) other.tabIndex = -1;
  const rest = stack.length > mostNamed ? `and ${stack.length - mostNamed} more; a filter thins them out` : "";
  find("#dot").replaceChildren(caption(row), ...others, rest);
}

/** The dots are one stop of the Tab key together. `caption` makes the button that names a row, and opens it. */
function showDots(rows, caption) {
  const drawn = rows.filter((row) => row.dot).sort((a, b) => a.cpu - b.cpu);
  drawn.forEach((row, index) => row.dot.setAttribute("tabindex", index === 0 ? 0 : -1));
  find("#dots").replaceChildren(...drawn.map((row) => row.dot));
  find("#counts").replaceChildren();
  for (const stack of findStacks(drawn)) {
    const top = Math.min(...stack.map((row) => row.place.y));
    if (stack.length > 1) find("#counts").append(draw("text", { x: stack[0].place.x, y: top - 8 }, stack.length));
    for (const row of stack) row.showCaption = () => nameStack(row, stack, caption);
  }
}
