import { textOf } from '../notation/file-text.ts';
import { readGame } from '../notation/pgn/read.ts';
import { refuseLargeFile, splitGames, type GameText } from '../notation/pgn/split.ts';
import { makePgn } from '../notation/pgn/write.ts';
import { makePosition } from '../notation/position.ts';
import { outcomeOf } from '../notation/record.ts';
import { outcomeInfo } from './reports.ts';
import type { Replay } from './types.ts';

function replayOf(source: GameText): Replay {
  const { record, end, faults, warnings } = readGame(source);
  const played = record &&
    end && {
      game: record.game.definition.id,
      options: { ...record.game.options },
      plies: record.line.length,
      position: makePosition(end),
      outcome: outcomeInfo(record.game, outcomeOf(record, end)),
      result: record.result,
      tags: record.tags,
    };
  return { faults, warnings, played: played ?? null, pgn: () => (record ? makePgn(record) : '') };
}

/** The games of a PGN file, each played through when it is reached. Throws an `InputError` if the file is too large or has no game. */
export function replay(file: string | Uint8Array): Iterable<Replay> {
  refuseLargeFile(file.length);
  const sources = splitGames(textOf(file, 'unreadable-game'));
  return {
    *[Symbol.iterator]() {
      for (const source of sources) yield replayOf(source);
    },
  };
}
