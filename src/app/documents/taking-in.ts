import { attempt } from '../../base/attempt.ts';
import { counted } from '../../base/words.ts';
import { takeInAll } from '../model/saving/intake.ts';
import type { ReadDocument } from '../model/saving/pgn.ts';
import { notify } from '../state/notices.ts';
import { shelf } from '../state/shelf.ts';
import { workspace } from '../state/workspace.ts';

export const tellNotOpened = (fault: string): void => workspace.tell(`That could not be opened. ${fault}`);

/** Opens as much of a game as can be read, and says what could not. Returns whether there was anything to open. */
export function openRead({ incoming, faults, warnings = [] }: ReadDocument): boolean {
  const told = [...faults, ...warnings, ...(incoming && faults.length > 0 ? ['Everything else has been loaded.'] : [])];
  const { fault } = attempt(() => incoming && workspace.bringIn(incoming));
  if (fault) tellNotOpened(fault);
  else if (!incoming) tellNotOpened(told.join('\n'));
  else workspace.tell(told.join('\n') || undefined);
  return incoming !== undefined && !fault;
}

/** Saves every document that could be read, and says how that went. */
export function importAll(all: readonly ReadDocument[]): void {
  const readable = all.flatMap(({ incoming }) => incoming ?? []);
  const { added, known, refused } = takeInAll(shelf, readable);
  const partial = all.filter(({ incoming, faults }) => incoming && faults.length > 0).length;
  const unread = all.length - readable.length;
  const sentences = [
    `${added.toLocaleString('en')} added to My games.`,
    known > 0 && `${counted(known, 'was', 'were')} there already.`,
    partial > 0 && `${counted(partial, 'has a fault, and was', 'have faults, and were')} read as far as possible.`,
    unread > 0 && `${unread.toLocaleString('en')} could not be read.`,
    refused > 0 && `This browser’s storage has no room for the last ${refused.toLocaleString('en')}.`,
  ];
  if (refused > 0) notify(undefined, undefined, 'storage');
  workspace.catchUp();
  workspace.tell(sentences.filter(Boolean).join(' '));
}
