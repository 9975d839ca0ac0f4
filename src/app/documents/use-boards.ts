import { attempt } from '../../base/attempt.ts';
import type { GameDefinition } from '../../games/definition.ts';
import { isMeshId } from '../../games/meshes/id.ts';
import { findGame } from '../../games/registry.ts';
import { outlineOfContents } from '../model/saving/contents.ts';
import { nameOfDocument, Shelf, type SavedDocument } from '../model/saving/shelf.ts';
import { useShelf } from '../state/shelf.ts';

const boardsOn = (shelf: Shelf): SavedDocument[] =>
  shelf.list().filter((document) => outlineOfContents(document).kind === 'board');

/** The user's own boards, the newest first. */
export const useImportedBoards = (): { definition: GameDefinition; name: string }[] =>
  boardsOn(useShelf()).flatMap((document) => {
    const definition = attempt(() => findGame(outlineOfContents(document).board)).value;
    return definition ? { definition, name: nameOfDocument(document) } : [];
  });

/** A board's name, which the user may have changed if it is an imported one. */
export function useBoardName({ id, name }: GameDefinition): string {
  const documents = useShelf();
  const saved = isMeshId(id) && boardsOn(documents).find((document) => outlineOfContents(document).board === id);
  return saved ? nameOfDocument(saved) : name;
}
