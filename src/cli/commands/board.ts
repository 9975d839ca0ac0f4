import { Option, type Command } from 'commander';
import { counted } from '../../base/words.ts';
import type { Game } from '../../games/definition.ts';
import { NO_PAWNS } from '../../games/starting.ts';
import { nameOf } from '../../geometry/board.ts';
import { meshOfBoard } from '../../geometry/mesh.ts';
import { countShapes } from '../../lab/reach.ts';
import { boardInfo } from '../../library/reports.ts';
import type { BoardInfo, LineInfo } from '../../library/types.ts';
import { makeOff } from '../../notation/mesh-file.ts';
import { parseCell } from '../../notation/tokens.ts';
import { PAWN_KIND } from '../../rules/pieces.ts';
import { gameCommand, gameFrom, type GameFlags } from '../arguments.ts';
import { columns, examples, print, report } from '../output.ts';
import { describePieces } from '../words.ts';

function aroundCell(board: BoardInfo, name: string): BoardInfo {
  const through = (lines: readonly LineInfo[]): LineInfo[] => lines.filter((line) => line.cells.includes(name));
  return {
    ...board,
    cells: board.cells.filter((cell) => cell.name === name),
    rookLines: through(board.rookLines),
    bishopLines: through(board.bishopLines),
  };
}

const headline = (game: Game, { symmetries }: BoardInfo): string =>
  `${game.definition.name}: ${countShapes(game.board)}; ${counted(symmetries, 'symmetry', 'symmetries')}`;

const listLines = (piece: string, lines: readonly LineInfo[]): string[] => [
  '',
  counted(lines.length, `${piece} line`),
  ...lines.map(({ cells, closed }) => `  ${cells.join(' ')}${closed ? ' (closed)' : ''}`),
];

export function addBoard(program: Command): void {
  gameCommand(program, 'board', 'describe a board: its cells, lines and symmetries')
    .option('--cell <name>', 'show only this cell and the lines through it')
    .addOption(new Option('--off', 'print the board as an OFF mesh').conflicts(['json', 'cell']))
    .addHelpText('after', examples('antipode board 5-6-6', 'antipode board 4-6-10 --cell X'))
    .action((id: string, flags: GameFlags & { cell?: string; off?: boolean }) => {
      const game = gameFrom(id, flags);
      if (flags.off) return print(makeOff(meshOfBoard(game.board)));
      const whole = boardInfo(game);
      const board =
        flags.cell === undefined ? whole : aroundCell(whole, nameOf(game.board, parseCell(game.board, flags.cell)));
      report(flags, board, () => [
        headline(game, whole),
        ...(game.kinds.includes(PAWN_KIND) ? [] : [NO_PAWNS]),
        ...describePieces(game),
        '',
        ...columns([
          ['Cell', 'Shape', 'Antipode', 'Neighbours'],
          ...board.cells.map(({ name, shape, antipode, neighbours }) => [
            name,
            shape,
            antipode ?? '-',
            neighbours.join(' '),
          ]),
        ]),
        ...listLines('rook', board.rookLines),
        ...listLines('bishop', board.bishopLines),
      ]);
    });
}
