import { deepStrictEqual } from 'node:assert';
import { attempt } from '../../src/base/attempt.ts';
import { pickFrom, seeded } from '../../src/base/random.ts';
import { makeGame } from '../../src/games/registry.ts';
import { makePosition, parsePosition, startPosition } from '../../src/notation/position.ts';
import { perft } from '../../src/rules/perft.ts';
import { gainsOf, isBeyond } from '../../src/rules/tags.ts';
import { gameOf } from '../support.ts';
import { fullRefereeOf } from './added.ts';
import { castlingsOn, textOf } from './referee.ts';

// Random games, played by the product and by the reference side by side.

const SQUARES = ['flat', 'flat', 'cylinder', 'globe-1', 'globe-2', 'globe-2', 'globe-3', 'globe-3', 'total', 'torus'];
const SOLIDS = ['4-6-10', '4-6-10', '5-6-6', '3-4-5-4', '4-6-8', '3-4-4-4', '4-4-4', '3-4-3-4', '4-6-6', '3-3-3-3-4'];
const BOARD_OPTIONS = {
  'globe-2': ['polar-capture=off', 'poles=south'],
  total: ['shadows=into', 'total-moves=off', 'king-climb=one'],
};
const TURNS = ['turns=progressive', 'turns=italian', 'turns=marseillais'];
const AIMS = ['aim=losing', 'aim=losing stalemate=fewer', 'choice=unambiguous'];
const SWITCHES = ['kamikaze=on', 'must-check=on', 'grid=on', 'monochrome=on', 'null-move=on'];
const STEPS = 'W F K R B Q R2 F3 Q2'.split(' ');
const LEAPS = 'D H A G N C Z'.split(' ');
const RIDES = 'NN DD AA N2 CC'.split(' ');
const PAWNS = ['fmWfcF', 'fmFfcW', 'fmWfcFifmnD', 'WF'];
const DIRECTIONS = { solid: 'f b v s'.split(' '), squares: 'f b v s l r fs fh bh rh fl rf bs lv ff'.split(' ') };

function randomNotation(random, directions, isInArray) {
  const maybe = (chance, choices) => (random() < chance ? pickFrom(choices, random) : '');
  const term = () => {
    const [atoms, ways] = pickFrom(
      [
        [STEPS, []],
        [STEPS.slice(3), ['p', 'g']],
        [LEAPS, ['n', 'n', 'p', 'g']],
        [RIDES, ['n', 'p', 'g']],
      ],
      random,
    );
    return (
      maybe(isInArray ? 0.1 : 0, ['i']) +
      maybe(0.3, directions) +
      maybe(0.3, ['m', 'c']) +
      maybe(ways.length > 0 ? 0.55 : 0, ways) +
      pickFrom(atoms, random)
    );
  };
  // The second term starts with a small letter or another atom, so that the two do not read as one rider.
  const [first, second] = [term(), term()];
  return random() < 0.5 || second[0] === first.at(-1) ? first : first + second;
}

export function randomSpec(random) {
  const isSolid = random() < 0.3;
  const id = pickFrom(isSolid ? SOLIDS : SQUARES, random);
  const some = (chance, choices) => choices.filter(() => random() < chance);
  const notation = (kind) =>
    randomNotation(random, DIRECTIONS[isSolid ? 'solid' : 'squares'], id !== '5-6-6' && 'QRBN'.includes(kind));
  return [
    id,
    ...some(0.3, BOARD_OPTIONS[id] ?? []),
    ...some(0.5, [pickFrom(TURNS, random)]),
    ...some(0.25, [pickFrom(AIMS, random)]),
    ...some(0.18, SWITCHES),
    ...[...some(0.5, ['G', 'C']), ...some(0.15, ['Q', 'R', 'B', 'N']), ...some(0.08, ['K'])].map(
      (kind) => `${kind}=${notation(kind)}`,
    ),
    ...some(0.08, [`P=${pickFrom(PAWNS, random)}`]),
  ].join(' ');
}

/** Kings and some pieces anywhere. On squares, kings and rooks are at home, and pawns are ready to pass each other. */
export function randomPosition(game, random) {
  const { id } = game.definition;
  const pieces = {};
  const put = (cell, kind, player) => (pieces[cell] ??= { kind, player });
  const anywhere = () => pickFrom(game.board.cells, random).name;
  const castlings = random() < 0.7 ? castlingsOn(id) : [];
  for (const { player, king, rook } of castlings) {
    put(king[0], 'K', player);
    put(rook[0], 'R', player);
  }
  if (castlings.length === 0) for (const player of [0, 1]) put(anywhere(), 'K', player);
  const isCrowded = random() < 0.75;
  if (isCrowded && castlingsOn(id).length > 0) {
    const level = () => (id === 'total' ? `:${pickFrom([1, 1, 2], random)}` : '');
    for (const [index, file] of Array.from('abcdefgh').entries())
      for (const [player, rank] of index % 2 === 0
        ? [
            [0, 2],
            [0, 5],
          ]
        : [
            [1, 7],
            [1, 4],
          ])
        if (random() < 0.7) put(`${file}${rank}${level()}`, 'P', player);
  }
  for (let left = 1 + random() * (isCrowded ? 9 : 3); left >= 1; left--) {
    const [cell, kind, player] = [anywhere(), pickFrom(game.kinds.slice(1), random), pickFrom([0, 1], random)];
    if (game.mayStand({ kind, player }, game.board.find(cell).index)) put(cell, kind, player);
  }
  const army = (player) =>
    Object.keys(pieces).flatMap((cell) => (pieces[cell].player === player ? pieces[cell].kind + cell : []));
  const turn = pickFrom([0, 1], random);
  return [
    `white: ${army(0).join(' ')}; black: ${army(1).join(' ')}; turn: ${game.players[turn]}`,
    ...(castlings.length > 0 ? [`castling: ${castlings.map(({ rook }) => rook[0]).join(' ')}`] : []),
    ...(['progressive', 'italian', 'scottish-modern'].includes(game.options.turns)
      ? [`series: ${turn + pickFrom([1, 3], random)}`]
      : []),
  ].join('; ');
}

const plainPiece = (piece) => ({
  kind: piece.kind,
  player: piece.player,
  ...(isBeyond(piece) && { beyond: true }),
  ...(gainsOf(piece).length > 0 && { gained: gainsOf(piece).toSorted().join('') }),
});

/** The product's position, in the reference's terms. */
function plain({ rules: { board }, setup: { pieces, turn, castling, series, made, clock } }) {
  const nameOf = (cell) => board.cells[cell].name;
  return {
    pieces: Object.fromEntries([...pieces].map(([cell, piece]) => [nameOf(cell), plainPiece(piece)])),
    castling: castling.map(nameOf).toSorted(),
    turn,
    series,
    made,
    clock,
  };
}

function textsOf({ rules: { board }, moves }) {
  const nameOf = (cell) => board.cells[cell]?.name;
  return moves.map(({ from, to, victim, promotion, castling }) =>
    textOf({ from: nameOf(from), to: nameOf(to), victim: nameOf(victim), promotion, rook: castling }),
  );
}

const isEnPassant = ({ to, victim }) => victim && victim !== to;

/** Rare moves are played more often than their share. */
function choose(moves, random) {
  const rare = [isEnPassant, (move) => move.double, (move) => move.rook, (move) => move.victim];
  const liked = rare.map((isRare) => moves.filter(isRare)).find((some) => some.length > 0 && random() < 0.55);
  return pickFrom(liked ?? moves, random);
}

/** The names of the rare things in a position and the move chosen there. */
const rarities = (ours, moves, move) =>
  Object.entries({
    castling: move.rook,
    'castling in mid-turn': move.rook && ours.made > 0,
    'en passant': isEnPassant(move),
    'en passant on several cells': new Set(moves.filter(isEnPassant).map(({ to }) => to)).size > 1,
    'en passant in mid-turn': ours.made > 0 && moves.some(isEnPassant),
    promotion: move.promotion,
    'null move': moves.some(({ from, to }) => from === to),
  }).flatMap(([name, occurs]) => (occurs ? name : []));

function playBoth(spec, start, referee, plies, random, note) {
  let [theirs, ours] = [start, { ...plain(start), doubled: [] }];
  for (let ply = 0; ply < plies; ply++) {
    const same = (what, product, reference) => {
      const [actual, expected] = [product, reference].map((value) => ({
        game: spec,
        position: makePosition(theirs),
        [what]: value,
      }));
      deepStrictEqual(actual, expected);
    };
    const [moves, texts] = [referee.legalMoves(ours), textsOf(theirs)];
    const expected = moves.map(textOf);
    const only = (these, those) => these.filter((text) => !those.includes(text));
    same('moves that the other lacks', only(texts, expected), only(expected, texts));
    same('counts', [texts.length, perft(theirs, 1)], [moves.length, moves.length]);
    const checks = [0, 1].map((player) => referee.isInCheck(ours.pieces, player));
    same(
      'checks',
      [0, 1].map((player) => theirs.isInCheck(player)),
      checks,
    );
    if (theirs.outcome?.reason === 'repetition') return;
    const outcome = referee.outcome(ours, moves);
    same('outcome', theirs.outcome && { winner: theirs.outcome.winner }, outcome);
    note('position', ...(checks.includes(true) ? ['check'] : []));
    if (outcome) return note(outcome.winner === undefined ? 'draw' : 'win');
    same('moves once written and read', textsOf(parsePosition(theirs.rules, makePosition(theirs))), texts);

    const move = choose(moves, random);
    note(...rarities(ours, moves, move));
    const next = theirs.play(theirs.moves[texts.indexOf(textOf(move))]);
    ours = referee.play(ours, move);
    const { pieces, castling, turn, series, made, clock } = ours;
    same(`after ${textOf(move)}`, plain(next), { pieces, castling, turn, series, made, clock });
    theirs = next;
  }
}

/** A game that the registry does not remember, since thousands of them would fill the memory. */
export function passingGame(spec) {
  const [id, ...settings] = spec.split(' ');
  const { definition, board } = gameOf(id);
  return makeGame(
    { ...definition, board: () => board },
    Object.fromEntries(settings.map((setting) => setting.split('='))),
  );
}

/** Throws at the first disagreement. Otherwise it counts in `seen` the settings played and the rare things met. With no game `given`, it makes one up. */
export function trial(seed, plies, seen, given?, from?) {
  const random = seeded(seed);
  const note = (...names) => names.forEach((name) => (seen[name] = (seen[name] ?? 0) + 1));
  const spec = given ?? randomSpec(random);
  const game = accepted(() => (given ? gameOf(spec) : passingGame(spec)));
  if (!game) return note('refused');
  const array = game.definition.array && accepted(() => startPosition(game));
  const referee = fullRefereeOf(
    game,
    game.definition.array ? plain(startPosition(gameOf(game.definition.id))).pieces : {},
  );
  const scattered = from ? [from] : Array.from({ length: 8 }, () => randomPosition(game, random));
  const start =
    (!from && random() < 0.15 && array) ||
    scattered.map((text) => accepted(() => parsePosition(game, text))).find(Boolean);
  if (!start) return note('no position');
  note(...spec.split(' ').filter((word) => !/^[A-Z]=/.test(word)));
  playBoth(spec, start, referee, plies, random, note);
}

const accepted = (make) => attempt(make).value;

export const SETTINGS = [SQUARES, SOLIDS, ...Object.values(BOARD_OPTIONS), TURNS, AIMS, SWITCHES]
  .flat()
  .flatMap((text) => text.split(' '));

export const RARITIES = [
  'castling',
  'castling in mid-turn',
  'en passant',
  'en passant on several cells',
  'en passant in mid-turn',
  'promotion',
  'null move',
  'check',
  'win',
];
