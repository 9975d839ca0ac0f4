// Positions as problemists list them, put into the form that has a colon after each name.

/** Popeye's users cut its words to this many letters. */
const SHORTEST_NAME = 4;
/** They begin a part without a colon too. A neutral piece is not ours, and must be refused as such. */
const OTHER_NAMES = ['turn', 'castling', 'ep', 'neutral'];
/** `wKd4`. No cell has a capital or two letters there, and `bb3` is read so only in the company of others. */
const WITH_INITIAL = /^[wb](?:[A-Z].|[a-z]\d)/;

/** `white Kd4 Sb7`, `W: Kd4`, `wKd4 bKa1` and "Black to play" all become `white: Kd4 Sb7; turn: black`. */
export function inFieldForm(players: readonly string[], text: string): string {
  const nameFrom = (word: string, least: number): string | undefined =>
    [...players, ...OTHER_NAMES].find(
      (name) => name.startsWith(word.toLowerCase()) && word.length >= Math.min(least, name.length),
    );
  const plain = text
    .replace(/^piec\w*\s/i, '')
    .replaceAll(/\(\d+(?:\+\d+)?\)|\.(?!\S)/g, ' ')
    .replace(/\b([a-z]+) to (?:move|play)\b/i, 'turn: $1');

  const words = plain.split(/[\s,;]+/).filter(Boolean);
  if (players.length === 2 && words.every((word) => WITH_INITIAL.test(word)) && /[A-Z]/.test(plain))
    return players
      .map((name) => `${name}: ${words.flatMap((word) => (word[0] === name[0] ? word.slice(1) : [])).join(' ')}`)
      .join('; ');

  // The word after "turn" is its value, though it is a side's name.
  return plain.replaceAll(
    /(?<![^\s,;])(?:turn\b\s*(?::\s*)?([a-z]+\b(?!\s*:))|([a-z]+)(\s*:|(?![^\s,;])))/gi,
    (whole, turn: string | undefined, word: string, colon: string) => {
      if (turn) return `turn: ${turn}`;
      const name = nameFrom(word, colon ? 1 : SHORTEST_NAME);
      return name && (!colon || players.includes(name)) ? `${name}:` : whole;
    },
  );
}
