import { expect, test } from 'vitest';
import { loadGame } from '../../src/index.ts';

/** The tables that a call has to build. */
async function builtBy(call) {
  const tables = new Set();
  await call({ onProgress: ({ table }) => tables.add(table) });
  return [...tables];
}

test('the asynchronous forms give the same answers', async () => {
  const game = loadGame('4-6-6');
  const { white, black } = game.table('KQvKR');
  const [longest] = game.table('KQvKR').positions('longest');
  const probed = game.position(longest).probe();
  game.freeTables();
  expect(await game.tableAsync('KQvKR')).toMatchObject({ white, black });
  game.freeTables();
  expect(await game.position(longest).probeAsync()).toEqual(probed);
});

test('a cancelled build keeps what it had finished, and freeing lets go of that', async () => {
  const [game, stop] = [loadGame('3-4-4-4'), new AbortController()];
  game.freeTables();
  const onProgress = ({ table }) => table === 'KRvKR' && stop.abort();
  await expect(game.tableAsync('KRvKR', { signal: stop.signal, onProgress })).rejects.toMatchObject({
    name: 'AbortError',
  });
  expect(await builtBy((options) => game.tableAsync('KRvKR', options))).toEqual(['KRvKR']);
  game.freeTables();
  expect(await builtBy((options) => game.table('KRvKR', options))).toEqual(['KvK', 'KRvK', 'KRvKR']);
});

test('a build lets timers in, so one can cancel it', async () => {
  const game = loadGame('flat');
  game.freeTables();
  await expect(game.tableAsync('KRBvKR', { signal: AbortSignal.timeout(1) })).rejects.toMatchObject({
    name: 'TimeoutError',
  });
});

test('freeing the tables does no harm to a build that is under way', async () => {
  const game = loadGame('4-6-8');
  const { white } = game.table('KRvKN');
  game.freeTables();
  expect(await game.tableAsync('KRvKN', { onProgress: () => game.freeTables() })).toMatchObject({ white });
});

test.each([
  [{ threads: 0 }, /threads must be a whole number from 1/],
  [{ signal: {} }, /"signal" must be an AbortSignal/],
  [{ memory: 0.001 }, /needs about/],
])('%j is refused', async (options, message) => {
  await expect(loadGame('flat').tableAsync('KBBvK', options)).rejects.toThrow(message);
});
