import { availableParallelism, freemem, totalmem } from 'node:os'
import { setImmediate } from 'node:timers/promises'
import { Worker } from 'node:worker_threads'
import { Fault, valueOf } from '@shared/fault'
import type { Watch } from '@shared/progress'
import { jobs, type JobInput, type JobName, type JobResult } from '../engine/analyses/jobs'
import { nameOfTask } from '../engine/analyses/tasks'
import { sharedIntegers, sum } from '../engine/compute/arrays'
import type { Executor, PassCache, Phase, Task } from '../engine/compute/executor'
import type { Analyst } from '../services/analyst'
import type { TableRef } from '../storage/table'
import { cacheFor, withCache, type ColumnCache } from './column-cache'
import { entryPath } from './entry-path'
import { closeTable, isSameTable, storedTable, takePart, type Answer, type Round } from './round'

/** Each thread has its own workspace, and past this many there are too few tasks to go round. */
const MOST_THREADS = 12

/** Starting a thread costs more than a small job takes, so one on a small table goes this long alone. */
const ALONE = { cells: 100_000, milliseconds: 200 }

function defaultThreads(): number {
  return Math.min(MOST_THREADS, availableParallelism())
}

/**
 * Runs the engine's jobs, one at a time. The calling thread works too, and the others join in once they have started,
 * so a small job never waits for them. A job is cancelled by ending the process.
 */
export class Pool implements Analyst {
  /** Each with the promise that it has started. */
  private readonly workers = new Map<Worker, Promise<unknown>>()
  private current?: { ref: TableRef; cache: ColumnCache | null; passes: PassCache }
  private rounds = 0
  private listener?: { onAnswer(answer: Answer): void; onLoss(): void }
  private queue: Promise<unknown> = Promise.resolve()

  constructor(private readonly threads = defaultThreads()) {}

  /** Starts any thread that is missing. */
  warmUp(): void {
    while (this.workers.size < this.threads - 1) {
      const worker = new Worker(entryPath('pool-thread'))
      this.workers.set(worker, new Promise((resolve) => worker.once('online', resolve).once('exit', resolve)))
      worker.on('message', (answer: Answer) => this.listener?.onAnswer(answer))
      worker.on('error', () => {
        this.workers.delete(worker)
        this.listener?.onLoss()
      })
    }
  }

  run<Name extends JobName>(
    name: Name,
    ref: TableRef,
    input: JobInput<Name>,
    watch: Watch = {},
  ): Promise<JobResult<Name>> {
    const job = jobs[name] as (executor: Executor, input: JobInput<Name>) => Promise<JobResult<Name>>
    const result = this.queue.then(() => job(this.executorFor(ref, watch), input))
    this.queue = result.catch(() => undefined)
    return result
  }

  async close(): Promise<void> {
    closeTable()
    // Electron prints an error if a thread is ended while it starts.
    await Promise.all([...this.workers].map(([worker, started]) => started.then(() => worker.terminate())))
    this.workers.clear()
  }

  private executorFor(ref: TableRef, { onProgress, onPartial }: Watch): Executor {
    const stored = storedTable(ref)
    const isSmall = stored.columns.length * sum(stored.chunkSizes) < ALONE.cells
    const helpAt = performance.now() + (isSmall ? ALONE.milliseconds : 0)
    if (!this.current || !isSameTable(ref, this.current.ref))
      this.current = { ref, cache: cacheFor(stored), passes: new Map() }
    const { cache, passes } = this.current
    let done = 0
    return {
      table: withCache(stored, cache),
      threads: this.threads,
      freeBytes: availableBytes(),
      cache: passes,
      publish: onPartial,
      map: async <Shared, Input, Output>(
        task: Task<Shared, Input, Output>,
        shared: Shared,
        inputs: Input[],
        { stage, share }: Phase,
      ) => {
        const [before, span] = [done, (1 - done) * share]
        const round = {
          id: ++this.rounds,
          ref,
          cache,
          name: nameOfTask(task),
          shared,
          inputs,
          claimed: sharedIntegers(1),
        }
        const outputs = await this.play(round, helpAt, (part) =>
          onProgress?.({ stage, share: (done = before + span * part) }),
        )
        return outputs as Output[]
      },
    }
  }

  private play(round: Round, helpAt: number, onProgress: (part: number) => void): Promise<unknown[]> {
    const count = round.inputs.length
    if (count === 0) return Promise.resolve([])
    const outcomes = new Promise<Answer['outcome'][]>((resolve, reject) => {
      const answers: Answer['outcome'][] = []
      let answered = 0
      const onAnswer = ({ id, index, outcome }: Answer): void => {
        if (id !== round.id) return
        answers[index] = outcome
        onProgress(++answered / count)
        if (answered === count) resolve(answers)
      }
      const onLoss = (): void => {
        Atomics.store(round.claimed, 0, count)
        reject(new Fault('crashed', 'fault.crashed'))
      }
      this.listener = { onAnswer, onLoss }
      let invited = 0
      const invite = (): void => {
        if (performance.now() >= helpAt) this.warmUp()
        for (const worker of [...this.workers.keys()].slice(invited, count - 1)) worker.postMessage(round)
        invited = this.workers.size
      }
      invite()
      // Between its own tasks, this thread lets the others' answers and the progress through.
      void takePart(round, (answer) => {
        onAnswer(answer)
        if (Atomics.load(round.claimed, 0) < count) invite()
        return setImmediate()
      })
    })
    return outcomes.then((all) => all.map(valueOf))
  }
}

/** macOS counts its file cache as used, so free memory alone would refuse jobs that fit. */
function availableBytes(): number {
  return Math.max(freemem(), totalmem() / 2)
}
