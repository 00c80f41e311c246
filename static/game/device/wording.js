// The sentences of game/rules/wording.py that offline practice needs. A test holds them alike.
import { SPOKEN } from "./marks.js";

const PLACES = ["1st", "2nd", "3rd", "4th", "5th", "6th"];
const NUMBERS = ["no", "one", "two", "three", "four", "five", "six"];
const alternatives = new Intl.ListFormat("en-GB", { type: "disjunction" });
const distinct = (items) => [...new Set(items)].sort();

export function guessSpoken(tiles) {
  const word = tiles.map(({ letter, place }) => (place ? letter : letter.toUpperCase())).join("");
  return `${word}: ${tiles.map(({ letter, mark }) => `${letter.toUpperCase()}, ${SPOKEN[mark]}`).join("; ")}.`;
}

export const keySpoken = (letter, mark) =>
  `${letter.toUpperCase()}, ${mark === "absent" ? mark : (SPOKEN[mark] ?? "untried")}`;

/** What is in place, in the answer and absent, from rows of marked tiles. */
export function knowledgeSummary(rows) {
  const tiles = rows.flat();
  const placesOf = (letter, mark) =>
    distinct(tiles.filter((tile) => tile.letter === letter && tile.mark === mark).map(({ place }) => PLACES[place]));
  const placed = [], present = [], absent = [];
  for (const letter of distinct(tiles.map((tile) => tile.letter))) {
    const name = letter.toUpperCase();
    const found = placesOf(letter, "correct");
    const tried = placesOf(letter, "elsewhere");
    const shown = rows.map((row) => row.filter((tile) => tile.letter === letter && tile.mark !== "absent").length);
    const copies = Math.max(found.length, ...shown);
    for (const place of found) placed[PLACES.indexOf(place)] = `${place} is ${name}`;
    if (!copies) absent.push(name);
    if (copies > found.length) {
      present.push(`${copies > 1 ? `${NUMBERS[copies]} ${name}’s` : name}, not ${alternatives.format(tried)}`);
    }
  }
  return [placed.filter(Boolean).join(", "), present.join("; "), absent.join(", ")];
}
