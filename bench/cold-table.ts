import { timed } from '../src/cli/output.ts';
import { tableInfo } from '../src/library/lab.ts';
import { gameOf } from './support.ts';

// Run as a process of its own, so that the game's symmetries, routes and smaller tables are all paid for.
const game = gameOf(process.argv[2]!);
const [, seconds] = timed(() => tableInfo(game, process.argv[3]!));
console.log(JSON.stringify([seconds, process.resourceUsage().maxRSS / 1024]));
