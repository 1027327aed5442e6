
// The table of a class's grades.

const textsOf = (nodes) => [...nodes].map((node) => node.textContent);
const students = [...document.querySelectorAll("#grades tbody tr")].map((line) => {
  const [name, ...rest] = textsOf(line.cells);
  return { line, words: searchable(name, textsOf(line.querySelectorAll(".verdict")), rest.join(" ")) };
});

function filter(query) {
  const matches = matcher(query);
  for (const { line, words } of students) line.hidden = !matches(words);
  find("#shown").textContent = `${students.filter(({ line }) => !line.hidden).length} of ${students.length} shown`;
}

function followAddress() {
  find("#search").value = readAddress().get("search") ?? "";
  filter(find("#search").value);
}

onSearch((query) => {
  filter(query);
  writeAddress([["search", query]]);
});
addEventListener("hashchange", followAddress);
followAddress();
