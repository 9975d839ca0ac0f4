import { readFileSync } from 'node:fs';
import { deflateSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { readAddress, writeAddress } from '../../src/app/model/address.ts';
import { takeInAll } from '../../src/app/model/saving/intake.ts';
import { unpack } from '../../src/app/model/study/packing.ts';
import { chapterOfScreen, withChapter, withChapters, withTitle, withView } from '../../src/app/model/study/revising.ts';
import { standingOf, steppedTo, touringAt } from '../../src/app/model/study/standing.ts';
import { withSlide, withStepAfter } from '../../src/notation/study/edits.ts';
import { stepsOf } from '../../src/notation/study/steps.ts';
import { addressOf, exportAll, readAll, Tab } from './tab.ts';

const LICHESS = readFileSync(new URL('../fixtures/lichess-study.pgn', import.meta.url), 'utf8');
const standing = ({ screen }) => standingOf(screen, unpack(screen.source));

/** A tab in which a study has been opened, and has gained a fourth chapter on another board. */
function tabWithStudy() {
  const tab = new Tab();
  tab.workspace.bringIn(readAll(LICHESS)[0]);
  const rook = chapterOfScreen(readAddress('#/explore/5-6-6'));
  tab.workspace.amend(withChapters(standing(tab), [...standing(tab).study.chapters, rook], 3));
  return tab;
}

function caption(tab, text) {
  const { chapter, index, step } = standing(tab);
  tab.workspace.amend(withChapter(standing(tab), { chapter: withSlide(chapter, step, { caption: text }), index }));
}

const open = (tab, number) => tab.workspace.turnTo(touringAt(tab.screen, standing(tab).study, number));

describe('a study', () => {
  test('is one document on all its boards, and Back shows an earlier chapter with the latest work', () => {
    const tab = tabWithStudy();
    open(tab, 0);
    caption(tab, 'Later');
    tab.workspace.amend(withTitle(standing(tab), 'My talk'));
    tab.go(-1);
    tab.reload();
    expect(tab.documents()).toMatchObject([{ title: 'My talk', detail: 'Study · 4 chapters' }]);
    expect(standing(tab).chapter.title).toBe('The football');
    expect(stepsOf(standing(tab).study.chapters[0])[0].caption).toBe('Later');
  });

  test('undoes an edit where it was made, even after a reload', () => {
    const tab = tabWithStudy();
    caption(tab, 'First');
    caption(tab, 'Second');
    open(tab, 1);
    tab.reload();
    tab.workspace.travel('undo');
    expect(standing(tab)).toMatchObject({ number: 3, step: { caption: 'First' } });
    tab.workspace.travel('redo');
    expect(stepsOf(standing(tab).study.chapters[3])[0].caption).toBe('Second');
  });

  test('is not kept twice when it comes by link or file, and a link from before an edit replaces nothing', () => {
    const [tab, friend] = [tabWithStudy(), new Tab()];
    const links = [3, 0].map((number) => writeAddress(touringAt(tab.screen, standing(tab).study, number), true));
    for (const link of links) friend.navigate(link);
    expect(friend.documents('study')).toHaveLength(1);
    tab.navigate('#/play/flat?moves=e4');
    expect(takeInAll(tab.shelf, readAll(exportAll(tab)))).toEqual({ added: 0, known: 2, refused: 0 });
    caption(friend, 'Mine');
    friend.navigate(links[0]);
    expect(takeInAll(new Tab().shelf, readAll(exportAll(friend))).added).toBe(2);
  });

  test('leaves the screen when it is deleted', () => {
    const tab = tabWithStudy();
    tab.workspace.remove(tab.documents()[0].id);
    expect(tab.screen.mode).toBe('explore');
  });

  test('keeps the board as it is turned, until a step has a view of its own', () => {
    const tab = tabWithStudy();
    const posed = withStepAfter(withStepAfter(standing(tab).chapter, 0).chapter, 1, { view: { camera: '10:20:0:1' } });
    tab.workspace.amend(withChapter(standing(tab), { ...posed, index: 0 }));
    tab.workspace.amend({
      ...tab.screen,
      view: { ...tab.screen.view, camera: { longitude: 5, latitude: 5, roll: 0, zoom: 1 } },
    });
    const longitudes = [1, 2, 1].map((index) => {
      tab.workspace.amend(steppedTo(standing(tab), index));
      return tab.screen.view.camera?.longitude;
    });
    expect(longitudes).toEqual([5, 10, undefined]);
  });

  test('goes back to the view of the step before when a step forgets its own', () => {
    const tab = tabWithStudy();
    tab.workspace.amend(withView(standing(tab), { camera: '10:20:0:1' }));
    tab.workspace.amend(withChapter(standing(tab), withStepAfter(standing(tab).chapter, 0)));
    const longitudes = [{ camera: '30:20:0:1' }, undefined].map(
      (kept) => withView(standing(tab), kept).view.camera.longitude,
    );
    expect(longitudes).toEqual([30, 10]);
  });

  test('takes no moves from a game that is still secret', () => {
    const match = readAddress(addressOf('play/flat', { options: 'sight=kriegspiel', seats: '0.0', moves: 'e4 e5' }));
    expect(match.record.line).toHaveLength(2);
    expect(chapterOfScreen(match).line).toEqual([]);
  });
});

test('a study’s address that is cut short, from a later version or too large is refused', () => {
  const address = writeAddress(tabWithStudy().screen);
  expect(() => readAddress(address.slice(0, -20))).toThrow('Part of its study is missing');
  expect(() => readAddress(address.replace('study=1.', 'study=2.'))).toThrow('later version');
  const data = Buffer.from(deflateSync(new Uint8Array(2_000_001), { level: 1 })).toString('base64url');
  expect(() => unpack({ title: '', count: 1, data })).toThrow('2 MB at most');
  expect(() => unpack({ title: '', count: 1, data: '____' })).toThrow('damaged');
});
