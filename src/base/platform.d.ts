// What browsers, workers and Node all have, as far as it is used below the app. Only `tsconfig.core.json` reads this.

interface AbortSignal {
  readonly aborted: boolean;
  addEventListener(type: 'abort', listener: () => void): void;
}

declare class AbortController {
  readonly signal: AbortSignal;
  abort(): void;
}

interface MessagePort {
  addEventListener(type: 'message', listener: (event: unknown) => void): void;
  start(): void;
  postMessage(message: unknown): void;
  close(): void;
}

declare class MessageChannel {
  readonly port1: MessagePort;
  readonly port2: MessagePort;
}

declare class TextEncoder {
  encode(text: string): Uint8Array;
}

declare const crypto: { getRandomValues<T extends Uint8Array | Uint32Array>(array: T): T };

declare class URL {
  constructor(address: string);

  readonly origin: string;
  readonly pathname: string;
  readonly protocol: string;
}

declare namespace WebAssembly {
  class Module {
    constructor(bytes: Uint8Array);
  }
  class Instance {
    constructor(module: Module, imports: object);
    readonly exports: object;
  }
  class Memory {
    constructor(pages: { initial: number; maximum: number; shared: boolean });
    readonly buffer: ArrayBufferLike;
  }
}
