import { unique } from '../../base/collections.ts';
import { counted, listed, withArticle } from '../../base/words.ts';
import { nameOf } from '../../geometry/board.ts';
import { checksOn, kingOf, openRoutes } from '../../rules/inspect.ts';
import { isPawn, type Piece } from '../../rules/pieces.ts';
import type { Move, Position } from '../../rules/position.ts';
import { pieceName, pieceOn, playerName, type Rules } from '../../rules/rules.ts';
import { opponentsOf } from '../players.ts';
import { hasTactics } from '../requirements.ts';
import { controlOf } from './attackers.ts';
import { balanceOf, MARGIN } from './exchange.ts';
import { pinsOn, type Pin } from './pins.ts';
import { loosePieces, losesPiece, mateAgainst, mateBy, type Loose } from './threats.ts';

// The things that a move can be seen to do, one move deep.

export type PointKind =
  | 'ends'
  | 'forced'
  | 'escapes'
  | 'stops-mate'
  | 'wins'
  | 'takes'
  | 'promotes'
  | 'forks'
  | 'threatens-mate'
  | 'saves'
  | 'pins'
  | 'threatens'
  | 'check'
  | 'compels'
  | 'castles'
  | 'offers'
  | 'reach'
  | 'frees'
  | 'advances'
  | 'defends'
  | 'quiet';

/** A move, and what is known of it before any point is looked for. */
interface Case {
  readonly before: Position;
  readonly move: Move;
  readonly after: Position;
  readonly mover: number;
  readonly opponents: readonly number[];
  /** What the mover is up after the captures where the move lands, under rules that can say. */
  readonly balance: number | undefined;
  /** The pieces that the mover could win next, and could not before. */
  readonly prey: readonly Loose[];
}

type Finding = readonly [clause: string, ...cells: number[]] | false | undefined;

export const named = ({ rules, setup }: Position, cell: number): string => pieceOn(rules, setup.pieces, cell);
const moverName = ({ before, move }: Case): string => pieceName(before.rules, move.piece.kind);
const isSound = ({ balance }: Case): boolean => balance !== undefined && balance > -MARGIN;
/** A check puts off an opponent's threats without meeting them. */
const isRespite = ({ after, opponents }: Case): boolean => opponents.some((player) => after.isInCheck(player));
export const checked = ({ before, after, opponents }: Case): number[] =>
  opponents.filter((player) => after.isInCheck(player) && !before.isInCheck(player));

/** How many cells some pieces could go to. */
const mobilityOf = ({ rules, setup: { pieces } }: Position, cells: readonly number[]): number =>
  cells.flatMap((from) => unique(openRoutes(rules, pieces, from).map(({ to }) => to))).length;

/** On an empty board. */
function stepsToPromote(rules: Rules, pawn: Piece, start: number): number {
  const distances = new Map([[start, 0]]);
  for (const [cell, distance] of distances) {
    if (rules.promotes(pawn.player, cell)) return distance;
    for (const { to, quiet } of rules.routes(pawn, cell))
      if (quiet && !distances.has(to)) distances.set(to, distance + 1);
  }
  return Infinity;
}

const armyOf = ({ setup }: Position, owner: number): number[] =>
  [...setup.pieces].flatMap(([cell, { player }]) => (player === owner ? cell : []));

export const losses = (position: Position, owner: number): Loose[] =>
  loosePieces(position).filter(({ cell }) => position.setup.pieces.get(cell)!.player === owner);

/** From the weightiest. Those after `check` are given only when there is nothing else to say. */
export const POINTS: Readonly<Record<PointKind, (given: Case) => Finding>> = {
  ends({ after, mover }) {
    const { outcome } = after;
    if (outcome?.winner === mover) return [after.isCheckmate ? 'gives mate' : 'wins the game'];
    return outcome && [outcome.winner === undefined ? 'draws the game' : 'ends the game'];
  },
  forced: ({ before }) => before.moves.length === 1 && ['is the only legal move'],
  escapes: ({ before }) => before.moves.length > 1 && before.isInCheck() && ['escapes check'],
  'stops-mate'(given) {
    const { before, after, mover } = given;
    const threat = mateAgainst(before, mover);
    if (!threat || isRespite(given) || mateAgainst(after, mover)) return false;
    return [`stops mate by ${named(before, threat.from)}`, threat.from];
  },
  wins({ before, move: { victim, to, exchange }, after, balance = 0 }) {
    if (victim === undefined || balance < MARGIN) return false;
    const isFree = !exchange && controlOf(after.rules, after.setup.pieces, to).attackers.length === 0;
    return [
      isFree ? `takes ${named(before, victim)}, which is undefended` : `takes ${named(before, victim)} at a profit`,
      victim,
    ];
  },
  takes: ({ before, move: { victim }, balance = 0 }) =>
    victim !== undefined && balance < MARGIN && [`takes ${named(before, victim)}`, victim],
  promotes: ({ before, move: { promotion } }) =>
    promotion !== undefined && [`makes ${withArticle(pieceName(before.rules, promotion))}`],
  forks(given) {
    const { after, move, prey, opponents } = given;
    const { rules, setup } = after;
    const kings = opponents.filter((player) =>
      checksOn(rules, setup.pieces, player).some(({ from }) => from === move.to),
    );
    const cells = [
      ...kings.map((player) => kingOf(setup.pieces, player)!),
      ...prey.filter(({ from }) => from === move.to).map(({ cell }) => cell),
    ].slice(0, 3);
    return cells.length > 1 && [`forks ${listed(cells.map((cell) => named(after, cell)))}`, ...cells];
  },
  'threatens-mate'({ before, after, mover }) {
    const threat = !mateBy(before, mover) && mateBy(after, mover);
    return threat && [`threatens mate on ${nameOf(after.rules.board, threat.to)}`];
  },
  saves(given) {
    const { before, move, after, mover } = given;
    if (!isSound(given) || before.isInCheck()) return false;
    const isClear = !isRespite(given) || controlOf(after.rules, after.setup.pieces, move.to).attackers.length === 0;
    const still = losses(after, mover).map(({ cell }) => cell);
    const saved = losses(before, mover).find(({ cell }) =>
      cell === move.from
        ? !move.exchange && !still.includes(move.to) && isClear
        : !still.includes(cell) && !isRespite(given),
    );
    if (!saved || (saved.cell !== move.from && !after.setup.pieces.has(saved.cell))) return false;
    const clause =
      saved.cell === move.from
        ? `saves the ${moverName(given)} from ${named(before, saved.from)}`
        : `saves ${named(before, saved.cell)} from ${named(before, saved.from)}`;
    return saved.from !== move.victim && [clause, saved.cell, saved.from];
  },
  pins(given) {
    const { before, after, move, opponents } = given;
    const pinsIn = ({ rules, setup }: Position): Pin[] =>
      opponents.flatMap((player) => pinsOn(rules, setup.pieces, player));
    const old = pinsIn(before).map(({ cell }) => cell);
    const pin = isSound(given) && pinsIn(after).find(({ from, cell }) => from === move.to && !old.includes(cell));
    return pin && [`pins ${named(after, pin.cell)} to its king`, pin.cell];
  },
  threatens: ({ after, prey: [loose] }) => loose && [`threatens ${named(after, loose.cell)}`, loose.cell],
  check: (given) => checked(given).length > 0 && ['gives check'],

  compels({ after, mover }) {
    const { moves, rules, setup } = after;
    const mustTake = setup.turn !== mover && moves.every(({ victim }) => victim !== undefined);
    return mustTake && [`leaves ${playerName(rules, setup.turn)} nothing but a capture`];
  },
  castles: ({ move }) => move.castling && ['castles, moving king and rook at once'],
  offers: (given) => losesPiece(given.before, given.move) && [`offers the ${moverName(given)}`],
  reach(given) {
    const { before, move, after } = given;
    const [had, has] = [mobilityOf(before, [move.from]), mobilityOf(after, [move.to])];
    return (
      !isPawn(move.piece) &&
      has > had && [`widens the ${moverName(given)}’s reach from ${had} to ${counted(has, 'cell')}`]
    );
  },
  frees({ before, move, after, mover }) {
    if (before.followersOf(move).length > 0) return false;
    const [freed] = armyOf(before, mover)
      .filter((cell) => cell !== move.from)
      .map((cell) => ({ cell, more: mobilityOf(after, [cell]) - mobilityOf(before, [cell]) }))
      .sort((a, b) => b.more - a.more);
    return freed && freed.more > 1 && [`gives ${named(before, freed.cell)} ${freed.more} more cells`, freed.cell];
  },
  advances({ before: { rules }, move: { piece, from, to } }) {
    const toGo = isPawn(piece) ? stepsToPromote(rules, piece, to) : Infinity;
    const isNearer = toGo < Infinity && toGo < stepsToPromote(rules, piece, from);
    return isNearer && [`brings the pawn within ${counted(toGo, 'move')} of promotion`];
  },
  defends({ before, move, after, mover }) {
    const guards = ({ rules, setup }: Position, cell: number, guard: number): boolean =>
      controlOf(rules, setup.pieces, cell).defenders.some(({ from }) => from === guard);
    const ward = armyOf(after, mover).find((cell) => guards(after, cell, move.to) && !guards(before, cell, move.from));
    return ward !== undefined && [`defends ${named(after, ward)}`, ward];
  },
  quiet: () => ['is a quiet move'],
};

export function caseOf(before: Position, move: Move): Case {
  const [after, mover] = [before.play(move), move.piece.player];
  const balance = hasTactics(before.rules) ? balanceOf(before, move) : undefined;
  const given = { before, move, after, mover, opponents: opponentsOf(before.rules, mover), balance, prey: [] };
  const old = loosePieces(before, [mover]).map(({ cell }) => cell);
  return isSound(given)
    ? { ...given, prey: loosePieces(after, [mover]).filter(({ cell }) => !old.includes(cell)) }
    : given;
}
