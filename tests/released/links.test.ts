import { expect, test } from 'vitest';
import { readLink, writeAddress } from '../../src/app/model/address.ts';
import { replay } from '../../src/index.ts';
import { bytesOf, recorded } from './recorded.ts';

const LINKS = recorded('links');
const { localStorage, games } = recorded('storage');

/** A link's mode, board and parts. The order of tags and the marks round a comment are spelling, not meaning. */
function partsOf(link) {
  const [path, query] = link.split('?');
  const { v: _, seal: __, tags = '', moves = '', ...parts } = Object.fromEntries(new URLSearchParams(query));
  return {
    path,
    ...parts,
    tags: Object.fromEntries([...tags.matchAll(/\[(\w+) "((?:\\.|[^"\\])*)"]/g)].map((tag) => tag.slice(1))),
    moves: moves.match(/[()]|[^\s(){};]+/g),
  };
}

const expectWhole = (link) => expect(partsOf(writeAddress(readLink(link)))).toMatchObject(partsOf(link));

test.each(LINKS)('a released link keeps every part: $about', ({ link }) => expectWhole(link));

test.each(Object.entries(localStorage).filter(([key]) => key.startsWith('antipode.game.')))(
  'the address saved as %s keeps every part',
  (_, stored) => expectWhole(JSON.parse(stored).address),
);

test('a released link that was cut short is still refused', () => {
  for (const { link } of LINKS) expect(() => readLink(link.slice(0, link.lastIndexOf('&')))).toThrow();
});

test.each([...LINKS, ...games].filter(({ pgn }) => pgn))('an exported game still reads: $about', ({ pgn, end }) => {
  expect([...replay(pgn)]).toMatchObject([{ faults: [], played: { position: end } }]);
});

test('every game in a file from Export all still reads', () => {
  const exported = [...replay(bytesOf('written/export-all.pgn'))];
  expect(exported).toHaveLength(games.length);
  expect(exported.map(({ played }) => played?.position)).toEqual(
    expect.arrayContaining(games.flatMap(({ end }) => end ?? [])),
  );
});
