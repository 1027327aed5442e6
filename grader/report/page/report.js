
// A batch's report. Users' text enters it as text nodes, or within a row's details, where it is escaped already.

const [about, ...rows] = find("#data").textContent.trim().split("\n").map((line) => JSON.parse(line));
const byName = new Intl.Collator(undefined, { numeric: true }).compare;
const view = { search: "", verdict: "", cause: "", input: "", sort: "name", descending: "", open: new Set() };
const groups = { verdict: new Map(), cause: new Map(), input: new Map() };

function make(tag, attributes, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

function button(attributes, action, ...children) {
  const node = make("button", { type: "button", ...attributes }, ...children);
  node.addEventListener("click", action);
  return node;
}

const spelled = (verdict) => [make("span", { class: `verdict ${verdict}` }, verdict), ` ${about.verdicts[verdict]}`];

/** Pairs of a key and its items, the largest first. An item may have several keys. */
function groupBy(items, keysOf) {
  const found = new Map();
  for (const item of items) {
    for (const key of keysOf(item)) {
      if (!found.has(key)) found.set(key, []);
      found.get(key).push(item);
    }
  }
  return [...found].sort((a, b) => b[1].length - a[1].length);
}

function tally(members, keysOf) {
  const mostNamed = 3;
  const counts = groupBy(members, keysOf).map(([key, some]) => `${some.length} × ${key}`);
  return counts.slice(0, mostNamed).join("; ") + (counts.length > mostNamed ? "; and others" : "");
}

const causesOf = (row) => row.causes;

/** A long folder that all names start with is said once. */
function shortenNames() {
  const longestKept = 20;
  let folder = (rows[0]?.name ?? "").replace(/[^/]*$/, "");
  while (!rows.every((row) => row.name.startsWith(folder))) folder = folder.replace(/[^/]*\/$/, "");
  if (folder.length <= longestKept) folder = "";
  for (const row of rows) row.shortName = row.name.slice(folder.length);
  return folder;
}

function change(fields) {
  Object.assign(view, fields);
  const { open, sort, ...others } = view;
  writeAddress([...Object.entries(others), ["sort", sort === "name" ? "" : sort], ...[...open].map((name) => ["open", name])]);
}

function choose(fields) {
  change(fields);
  refresh();
}

/** A button that shows one group alone, or all again when it is pressed once more. Its count is then what is shown. */
function groupButton(field, key, label, members, ...children) {
  const press = () => {
    const wasChosen = view[field] === key;
    find("#search").value = "";
    choose({ search: "", verdict: "", cause: "", input: "", [field]: wasChosen ? "" : key });
    if (!wasChosen && field !== "verdict") find("#submissions").scrollIntoView();
  };
  const node = button({}, press, ...children);
  groups[field].set(key, { label, members: new Set(members), node });
  return node;
}

/** Hides the end of a long list behind a button that says how much there is. */
function foldList(list, noun) {
  const mostShown = 6;
  const rest = [...list.children].slice(mostShown);
  if (rest.length < 2) return;
  for (const item of rest) item.hidden = true;
  const unfold = () => {
    for (const item of rest) item.hidden = false;
    opener.remove();
    rest[0].firstChild.focus();
  };
  const opener = button({ class: "more" }, unfold, `Show ${rest.length} more ${noun}`);
  list.after(opener);
}

function groupItem(field, key, title, members, remark) {
  const parts = [make("b", {}, members.length), title, make("span", { class: "faint" }, remark)];
  return make("li", {}, groupButton(field, key, `${field}: ${title.textContent}`, members, ...parts));
}

function buildGroups() {
  for (const [cause, members] of groupBy(rows, causesOf)) {
    find("#causes").append(groupItem("cause", cause, make("span", {}, cause), members, tally(members, (row) => [row.verdict])));
  }
  groupBy(rows, (row) => (row.input === null ? [] : [row.input])).forEach(([input, members], index) => {
    const title = make("code", {}, input.trim().slice(0, 200).replaceAll("\n", " ↵ ") || "(no input)");
    find("#groups").append(groupItem("input", `${index + 1}`, title, members, tally(members, causesOf)));
  });
  for (const [verdict, members] of groupBy(rows, (row) => [row.verdict])) {
    const label = `verdict: ${about.verdicts[verdict]}`;
    find("#verdicts").append(groupButton("verdict", verdict, label, members, ...spelled(verdict), ` ${members.length}`));
    if (members.some((row) => row.tests.length > 0)) find("#legend").append(make("span", { class: verdict }, ...spelled(verdict)));
  }
  foldList(find("#groups"), "inputs");
  if (groups.cause.size === 0) find("#causes").append(make("li", { class: "faint" }, "Nothing was rejected."));
  if (groups.input.size === 0) find("#groups").append(make("li", { class: "faint" }, "No input broke any submission."));
}

function makeDetails(row) {
  const body = make("div", { class: "details" });
  body.innerHTML = row.details;
  if (row.twins) body.prepend(make("p", {}, make("b", {}, "identical to: "), row.twins));
  if (row.verdict === "AC") body.prepend(make("p", {}, row.partly ? "No test failed, but not everything could be checked." : "Every test passed."));
  body.append(make("p", { class: "address" }, make("a", { href: `#open=${encodeURIComponent(row.name)}` }, "A link to this submission")));
  return make("tr", { class: "detail" }, make("td", { colspan: columns.length }, body));
}

/** Puts a row's details in the table or takes them out, as the view says. */
function placeDetails(row) {
  const isOpen = view.open.has(row.name);
  row.opener.setAttribute("aria-expanded", isOpen);
  if (!isOpen) return row.detail?.remove();
  row.detail ??= makeDetails(row);
  row.line.after(row.detail);
  const mark = row.detail.querySelector(".source mark");
  if (mark) mark.parentNode.scrollTop = mark.offsetTop - mark.parentNode.clientHeight / 2;
}

function toggle(row) {
  if (!view.open.delete(row.name)) view.open.add(row.name);
  change({});
  placeDetails(row);
}

/** Puts a row just below the table's heading. Rows get their real heights only once they are near the screen. */
function reveal(row, frames = 5) {
  const heading = find("#table thead");
  const covered = getComputedStyle(heading).position === "sticky" ? heading.offsetHeight : 0;
  scrollBy(0, row.line.getBoundingClientRect().top - covered - 8);
  row.opener.focus({ preventScroll: true });
  if (frames > 0) requestAnimationFrame(() => reveal(row, frames - 1));
}

function nameCell(row) {
  row.opener = button({ "aria-expanded": false, title: row.name }, () => toggle(row), row.shortName);
  return row.twins ? [row.opener, make("span", { class: "faint" }, " identical")] : [row.opener];
}

function scoreCell(row) {
  const score = row.score === null ? "" : Number(row.score.toFixed(2));
  return row.decided ? [score, make("span", { class: "faint" }, " decided")] : [score];
}

const columns = [
  { title: "Submission", key: "name", show: nameCell },
  { title: "Verdict", key: "verdict", show: (row) => [...spelled(row.verdict), row.partly ? " (partly checked)" : ""] },
  { title: "worth" in about ? `Points of ${about.worth}` : "Score", key: "score", class: "number", show: scoreCell },
  { title: "Language", key: "language" },
  { title: "Failed test", key: "test" },
  { title: "CPU", key: "cpu", class: "number", show: (row) => [row.tests.length > 0 ? time(row.cpu) : ""] },
  { title: "Memory", key: "memory", class: "number", show: (row) => [row.tests.length > 0 ? size(row.memory) : ""] },
  { title: "Cause", key: "cause", class: "cause", show: (row) => (row.cause ? [make("span", {}, row.cause)] : []) },
].filter(({ key }) => key !== "score" || rows.some((row) => row.score !== null));

function buildTable() {
  for (const column of columns) {
    const sort = () => choose({ sort: column.key, descending: view.sort === column.key && !view.descending ? "1" : "" });
    column.heading = make("th", { scope: "col", class: column.class ?? "" }, button({}, sort, column.title));
    find("#table thead tr").append(column.heading);
  }
  for (const row of rows) {
    const cell = (column) => make("td", { class: column.class ?? "", "data-label": column.title }, ...(column.show?.(row) ?? [row[column.key]]));
    row.line = make("tr", {}, ...columns.map(cell));
    const marks = [row.twins ? "identical" : "", row.partly ? "partly checked" : ""];
    const rest = [about.verdicts[row.verdict], row.language, row.test, row.cause, row.findings, ...row.causes, ...marks];
    row.words = searchable(row.shortName, [row.verdict], rest.join(" "));
  }
}

function buildGrid() {
  const mostCells = 20000;
  const longestFirst = [...rows].sort((a, b) => b.tests.length - a.tests.length);
  const all = [...new Set(longestFirst.flatMap((row) => row.tests.map(([name]) => name)))];
  const failed = new Set(rows.map((row) => row.test));
  const names = all.filter((name, index) => index < mostCells / rows.length || failed.has(name));
  if (names.length < all.length) find("#grid-title").append(make("span", { class: "faint" }, " (the first tests, and each that somebody failed first)"));
  find("#grid thead tr").append(...["Submission", ...names].map((name) => make("th", { scope: "col" }, name)));
  for (const row of rows) {
    const results = new Map(row.tests.map(([name, ...result]) => [name, result]));
    const cell = (name) => {
      if (!results.has(name)) return make("td", {});
      const [verdict, cpu] = results.get(name);
      const title = `${name}: ${about.verdicts[verdict] ?? "its answer went unchecked"}, ${time(cpu)}`;
      return make("td", { class: verdict, "data-label": name, title }, { AC: "✓", unchecked: "?" }[verdict] ?? verdict);
    };
    row.gridLine = make("tr", {}, make("th", { scope: "row" }, row.shortName), ...names.map(cell));
  }
}

/** Marks the groups that are chosen, and returns them. */
function showFilters() {
  const chosen = [];
  find("#active").replaceChildren();
  for (const [field, all] of Object.entries(groups)) {
    for (const [key, group] of all) group.node.setAttribute("aria-pressed", key === view[field]);
    const group = all.get(view[field]);
    if (!group) continue;
    chosen.push(group);
    find("#active").append(button({ title: "Remove this filter" }, () => choose({ [field]: "" }), `✕ ${group.label}`));
  }
  return chosen;
}

function compare(a, b) {
  const [first, second] = [a[view.sort] ?? -Infinity, b[view.sort] ?? -Infinity];
  return typeof first === "number" ? Math.sign(first - second) || 0 : byName(first, second);
}

function refresh() {
  const chosen = showFilters();
  const matches = matcher(view.search);
  const shown = rows.filter((row) => matches(row.words) && chosen.every((group) => group.members.has(row)));
  shown.sort((a, b) => (view.descending ? compare(b, a) : compare(a, b)));
  for (const { key, heading } of columns) {
    const direction = view.descending ? "descending" : "ascending";
    heading.setAttribute("aria-sort", key === view.sort ? direction : "none");
  }
  find("#table tbody").replaceChildren(...shown.map((row) => row.line));
  shown.forEach(placeDetails);
  find("#grid tbody").replaceChildren(...shown.map((row) => row.gridLine));
  find("#shown").textContent = `${shown.length} of ${rows.length} shown`;
  showDots(shown, captionOfDot);
}

function followAddress() {
  const address = readAddress();
  for (const field of ["search", "verdict", "cause", "input", "descending"]) view[field] = address.get(field) ?? "";
  view.sort = columns.find(({ key }) => key === address.get("sort"))?.key ?? "name";
  view.open = new Set(address.getAll("open"));
  find("#search").value = view.search;
  refresh();
  const first = rows.find((row) => view.open.has(row.name) && row.line.isConnected);
  if (first) reveal(first);
}

function captionOfDot(row) {
  const open = () => {
    if (!view.open.has(row.name)) toggle(row);
    reveal(row);
  };
  return button({}, open, row.dot.getAttribute("aria-label"));
}

function writeSubtitle(folder) {
  const partly = rows.filter((row) => row.partly).length;
  find("#subtitle").textContent = `${rows.filter((row) => row.verdict === "AC").length} of ${rows.length} submissions accepted`;
  if (partly > 0) find("#subtitle").append(`; for ${partly} of those, something went unchecked`);
  if (folder) find("#subtitle").append(`. All are in ${folder}`);
}

writeSubtitle(shortenNames());
find("#skipped").hidden = about.skipped.length === 0;
for (const [name, reason] of about.skipped) find("#skipped ul").append(make("li", {}, make("code", {}, name), `: ${reason}`));
buildTable();
buildGrid();
buildGroups();
buildPlot(rows);
onSearch((search) => choose({ search }));
addEventListener("hashchange", followAddress);
followAddress();
