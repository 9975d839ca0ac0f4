import { textOf } from '../../notation/file-text.ts';
import { importMesh } from '../../notation/mesh-file.ts';
import { readGame } from '../../notation/pgn/read.ts';
import { refuseLargeFile, splitGames, type GameText } from '../../notation/pgn/split.ts';

const GAMES_PER_REPORT = 100;

async function bytesOf(file: Blob): Promise<Uint8Array> {
  refuseLargeFile(file.size);
  return new Uint8Array(await file.arrayBuffer());
}

const split = async (file: Blob): Promise<GameText[]> => splitGames(textOf(await bytesOf(file), 'unreadable-game'));

interface Check {
  done: number;
  /** The first fault of each game that has one, by its number. */
  readonly faults: Record<number, string>;
}

export const FILE_JOBS = {
  split,

  mesh: async (file: File): Promise<string> => importMesh(file.name, await bytesOf(file)),

  async check(file: Blob, report: (check: Check) => void): Promise<Check> {
    const check: Check = { done: 0, faults: {} };
    for (const game of await split(file)) {
      const [fault] = readGame(game).faults;
      if (fault) check.faults[game.number] = fault;
      if (++check.done % GAMES_PER_REPORT === 0) report(check);
    }
    return check;
  },
};
