import type { Command } from 'commander';
import { groupBy } from '../../base/collections.ts';
import { counted } from '../../base/words.ts';
import { nameOf } from '../../geometry/board.ts';
import { moveInfo, outcomeInfo } from '../../library/reports.ts';
import { makeGroup } from '../../notation/groups.ts';
import { describeOutcome } from '../../notation/outcome.ts';
import { makePosition } from '../../notation/position.ts';
import { makeSan } from '../../notation/write-move.ts';
import { namesEveryMove } from '../../rules/groups.ts';
import type { Position } from '../../rules/position.ts';
import { playerName } from '../../rules/rules.ts';
import { gameFrom, positionCommand, positionFrom, type PositionFlags } from '../arguments.ts';
import { columns, examples, report } from '../output.ts';
import { describePieces, describeTurn } from '../words.ts';

function describeMoves(position: Position): string[] {
  const { rules, moves, outcome } = position;
  const status = `${playerName(rules, position.setup.turn)} ${position.isInCheck() ? 'is in check and ' : ''}has ${counted(moves.length, 'move')}.`;
  // A row for each piece, or where the opponent picks the piece, for each cell that may be named.
  const rows = groupBy(moves, ({ piece, from, code }) =>
    namesEveryMove(rules) ? makeGroup(position, rules.groupOf!(code)) : `${piece.kind}${nameOf(rules.board, from)}`,
  );
  return [
    makePosition(position),
    outcome ? `${describeOutcome(rules, outcome)}.` : status,
    ...describeTurn(position),
    ...columns(
      [...rows].map(([heading, own]) => [`  ${heading}`, own.map((move) => makeSan(position, move)).join(' ')]),
    ),
  ];
}

export function addMoves(program: Command): void {
  positionCommand(program, 'moves', 'list the legal moves of a position')
    .addHelpText(
      'after',
      examples(
        'antipode moves jester',
        'antipode moves flat --piece G=gQ --position "white: Ka1 Gd1 Pd4; black: Kh8"',
        'antipode moves total --option shadows=into --position "white: Ra1:1; black: Kh8:4 Pa4:2"',
      ),
    )
    .action((id: string, flags: PositionFlags) => {
      const game = gameFrom(id, flags);
      const position = positionFrom(game, flags);
      const moves = position.moves.map((move) => moveInfo(position, move));
      report(
        flags,
        {
          moves,
          check: position.isInCheck(),
          outcome: outcomeInfo(position.rules, position.outcome),
          position: makePosition(position),
        },
        () => [...describeMoves(position), ...describePieces(game)],
      );
    });
}
