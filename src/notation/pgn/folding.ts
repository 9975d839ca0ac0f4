// A brace comment cannot hold a brace, and a line break put in for width looks like one that the author made. Where
// either matters, a game's comments are folded, and a tag says so. Then a line break is a space, unless the next line
// is empty or starts with a space (the author's break) or with a word joiner (nothing), and `&#125;` is a character.

export const FOLDED = { name: 'CommentFormat', text: 'folded' } as const;

/** The standard wants fewer than 80 characters on a line of moves. */
export const WIDTH = 79;
/** What is left beside both braces. */
const ROOM = WIDTH - 2;
const JOINER = '\u2060';

/** Braces, and what a line may not hold, or could be taken for an escape or the next game. */
const AWKWARD = /[{}]|(?!\n)\p{Cc}|\n(?:%| *\[(?!%))/u;
const ESCAPED = /[{}\u2060]|&(?=#)|(?!\n)\p{Cc}/gu;
/** A lone space, unless a line that began after it could be taken for an escape or a tag. */
const BREAK = /(?<=\S) (?=[^\s%[]|\[%)(?<!\[%\w{1,12} )/;
/** Other programs could not read a command that was cut, so one may run as wide as any line of a file. */
const WIDE_COMMAND = /^ ?(?:\[%[^[\]]*\])+$/;
const WIDEST_COMMAND = 250;

/** Whether a comment can stand between braces just as it is. */
export const isPlain = (comment: string): boolean =>
  comment.split('\n').every((line) => line.length <= ROOM) && !AWKWARD.test(comment);

function cutToFit(word: string): string {
  if (word.length <= ROOM || (word.length <= WIDEST_COMMAND && WIDE_COMMAND.test(word))) return word;
  const pieces = [''];
  for (const character of word)
    pieces.push(pieces.at(-1)!.length + character.length > ROOM ? JOINER + character : pieces.pop()! + character);
  return pieces.join('\n');
}

/** A folded comment without its braces, as pieces between which there may be a space or a line break. */
export function folded(comment: string): string[] {
  const lines = comment.replaceAll(ESCAPED, (character) => `&#${character.codePointAt(0)};`).split('\n');
  const pieces: string[] = [];
  lines.forEach((line, index) => {
    const [first, ...rest] = (index === 0 || line === '' ? line : ` ${line}`).split(BREAK).map(cutToFit);
    pieces.push(index === 0 ? first! : `${pieces.pop()}\n${first}`);
    for (const word of rest) pieces.push(word);
  });
  return pieces;
}

export const unfolded = (text: string): string =>
  text
    .replaceAll(/\n(?:( |(?=\n))|(\u2060)|)/g, (_, kept, joined) => (kept !== undefined ? '\n' : joined ? '' : ' '))
    .replaceAll(/&#(\d{1,4});/g, (_, code) => String.fromCodePoint(Number(code)));
