import { parentPort, workerData } from 'node:worker_threads'
import { cancelled, outcomeOf } from '@shared/fault'
import { runHere, THREAD_STATE, type TaskName, type ThreadMessage } from '../services/data-tasks'

const { name, request, state } = workerData as { name: TaskName; request: unknown; state: Int32Array }

function post(message: ThreadMessage): void {
  parentPort?.postMessage(message)
}

function check(): void {
  const before = Atomics.compareExchange(state, 0, THREAD_STATE.canBeEnded, THREAD_STATE.mustBeAsked)
  if (before === THREAD_STATE.cancelled) throw cancelled()
}

void outcomeOf(() => runHere(name, request, check, (share) => post({ share }))).then(post)
