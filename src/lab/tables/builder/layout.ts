import { remembered } from '../../../base/collections.ts';

/** Where something lies in the memory. Nothing lies at 0. */
export type Address = number;

type Numbers = Int32Array | Uint8Array;

/** Arrays begin on a line of the processor's cache, so that no two threads' share one. */
const LINE = 64;

/** Plans where things will lie in WebAssembly's memory, in the forms that `assembly/records.ts` reads. */
export class Layout {
  #end = LINE;
  readonly #contents = new Map<Numbers, Address>();
  readonly #known = new Map<object, Address>();

  get bytes(): number {
    return this.#end;
  }

  /** Room that starts as zeros. */
  blank(bytes: number): Address {
    const address = Math.ceil((this.#end + 4) / LINE) * LINE;
    this.#end = address + bytes;
    return address;
  }

  /** An array that is laid twice lies in one place. */
  span(items: Numbers | readonly number[]): Address {
    const numbers = ArrayBuffer.isView(items) ? items : new Int32Array(items);
    return remembered(this.#contents, numbers, () => this.blank(numbers.byteLength));
  }

  spans<Name extends string>(arrays: Readonly<Record<Name, Numbers>>): Record<string, Address> {
    return Object.fromEntries(Object.entries<Numbers>(arrays).map(([name, numbers]) => [name, this.span(numbers)]));
  }

  record(fields: Readonly<Record<string, number | boolean>>): Address {
    return this.span(
      Object.keys(fields)
        .toSorted()
        .map((name) => Number(fields[name])),
    );
  }

  /** Lays something out only the first time that it is met. */
  once<Thing extends object>(thing: Thing, lay: (thing: Thing) => Address): Address {
    return remembered(this.#known, thing, () => lay(thing));
  }

  writeInto(buffer: ArrayBufferLike): void {
    const [bytes, integers] = [new Uint8Array(buffer, 0, this.#end), new Int32Array(buffer)];
    for (const [numbers, address] of this.#contents) {
      integers[address / 4 - 1] = numbers.length;
      if (numbers instanceof Int32Array) integers.set(numbers, address / 4);
      else bytes.set(numbers, address);
    }
  }
}
