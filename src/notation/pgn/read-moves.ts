import { attempt } from '../../base/attempt.ts';
import { InputError } from '../../base/errors.ts';
import { quoted } from '../../base/words.ts';
import { PASS, type Position } from '../../rules/position.ts';
import { playerName } from '../../rules/rules.ts';
import { isWaiver, sequelDue } from '../../rules/sequel.ts';
import { plyOf } from '../plies.ts';
import { checkPass, findMove } from '../read-move.ts';
import type { Entry, MoveLine } from '../record.ts';
import { numberingOf, placeInTurn } from '../turns.ts';
import { NO_MOVE } from '../write-move.ts';
import { holdsIn } from './asides.ts';
import type { Token } from './tokens.ts';

const DEEPEST_VARIATION = 200;

export interface Fault {
  /** Where it is in the text. */
  readonly at: number;
  /** Such as "12…", if it lies among the moves. */
  readonly move?: string;
  readonly cause: string;
}

export interface Moves {
  readonly line: MoveLine;
  readonly comment: string | undefined;
  readonly result: string | undefined;
  /** The position at the end of the main line. */
  readonly end: Position;
  readonly faults: readonly Fault[];
  readonly warning: string | undefined;
}

interface OpenEntry extends Entry {
  nags?: number[];
  comment?: string;
  variations?: MoveLine[];
}

/** A line being read. */
interface Branch {
  readonly entries: OpenEntry[];
  position: Position;
  preface?: string;
  /** After a fault, the rest of the line cannot be followed. */
  broken?: boolean;
  /** The last move number written in it. */
  number?: number;
}

/** "12." before the first move under that number, and "12…" before another. */
export function moveNumberOf(position: Position, dots: string = '…'): string {
  const { number, opens } = numberingOf(position);
  return `${number}${opens ? '.' : dots}`;
}

const joined = (earlier: string | undefined, text: string, gap: string): string =>
  earlier === undefined ? text : `${earlier}${gap}${text}`;

/** Numbers may be missing or start anywhere, but one that goes back, names the wrong side or cuts a turn short means that moves would be misread. */
function misnumbering(branch: Branch, text: string): string | undefined {
  const [number, before] = [Number.parseInt(text), branch.number];
  const { rules, standing } = branch.position;
  branch.number = number;
  const goesOn = text.endsWith('...');
  if (!goesOn && standing.made > 0 && number > (before ?? number))
    return `${quoted(text)} begins a turn, but ${playerName(rules, standing.turn)} has still to make ${placeInTurn(branch.position)}.`;
  if (goesOn && standing.turn === 0 && standing.made === 0 && !rules.traits.simultaneous)
    return `${quoted(text)} is not the number of a move by ${playerName(rules, 0)}, whose turn it is.`;
  return number < (before ?? 0) ? `The move numbers go back from ${before} to ${number}.` : undefined;
}

function play(position: Position, text: string): { move: Entry['move']; after: Position } {
  if ((text === NO_MOVE || text === 'Z0') && !sequelDue(position.rules, position.standing)) {
    checkPass(position, text);
    return { move: { code: PASS, san: NO_MOVE }, after: position.play({ code: PASS }) };
  }
  const { move, san, after } = plyOf(position, findMove(position, text));
  return { move: { code: move.code, san }, after };
}

function playOn(branch: Branch, text: string): void {
  const { move, after } = play(branch.position, text);
  branch.entries.push({ move });
  branch.position = after;
}

/** A sequel that may be done without need not be written off: it is enough that what comes next is not one. */
function waiveBefore(branch: Branch, text?: string): void {
  const { position } = branch;
  if (!sequelDue(position.rules, position.standing) || !position.moves.some(({ code }) => isWaiver(code))) return;
  if (text === undefined || attempt(() => findMove(position, text)).fault) playOn(branch, NO_MOVE);
}

const isStep = (position: Position, aside: string): boolean =>
  sequelDue(position.rules, position.standing) !== undefined && !holdsIn(position, aside);

/** Ends a variation. Those on its first move are further variations on the same move. */
function close(branch: Branch, parent: Branch): void {
  const [first, ...rest] = branch.entries;
  const last = parent.entries.at(-1);
  if (!last) return;
  if (!first) {
    if (branch.preface) last.comment = joined(last.comment, branch.preface, ' ');
    return;
  }
  const { variations: siblings = [], ...head } = first;
  (last.variations ??= []).push([{ ...head, ...(branch.preface && { preface: branch.preface }) }, ...rest]);
  for (const sibling of siblings) last.variations.push(sibling);
}

/** Plays through the moves of one game. A fault ends its own line, and leaves the rest of the game to be read. */
export function readMoves(start: Position, tokens: Iterable<Token>): Moves {
  const branches: Branch[] = [{ entries: [], position: start }];
  const faults: Fault[] = [];
  let [result, wasRemark]: [string | undefined, boolean] = [undefined, false];
  /** How many brackets deep the reader is inside a line that it has given up. */
  let skipping = 0;
  let opened = 0;
  let warning: string | undefined;

  for (const token of tokens) {
    const branch = branches.at(-1)!;
    const last = branch.entries.at(-1);
    const fail = (cause: string): void => {
      faults.push({ at: token.at, move: moveNumberOf(branch.position), cause });
      branch.broken = true;
    };

    if (token.kind === 'close' && skipping === 0 && branches.length > 1) close(branches.pop()!, branches.at(-1)!);
    else if (branch.broken)
      skipping = Math.max(0, skipping + Number(token.kind === 'open') - Number(token.kind === 'close'));
    else if (token.kind === 'aside' && !isStep(branch.position, token.text)) {
      if (!holdsIn(branch.position, token.text))
        warning ??= `${quoted(token.text)} in brackets is not what came of ${last?.move.san ?? 'any move'}, and is left out.`;
    } else if (token.kind === 'move' || token.kind === 'aside') {
      try {
        if (token.kind === 'move') waiveBefore(branch, token.text);
        playOn(branch, token.text);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        fail(error.message);
      }
    } else if (token.kind === 'comment' || token.kind === 'remark') {
      const gap = wasRemark && token.kind === 'remark' ? '\n' : ' ';
      if (last) last.comment = joined(last.comment, token.text, gap);
      else branch.preface = joined(branch.preface, token.text, gap);
    } else if (token.kind === 'number') {
      if (last && !token.text.endsWith('...')) waiveBefore(branch);
      const fault = misnumbering(branch, token.text);
      if (fault) fail(fault);
    } else if (token.kind === 'nag') {
      if (last) (last.nags ??= []).push(token.value);
      else branch.preface = joined(branch.preface, `$${token.value}`, ' ');
    } else if (token.kind === 'open') {
      opened = token.at;
      if (last && branches.length <= DEEPEST_VARIATION)
        branches.push({ entries: [], position: branch.position.previous! });
      else {
        fail(
          last
            ? `Variations go ${DEEPEST_VARIATION} deep at most.`
            : 'A variation must follow the move that it replaces.',
        );
        skipping = 1;
      }
    } else if (token.kind === 'result') result = branches.length === 1 ? token.text : result;
    else if (token.kind === 'close') fail('There is a ")" with no "(" before it.');
    else if (token.kind === 'fault') fail(token.text);
    else if (token.kind === 'tag') fail('A tag stands among the moves.');
    wasRemark = token.kind === 'remark';
  }

  if (branches.length > 1 && faults.length === 0)
    faults.push({ at: opened, cause: 'A variation opens with "(" and is never closed.' });
  while (branches.length > 1) close(branches.pop()!, branches.at(-1)!);
  const [{ entries, position, preface }] = branches as [Branch];
  return { line: entries, comment: preface, result, end: position, faults, warning };
}
