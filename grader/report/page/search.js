"use strict";
// The search box, and the part of the address that holds a page's view.

const find = (selector) => document.querySelector(selector);

/** Letter case, accents and the way in which a character is composed do not count. */
function fold(text) {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
}

/** A test of folded texts: each word of the query must be somewhere in one. */
function matcher(query) {
  const words = fold(query).split(/\s+/);
  return (text) => words.every((word) => text.includes(word));
}

function readAddress() {
  return new URLSearchParams(location.hash.slice(1));
}

/** The entries are pairs of a name and a value. Empty values are left out. */
function writeAddress(entries) {
  const stated = new URLSearchParams(entries.filter(([, value]) => value));
  try {
    history.replaceState(null, "", `#${stated}`);
  } catch {
    // Some browsers limit how often this may be done. The next change will catch up.
  }
}

function onSearch(action) {
  const box = find("#search");
  box.addEventListener("input", () => action(box.value));
  document.addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.target === box) return;
    event.preventDefault();
    box.focus();
  });
}
