"use strict";
// The search box, and the part of the address that holds a page's view.

const find = (selector) => document.querySelector(selector);
const apostrophes = /['’‘ʼ`´]/g;

/** Letter case, accents and the way in which a character is composed do not count, nor does punctuation. */
function wordsOf(text) {
  const folded = text.replace(apostrophes, " ").normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  return folded.match(/[\p{L}\p{N}]+\+*/gu) ?? [];
}

/** What a row is found by. O'Brien is also obrien, and student17 is also 17. */
function searchable(name, verdicts, rest) {
  const spellings = [name, name.replace(apostrophes, ""), name.replace(/\d+/g, " $& ").replace(/\p{Lu}\p{Ll}/gu, " $&")];
  return { name: wordsOf(spellings.join(" ")), verdicts: wordsOf(verdicts.join(" ")), rest: [...new Set(wordsOf(rest))] };
}

function hasWord(row, word) {
  const shortestStart = 4;
  const isVerdict = /^(ac|pe|wa|ce|re|tle|mle|ole|rf|je)$/.test(word);
  if (isVerdict) return row.verdicts.includes(word) || row.name.includes(word);
  // Some scripts put no spaces between words.
  const isInName = /^[a-z0-9]/.test(word) ? (own) => own.startsWith(word) : (own) => own.includes(word);
  const isInRest = word.length < shortestStart ? (own) => own === word : (own) => own.startsWith(word);
  return row.name.some(isInName) || row.rest.some(isInRest);
}

/** A test of what searchable() gives: it must have each word of the query. */
function matcher(query) {
  const words = wordsOf(query);
  return (row) => words.every((word) => hasWord(row, word));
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
