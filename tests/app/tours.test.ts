import { describe, expect, test } from 'vitest';
import { readAddress, readLink, writeAddress } from '../../src/app/model/address.ts';
import { learningOf } from '../../src/app/model/learning.ts';
import { explorationOfStep } from '../../src/app/model/study/exploring.ts';
import { settled, standingOf, touringAt, whyAstray } from '../../src/app/model/study/standing.ts';
import { touringOf } from '../../src/app/model/touring.ts';
import { TOURS } from '../../src/app/model/tours/index.ts';
import { layersOf } from '../../src/drawing/tools/layers.ts';
import { showsTool } from '../../src/drawing/tools/step.ts';
import { splitGames } from '../../src/notation/pgn/split.ts';
import { readStudy } from '../../src/notation/study/read.ts';
import { stepsOf } from '../../src/notation/study/steps.ts';
import { solves, taskAt } from '../../src/notation/study/tasks.ts';
import { makeStudyPgn } from '../../src/notation/study/write.ts';
import { recorded } from '../released/recorded.ts';

const WRITTEN = await Promise.all(
  TOURS.slice(0, 4).map(async ({ id, title, load }) => ({ id, title, chapters: await load() })),
);

describe.each(WRITTEN)('$title', (study) => {
  test.each(study.chapters)('$title', (chapter) => {
    const [step] = stepsOf(chapter);
    const screen = readAddress(
      writeAddress(touringAt(touringOf(study.id, chapter.game), study, study.chapters.indexOf(chapter))),
    );
    expect(standingOf(screen, study).step).toBe(step);
    expect(settled(standingOf(screen, study))).toBe(screen);
    for (const { caption } of stepsOf(chapter)) expect(caption).toMatch(/^(?!.*undefined)[^{}]+$/);

    const exploration = { ...explorationOfStep(chapter.game, chapter, step), view: screen.view };
    if (showsTool(step))
      expect(layersOf(exploration).flatMap(({ marks = [], trails = [] }) => [...marks, ...trails])).not.toEqual([]);

    const task = taskAt(chapter, 0);
    if (task && !task.move) {
      expect(task.cells).not.toEqual([]);
      expect(task.cells).not.toContain(exploration.active);
    } else if (task) {
      const { start } = chapter;
      const after = start.play(task.move);
      expect(solves(start, task.move, task.move)).toBe(true);
      expect(start.moves.some((move) => !solves(start, task.move, move))).toBe(true);
      expect(after.isCheckmate).toBe(/mates? in one/i.test(task.ask));
      expect(task.move.victim !== undefined).toBe(/take/i.test(task.ask));
      if (/give check/i.test(task.ask)) expect(after.isInCheck()).toBe(true);
    }
  });

  test('is the same study after a journey as PGN', () => {
    const { study: read, faults } = readStudy(splitGames(makeStudyPgn(study)));
    expect(faults).toEqual([]);
    expect(read.chapters.map(stepsOf)).toEqual(study.chapters.map(stepsOf));
  });
});

test('the figures in a step are computed from its board', () => {
  const said = (tour, number, index = 0) => stepsOf(WRITTEN[tour].chapters[number])[index].caption;
  expect(said(0, 1)).toMatch(/12 pentagons and 20 hexagons.* longer than 4 cells/);
  expect(said(0, 3, 1)).toContain('5 circles fan out');
  expect(said(0, 5)).toContain('62 cells, 25 face you and 12 are edge-on');
  expect(said(3, 2)).toContain('6 first moves');
});

test('each released address of a tour opens its own chapter', () => {
  const links = recorded('links').flatMap(({ about, link }) => {
    const [, id, step] = /^tour (\S+), step (\d+)$/.exec(about) ?? [];
    return id ? { study: WRITTEN.find((study) => study.id === id), step, screen: readLink(link) } : [];
  });
  expect(links).toHaveLength(31);
  for (const { study, step, screen } of links) {
    const standing = standingOf(screen, study);
    expect(standing.number).toBe(step - 1);
    expect(settled(standing)).toBe(screen);
  }
});

test('an address that names a chapter which a tour lacks is mended, with a word of why', () => {
  const at = (step) => standingOf(readAddress(`#/tour/total?tour=total&step=${step}`), WRITTEN[2]);
  expect(['', 'shadows', '11'].map((step) => whyAstray(at(step)))).toEqual(Array(3).fill(undefined));
  expect(whyAstray(at('shades'))).toBe(
    'This tour has no chapter "shades", so it has opened at “Flat and vertical moves”.',
  );
  expect(whyAstray(at('12'))).toContain('"12"');
  expect(settled(at('12')).chapter).toBe('a-mate-to-find');
});

test('an address that leaves out a step’s board, rules or view is given them', () => {
  const whole = (address) => writeAddress(settled(standingOf(readAddress(address), WRITTEN[2])));
  expect(whole('#/tour/flat?tour=total&step=1')).toBe(
    '#/tour/total?v=1&options=total-moves%3Doff&tour=total&step=flat-and-vertical-moves',
  );
  expect(whole('#/tour/total?tour=total&step=6')).toContain('nesting=1');
  expect(whole('#/tour/total?tour=total&step=6&plain=on')).not.toContain('nesting');
  expect(whole('#/tour/total?tour=total&step=shadows&options=total-moves%3Doff')).not.toContain('options');
  expect(whole('#/tour/total?tour=total&step=other-readings&options=total-moves%3Doff')).toContain('options');
});

test('a lesson has an address, which keeps its game’s rules and pieces', () => {
  const address = '#/tour/flat?v=1&options=grid%3Don&pieces=G%3DgQ&lesson=G&set=3&moves=a1-c3+c3-e5';
  expect(readAddress(address)).toMatchObject({ lesson: 'G', set: 3, moves: 'a1-c3 c3-e5' });
  expect(writeAddress(readAddress(address))).toBe(address);
  expect(writeAddress(learningOf(readAddress('#/explore/total').game))).toBe('#/tour/total?v=1&lesson=first');
  expect(() => readAddress('#/tour/flat?lesson=R&set=0')).toThrow('"set"');
  expect(readAddress('#/tour/4-6-10').source).toBe(TOURS[0].id);
});
