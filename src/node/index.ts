import { offerThreads } from '../library/tables.ts';
import { tableThreads } from './table-threads.ts';

// The library as Node loads it, which is the same but for having threads.

offerThreads(tableThreads);

export * from '../index.ts';
