import type { Board } from '../../geometry/board.ts';
import { polyhedronBoard } from '../../geometry/boards/polyhedron.ts';
import type { GameDefinition } from '../definition.ts';
import { ANY_SOLID, anySolidCard } from '../families/any-solid.ts';
import { parseMeshId } from './id.ts';

/** A new definition of the board that an id holds. */
export function defineImported(id: string): GameDefinition {
  const { name, mesh, axisOf } = parseMeshId(id);
  let made: Board | undefined;
  const board = (): Board => (made ??= polyhedronBoard(mesh, { axis: axisOf(mesh) }));
  return {
    id,
    name,
    summary: 'An imported mesh.',
    credit:
      'An imported mesh, with John Beasley’s king and rook from Variant Chess 49 (2005). The other pieces are ours.',
    board,
    ...ANY_SOLID,
    get card() {
      return anySolidCard(board().cells[0]!.name);
    },
  };
}
