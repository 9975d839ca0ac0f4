import { createHash } from 'node:crypto';
import { bytesOf } from './recorded.ts';

// What was asked of the release when it was recorded. The tests ask the same again.

/** Each flag in a command's help, followed by `=` if it takes a value. */
export const flagsIn = (help) =>
  [...help.matchAll(/^ {2}(?:(-\w), )?(--[\w-]+)( <)?/gm)].flatMap(([, short, long, value]) =>
    [short, long].filter(Boolean).map((flag) => (value ? `${flag}=` : flag)),
  );

/** All that saved games and links rely on. */
export function layoutOf(game) {
  const { cells, rookLines, bishopLines } = game.board();
  const written = (line) => `${line.cells.join(' ')}${line.closed ? ' closed' : ''}`;
  return {
    names: cells.map(({ name }) => name).join(' '),
    neighbours: cells.map(({ neighbours }) => neighbours.join(' ')).join(', '),
    rookLines: rookLines.map(written).join(', '),
    bishopLines: bishopLines.map(written).join(', '),
  };
}

export const digestsOf = (layout) =>
  Object.fromEntries(
    Object.entries(layout).map(([part, text]) => [part, createHash('sha256').update(text).digest('hex').slice(0, 16)]),
  );

const kindsOf = (object) => Object.fromEntries(Object.entries(object).map(([name, value]) => [name, typeof value]));

const stateOf = (position) => ({
  game: position.game.id,
  turn: position.turn,
  check: position.check,
  outcome: position.outcome,
  text: String(position),
});

const played = (game, moves) => moves.split(' ').reduce((position, move) => position.play(move), game.position());

const replayed = (games) => [...games].map(({ faults, played: game }) => ({ faults: faults.length, played: game }));

/** What a call reports as it goes, and then returns. */
function withReports(call) {
  const progress = [];
  return { result: call((report) => progress.push(report)), progress };
}

function refusalsBy({ InputError, loadGame, loadMesh, replay }) {
  const flat = loadGame('flat');
  const codeOf = (action) => {
    try {
      action();
    } catch (error) {
      return error instanceof InputError && error instanceof Error ? `${error.name} ${error.code}` : String(error);
    }
    return 'accepted';
  };
  return [
    () => loadGame('nosuch'),
    () => loadGame('total', { shadows: 'long' }),
    () => flat.position().best({ level: 9 }),
    () => flat.position('white: Kz9'),
    () => flat.position('purple: Ka1'),
    () => flat.position('white: Ka1; black: Ka2'),
    () => flat.position().play('?!'),
    () => flat.position().play('e5'),
    () => flat.position('white: Ke2 Ra1 Rh1; black: Ke8').play('Rd1'),
    () => replay(''),
    () => loadMesh('open.obj', 'v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3'),
    () => flat.table('KZvK'),
    () => loadGame('total').table('KQRvKR', { memory: 1 }),
    () => loadGame('jester').position().solve({ mate: 1 }),
  ].map(codeOf);
}

export const LIBRARY_CALLS = {
  exports: (library) => kindsOf(library),
  'members of a game': ({ loadGame }) => kindsOf(loadGame('flat')),
  'members of a position': ({ loadGame }) => kindsOf(loadGame('flat').position()),
  listGames: ({ listGames }) => Object.fromEntries(listGames().map((game) => [game.id, game])),
  'every game’s players and options': ({ listGames, loadGame }) =>
    Object.fromEntries(
      listGames().map(({ name }) => {
        const { id, players, options } = loadGame(name);
        return [name, { id, players, options }];
      }),
    ),
  'the arrays': ({ loadGame }) =>
    [
      ...'4-6-10 5-6-6 3-4-5-4 globe-1 globe-2 globe-3 cylinder flat total jester'.split(' ').map((id) => loadGame(id)),
      ...['5-6-6', '3-4-5-4'].map((id) => loadGame(id, { array: 'revised' })),
    ].map((game) => ({ ...stateOf(game.position()), perft: game.position().perft(2) })),
  board: ({ loadGame }) => loadGame('4-4-4').board(),
  loadMesh: ({ loadGame, loadMesh }) =>
    [bytesOf('inputs/gem.obj'), String(bytesOf('inputs/gem.obj'))].map((file) => {
      const game = loadMesh('gem.obj', file, {});
      return { name: game.name, again: loadGame(game.id).name, ...layoutOf(game) };
    }),
  moves: ({ loadGame }) => loadGame('4-6-10').position('white: KX Pf4; black: Ka3').moves(),
  play: ({ loadGame }) =>
    [
      played(loadGame('flat'), 'f2-f3 e7e5 g4 Qh4#'),
      played(loadGame('flat', { turns: 'synchronous' }), 'e4 e5'),
      played(loadGame('flat'), 'Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8'),
      loadGame('4-6-10').position('white: KX Pf4; black: Ka3').play({ from: 'f4', to: 'f5', promotion: 'R' }),
      loadGame('cylinder').position('4k3/8/8/8/8/8/8/R3K2R w KQ - 3 9').play('O-O'),
    ].map(stateOf),
  table({ loadGame }) {
    const table = loadGame('4-6-10').table('KRvK', { memory: 64, onProgress: () => undefined });
    const lists = ['longest', 'zugzwangs', 'mates'].map((list) => [list, [...table.positions(list)].length]);
    return { material: table.material, white: table.white, black: table.black, ...Object.fromEntries(lists) };
  },
  probe: ({ loadGame }) => loadGame('flat').position('white: Kb6 Rh1; black: Ka8').probe({ memory: 64 }),
  solve: ({ loadGame }) =>
    loadGame('5-6-6').position('white: Kb1 Rb2 Bc1 Nf3; black: Kj2 Ng2 Ph3').solve({ mate: 2, seconds: 100 }),
  best: ({ loadGame }) => loadGame('flat').position().best({ nodes: 500, time: 60_000, seed: 2, level: 4 }),
  playtest: ({ loadGame }) =>
    withReports((onProgress) => loadGame('5-6-6').position().playtest({ games: 2, nodes: 50, seed: 2, onProgress })),
  replay: ({ replay }) => replayed(replay(bytesOf('inputs/games.pgn'))),
  'replay of its own PGN': ({ replay }) =>
    [...replay(bytesOf('inputs/games.pgn'))].flatMap(({ pgn }) => replayed(replay(pgn()))),
  'replay with faults': ({ replay }) => replayed(replay('1. e4 e5 2. Ke3 *\n\n[Variant "nosuch"]\n1. e4 *')),
  refusals: refusalsBy,
};
