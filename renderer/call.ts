import type { Bridge } from '@shared/bridge'
import type { CallInput, CallName, CallOutput } from '@shared/calls'
import { valueOf } from '@shared/fault'
import type { Watch } from '@shared/progress'

export const bridge = (window as unknown as { lariat: Bridge }).lariat

const watches = new Map<number, Watch>()
let lastId = 0
bridge.onProgress((id, progress) => watches.get(id)?.onProgress?.(progress))

/** Asks the main process, and rejects with a `Fault`. The input must be plain data, not a reactive proxy. */
export async function call<Name extends CallName>(
  name: Name,
  input: CallInput<Name>,
  watch: Watch = {},
): Promise<CallOutput<Name>> {
  const id = ++lastId
  const cancel = (): void => bridge.cancel(id)
  watches.set(id, watch)
  watch.signal?.addEventListener('abort', cancel)
  try {
    const [outcome] = await bridge.call(id, name, input)
    // A large answer takes a while to arrive, and again to show: each gets a task of its own.
    await scheduler.yield()
    return valueOf(outcome) as CallOutput<Name>
  } finally {
    watches.delete(id)
    watch.signal?.removeEventListener('abort', cancel)
  }
}
