import { quoted } from '../../../base/words.ts';
import type { Options } from '../../../games/definition.ts';
import { parseStipulation, type Stipulation } from '../../solver/stipulation.ts';
import { MOST_TWINS } from '../diagram.ts';
import { Army, SQUARES, squaresIn, type Placed } from './pieces.ts';
import {
  BOUNDARIES,
  COLOURS,
  COMMANDS,
  CONDITIONS,
  OPTIONS_WITH_EFFECT,
  PRINTING_OPTIONS,
  TWINNINGS,
  USUAL_OPTIONS,
} from './vocabulary.ts';
import { lacking, nameFor, unreadable, type Words } from './words.ts';

const NUMBER = /^\d{1,6}$/;
const OPTIONS = [...USUAL_OPTIONS, ...PRINTING_OPTIONS, ...OPTIONS_WITH_EFFECT];
/** Popeye has no command for it, so people put it in a remark or a title. */
const INTENDED = /\b(\d{1,2}) sol(?:ution)?s\b|\bintended[- ]solutions:? *(\d{1,2})\b/i;

export interface PopeyeTwin {
  readonly continued: boolean;
  /** In our own words for twins. */
  readonly changes: string[];
  stipulation?: Stipulation;
  /** They take the place of the diagram's. */
  conditions?: Options;
}

const isCommand = (word: string): boolean => nameFor(word, COMMANDS) !== undefined;

const endsTwinning = (word: string): boolean => isCommand(word) || nameFor(word, TWINNINGS) !== undefined;

/** What one problem of a Popeye file says, in Popeye's own terms. */
export class ProblemReader {
  readonly army: Army = new Army();
  readonly placed: Placed[] = [];
  readonly credits: string[] = [];
  readonly twins: PopeyeTwin[] = [];
  readonly switches: Set<string> = new Set();
  /** The words that only shape Popeye's own output. */
  readonly forPrinting: string[] = [];
  readonly noCastling: string[] = [];
  conditions: Options = {};
  stipulation: Stipulation | undefined;
  enPassant: string | undefined;
  intended: number | undefined;
  seconds: number | undefined;
  most: number | undefined;
  hasZeroPosition = false;
  readonly #words: Words;

  constructor(words: Words) {
    this.#words = words;
  }

  /** Reads up to NextProblem, EndProblem or the end of the file. Throws an `InputError` at the first thing that it cannot. */
  read(): void {
    const words = this.#words;
    while (words.peek() !== undefined && !nameFor(words.peek(), BOUNDARIES)) {
      const word = words.take()!;
      const command = nameFor(word, COMMANDS) ?? lacking(`command ${quoted(word)}`);
      if (this.twins.length > 0 && command !== 'twin' && command !== 'remark')
        unreadable(`${quoted(word)} must come before the twins.`);
      this.#command(command, word);
    }
  }

  #command(command: (typeof COMMANDS)[number], word: string): void {
    const words = this.#words;
    switch (command) {
      case 'remark':
        return void this.#prose();
      case 'author':
      case 'origin':
      case 'title':
      case 'award':
        return void this.credits.push(this.#prose());
      case 'protocol':
      case 'latex':
        words.restOfLine();
        return void this.forPrinting.push(word);
      case 'stipulation':
        return void (this.stipulation = this.#stipulation());
      case 'pieces':
        return void this.placed.push(...this.army.readList(words, isCommand));
      case 'forsyth':
        return void this.placed.push(...this.army.readForsyth(this.#needed('Forsyth', /./, 'a position')));
      case 'condition':
        return void (this.conditions = { ...this.conditions, ...this.#conditions(isCommand) });
      case 'option':
        return this.#options();
      case 'zeroposition':
        this.hasZeroPosition = true;
        return this.#twin();
      case 'twin':
        return this.#twin();
      default:
        lacking(`command ${quoted(word)}`);
    }
  }

  #prose(): string {
    const text = this.#words.restOfLine();
    const [, count, tagged] = INTENDED.exec(text) ?? [];
    this.intended = Number(count ?? tagged) || this.intended;
    return tagged ? '' : text;
  }

  #needed(after: string, form: RegExp, what: string): string {
    return this.#words.takeLike(form) ?? unreadable(`${quoted(after)} needs ${what} after it.`);
  }

  #stipulation(): Stipulation {
    const words = this.#words;
    const text = this.#needed('Stipulation', /./, 'one such as #2');
    const whole = /\d$/.test(text) ? text : text + (words.takeLike(/^[\d.]+$/) ?? '');
    // A decimal comma has split the length in two.
    const half = words.takeLike(/^[05]$/);
    return parseStipulation(half ? `${whole}.${half}` : whole);
  }

  #conditions(ends: (word: string) => boolean): Options {
    const words = this.#words;
    let options: Options = {};
    while (words.peek() !== undefined && !ends(words.peek()!)) {
      const word = words.take()!;
      // People spell this one out as it is spoken.
      const spelt = word.replace(/^(monochrom)(?:atic|e)/i, '$1');
      const name = nameFor(spelt, Object.keys(CONDITIONS)) ?? lacking(`condition ${quoted(word)}`);
      options = { ...options, ...CONDITIONS[name] };
    }
    return options;
  }

  #options(): void {
    const words = this.#words;
    while (words.peek() !== undefined && !isCommand(words.peek()!)) {
      const word = words.take()!;
      const name = nameFor(word, OPTIONS) ?? lacking(`option ${quoted(word)}`);
      const number = (): number => Number(this.#needed(word, /^[1-9]\d{0,5}$/, 'a number above 0'));
      this.switches.add(name);
      if (nameFor(name, PRINTING_OPTIONS)) this.forPrinting.push(word);
      if (name === 'beep') words.takeLike(NUMBER);
      if (name === 'intelligent' && words.takeLike(NUMBER)) lacking(`limit to the solutions of ${quoted(word)}`);
      if (name === 'defence' && number() !== 1) lacking(`option ${quoted(word)} for more than one refutation`);
      if (name === 'maxtime') this.seconds = number();
      if (name === 'maxsolutions') this.most = number();
      if (name === 'nocastling') this.noCastling.push(...this.#squares(word));
      if (name === 'enpassant') {
        const squares = this.#squares(word);
        if (squares.length !== 1 && squares.length !== 3)
          unreadable(`${quoted(word)} needs the three squares of a pawn’s double step, such as e7e6e5.`);
        this.enPassant = squares[squares.length >> 1];
      }
    }
  }

  #squares(after: string): string[] {
    let squares = this.#needed(after, SQUARES, 'squares such as a1');
    while (SQUARES.test(this.#words.peek() ?? '')) squares += this.#words.take();
    return squaresIn(squares);
  }

  #twin(): void {
    const words = this.#words;
    const twin: PopeyeTwin = { continued: words.takeName(['continued']) !== undefined, changes: [] };
    if (this.twins.push(twin) > MOST_TWINS) unreadable(`A problem has ${MOST_TWINS} twins at most.`);
    for (let name = words.takeName(TWINNINGS); name; name = words.takeName(TWINNINGS)) {
      if (name === 'stipulation') twin.stipulation = this.#stipulation();
      else if (name === 'condition') twin.conditions = this.#conditions(endsTwinning);
      else twin.changes.push(...this.#changes(name));
    }
  }

  #changes(name: string): string[] {
    const { army } = this;
    const walk = (): string => army.kindOf(this.#needed(name, /^\w\w?$/, 'two pieces’ letters'));
    switch (name) {
      case 'add':
        return army
          .readList(this.#words, endsTwinning)
          .map(([square, { kind, player }]) => `add ${COLOURS[player]} ${kind}${square}`);
      case 'substitute':
        return [`${name} ${walk()} ${walk()}`];
      case 'remove':
        return [`${name} ${this.#squares(name).join('')}`];
      case 'rotate':
        return [`${name} ${this.#needed(name, NUMBER, '90, 180 or 270')}`];
      case 'mirror':
        return [`${name} ${this.#needed(name, /^\w\d<-+>\w\d$/, 'corners such as a1<-->h1').toLowerCase()}`];
      case 'polishtype':
        return [name];
      case 'continued':
        return unreadable('"Continued" must come straight after "Twin".');
      default: {
        const squares = this.#squares(name);
        return squares.length === 2 ? [`${name} ${squares.join(' ')}`] : unreadable(`"${name}" needs two squares.`);
      }
    }
  }
}
