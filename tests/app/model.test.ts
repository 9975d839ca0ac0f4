import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { readAddress, writeAddress } from '../../src/app/model/address.ts';
import { put, withPieces } from '../../src/app/model/editing.ts';
import { editorOf, withDraft, withRules, withTool } from '../../src/app/model/lab-moves.ts';
import { timesLeft } from '../../src/match/clock.ts';
import { newMatch, positionOf } from '../../src/match/match.ts';
import { reduce } from '../../src/match/reduce.ts';
import { timed } from '../../src/match/seating.ts';
import { posed } from '../../src/app/model/posed.ts';
import { contentsOf, holdsWork, outlineOfContents } from '../../src/app/model/saving/contents.ts';
import { rename } from '../../src/app/model/saving/filing.ts';
import { takeInAll } from '../../src/app/model/saving/intake.ts';
import { screenOfDocument } from '../../src/app/model/saving/shelf.ts';
import { pickFrom, seeded } from '../../src/base/random.ts';
import { parseStipulation } from '../../src/lab/solver/stipulation.ts';
import { parseSetup } from '../../src/notation/position.ts';
import { endOf, stepsOn } from '../../src/notation/record.ts';
import { gameOf } from '../support.ts';
import { exportAll, readAll, settled, storeOf, Tab } from './tab.ts';

// Someone does random things in one tab or two. After each, the shelf is compared with what it held before.

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const GLOBE = gameOf('globe-2');
/** Only thinking takes long enough for a flag to fall. */
const CONTROL = { base: 600, increment: 2 };
const workOf = (contents) => contents && outlineOfContents(contents).work;

/** All that a game holds: each line of moves, each word of comment, and how it ended. */
function factsOf({ record }) {
  const facts = [];
  const walk = (line, before) => {
    for (const { move, comment, variations = [] } of line) {
      for (const variation of variations) walk(variation, before);
      before += ` ${move.san}`;
      facts.push(before, ...(comment?.split(' ') ?? []).map((word) => `${before} {${word}}`));
    }
    return before;
  };
  const main = walk(record.line, '');
  return [...facts, ...(record.comment?.split(' ') ?? []), ...(record.result === '*' ? [] : [main + record.result])];
}

/** Games are told apart by their threads, and this test gives each problem its own stipulation. */
function lineageOf(screen) {
  // A game has no thread in its address until it has a move.
  if (screen.mode === 'play') return screen.record.line.length > 0 ? screen.thread : undefined;
  return screen.stipulation.moves > 2 ? JSON.stringify(screen.stipulation) : undefined;
}

const screens = new Map();
function shelved(tab) {
  return tab.documents().map((document) => {
    if (!screens.has(document.address)) screens.set(document.address, screenOfDocument(document));
    return { ...document, work: workOf(document), screen: screens.get(document.address) };
  });
}

/**
 * What a user can do, by kind. A `look` changes nothing saved. An `add` is an edit that takes nothing away, and a
 * `change` one that may. What `comes` is from outside. Each returns false if it does not apply just now.
 */
function actionsFor(random) {
  const pick = <T>(items: readonly T[]): T => pickFrom(items, random);
  const links = [];
  let count = 0;
  let problems = 0;
  const inPlay = (action) => (tab) => tab.screen.mode === 'play' && action(tab, tab.screen);
  const inEditor = (action) => (tab) =>
    tab.screen.mode === 'lab' && tab.screen.tool === 'edit' && action(tab, tab.screen);
  const event = (make) => inPlay((tab, match) => tab.playing.dispatch(make(match)));
  const anyMove = (match) => {
    const { setup, moves } = positionOf(match);
    // Few enough moves that two tabs sometimes agree.
    return (
      moves.length > 0 && {
        type: 'act',
        player: setup.turn,
        action: { type: 'move', code: pick(moves.slice(0, 3)).code },
      }
    );
  };
  const move = inPlay((tab, match) => {
    const act = anyMove(match);
    return act && tab.playing.people.act(act.player, act.action);
  });
  const anotherProblem = (source) => (tab) => {
    if (problems === 36) return false;
    const stipulation = parseStipulation(`${problems % 2 ? '' : 'h'}#${3 + (problems++ >> 1)}`);
    const draft = parseSetup(GLOBE, `white: Ka1 R${pick(['c2', 'd3', 'e4'])}; black: Ke7`);
    return tab.workspace.begin({ ...editorOf(posed(GLOBE), draft), stipulation }, source);
  };
  const tap = inEditor((tab, lab) => {
    const pieces = put(lab.game, lab.draft.pieces, pick([20, 21, 22, 30, 31]), {
      kind: pick(['N', 'B']),
      player: pick([0, 1]),
    });
    return tab.workspace.amend(withDraft(lab, withPieces(lab.game, lab.draft, pieces)));
  });
  const anyDocument = (action) => (tab) => tab.documents().length > 0 && action(tab, pick(tab.documents()));
  const mode = (tab) => tab.openMode(pick(['explore', 'play', 'play', 'lab']));
  const back = (tab) => tab.go(-pick([1, 1, 2, 3]));

  return [
    ...[move, move, move, move, move].map((run) => ['add', 'move', run]),
    ['add', 'computer', (tab) => tab.letComputerMove(pick)],
    ['add', 'computer', (tab) => tab.letComputerMove(pick)],
    ['add', 'seat', event(() => ({ type: 'seat', player: pick([0, 1]), seat: pick([0, 0, 2]) }))],
    ['add', 'resign', event((match) => ({ type: 'resign', player: positionOf(match).setup.turn }))],
    ['change', 'comment', event((match) => ({ type: 'comment', at: match.path, prose: `<${count++}>` }))],
    ['change', 'promote', event(() => ({ type: 'promote' }))],
    ['change', 'delete moves', event(() => ({ type: 'delete' }))],
    ['change', 'tap', tap],
    ['change', 'tap', tap],
    [
      'change',
      'rules',
      inEditor((tab, lab) =>
        tab.workspace.amend(withRules(lab, gameOf(`globe-2 polar-capture=${pick(['on', 'off'])}`))),
      ),
    ],
    ['undo', 'undo', (tab) => tab.workspace.travel('undo')],
    ['undo', 'redo', (tab) => tab.workspace.travel('redo')],
    ['look', 'take back', event(() => ({ type: 'take-back' }))],
    ['look', 'start', event(() => ({ type: 'go', to: [0] }))],
    [
      'look',
      'on',
      event(({ record, path }) => ({
        type: 'go',
        to: pick([...stepsOn(record.line, path), endOf(record.line, path)]),
      })),
    ],
    ['look', 'new game', inPlay((tab, match) => tab.workspace.begin(newMatch(posed(match.game))))],
    [
      'look',
      'timed game',
      inPlay((tab, match) =>
        tab.workspace.begin(timed(newMatch(posed(match.game), undefined, [0, pick([0, 2])]), CONTROL)),
      ),
    ],
    ['look', 'offer', event(() => ({ type: 'offer', level: pick([1, 3]) }))],
    ['look', 'pause', event(() => ({ type: 'pause', on: random() < 0.3 }))],
    ['look', 'hide', (tab) => tab.playing.hide(random() < 0.3)],
    // One flag at a time falls, since the other tab is out of sight.
    [
      'add',
      'think',
      inPlay((_, match) => match.clock !== undefined && void vi.advanceTimersByTime(1000 * CONTROL.base)),
    ],
    [
      'look',
      'tool',
      (tab) =>
        tab.screen.mode === 'lab' && tab.workspace.carry(withTool(tab.screen, pick(['edit', 'edit', 'solve', 'more']))),
    ],
    ['look', 'copy link', (tab) => void links.push(writeAddress(tab.screen, true))],
    [
      'look',
      'friend replies',
      inPlay((_, match) => anyMove(match) && void links.push(writeAddress(reduce(match, anyMove(match)), true))),
    ],
    ['look', 'wait', () => void vi.advanceTimersByTime(3000)],
    ['arrive', 'mode', mode],
    ['arrive', 'mode', mode],
    ['arrive', 'back', back],
    ['arrive', 'back', back],
    ['arrive', 'forward', (tab) => tab.go(1)],
    ['arrive', 'reload', (tab) => tab.reload()],
    ['arrive', 'come to the tab', (tab) => tab.workspace.catchUp()],
    ['arrive', 'open', anyDocument((tab, document) => tab.workspace.open(document))],
    ['name', 'rename', anyDocument((tab, { id }) => rename(tab.shelf, id, `Name ${count++}`))],
    ['remove', 'remove', anyDocument((tab, { id }) => random() < 0.3 && tab.workspace.remove(id))],
    ['look', 'remove and restore', anyDocument((tab, { id }) => tab.workspace.remove(id)())],
    ['look', 'import all again', anyDocument((tab) => takeInAll(tab.shelf, readAll(exportAll(tab))))],
    ['comes', 'link', (tab) => links.length > 0 && tab.navigate(pick(links))],
    ['comes', 'paste link', (tab) => links.length > 0 && tab.workspace.follow(links.at(-1))],
    [
      'comes',
      'paste game',
      (tab) => tab.workspace.bringIn(readAll(`[Variant "globe-2"] ${pick(['1. e4 e5 1-0', '1. d4 {good} *'])}`)[0]),
    ],
    ['comes', 'paste position', anotherProblem('pasted')],
    ['comes', 'type position', anotherProblem('typed')],
  ];
}

function expectNothingLost({ kind, before, after, shown }) {
  const removed = before.filter(({ id }) => !after.some((now) => now.id === id));
  expect(removed.length).toBeLessThanOrEqual(Number(kind === 'remove' || kind === 'undo'));
  for (const old of before) {
    const now = after.find(({ id }) => id === old.id);
    if (now?.work === old.work && now.name === old.name) continue;
    if (kind !== 'name' && (now || kind === 'undo')) expect(now?.name).toBe(old.name);
    if (now?.work === old.work || (!now && kind === 'remove')) continue;
    expect(['add', 'change', 'undo', 'comes']).toContain(kind);
    // Only an edit to the very thing that was on screen may take anything out of it.
    if ((kind === 'change' || kind === 'undo') && workOf(contentsOf(shown)) === old.work) continue;
    expect(old.screen.mode).toBe('play');
    expect(factsOf(now.screen)).toEqual(expect.arrayContaining(factsOf(old.screen)));
  }
}

function expectNothingDoubled({ kind, name, before, after, shown, tabs }) {
  const [added, ...more] = after.filter(({ id }) => !before.some((old) => old.id === id));
  expect(more).toEqual([]);
  if (!added) return;
  expect(['add', 'change', 'undo', 'comes']).toContain(kind);
  const kin = before.filter(({ screen }) => lineageOf(screen) && lineageOf(screen) === lineageOf(added.screen));
  if (kind === 'comes') {
    // An earlier state of a problem, or a game that ends otherwise, is kept beside what is here.
    for (const { screen, work } of kin) {
      expect(work).not.toBe(added.work);
      if (screen.mode === 'play') expect(screen.record.result, name).not.toBe('*');
    }
  } else if (kin.length > 0 && !tabs.hasDeleted) {
    // Only a tab that another has overtaken can go its own way.
    expect(tabs.length).toBe(2);
    expect(kin.map(({ work }) => work)).not.toContain(added.work);
    if (kin.length === 1) expect(kin[0].work).not.toBe(workOf(contentsOf(shown)));
  }
}

const readBack = new Set();
function expectScreenKept({ kind, name, after, shown, tab }) {
  const { screen, filing } = tab.workspace.filed;
  const work = workOf(contentsOf(screen));
  const isEdited =
    (kind === 'add' || kind === 'change') && filing.revision !== undefined && work !== workOf(contentsOf(shown));
  const stored = after.find(({ id }) => id === filing.id);
  if (isEdited || (kind === 'comes' && holdsWork(screen))) expect(stored?.work).toBe(work);
  if (kind === 'add' && name === 'move' && work !== workOf(contentsOf(shown))) expect(stored).toBeDefined();
  if (tab.hasMoved && kind === 'arrive' && stored) expect(work, 'It is an old copy.').toBe(stored.work);
  const address = writeAddress(screen);
  if (!readBack.has(address)) expect(writeAddress(readAddress(address))).toBe(address);
  readBack.add(address);
}

function expectTimeKept({ name, shown, tab }) {
  const { clock, record, path } = tab.screen;
  if (!clock) return;
  const isForfeit = record.tags.Termination === 'time forfeit';
  const atEnd = timesLeft({ ...tab.screen, path: [record.line.length] });
  expect(atEnd.includes(0), 'A flag has fallen.').toBe(isForfeit);
  if (isForfeit) expect(record.result).not.toBe('*');
  if (name === 'reload' && shown.record?.line.length === record.line.length && shown.path.join() === path.join())
    for (const [player, spent] of shown.clock.spent.entries())
      expect(clock.spent[player]).toBeGreaterThanOrEqual(spent);
}

const untimed = (screen) => writeAddress({ ...screen, clock: undefined });

test.each([1, 2])('nothing that is made in %i tabs is ever lost or doubled', async (count) => {
  let forfeits = 0;
  for (let seed = 1; seed <= 12; seed++) {
    const [random, store, done] = [seeded(100 * count + seed), storeOf(), []];
    const tabs = Array.from({ length: count }, () => new Tab(store, '#/play/globe-2'));
    const actions = actionsFor(random);
    let tab = tabs[0];
    for (let step = 0; step < 200; step++) {
      vi.advanceTimersByTime(20);
      if (random() < 0.15) {
        tab.playing.hide(true);
        tab = pickFrom(tabs, random);
        tab.playing.hide(false);
      }
      const [kind, name, run] = pickFrom(actions, random);
      const [before, filed] = [shelved(tab), tab.workspace.filed];
      if ((await run(tab)) === false) continue;
      await settled();
      done.push(`${tabs.indexOf(tab)}: ${String(name)}`);
      forfeits += Number(tab.screen.record?.tags.Termination === 'time forfeit');
      tab.hasMoved = tab.workspace.filed !== filed;
      tabs.hasDeleted ||= kind === 'remove' || name === 'remove and restore';
      const happened = { kind, name, before, after: shelved(tab), shown: filed.screen, tab, tabs };
      try {
        expectNothingLost(happened);
        expectNothingDoubled(happened);
        expectScreenKept(happened);
        expectTimeKept(happened);
        // Only the time used since the last event is new.
        if (name === 'reload' && count === 1) expect(untimed(tab.screen)).toBe(untimed(filed.screen));
      } catch (error) {
        throw new Error(`Seed ${seed}, after ${done.slice(-25).join(', ')}`, { cause: error });
      }
    }

    const fresh = new Tab();
    if (tab.documents().length > 0) takeInAll(fresh.shelf, readAll(exportAll(tab)));
    const whole = (documents) => documents.map(({ work, name, created }) => `${created} ${name} ${work}`).toSorted();
    expect(whole(shelved(fresh))).toEqual(whole(shelved(tab)));
  }
  expect(forfeits).toBeGreaterThan(0);
});
