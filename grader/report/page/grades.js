
// The table of a class's grades.

const students = [...document.querySelectorAll("#grades tbody tr")].map((line) => ({
  line,
  words: fold([...line.cells].map((cell) => cell.textContent).join("\n")),
}));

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
