import { range } from '../../../base/numbers.ts';
import { ownerOf } from '../../../rules/core/codes.ts';
import type { Tablebase } from '../tablebase.ts';
import type { Draft } from './draft.ts';
import { Links } from './links.ts';
import { Passage } from './passage.ts';
import { RowCursor } from './row-cursor.ts';

/** What the parts of one thread's builder have in common. */
export interface Site {
  readonly tablebase: Tablebase;
  readonly draft: Draft;
  readonly cursor: RowCursor;
  readonly passage: Passage;
  readonly links: Links;
  /** For each side, the slots of its pieces. */
  readonly armies: readonly (readonly number[])[];
}

export function siteOf(tablebase: Tablebase, draft: Draft): Site {
  const cursor = new RowCursor(tablebase.indexingOf(draft.material));
  const { pieces } = cursor.indexing;
  const armies = range(2).map((side) => range(pieces.length).filter((slot) => ownerOf(pieces[slot]!) === side));
  const passage = new Passage(tablebase.rules, cursor);
  return { tablebase, draft, cursor, passage, links: new Links(cursor, passage, armies), armies };
}
