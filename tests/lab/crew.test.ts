import { expect, test } from 'vitest';
import { attend, isRemoved } from '../../src/lab/tables/builder/gate.ts';
import { Crew } from '../../src/lab/tables/builder/hands.ts';
import { parseMaterial } from '../../src/lab/tables/material.ts';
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
