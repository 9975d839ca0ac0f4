import { browser } from './browser.ts';
import { composer } from './composer.ts';
import { lab } from './lab.ts';
import { meshes } from './meshes.ts';
import { perft } from './moves.ts';
import { pgn } from './pgn.ts';
import { problems } from './problems.ts';
import { release } from './release.ts';
import { runSections } from './support.ts';
import { kept, large, tables, threads } from './tables.ts';

await runSections({ perft, release, tables, threads, large, kept, lab, problems, composer, meshes, pgn, browser });
