import { Worker } from 'node:worker_threads'
import { cancelled, Fault, valueOf, type Outcome } from '@shared/fault'
import type { ReportShare, Stage, Watch } from '@shared/progress'
import { entryPath } from '../workers/entry-path'

/** Long work on a project's data. Each is loaded when it is first needed. */
const tasks = {
  report: async () => (await import('../report')).makeReport,
  import: async () => (await import('../reading/import')).importInto,
  prepare: async () => (await import('../preparation/prepare')).prepare,
  suggestJoin: async () => (await import('../preparation/join-preview')).suggestJoin,
  previewJoin: async () => (await import('../preparation/join-preview')).previewJoin,
  previewAppend: async () => (await import('../preparation/append-preview')).previewAppend,
  testOnAppended: async () => (await import('../scoring/drift')).testOnAppended,
  findHeader: async () => (await import('./data-searches')).findHeader,
  findCode: async () => (await import('./data-searches')).findCode,
  segmentRows: async () => (await import('./segment-rows')).segmentRows,
  findRow: async () => (await import('../what-if/row')).findRow,
  reachGoal: async () => (await import('../what-if/goal')).reachGoal,
  forecast: async () => (await import('../forecasting/forecast')).forecast,
  contributions: async () => (await import('../forecasting/contributions')).contributions,
  check: async () => (await import('../storage/check')).copyAndCheck,
  score: async () => (await import('../scoring/score')).scoreFile,
}
export type TaskName = keyof typeof tasks
type Task<Name extends TaskName> = Awaited<ReturnType<(typeof tasks)[Name]>>
type Request<Name extends TaskName> = Parameters<Task<Name>>[0]
type Result<Name extends TaskName> = Awaited<ReturnType<Task<Name>>>

/** Ending a thread in the middle of a call to SQLite can end the whole app, so from then on it is only asked to stop. */
export const THREAD_STATE = { canBeEnded: 0, mustBeAsked: 1, cancelled: 2 }
export type ThreadMessage = { share: number } | Outcome<unknown>

const REPORT_EVERY_MS = 50

export async function runHere(
  name: TaskName,
  request: unknown,
  check: () => void,
  show: ReportShare,
): Promise<unknown> {
  const task = await tasks[name]()
  let shownAt = -Infinity
  return task(request as never, (share) => {
    check()
    if (performance.now() - shownAt < REPORT_EVERY_MS) return
    shownAt = performance.now()
    show(share)
  })
}

function runInThread(
  name: TaskName,
  request: unknown,
  show: ReportShare,
  signal?: AbortSignal,
): Promise<Outcome<unknown>> {
  const state = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT))
  const worker = new Worker(entryPath('data-task'), { workerData: { name, request, state } })
  const stop = (): void => {
    if (Atomics.exchange(state, 0, THREAD_STATE.cancelled) === THREAD_STATE.canBeEnded) void worker.terminate()
  }
  signal?.addEventListener('abort', stop)
  return new Promise<Outcome<unknown>>((resolve, reject) => {
    worker.on('message', (message: ThreadMessage) => ('share' in message ? show(message.share) : resolve(message)))
    worker.on('error', (error: NodeJS.ErrnoException) =>
      reject(error.code === 'ERR_WORKER_OUT_OF_MEMORY' ? new Fault('too-large', 'fault.importMemory') : error),
    )
    worker.on('exit', () => reject(cancelled()))
  }).finally(() => signal?.removeEventListener('abort', stop))
}

/** Runs a task: in a thread when there is a window to keep alive, and otherwise here, which starts sooner. */
export async function runTask<Name extends TaskName>(
  name: Name,
  request: Request<Name>,
  stage: Stage,
  { signal, onProgress }: Watch = {},
): Promise<Result<Name>> {
  const check = (): void => {
    if (signal?.aborted) throw cancelled()
  }
  const show: ReportShare = (share) => onProgress?.({ stage, share })
  check()
  // A task may say nothing for long: a workbook is parsed in one call.
  show(0)
  const result =
    'type' in process && process.type === 'browser'
      ? valueOf(await runInThread(name, request, show, signal))
      : await runHere(name, request, check, show)
  check()
  return result as Result<Name>
}
