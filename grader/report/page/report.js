"use strict";
// Users' text enters the page only as text nodes.

const [about, ...rows] = document.getElementById("data").textContent.trim().split("\n").map((line) => JSON.parse(line));
const find = (selector) => document.querySelector(selector);
const view = { text: "", verdict: null, input: null, column: 0, descending: false };
const byName = new Intl.Collator(undefined, { numeric: true }).compare;

function make(tag, attributes, ...children) {
  const isDrawing = ["line", "text", "circle", "title"].includes(tag);
  const node = isDrawing ? document.createElementNS(find("#plot").namespaceURI, tag) : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

function button(attributes, action, ...children) {
  const node = make("button", { type: "button", ...attributes }, ...children);
  node.addEventListener("click", () => action(node));
  return node;
}

const time = (ms) => (ms < 1000 ? `${Number(ms.toPrecision(ms < 10 ? 2 : 3))} ms` : `${Number((ms / 1000).toPrecision(3))} s`);
const size = (kib) => `${Number((kib / 1024).toFixed(1))} MiB`;
const badge = (verdict) => make("span", { class: `verdict ${verdict}` }, verdict);

function groupBy(items, key) {
  const groups = new Map();
  for (const item of items) groups.has(key(item)) ? groups.get(key(item)).push(item) : groups.set(key(item), [item]);
  return [...groups].sort((a, b) => b[1].length - a[1].length);
}

/** A button that sets one field of the view, or clears it when pressed again. */
function filterButton(field, value, ...children) {
  return button({ "aria-pressed": false, "data-filter": field }, (pressed) => {
    view[field] = view[field] === value ? null : value;
    for (const other of document.querySelectorAll(`[data-filter=${field}]`)) {
      other.setAttribute("aria-pressed", other === pressed && view[field] !== null);
    }
    refresh();
  }, ...children);
}

function detail(row) {
  const difference = row.difference ? `expected  ${row.difference[1]}\ngot       ${row.difference[2]}` : "";
  const panes = [
    [row.shrunk ? "Smallest failing input" : "Failing input", row.input], ["Expected", row.expected], ["Got", row.actual],
    [`First difference, line ${row.difference?.[0]}`, difference, "wide"], ["Transcript", row.transcript], ["Stderr", row.stderr, "wide"], ["Compiler", row.log, "wide"],
  ].filter(([, text]) => text).map(([title, text, width]) => make("div", { class: width ?? "" }, make("h3", {}, title), make("pre", {}, text)));
  const remarks = row.diagnostics.flatMap((d) => [
    make("p", {}, make("b", {}, d.line ? `${d.kind}, line ${d.line}: ` : `${d.kind}: `), d.message),
    ...(d.source ? [make("pre", {}, d.source)] : []),
  ]).concat(row.caveats.map((message) => make("p", {}, make("b", {}, "caveat: "), message)));
  const isReasonShown = row.difference || row.diagnostics.some((d) => d.message === row.reason);
  if (row.reason && !isReasonShown) remarks.unshift(make("p", {}, row.reason));
  const content = panes.length + remarks.length > 0 ? [make("div", { class: "panes" }, ...panes), ...remarks] : ["Every test passed."];
  return make("tr", { class: "detail" }, make("td", { colspan: columns.length }, ...content));
}

function toggle(row, opener) {
  row.detail?.remove();
  row.detail = row.detail ? null : detail(row);
  if (row.detail) row.line.after(row.detail);
  opener.setAttribute("aria-expanded", row.detail !== null);
}

const columns = [
  { title: "Submission", key: "name", show: (row) => button({ "aria-expanded": false, title: row.name }, (opener) => toggle(row, opener), row.name) },
  { title: "Verdict", key: "verdict", show: (row) => make("span", {}, badge(row.verdict), row.partly ? " (partly checked)" : "") },
  { title: "Language", key: "language" },
  { title: "Failed test", key: "test" },
  { title: "CPU", key: "cpu", class: "number", show: (row) => (row.tests.length ? time(row.cpu) : "") },
  { title: "Memory", key: "memory", class: "number", show: (row) => (row.tests.length ? size(row.memory) : "") },
  { title: "Cause", key: "cause", class: "cause" },
];

function buildTable() {
  find("#table thead tr").append(...columns.map((column, index) => make("th", { scope: "col", class: column.class ?? "" },
    button({}, () => {
      view.descending = view.column === index && !view.descending;
      view.column = index;
      refresh();
    }, column.title))));
  for (const row of rows) {
    row.line = make("tr", {}, ...columns.map((column) => make("td", { class: column.class ?? "" }, column.show?.(row) ?? row[column.key])));
    row.words = [row.name, row.verdict, row.language, row.test, row.cause].join("\n").toLowerCase();
  }
}

function buildGrid() {
  const mostCells = 40000;
  const longestFirst = [...rows].sort((a, b) => b.tests.length - a.tests.length);
  const all = [...new Set(longestFirst.flatMap((row) => row.tests.map(([name]) => name)))];
  const failed = new Set(rows.map((row) => row.test));
  const names = all.filter((name, index) => index < mostCells / rows.length || failed.has(name));
  if (names.length < all.length) find("#grid-title").append(make("span", { class: "faint" }, " (the first tests, and each that somebody failed)"));
  find("#grid thead tr").append(...["Submission", ...names].map((name) => make("th", { scope: "col" }, name)));
  for (const row of rows) {
    const results = new Map(row.tests.map(([name, ...result]) => [name, result]));
    row.gridLine = make("tr", {}, make("th", { scope: "row" }, row.name), ...names.map((name) => {
      const [verdict, cpu] = results.get(name) ?? [];
      return verdict ? make("td", { class: verdict, title: `${name}: ${verdict}, ${time(cpu)}` }, verdict === "AC" ? "✓" : verdict) : make("td", {});
    }));
  }
}

function buildGroups() {
  const groups = groupBy(rows.filter((row) => row.input), (row) => row.input);
  find("#groups").append(...groups.map(([input, members]) => {
    const verdicts = groupBy(members, (row) => row.verdict).map(([verdict, some]) => `${some.length} ${verdict}`).join(", ");
    const [cause] = groupBy(members, (row) => row.cause)[0];
    return make("li", {}, filterButton("input", input, make("b", {}, members.length),
      make("code", {}, input.trim().slice(0, 200).replaceAll("\n", " ↵ ")), make("span", { class: "faint" }, `${verdicts} · ${cause}`)));
  }));
  if (groups.length === 0) find("#groups").append(make("li", { class: "faint" }, "No input broke any submission."));
}

/** Both axes are logarithmic: most submissions use a thousandth of a limit. */
function drawPlot(shown) {
  const limits = rows[0]?.limits ?? { time_ms: 1000, memory_kib: 262144 };
  const scale = (low, high, from, to) => (value) => from + ((to - from) * Math.log(Math.min(Math.max(value, low), high) / low)) / Math.log(high / low);
  const x = scale(0.2, limits.time_ms * 2, 62, 550);
  const y = scale(512, limits.memory_kib * 2.5, 246, 8);
  const parts = [];
  for (let ms = 1; ms < limits.time_ms / 2; ms *= 10) {
    parts.push(make("line", { x1: x(ms), x2: x(ms), y1: 8, y2: 246 }), make("text", { x: x(ms), y: 262, "text-anchor": "middle" }, time(ms)));
  }
  for (let kib = 1024; kib < limits.memory_kib / 1.5; kib *= 4) {
    parts.push(make("line", { x1: 62, x2: 550, y1: y(kib), y2: y(kib) }), make("text", { x: 56, y: y(kib) + 4, "text-anchor": "end" }, size(kib)));
  }
  const [right, top] = [x(limits.time_ms), y(limits.memory_kib)];
  parts.push(
    make("line", { class: "limit", x1: right, x2: right, y1: 8, y2: 246 }), make("text", { x: right, y: 262, "text-anchor": "middle" }, `limit ${time(limits.time_ms)}`),
    make("line", { class: "limit", x1: 62, x2: 550, y1: top, y2: top }), make("text", { x: 66, y: top - 5 }, `limit ${size(limits.memory_kib)}`));
  for (const row of shown.filter((each) => each.tests.length)) {
    parts.push(make("circle", { class: row.verdict, cx: x(row.cpu), cy: y(row.memory), r: 4 }, make("title", {}, `${row.name}: ${row.verdict}, ${time(row.cpu)}, ${size(row.memory)}`)));
  }
  find("#plot").replaceChildren(...parts);
}

function refresh() {
  const { key } = columns[view.column];
  const shown = rows
    .filter((row) => row.words.includes(view.text) && [null, row.verdict].includes(view.verdict) && [null, row.input].includes(view.input))
    .sort((a, b) => (view.descending ? -1 : 1) * (typeof a[key] === "number" ? a[key] - b[key] : byName(a[key], b[key])));
  document.querySelectorAll("#table thead th").forEach((heading, index) => {
    heading.setAttribute("aria-sort", index !== view.column ? "none" : view.descending ? "descending" : "ascending");
  });
  find("#table tbody").replaceChildren(...shown.flatMap((row) => (row.detail ? [row.line, row.detail] : [row.line])));
  find("#grid tbody").replaceChildren(...shown.map((row) => row.gridLine));
  find("#shown").textContent = `${shown.length} of ${rows.length} shown`;
  drawPlot(shown);
}

document.title = find("#title").textContent = about.title === about.problem ? about.title : `${about.problem} · ${about.title}`;
find("#subtitle").textContent = `${rows.filter((row) => row.verdict === "AC").length} of ${rows.length} submissions accepted`;
const partly = rows.filter((row) => row.partly).length;
if (partly > 0) find("#subtitle").append(`; for ${partly} of those, something went unchecked`);
find("#verdicts").append(...groupBy(rows, (row) => row.verdict).map(([verdict, members]) => filterButton("verdict", verdict, badge(verdict), ` ${members.length}`)));
find("#skipped").hidden = about.skipped.length === 0;
for (const [name, reason] of about.skipped) find("#skipped ul").append(make("li", {}, make("code", {}, name), `: ${reason}`));
find("#search").addEventListener("input", (event) => {
  view.text = event.target.value.toLowerCase();
  refresh();
});
document.addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.target === find("#search")) return;
  event.preventDefault();
  find("#search").focus();
});
buildTable();
buildGrid();
buildGroups();
refresh();
