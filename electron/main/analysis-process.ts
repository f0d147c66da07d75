import { utilityProcess, type UtilityProcess } from 'electron'
import { cancelled, Fault, valueOf, type Outcome } from '@shared/fault'
import type { Watch } from '@shared/progress'
import type { JobResult } from '../engine/analyses/jobs'
import type { Analyst } from '../services/analyst'
import type { JobReply, JobRequest, Work } from '../workers/analysis-messages'
import { entryPath } from '../workers/entry-path'

export interface AnalysisProcess extends Analyst {
  /** Starts the process now, so that the first job does not wait for it. */
  warmUp(): void
  /** Closes a working file, once the jobs that are waiting have run. */
  release(file: string): Promise<unknown>
}

interface Job {
  request: JobRequest
  watch: Watch
  settle(outcome: Outcome<unknown>): void
}

const stopped = { fault: cancelled().data }
const crashed = { fault: new Fault('crashed', 'fault.crashed').data }

/** Runs jobs in order in a utility process. Cancelling the job under way ends the process; the next job starts another. */
export function analysisProcess(serviceName: string): AnalysisProcess {
  let child: UtilityProcess | undefined
  let requests = 0
  /** Only the first has been sent, so that a crash or a cancel costs that job alone. */
  const queue: Job[] = []

  function start(): UtilityProcess {
    if (child) return child
    const started = utilityProcess.fork(entryPath('analysis'), [], { serviceName })
    started.on('message', (reply: JobReply) => {
      if (child !== started || reply.id !== queue[0]?.request.id) return
      if ('progress' in reply) queue[0].watch.onProgress?.(reply.progress)
      else if ('partial' in reply) queue[0].watch.onPartial?.(reply.partial)
      else finish(queue[0], reply.outcome)
    })
    started.on('exit', () => {
      if (child !== started) return
      child = undefined
      if (queue.length) finish(queue[0], crashed)
    })
    return (child = started)
  }

  function kill(): void {
    const doomed = child
    child = undefined
    // A process cannot be killed before it has a pid.
    if (doomed && !doomed.kill()) doomed.once('spawn', () => doomed.kill())
  }

  function finish(job: Job, outcome: Outcome<unknown>): void {
    const position = queue.indexOf(job)
    queue.splice(position, 1)
    job.settle(outcome)
    if (position === 0 && queue.length) start().postMessage(queue[0].request)
  }

  function cancel(job: Job): void {
    if (job === queue[0]) kill()
    finish(job, stopped)
  }

  async function ask(work: Work, watch: Watch = {}): Promise<Outcome<unknown>> {
    const { promise, resolve } = Promise.withResolvers<Outcome<unknown>>()
    const job = { request: { id: ++requests, ...work }, watch, settle: resolve }
    const abort = (): void => void (queue.includes(job) && cancel(job))
    if (watch.signal?.aborted) resolve(stopped)
    else if (queue.push(job) === 1) start().postMessage(job.request)
    watch.signal?.addEventListener('abort', abort)
    const outcome = await promise
    watch.signal?.removeEventListener('abort', abort)
    return outcome
  }

  return {
    warmUp: () => void start(),
    release: async (file) => child && ask({ release: file }),
    run: async (name, ref, input, watch) => valueOf(await ask({ name, ref, input }, watch)) as JobResult<typeof name>,
  }
}
