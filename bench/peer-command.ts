import { readFileSync } from 'node:fs';
import { peerReplay } from './peer-replay.ts';

console.log(peerReplay(readFileSync(process.argv[2]!, 'utf8')));
