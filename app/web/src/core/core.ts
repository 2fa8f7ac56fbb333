import anyAddress from 'built/any_module.bin?url';
import dungeonAddress from 'built/dungeon_module.bin?url';

import AnyWorker from './any_worker?worker&inline';
import type { AnswerOf, ArgumentsOf, CallName, FailureKind, FromWorker, ToWorker } from './calls';
import DungeonWorker from './dungeon_worker?worker&inline';

export class CoreError extends Error {
  readonly kind: FailureKind;

  constructor(message: string, kind: FailureKind) {
    super(message);
    this.kind = kind;
  }
}

export function failedAs(error: unknown, ...kinds: FailureKind[]): error is CoreError {
  return error instanceof CoreError && kinds.includes(error.kind);
}

interface Waiting {
  name: CallName;
  resolve: (value: unknown) => void;
  reject: (error: CoreError) => void;
}

interface Module {
  Worker: new () => Worker;
  address: string;
}

/** The library in a worker of its own, which starts when it is first needed. */
export class Core {
  #worker: Worker | undefined;
  #waiting: Waiting[] = [];
  readonly #module: Module;

  constructor(module: Module = { Worker: AnyWorker, address: anyAddress }) {
    this.#module = module;
  }

  call<Name extends CallName>(name: Name, asked: ArgumentsOf<Name>): Promise<AnswerOf<Name>> {
    return new Promise<unknown>((resolve, reject) => {
      this.start().postMessage({ name, arguments: asked } satisfies ToWorker);
      this.#waiting.push({ name, resolve, reject });
    }) as Promise<AnswerOf<Name>>;
  }

  /** Stops the work in hand, and fails each waiting call as `cancelled`. */
  cancel(): void {
    if (this.#waiting.length > 0) this.#end(new CoreError('it was cancelled', 'cancelled'));
  }

  start(): Worker {
    if (!this.#worker) {
      this.#worker = new this.#module.Worker();
      this.#worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
        this.#settle(data);
      };
      this.#worker.onerror = () => {
        this.#end(new CoreError('this browser could not start the game', 'broken'));
      };
      void this.#supply(this.#worker);
    }
    return this.#worker;
  }

  /** The page fetches the module, since it may have begun to before any script ran. */
  async #supply(worker: Worker): Promise<void> {
    try {
      const response = await fetch(this.#module.address);
      if (!response.ok) throw new Error(response.statusText);
      const packedModule = await response.arrayBuffer();
      worker.postMessage({ packedModule } satisfies ToWorker, [packedModule]);
    } catch {
      if (worker !== this.#worker) return;
      this.#end(new CoreError('it could not be fetched, so connect and reload', 'broken'));
    }
  }

  #settle(reply: FromWorker): void {
    const call = this.#waiting.shift();
    if (!call) return;
    // For the browser's profiler, and the benchmark.
    performance.measure(call.name, { end: performance.now(), duration: reply.milliseconds });
    if ('value' in reply) {
      call.resolve(reply.value);
      return;
    }
    const error = new CoreError(reply.error, reply.kind);
    call.reject(error);
    // The module's memory can no longer be trusted.
    if (reply.kind === 'broken') this.#end(error);
  }

  #end(error: CoreError): void {
    if (this.#worker) {
      this.#worker.onmessage = null;
      this.#worker.terminate();
    }
    this.#worker = undefined;
    for (const call of this.#waiting.splice(0)) call.reject(error);
  }
}

const forAnything = new Core();
const forDungeons = IS_SITE
  ? new Core({ Worker: DungeonWorker, address: dungeonAddress })
  : forAnything;

/** What plays. Work that may be cancelled takes a Core of its own. */
export const core = {
  call<Name extends CallName>(name: Name, asked: ArgumentsOf<Name>): Promise<AnswerOf<Name>> {
    const isSmall = name.startsWith('dungeon.') || name.startsWith('records.');
    return (isSmall ? forDungeons : forAnything).call(name, asked);
  },
  start: () => void forDungeons.start(),
  /** Stops a deal. */
  cancel: () => forDungeons.cancel(),
};
