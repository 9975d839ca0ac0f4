import { Worker } from 'node:worker_threads';
import { expect, onTestFinished, test, vi } from 'vitest';
import { ensureTable } from '../../src/lab/tables/build.ts';
import { COPY } from '../../src/lab/tables/builder/builder.ts';
import { courseOf } from '../../src/lab/tables/builder/course.ts';
import { attend, isRemoved } from '../../src/lab/tables/builder/gate.ts';
import { Crew } from '../../src/lab/tables/builder/hands.ts';
import { parseMaterial } from '../../src/lab/tables/material.ts';
import { Tablebase } from '../../src/lab/tables/tablebase.ts';
import { gameOf } from '../support.ts';

/** Its hands do nothing but keep their orders, so that a test can play their parts on its own thread. */
function crewOf(count) {
  const hands = [];
  function hire(fail) {
    const orders = [];
    hands.push({ orders, fail });
    return { give: (order) => orders.push(order), dismiss() {} };
  }
  return { crew: new Crew(count, { hire }), hands };
}

test('a thread that starts in mid-step joins that step, and the step waits for it', () => {
  const { crew, hands } = crewOf(2);
  crew.open({}, 7, []);
  const [{ gate, thread }] = hands[1].orders;
  const seen = [];
  attend(gate, thread, (step) => {
    seen.push(step, crew.isAtWork());
    crew.dismiss();
    return false;
  });
  expect([...seen, crew.isAtWork()]).toEqual([7, true, false]);
});

test('a thread that cannot start is not waited for, but one that fails in a step fails the build', () => {
  const { crew, hands } = crewOf(2);
  const draft = {};
  hands[0].fail(new Error('No such script'));
  crew.open(draft, 0, []);
  expect(crew.isAtWork()).toBe(false);

  crew.open(draft, 2, []);
  const [{ gate, thread }] = hands[1].orders;
  try {
    attend(gate, thread, () => {
      throw new Error('Out of memory');
    });
  } catch (error) {
    hands[1].fail(error);
  }
  expect(() => crew.isAtWork()).toThrow('Out of memory');
});

test('a thread gets one order for each draft and each table once, and is sent away from the draft before', () => {
  const { crew, hands } = crewOf(1);
  const [bare, rook] = ['KvK', 'KRvK'].map((text) => ({ material: parseMaterial(gameOf('flat'), text) }));
  const first = {};
  crew.open(first, 0, [bare]);
  crew.open(first, 2, [bare]);
  crew.open({}, 0, [bare, rook]);
  expect(hands[0].orders.map(({ tables, gate }) => [[...tables.keys()], isRemoved(gate)])).toEqual([
    [['KvK'], true],
    [['KRvK'], false],
  ]);
});

test('a thread that must load the game, for en passant, builds a whole table as the leader does', async () => {
  const game = gameOf('rectangle-4x7');
  const tablebase = new Tablebase(game);
  const alone = ensureTable(tablebase, parseMaterial(game, 'KPvKP'));
  const smaller = tablebase.tables.filter((table) => table !== alone);
  const worker = new Worker('./dist/node/table-worker.js', { workerData: ['rectangle-4x7', {}], execArgv: [] });
  const hand = { give: (order) => worker.postMessage(order), dismiss: () => void worker.terminate() };
  const crew = new Crew(1, { hire: () => hand });
  onTestFinished(() => crew.dismiss());

  const course = courseOf(tablebase, alone.material, 2);
  let next = course.next();
  for (; !next.done; next = course.next()) {
    const { draft, step } = next.value;
    const taken = new Int32Array(draft.memory.buffer, draft.taken, 1);
    expect(draft.needsReferee).toBe(true);
    crew.open(draft, step, smaller);
    await vi.waitUntil(() => taken[0] >= (step === COPY ? 1 : draft.tasks), { interval: 1, timeout: 60_000 });
    while (crew.isAtWork());
  }
  expect(next.value.summary).toEqual(alone.summary);
  expect(Buffer.compare(next.value.entries, alone.entries)).toBe(0);
});
