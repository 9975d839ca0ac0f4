import { browser } from './browser.ts';
import { lab, table } from './lab.ts';
import { perft, pgn } from './moves.ts';
import { runSections } from './support.ts';

// A table is timed in a process of its own, which runs this file again.
if (process.argv[2] === '--table') table(process.argv[3]!, process.argv[4]!);
else await runSections({ perft, lab, pgn, browser });
