// The browser's copy of wordded/deduction/marks.py. One table of cases tests both.
export const SYMBOLS = { correct: "✓", elsewhere: "↔", absent: "×" };
export const SPOKEN = { correct: "correct place", elsewhere: "elsewhere", absent: "no further copy" };

/** Exact matches come first; spare copies go to the leftmost letters that want them. */
export function markGuess(guess, answer) {
  const spare = [...answer].filter((letter, place) => letter !== guess[place]);
  return [...guess].map((letter, place) => {
    if (letter === answer[place]) return "correct";
    if (!spare.includes(letter)) return "absent";
    spare.splice(spare.indexOf(letter), 1);
    return "elsewhere";
  });
}

export const tilesOf = (guess, answer) =>
  markGuess(guess, answer).map((mark, place) => ({ letter: guess[place], mark, place }));
