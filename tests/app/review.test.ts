import { describe, expect, test } from 'vitest';
import { readAddress, writeAddress } from '../../src/app/model/address.ts';
import { moveTextOf } from '../../src/match/match.ts';
import { reduce } from '../../src/match/reduce.ts';
import { detailsOf, withDetails } from '../../src/app/model/review/details.ts';
import { findingsOf, playedTurnsOf, positionBefore, withFindings } from '../../src/app/model/review/findings.ts';
import { judgementOf, retrying, slipsToRetry, triedPlies } from '../../src/app/model/review/retrying.ts';
import { screenOfDocument } from '../../src/app/model/saving/shelf.ts';
import { Reviewer } from '../../src/lab/review/reviewer.ts';
import { ANNOTATIONS, signOf, toggled } from '../../src/notation/annotations.ts';
import { describeDate, parseDate } from '../../src/notation/pgn/dates.ts';
import { withNags } from '../../src/notation/record-edits.ts';
import { refusal } from '../support.ts';
import { addressOf, exportAll, readAll, storeOf, Tab } from './tab.ts';

const SCHOLAR = 'e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#';
const OPEN = { type: 'review', review: { showsAnswer: false } } as const;
const reviewer = new Reviewer(3000);

const matchAt = (params) => readAddress(addressOf('play/flat', params));
const tabAt = (params) => new Tab(storeOf(), addressOf('play/flat', params));

const scholar = matchAt({ moves: SCHOLAR });
const verdicts = [
  ...reviewer.review(
    scholar.record.start,
    playedTurnsOf(scholar.record).map(({ codes }) => codes),
  ),
];
const findings = findingsOf(scholar.record, verdicts);
const blunder = findings[5];

describe('a game under review', () => {
  test('keeps the computer still, and takes new moves only as variations', async () => {
    const tab = tabAt({ moves: 'e4 e5 Nf3', seats: '0.1' });
    expect(tab.asked).toHaveLength(1);
    tab.workspace.turnTo(reduce(tab.screen, OPEN));
    expect(tab.asked).toEqual([]);
    tab.playing.dispatch({ type: 'go', to: [0] });
    await tab.play('e4 c5');
    expect([moveTextOf(tab.screen.record), tab.asked]).toEqual(['e4 e5 ( c5 ) Nf3', []]);
  });

  test('is one document through trying again, reloading, editing and going back', () => {
    const tab = tabAt({ moves: SCHOLAR });
    tab.workspace.turnTo(reduce(tab.screen, OPEN));
    tab.workspace.turnTo(retrying(tab.screen, blunder));
    tab.reload();
    expect(tab.screen).toMatchObject({ path: [5], review: { retry: { index: 5 } } });
    tab.go(-1);
    expect(tab.screen.review).toEqual(OPEN.review);
    tab.playing.dispatch({ type: 'annotate', record: withNags(tab.screen, [1]) });
    tab.go(-1);
    expect([tab.screen.review, moveTextOf(tab.screen.record)]).toEqual([undefined, `${SCHOLAR} $1`]);
    expect(tab.documents().map(({ address }) => address.includes('review'))).toEqual([false]);
  });

  test('refuses an address that retries a move that the game has not got', () => {
    expect(refusal(() => matchAt({ moves: 'e4', review: 'on', retry: '1' })).message).toMatch(/"retry".*no such move/);
  });

  test('keeps its verdicts only as far as the game is unchanged', () => {
    expect(findingsOf(matchAt({ moves: 'e4 e5 Bc4 Nf6 Qh5' }).record, verdicts)).toHaveLength(3);
  });

  test('can keep them as notes, once, and leaves the user’s own glyph', () => {
    const once = withFindings(scholar.record, [blunder]);
    expect(moveTextOf(once)).toMatch(/Nf6 \$4 \( \w+ \) Qxf7#$/);
    expect(moveTextOf(withFindings(once, [blunder]))).toBe(moveTextOf(once));
    expect(moveTextOf(withFindings(withNags({ ...scholar, path: [6] }, [5]), [blunder]))).toContain('Nf6 $5 (');
  });

  test('sets the person’s slips as exercises, and not the computer’s', () => {
    expect(slipsToRetry({ ...scholar, seats: [0, 1] }, [blunder])).toEqual([]);
    expect(slipsToRetry({ ...scholar, seats: [1, 0] }, [blunder])).toEqual([blunder]);
    expect(slipsToRetry({ ...scholar, seats: [1, 1] }, [blunder])).toEqual([blunder]);
  });
});

describe('a try', () => {
  const before = positionBefore(scholar.record, blunder);
  const judged = (text) => {
    const codes = triedPlies(before, text).map(({ move }) => move.code);
    return judgementOf(before, blunder, reviewer.assess(before, codes));
  };

  test.each(['g6', 'Qe7'])('%s is good', (move) => expect(judged(move).isGood).toBe(true));

  test.each([
    ['Nf6', 'That is what was played.', /allows mate in 1/],
    ['a6', 'That is no real improvement.', /allows mate in 1/],
    ['d5', 'Better, but there is more to be had.', /White can answer/],
  ])('%s is not', (move, headline, reason) =>
    expect(judged(move)).toEqual({ isGood: false, headline, reason: expect.stringMatching(reason) }),
  );

  test('ends with its turn, and is nothing if it cannot be played', () => {
    expect([triedPlies(before, 'g6 Qf3').length, triedPlies(before, 'Ke2').length]).toEqual([1, 0]);
  });
});

describe('glyphs', () => {
  test('are the usual ones', () => {
    const signs = Object.values(ANNOTATIONS).flatMap((group) => group.map(({ nag }) => signOf(nag)));
    expect(signs.join(' ')).toBe('!! ! !? ?! ? ?? +− ± ⩲ = ∞ ⩱ ∓ −+');
  });

  test('replace one of their own group, and leave any other', () => {
    expect([toggled([1, 16, 146], 4), toggled([1, 16], 19), toggled([1, 16], 1)]).toEqual([
      [4, 16, 146],
      [1, 19],
      [16],
    ]);
  });

  test('last through a link, My games and PGN, in a variation too, and can be undone', () => {
    const tab = tabAt({ moves: 'e4 e5 ( c5 )', ply: '1.0.1' });
    tab.playing.dispatch({ type: 'annotate', record: withNags(tab.screen, [5, 13]) });
    const copies = [tab.documents()[0], readAll(exportAll(tab))[0]].map(screenOfDocument);
    for (const { record } of [...copies, readAddress(writeAddress(tab.screen, true))])
      expect(moveTextOf(record)).toBe('e4 e5 ( c5 $5 $13 )');
    tab.workspace.travel('undo');
    expect(moveTextOf(tab.screen.record)).toBe('e4 e5 ( c5 )');
  });
});

describe('the players and date', () => {
  test.each([
    ['1970-3-14', '1970.03.14', '14 March 1970'],
    ['14th mar 1970', '1970.03.14', '14 March 1970'],
    ['May 1970', '1970.05.??', 'May 1970'],
    [' 1970.??.?? ', '1970.??.??', '1970'],
    ['2024/02/29', '2024.02.29', '29 February 2024'],
  ])('%s is a date', (typed, tag, words) => {
    expect([parseDate(typed), describeDate(tag), parseDate(words)]).toEqual([tag, words, tag]);
  });

  test.each([
    ['2023-02-29', 'February 2023 has days 1 to 28.'],
    ['2023-13-01', 'There is no month "13".'],
    ['3 Smarch 2023', 'There is no month "Smarch".'],
    ['03/04/2023', 'Write it as 14 March 1970 or 1970-03-14, or give only the year.'],
  ])('%s is none', (typed, why) =>
    expect(refusal(() => parseDate(typed)).message).toBe(`"${typed}" is not a date. ${why}`),
  );

  test('leave alone the tags that were not edited, and drop those that were emptied', () => {
    const { record } = matchAt({ moves: 'e4', tags: '[Date "last week"][Site "Bath"][TimeControl "300"]' });
    expect(withDetails(record, { ...detailsOf(record), Site: ' ', Black: 'Ann\n Lee' }).tags).toEqual({
      Date: 'last week',
      TimeControl: '300',
      Black: 'Ann Lee',
    });
  });

  test('last through a link and PGN, whatever is in them', () => {
    const tab = tabAt({ moves: 'e4' });
    const details = { White: 'A "B" \\ <i>c</i>"]', Black: '{Ø} 王; $1 \\', Date: '1970', Event: '[x]', Site: '%&=#' };
    tab.playing.dispatch({ type: 'annotate', record: withDetails(tab.screen.record, details) });
    for (const { record } of [
      screenOfDocument(readAll(exportAll(tab))[0]),
      readAddress(writeAddress(tab.screen, true)),
    ])
      expect(detailsOf(record)).toEqual(details);
  });
});
