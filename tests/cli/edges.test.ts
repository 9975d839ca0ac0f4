import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { antipode, CLI, ROOT, scratch } from './run.ts';

/** Node's flags to run some code before the program. */
const after = (code) => ['--import', `data:text/javascript,${encodeURIComponent(code)}`];

function start(args, options = {}) {
  const child = spawn(process.execPath, args, options);
  onTestFinished(() => void child.kill());
  return child;
}

const firstOf = async (stream) => String(await once(stream, 'data'));

test('no range that is asked for harms the server, or cuts a file', async () => {
  const [url] = /http:\S+/.exec(await firstOf(start([CLI, '--port', '0', '--no-open']).stdout));
  for (const range of ['bytes=10-5', 'bytes=-5', 'bytes=0-0', 'bytes=1-2,4-5', 'bytes=5--1', 'pages']) {
    const response = await fetch(url, { headers: { range } });
    expect([response.status, await response.text()]).toEqual([200, readFileSync(`${ROOT}dist/app/index.html`, 'utf8')]);
  }
  for (const path of ['%', '%00', 'a'.repeat(5000)]) expect((await fetch(url + path)).status).toBe(404);
});

// Elsewhere the system has a browser that a test cannot take away.
test.runIf(process.platform === 'linux' && !process.env.WSL_DISTRO_NAME)(
  'with no browser, it says so and goes on serving',
  async () => {
    const server = start([CLI, '--port', '0'], { env: { PATH: process.env.PATH, BROWSER: 'false' } });
    const [said, warned] = await Promise.all([firstOf(server.stdout), firstOf(server.stderr)]);
    expect(warned).toContain('No browser could be opened');
    expect((await fetch(/http:\S+/.exec(said)[0])).status).toBe(200);
  },
);

test('a progress bar changes no mode of the terminal, which Ctrl+C would leave changed', () => {
  const args = [...after('process.stderr.isTTY = true'), CLI, 'table', '4-6-8', 'KRvK', '--no-cache'];
  const { stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  expect(stderr).toContain('░');
  expect(stderr).not.toContain('\u001B[?');
});

test.skipIf(process.platform === 'win32').each([
  ['has no room', 0],
  ['runs out of room', 1],
])('a file that %s for the output is a failure, told in one line', (_, blocks) => {
  const script = `ulimit -f ${blocks}; "$0" "$1" board flat --json > out.json`;
  expect(spawnSync('sh', ['-c', script, process.execPath, CLI], { cwd: scratch(), encoding: 'utf8' })).toMatchObject({
    status: 1,
    stderr: 'antipode: Cannot write the output: file too large.\n',
  });
});

test.each([
  ['output', 'stdout', ['board', 'flat'], 0],
  ['errors', 'stderr', ['board', 'nosuch'], 2],
])('a reader that stops taking the %s does not change the exit status', async (_, stream, args, status) => {
  const child = start([CLI, ...args]);
  child[stream].destroy();
  expect(await once(child, 'exit')).toEqual([status, null]);
});

test('help is the same by command and by flag', async () => {
  expect(await antipode('help')).toMatchObject({ status: 0, stdout: (await antipode('--help')).stdout });
  expect(await antipode('help', 'solve')).toMatchObject({
    status: 0,
    stdout: (await antipode('solve', '--help')).stdout,
  });
});

test.each(['20.18.3', '21.7.3', '22.11.0', '23.11.0'])('Node %s is turned away before anything is built', (version) => {
  const pretend = after(`Object.defineProperty(process.versions, 'node', { value: '${version}' })`);
  expect(
    spawnSync(process.execPath, [...pretend, 'scripts/ensure-packages.js'], { cwd: ROOT, encoding: 'utf8' }),
  ).toMatchObject({ status: 1, stderr: expect.stringContaining(`and this is ${version}.`) });
});
