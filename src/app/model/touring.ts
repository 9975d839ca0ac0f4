import { checksumOf } from '../../base/checksum.ts';
import { InputError } from '../../base/errors.ts';
import type { Game } from '../../games/definition.ts';
import { LONGEST_TITLE } from '../../notation/study/study.ts';
import type { Screen } from './address.ts';
import { readChoice, readWhole, type Params } from '../../base/params.ts';
import { posed, type Codec, type Posed } from './posed.ts';
import { TOURS } from './tours/index.ts';
import { writeView } from '../../drawing/view-params.ts';

const PACKING = '1';
const PACKED = /^(\d+)\.(\d{1,3})\.([\w-]+)\.([a-z\d]+)$/;
const MOST_STEPS = 1_000_000;

/** A user's study as an address holds it. Only the player unpacks it, so that the first screen needs none of that code. */
export interface Packed {
  readonly title: string;
  /** How many chapters it has. */
  readonly count: number;
  /** Their PGN, compressed. */
  readonly data: string;
}

/** One step of a study. */
export interface Touring extends Posed {
  readonly mode: 'tour';
  /** The id of a tour, which is a study that is built in, or else the study itself. */
  readonly source: string | Packed;
  /** The chapter's name or its number from 1, or nothing for the first. */
  readonly chapter: string;
  /** Which of its steps, from 0. */
  readonly at: number;
  /** What the reader has done on the board, which is no edit. */
  readonly changes: Params;
  /** Until this holds, the view waits to be replaced by the step's own. */
  readonly isPosed: boolean;
  readonly editing: boolean;
}

/** A step of a study of the user's own. */
export type Studying = Omit<Touring, 'source'> & { readonly source: Packed };

export const isStudying = (screen: Screen): screen is Studying =>
  'source' in screen && typeof screen.source === 'object';

export const isPlainView = ({ game, view }: Posed): boolean =>
  !Object.values(writeView(game.board, view)).some(Boolean);

/** The first step of a study. The board is that of `game` until the study has been read. */
export const touringOf = (source: Touring['source'], game: Game): Touring => ({
  ...posed(game),
  mode: 'tour',
  source,
  chapter: '',
  at: 0,
  changes: {},
  isPosed: false,
  editing: false,
});

const CHANGES: readonly string[] = ['position', 'cell', 'line', 'goal', 'moves'];

const checkOf = (data: string): string => checksumOf(data).toString(36);

function readPacked({ study = '', title = '' }: Params): Packed {
  const [, packing, count, data, check] = PACKED.exec(study) ?? [];
  if (packing !== undefined && packing !== PACKING)
    throw new InputError('bad-argument', 'Its study is from a later version of Antipode. Update this one to open it.');
  if (!data || check !== checkOf(data))
    throw new InputError('bad-argument', 'Part of its study is missing or changed. Ask for it to be sent again.');
  return { title: title.slice(0, LONGEST_TITLE), count: Number(count), data };
}

export const tourCodec: Codec<Touring> = {
  read(board, params) {
    const ids = TOURS.map(({ id }) => id);
    const source = 'study' in params ? readPacked(params) : readChoice(params, 'tour', ids);
    return {
      ...touringOf(source, board.game),
      ...board,
      chapter: params['step'] ?? '',
      at: (readWhole(params, 'at', 1, MOST_STEPS) ?? 1) - 1,
      changes: Object.fromEntries(CHANGES.flatMap((name) => (params[name] ? [[name, params[name]]] : []))),
      isPosed: params['plain'] === 'on' || !isPlainView(board),
      editing: typeof source === 'object' && params['edit'] === 'on',
    };
  },
  write(touring) {
    const { source, chapter, at, changes, isPosed, editing } = touring;
    const isOwn = typeof source === 'object';
    return {
      ...(isOwn ? { title: source.title } : { tour: source }),
      step: chapter,
      at: at > 0 ? `${at + 1}` : undefined,
      plain: isPosed && isPlainView(touring) ? 'on' : undefined,
      ...changes,
      edit: editing ? 'on' : undefined,
      study: isOwn ? [PACKING, source.count, source.data, checkOf(source.data)].join('.') : undefined,
    };
  },
};
