import { InputError } from '../../../base/errors.ts';
import { plainText } from '../../../notation/tokens.ts';

/** Popeye takes any start of a word that is unique. We know only some of its words, so we ask for this much. */
const SHORTEST = 3;

/** The only one of some names that begins with a word. */
export function nameFor<Name extends string>(word: string | undefined, names: readonly Name[]): Name | undefined {
  const start = word?.toLowerCase() ?? '';
  const [name, another] = start.length < SHORTEST ? [] : names.filter((one) => one.startsWith(start));
  return another ? undefined : name;
}

export function lacking(what: string): never {
  throw new InputError('unsupported', `Antipode does not have Popeye’s ${what}.`);
}

export function unreadable(message: string): never {
  throw new InputError('unreadable-position', message);
}

/** A file a word at a time, since its line ends matter only to remarks and titles. */
export class Words {
  /** Of the word last taken, from 1. */
  line = 1;
  readonly #text: string;
  readonly #word = /([\s;,]*)([^\s;,]+)/y;
  #at = 0;

  constructor(text: string) {
    this.#text = text;
  }

  peek(): string | undefined {
    return this.#next()?.word;
  }

  take(): string | undefined {
    const next = this.#next();
    if (!next) return undefined;
    this.line += next.gap.split('\n').length - 1;
    this.#at = next.end;
    return next.word;
  }

  /** Takes the next word if it is one of some names. */
  takeName<Name extends string>(names: readonly Name[]): Name | undefined {
    const name = nameFor(this.peek(), names);
    if (name) this.take();
    return name;
  }

  /** Takes the next word if it has some form. */
  takeLike(form: RegExp): string | undefined {
    return form.test(this.peek() ?? '') ? this.take() : undefined;
  }

  restOfLine(): string {
    const end = this.#text.indexOf('\n', this.#at);
    const rest = this.#text.slice(this.#at, end < 0 ? undefined : end);
    this.#at += rest.length;
    return rest.replaceAll(/[\s\p{Cc}]+/gu, ' ').trim();
  }

  #next(): { gap: string; word: string; end: number } | undefined {
    this.#word.lastIndex = this.#at;
    const found = this.#word.exec(this.#text);
    if (!found) return undefined;
    return { gap: found[1]!, word: plainText(found[2]!).replace(/(?<=.)[.:]$/, ''), end: this.#word.lastIndex };
  }
}
