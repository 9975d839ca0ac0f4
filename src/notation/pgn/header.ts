import { InputError } from '../../base/errors.ts';
import { quoted } from '../../base/words.ts';
import type { Game, Options } from '../../games/definition.ts';
import { flat } from '../../games/flat.ts';
import { parseOptions } from '../../games/options.ts';
import { parsePieces } from '../../games/pieces.ts';
import { loadGame, makeGame, plainName } from '../../games/registry.ts';
import type { Setup } from '../../rules/setup.ts';
import { OPTIONAL_RULES } from '../../rules/variants/index.ts';
import { parseSetup } from '../position.ts';
import { FOLDED, unfolded } from './folding.ts';
import { wholeTags } from './long-tags.ts';
import type { Fault } from './read-moves.ts';
import type { Token } from './tokens.ts';

/** Tags that say what the record itself holds. They are matched in any letter case. */
const OWN_TAGS = ['variant', 'options', 'pieces', 'fen', 'position', 'setup', 'result', FOLDED.name.toLowerCase()];

export const isOwnTag = (name: string): boolean => OWN_TAGS.includes(name.toLowerCase());

export type Tag = Extract<Token, { kind: 'tag' }>;

/** The tags before a game's first move. */
export interface Header {
  /** By their names in lower case. */
  readonly own: ReadonlyMap<string, Tag>;
  readonly others: Readonly<Record<string, string>>;
  readonly faults: readonly Fault[];
  readonly warnings: readonly Fault[];
  /** All of the game that is not its header, with its comments unfolded. */
  readonly rest: readonly Token[];
}

export function headerOf(tokens: readonly Token[]): Header {
  const firstMove = tokens.findIndex(({ kind }) => kind === 'move');
  const tags = new Set(tokens.slice(0, firstMove < 0 ? undefined : firstMove).filter((token) => token.kind === 'tag'));
  const [own, others] = [new Map<string, Tag>(), new Map<string, Tag>()];
  const [faults, warnings]: [Fault[], Fault[]] = [[], []];
  for (const tag of wholeTags([...tags])) {
    const [kept, name] = isOwnTag(tag.name) ? [own, tag.name.toLowerCase()] : [others, tag.name];
    if (tag.empty) warnings.push({ at: tag.at, cause: `The tag ${quoted(tag.text)} has no value, and is left out.` });
    else if (name === '')
      faults.push({ at: tag.at, cause: `A tag is written [Name "value"], not ${quoted(tag.text)}.` });
    else if ((kept.get(name) ?? tag).text !== tag.text)
      faults.push({ at: tag.at, cause: `The tag ${quoted(tag.name)} is given two different values.` });
    else kept.set(name, tag);
  }
  const rest = tokens.filter((token) => token.kind !== 'tag' || !tags.has(token));
  const isFolded = own.get(FOLDED.name.toLowerCase())?.text === FOLDED.text;
  return {
    own,
    others: Object.fromEntries([...others].map(([name, tag]) => [name, tag.text])),
    faults,
    warnings,
    rest: isFolded
      ? rest.map((token) => (token.kind === 'comment' ? { ...token, text: unfolded(token.text) } : token))
      : rest,
  };
}

/** A fault that leaves nothing to play the moves on. */
export class BadTag extends Error {
  readonly at: number;

  constructor(tag: Tag, cause: string) {
    super(cause);
    this.at = tag.at;
  }
}

/** Reads a tag's value, if there is such a tag. Throws a `BadTag` if the value is refused. */
export function reading<T>(tag: Tag | undefined, read: (text: string) => T): T | undefined {
  try {
    return tag && read(tag.text.trim());
  } catch (error) {
    throw error instanceof InputError && tag ? new BadTag(tag, `In the ${tag.name} tag: ${error.message}`) : error;
  }
}

export const setupTag = ({ own }: Header): Tag | undefined => own.get('position') ?? own.get('fen');

/** Other programs name a rule as the variant, and mean it on the flat board. */
function variantCalled(name: string): { id: string; implied: Options } {
  if (name === '') return { id: flat.id, implied: {} };
  const wanted = plainName(name).replace(/-chess$/, '');
  const rule = OPTIONAL_RULES.find(
    ({ label, otherNames = [], varies }) => !varies && [label, ...otherNames].map(plainName).includes(wanted),
  );
  return rule ? { id: flat.id, implied: { [rule.option]: rule.value } } : { id: name, implied: {} };
}

/** The game that a header names. Its tags overrule the options and pieces that are `assumed`. */
function gameIn({ own }: Header, assumed: Options): Game {
  const known = (name: string): Tag | undefined => (own.get(name)?.text.trim() === '?' ? undefined : own.get(name));
  const { id, implied } = variantCalled(known('variant')?.text.trim() ?? '');
  const usual = reading(known('variant'), () => loadGame(id)) ?? loadGame(id);
  const { definition } = usual;
  let options = { ...assumed, ...implied };
  // Each tag is tried as it is added, so that a fault is laid to the right one.
  for (const [name, parse] of Object.entries({ options: parseOptions, pieces: parsePieces }))
    reading(known(name), (text) => makeGame(definition, (options = { ...options, ...parse([text]) })));
  return Object.keys(options).length === 0 ? usual : makeGame(definition, options);
}

/** The game that a header names, and the set-up that it gives, which need not be a valid position. */
export function boardIn(header: Header, assumed: Options = {}): { game: Game; setup: Setup | undefined } {
  const game = gameIn(header, assumed);
  return { game, setup: reading(setupTag(header), (text) => (text ? parseSetup(game, text) : undefined)) };
}
