import {
  findNodeAtLocation,
  getNodeValue,
  parseTree,
  printParseErrorCode,
  type Node,
  type ParseError,
} from 'jsonc-parser';
import * as v from 'valibot';
import { InputError } from '../base/errors.ts';
import { quoted } from '../base/words.ts';
import type { Design, DesignedPiece } from '../games/definition.ts';
import { designId, isDesignId } from '../games/designs/id.ts';
import { parseOptions } from '../games/options.ts';
import { parsePieces } from '../games/pieces.ts';
import { loadGame } from '../games/registry.ts';
import { betzaTerms } from '../rules/betza/routes.ts';
import { Position } from '../rules/position.ts';
import { DESIGN_FILE, FILE_VERSION, type DesignFile } from './design-schema.ts';
import { textOf } from './file-text.ts';
import { makeSetup, parseSetup } from './position.ts';

const LARGEST_FILE = 250_000;
/** A game file has three, and the parser goes down them by recursion. */
const MOST_BRACKETS = 500;

const SLIPS: Readonly<Record<string, string>> = {
  PropertyNameExpected: 'a field’s name, in straight double quotes, should come here',
  ValueExpected: 'a value should come here',
  ColonExpected: 'a colon is missing',
  CommaExpected: 'a comma is missing',
  CloseBraceExpected: 'a closing } is missing',
  CloseBracketExpected: 'a closing ] is missing',
  EndOfFileExpected: 'the file should have ended',
  UnexpectedEndOfString: 'a closing quote is missing',
};

type FieldPath = readonly (string | number)[];

const badDesign = (message: string): InputError => new InputError('unreadable-game', message);
const lineAt = (text: string, offset: number): number => text.slice(0, offset).split('\n').length;

/** Comments and a last comma are let pass, as people type them. */
function treeOf(text: string): Node {
  if (text.split(/[[{]/).length > MOST_BRACKETS) throw badDesign('This has too many brackets to be a game file.');
  const errors: ParseError[] = [];
  const tree = parseTree(text, errors, { allowTrailingComma: true });
  const [first] = errors;
  if (text.trim() === '') throw badDesign('The file is empty.');
  if (tree && !first) return tree;
  const { error, offset = 0, length = 0 } = first ?? {};
  const slip = error && SLIPS[printParseErrorCode(error)];
  const found = `${quoted(text.slice(offset, offset + length))} is not JSON, whose text goes in straight double quotes`;
  throw badDesign(`Line ${lineAt(text, offset)}: ${slip ?? found}.`);
}

/** The name of a field that is given twice, where JSON would silently keep the last. */
function repeatIn({ type, children = [] }: Node): Node | undefined {
  const names = type === 'object' ? children.map((field) => field.children![0]!) : [];
  const seen = new Set<unknown>();
  return names.find(({ value }) => seen.size === seen.add(value).size) ?? children.map(repeatIn).find(Boolean);
}

const VALUE_OF_SWITCH = { true: 'on', false: 'off' } as const;

/** A game file being read, which lays each fault to its field and line. */
class Reading {
  readonly #text: string;
  readonly #tree: Node;

  constructor(text: string) {
    this.#text = text;
    this.#tree = treeOf(text);
  }

  design(): Design {
    const file = this.#fields();
    const board = this.#within(['board'], () => boardCalled(file.board));
    let design: Design = { name: file.name ?? '', board, pieces: {}, options: {} };
    // Each part is tried as it is added, so that a fault is laid to the right one.
    const add = (path: FieldPath, part: () => Partial<Design>): void => {
      design = { ...design, ...this.#within(path, part) };
      this.#within(path, () => loadGame(designId(design)));
    };

    const options = Object.entries(file.options ?? {}).map(
      ([name, value]) => `${name}=${typeof value === 'boolean' ? VALUE_OF_SWITCH[`${value}`] : value}`,
    );
    add(['options'], () => ({ options: parseOptions(options) }));
    // A move that is only for a starting cell needs the array, which is checked once all its pieces are known.
    if (file.array) add(['array'], () => ({ array: file.array }));
    for (const [letter, given] of Object.entries(file.pieces ?? {}))
      add(['pieces', letter], () => ({
        pieces: withPiece(design, letter, typeof given === 'string' ? { moves: given } : given),
      }));
    if (file.array) add(['array'], () => ({ array: checkedArray(design, file.array!) }));
    return design;
  }

  #fields(): DesignFile {
    const repeat = repeatIn(this.#tree);
    if (repeat)
      throw badDesign(`Line ${lineAt(this.#text, repeat.offset)}: ${quoted(repeat.value as string)} is given twice.`);
    if (this.#tree.type !== 'object') throw badDesign('A game file is one JSON object, which begins with {.');
    const { success, output, issues } = v.safeParse(DESIGN_FILE, getNodeValue(this.#tree), { abortEarly: true });
    if (success) return output;
    // A piece may be text or an object, and the fault within the object is the one to tell.
    const [outer] = issues;
    const inner = outer.issues?.find(({ path }) => path);
    const path = [...(outer.path ?? []), ...(inner?.path ?? [])].map(({ key }) => key as string);
    throw this.#fault(path, (inner ?? outer).message);
  }

  #within<T>(path: FieldPath, read: () => T): T {
    try {
      return read();
    } catch (error) {
      throw error instanceof InputError ? this.#fault(path, error.message) : error;
    }
  }

  #fault(path: FieldPath, cause: string): InputError {
    const node = findNodeAtLocation(this.#tree, [...path]);
    const line = node ? `, on line ${lineAt(this.#text, node.offset)}` : '';
    return badDesign(`In the field ${quoted(path.join('.'))}${line}: ${cause}`);
  }
}

function boardCalled(name: string): string {
  if (isDesignId(name)) throw badDesign('A design cannot be the board of another.');
  return loadGame(name).definition.id;
}

function withPiece({ pieces }: Design, letter: string, { moves, name }: DesignedPiece): Design['pieces'] {
  const found = Object.entries(parsePieces([`${letter}=${moves.replaceAll(/\s/g, '')}`]));
  const [kind, notation] = found[0]!;
  if (found.length > 1 || Object.hasOwn(pieces, kind)) throw badDesign(`The piece ${kind} is given two moves.`);
  // The id has room only for sound notation.
  betzaTerms(kind, notation);
  return { ...pieces, [kind]: { moves: notation, ...(name && { name }) } };
}

function checkedArray(design: Design, text: string): string {
  const game = loadGame(designId(design));
  return makeSetup(game, Position.from(game, parseSetup(game, text)).setup);
}

export const isDesignFile = (name: string): boolean => /\.json$/i.test(name);

/** Reads a game file, and returns the id of its game. Throws an `InputError` with the field and the cause. */
export function importDesign(file: string | Uint8Array): string {
  if (file.length > LARGEST_FILE)
    throw new InputError('too-large', `A game file has ${LARGEST_FILE / 1000} kB at most, and this has more.`);
  return designId(new Reading(textOf(file, 'unreadable-game')).design());
}

export function makeDesignFile({ name, board, pieces, array, options }: Design): string {
  const unlessEmpty = <T extends object>(part: T): T | undefined => (Object.keys(part).length > 0 ? part : undefined);
  const file = {
    antipode: FILE_VERSION,
    name: name || undefined,
    board,
    pieces: unlessEmpty(pieces),
    array,
    options: unlessEmpty(options),
  };
  return `${JSON.stringify(file, undefined, 2)}\n`;
}
