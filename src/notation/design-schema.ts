import * as v from 'valibot';
import { listed } from '../base/words.ts';
import { isPlainName, LONGEST_NAME, LONGEST_PIECE_NAME } from '../games/designs/id.ts';

// The fields of a game file. Its published JSON Schema is made from this.

export const FILE_VERSION = 1;

const text = (description: string): v.GenericSchema<string> =>
  v.pipe(v.string('It must be text, in double quotes.'), v.description(description));

const name = (description: string, longest: number): v.GenericSchema<string> =>
  v.pipe(
    text(description),
    v.trim(),
    v.maxLength(longest, `A name has ${longest} characters at most.`),
    v.check(isPlainName, 'A name is one line, with no control characters.'),
  );

/** An object with no other fields, so that a misspelt one is not passed over. */
function only<Fields extends v.ObjectEntries>(
  fields: Fields,
): v.StrictObjectSchema<Fields, v.ErrorMessage<v.StrictObjectIssue>> {
  const known = Object.keys(fields).filter((field) => field !== '$schema');
  return v.strictObject(fields, ({ expected, path }) => {
    if (expected === 'never') return `There is no such field. They are ${listed(known)}.`;
    return path ? 'It is missing, and is required.' : 'It must be an object, in braces.';
  });
}

const byName = <T>(
  value: v.GenericSchema<T>,
  description: string,
  example: string,
): v.GenericSchema<Record<string, T>> =>
  v.pipe(v.record(v.string(), value, `It must be an object, such as ${example}.`), v.description(description));

const MOVES = 'The move in Betza’s notation, such as gQ, or the name of a ready-made piece.';

export interface DesignFile {
  readonly antipode: typeof FILE_VERSION;
  readonly name?: string | undefined;
  readonly board: string;
  readonly pieces?: Record<string, string | { readonly moves: string; readonly name?: string | undefined }> | undefined;
  readonly array?: string | undefined;
  readonly options?: Record<string, string | boolean> | undefined;
}

export const DESIGN_FILE: v.GenericSchema<DesignFile> = v.pipe(
  only({
    $schema: v.optional(text('Where this schema is, for an editor.')),
    antipode: v.pipe(
      v.literal(FILE_VERSION, ({ input }) =>
        typeof input === 'number' && input > FILE_VERSION
          ? 'The file is from a later version of Antipode. Update this one to open it.'
          : `It is the version of the format, and must be the number ${FILE_VERSION}.`,
      ),
      v.description('The version of this format.'),
    ),
    name: v.optional(name('What the game is called.', LONGEST_NAME)),
    board: text('The id of a game or board, such as 4-6-10 or cylinder-10x6.'),
    pieces: v.optional(
      byName(
        v.union(
          [text(MOVES), only({ name: v.optional(name('What it is called.', LONGEST_PIECE_NAME)), moves: text(MOVES) })],
          'It must be a move such as "gQ", or an object such as { "moves": "gQ" }.',
        ),
        'The pieces that are added or changed, each under its letter.',
        '{ "G": "gQ" }',
      ),
    ),
    array: v.optional(
      text('The starting position, such as "white: KX Ra1; black: KY Rf5". With none, the board’s own.'),
    ),
    options: v.optional(
      byName(
        v.union([v.string(), v.boolean()], 'It must be text, in double quotes.'),
        'The rules and the board’s own options, as --option takes them.',
        '{ "turns": "progressive" }',
      ),
    ),
  }),
  v.title('An Antipode game'),
);
