import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { parseMove } from '../src/notation/read-move.ts';
import { makeLongMove } from '../src/notation/write-move.ts';
import type { Move, Position } from '../src/rules/position.ts';

/** Debian keeps games off root's PATH. */
const PROGRAM =
  process.env['FAIRYMAX_PATH'] ?? (existsSync('/usr/games/fairymax') ? '/usr/games/fairymax' : 'fairymax');

/** Fairy-Max playing one game of cylinder chess, over the xboard protocol. */
export class FairyMax {
  readonly #process = spawn(PROGRAM, { stdio: ['pipe', 'pipe', 'ignore'] });
  readonly #lines = createInterface(this.#process.stdout)[Symbol.asyncIterator]();

  constructor() {
    this.#send('xboard', 'protover 2', 'new', 'variant cylinder', 'easy', 'level 1000 1 0', 'force');
  }

  tell(position: Position, move: Move): void {
    this.#send(makeLongMove(position.rules.board, move).replaceAll(/[-=]/g, '').toLowerCase());
  }

  /** Its move, or undefined if it gives none that is legal. It budgets from its clock, which is set to give it about `milliseconds`. */
  async move(position: Position, milliseconds: number): Promise<Move | undefined> {
    this.#send(`time ${Math.round((milliseconds * (1004 - position.setup.round)) / 10)}`, 'go');
    for (let line = await this.#lines.next(); !line.done; line = await this.#lines.next()) {
      const [word, text] = line.value.split(' ');
      if (/^(resign|Illegal|1-0|0-1|1\/2)/.test(word!)) return undefined;
      if (word !== 'move') continue;
      this.#send('force');
      try {
        return parseMove(position, text!);
      } catch {
        return undefined;
      }
    }
    return undefined;
  }

  quit(): void {
    this.#process.kill();
  }

  #send(...commands: string[]): void {
    this.#process.stdin.write(`${commands.join('\n')}\n`);
  }
}
