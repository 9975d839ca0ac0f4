import '../../games/magazine/index.ts';
import { loadGame } from '../../games/registry.ts';
import { makeResult } from '../../notation/outcome.ts';
import { readPlay } from '../../notation/pgn/read-play.ts';
import { tokensOf } from '../../notation/pgn/tokens.ts';
import { startPosition } from '../../notation/position.ts';
import type { Entry, GameRecord, MoveLine } from '../../notation/record.ts';
import { gameChapter, type Chapter } from '../../notation/study/study.ts';
import { counterAt } from '../../notation/turns.ts';
import type { Position } from '../../rules/position.ts';
import { BOARD_GAMES } from './board-games.ts';
import { QUICKIES, type PrintedGame } from './printed.ts';
import { QUICKIE_GAMES } from './quickies.ts';
import { RULE_GAMES } from './rule-games.ts';

const isQuickie = ({ article }: PrintedGame): boolean => article === QUICKIES;

/** The games of the articles, and then the quickies by name. */
export const PRINTED_GAMES: readonly PrintedGame[] = [
  ...RULE_GAMES,
  ...BOARD_GAMES.filter((printed) => !isQuickie(printed)),
  ...[...QUICKIE_GAMES, ...BOARD_GAMES.filter(isQuickie)].toSorted((a, b) => a.title.localeCompare(b.title, 'en')),
];

/** A main line with its captions and the notes of its mendings. One that fits no move is a fault of ours. */
function captioned(start: Position, line: MoveLine, { title, captions = {}, mendings = [] }: PrintedGame): MoveLine {
  const left = new Map(Object.entries(captions));
  for (const { move, printed } of mendings)
    left.set(move, `${left.get(move) ?? ''} Mended: our copy prints ${printed}.`.trim());
  let counter = counterAt(start);
  const entries = line.map((entry): Entry => {
    const san = entry.move.san.replace(/[+#]$/, '');
    const keys = [`${counter.number}${counter.player > 0 ? '...' : ''} ${san}`, `${counter.number} ${san}`];
    const key = keys.find((one) => left.has(one)) ?? '';
    const comment = left.get(key);
    left.delete(key);
    counter = counter.after(entry);
    return comment ? { ...entry, comment } : entry;
  });
  if (left.size > 0) throw new RangeError(`${title} has no move ${[...left.keys()].join(', ')}.`);
  return entries;
}

/** A printed game, read as anyone's typing of it would be. */
export function recordOf(printed: PrintedGame): GameRecord {
  const { title, white, black, event, article, page, score, introduction, result } = printed;
  const game = loadGame(printed.game, printed.options);
  const { start, line, end, faults } = readPlay(startPosition(game), tokensOf(score));
  if (faults[0]) throw new RangeError(`${title}, at ${faults[0].move} ${faults[0].cause}`);
  const source = `Variant Chess 49 (2005), “${article}”${page ? `, page ${page}` : ''}`;
  return {
    game,
    start,
    tags: { ...(white && { White: white }), ...(black && { Black: black }), Event: event ?? source, Source: source },
    comment: introduction,
    line: captioned(start, line, printed),
    result: result === 'mate' ? makeResult(game, { winner: 1 - end.standing.turn }) : result,
  };
}

export const magazineChapters = (): Chapter[] =>
  PRINTED_GAMES.map((printed) => gameChapter(printed.title, recordOf(printed)));
