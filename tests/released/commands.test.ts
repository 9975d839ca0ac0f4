import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { antipode, CLI } from '../cli/run.ts';
import { flagsIn } from './observe.ts';
import { asRecorded, bytesOf, recorded, RELEASED } from './recorded.ts';

const run = (args, input?) => spawnSync(process.execPath, [CLI, ...args], { cwd: RELEASED, input, encoding: 'utf8' });

test.each(Object.entries(recorded('flags')))('%s keeps its flags', (command, flags) => {
  const { stdout } = command === 'antipode' ? antipode('--help') : antipode('help', command);
  expect(flagsIn(stdout)).toEqual(expect.arrayContaining(flags));
});

test.each(recorded('commands').map((call) => [call.args.join(' '), call]))(
  '%s keeps its JSON',
  (_, { args, input, status, json }) => {
    const now = run([...args, '--json'], input);
    expect(now.status, now.stderr).toBe(status);
    expect(asRecorded(JSON.parse(now.stdout), json)).toEqual(json);
  },
);

test('replay --pgn writes the same games as it did, and what it wrote still reads', () => {
  const games = recorded('commands').find(({ args }) => args.includes('inputs/games.pgn')).json;
  for (const pgn of [run(['replay', 'inputs/games.pgn', '--pgn']).stdout, bytesOf('written/games.pgn')])
    expect(asRecorded(JSON.parse(run(['replay', '-', '--json'], pgn).stdout), games)).toEqual(games);
});

test('board --off writes the same mesh', () => {
  const numbersIn = (off) => String(off).trim().split(/\s+/).slice(1).map(Number);
  expect(numbersIn(run(['board', '4-6-8', '--off']).stdout)).toEqual(
    numbersIn(bytesOf('written/4-6-8.off')).map((number) => expect.closeTo(number, 6)),
  );
});
