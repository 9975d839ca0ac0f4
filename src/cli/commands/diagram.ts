import { writeFileSync } from 'node:fs';
import { extname } from 'node:path';
import type { Command } from 'commander';
import { InputError } from '../../base/errors.ts';
import { listed, quoted } from '../../base/words.ts';
import { parseSize } from '../../drawing/craft/size.ts';
import { WIDTHS } from '../../drawing/diagram/sizes.ts';
import { positionCommand, wholeNumber } from '../arguments.ts';
import { subjectFrom, WRITERS, type DiagramFlags } from '../diagram-files.ts';
import { causeOf, complain, examples, NOT_WRITTEN, print, report } from '../output.ts';
import { checkBoardFlags } from '../real-boards.ts';

async function draw(name: string, flags: DiagramFlags, command: Command): Promise<void> {
  const { out } = flags;
  const format = out === undefined ? 'svg' : extname(out).slice(1).toLowerCase();
  if (!Object.hasOwn(WRITERS, format)) {
    const endings = Object.keys(WRITERS).map((ending) => `.${ending}`);
    throw new InputError(
      'bad-argument',
      `The file’s name must end in ${listed(endings, 'or')}, unlike ${quoted(out!)}.`,
    );
  }
  const given = Object.entries(flags).flatMap(([flag, value]) =>
    command.getOptionValueSource(flag) === 'cli' ? `${value === false ? 'no-' : ''}${flag}` : [],
  );
  checkBoardFlags(format, given, flags.view);
  if (flags.lap !== undefined && format !== 'gif')
    throw new InputError('bad-argument', 'A lap is an animation, so --out must name a file ending in .gif.');
  const content = await WRITERS[format]!(subjectFrom(name, flags), flags);
  if (out === undefined) return report(flags, { svg: content }, () => [String(content)]);
  try {
    writeFileSync(out, content);
  } catch (error) {
    complain(`Cannot write ${JSON.stringify(out)}: ${causeOf(error)}.`);
    process.exitCode = NOT_WRITTEN;
    return;
  }
  if (flags.json) print(JSON.stringify({ file: out, format, bytes: Buffer.byteLength(content) }));
}

function parseRoundness(text: string): number {
  if (/^\d*\.?\d+$/.test(text)) return Number(text);
  throw new InputError('bad-argument', `The roundness must be from 0 to 1, not ${quoted(text)}.`);
}

export function addDiagram(program: Command): void {
  const { png, gif } = WIDTHS;
  positionCommand(program, 'diagram', 'draw a position, a game or a PGN file, or make a board to build')
    .usage('[options] <game | file.pgn>')
    .option('--out <file>', 'write a file of the kind that its name ends in (default: SVG on standard output)')
    .option('--view <view>', 'map, solid or net (default: map)')
    .option('--style <style>', 'colour, or print for black and white (default: colour)')
    .option('--caption <text>', 'print this above the board')
    .option('--stipulation <text>', 'print this below it')
    .option(
      '--from <viewpoint>',
      'see the solid from in front of a cell, or from a longitude and latitude such as 30,45',
    )
    .option('--no-back', 'leave out the back of the solid')
    .option('--roundness <share>', 'from 0 for flat faces to 1 for a sphere (default: 0)', parseRoundness)
    .option('--map <kind>', 'chart, hemispheres, or a cell to have at the centre (default: chart)')
    .option('--side <player>', 'have this player at the foot')
    .option('--names', 'name every cell (default: the empty ones, where no margins do)')
    .option('--no-names', 'name no cell')
    .option('--routes <cell>', 'draw the lines and targets of the piece on this cell')
    .option('--arrows <list>', 'draw arrows and mark cells, such as "e2-e4 d5"', (text) => text.match(/[^\s,]+/g) ?? [])
    .option('--moves <list>', 'play these moves first, or animate them, or set them on a page')
    .option('--lap <cell>', 'animate the piece on this cell going round one of its lines')
    .option('--chapter <n>', 'take only this game of a PGN file', wholeNumber('The chapter', 1, 1e7))
    .option(
      '--width <pixels>',
      `of an SVG, a PNG (default: ${png.usual}) or a GIF (default: ${gif.usual})`,
      wholeNumber('The width', png.least, png.most),
    )
    .option('--size <length>', 'of a board to build as .pdf or .stl, such as 200 (mm), 20cm or 8in', parseSize)
    .option('--equalise', 'make its cells as near one size as they can be')
    .option('--paper <paper>', 'a4 or letter, for a PDF (default: a4)')
    .option('--hole <hole>', 'peg, magnet, or a width and depth such as 6x3, for an STL (default: peg)')
    .addHelpText(
      'after',
      examples(
        'antipode diagram 4-6-10 --view solid --style print --position "white: Rd1; black: Ke3" --stipulation "#1"',
        'antipode diagram 4-6-10 --view solid --position "white: Rd1" --out lap.gif',
        'antipode diagram 4-6-10 --view net --size 200 --paper letter --out board.pdf',
        'antipode diagram 4-6-10 --hole magnet --out board.stl',
        'antipode diagram games.pgn --style print --out games.html',
      ),
    )
    .action(draw);
}
