import { computed, onScopeDispose, shallowRef, watch, type ComputedRef } from 'vue'
import type { CallInput, CallName, CallOutput } from '@shared/calls'
import type { Progress } from '@shared/progress'
import { call } from '../call'
import { useProject } from './project'
import { useWork } from './work'

/** Waiting this long for a call to end is quicker than cancelling it, which restarts its process. */
const WORTH_WAITING_MS = 700

export interface Answer<Value> {
  /** The answer to the question as it now stands. */
  current: ComputedRef<Value | undefined>
  /** The last answer on this data and `subject`, to be shown dimmed while the next is worked out. */
  latest: ComputedRef<Value | undefined>
  /** The question was cancelled, or failed. */
  stopped: ComputedRef<boolean>
  retry: () => void
}

interface Options<Name extends CallName> {
  overtake?: boolean
  subject?: () => unknown
  /** Makes a listener for the progress of each call. */
  follow?: (sent: CallInput<Name>) => (progress: Progress) => void
}

/**
 * Keeps the answer to a call up to date with its input and with the data. One call runs at a time, so those that are
 * overtaken while they wait are never made. With `overtake`, a slow one is cancelled too. A null input asks nothing.
 * `subject` tells what an answer is about: one about something else is never shown, not even while waiting.
 */
export function useAnswer<Name extends CallName>(
  name: Name,
  input: () => CallInput<Name> | null,
  { overtake = false, subject = (): unknown => null, follow }: Options<Name> = {},
): Answer<CallOutput<Name>> {
  const project = useProject()
  const work = useWork()
  const data = computed(() => `${project.id} ${project.dataset.key} ${JSON.stringify(subject())}`)
  const question = computed(() => (input() === null ? null : `${data.value} ${JSON.stringify(input())}`))
  const last = shallowRef<{ data: string; question: string; value: CallOutput<Name> | undefined }>()
  let running: { question: string; startedAt: number; controller: AbortController } | undefined
  let disposed = false
  onScopeDispose(() => (disposed = true))

  async function ask(): Promise<void> {
    const [askedOn, asked, sent] = [data.value, question.value, input()]
    if (disposed || running || asked === null || sent === null || asked === last.value?.question) return
    const controller = new AbortController()
    running = { question: asked, startedAt: performance.now(), controller }
    const follower = follow?.(sent)
    const value = await work.perform(({ signal, onProgress }) =>
      call(name, sent, {
        onProgress: (progress) => (onProgress(progress), follower?.(progress)),
        signal: AbortSignal.any([controller.signal, signal]),
      }).catch((error) => {
        // Nobody waits for this answer any more, so its failure is no news.
        if (asked === question.value && !disposed) throw error
        return undefined
      }),
    )
    if (value !== undefined || (asked === question.value && !controller.signal.aborted))
      last.value = { data: askedOn, question: asked, value }
    running = undefined
    await ask()
  }

  function cancelIfOvertaken(): void {
    if (!running || disposed || running.question === question.value) return
    const wait = running.startedAt + WORTH_WAITING_MS - performance.now()
    if (wait > 0) setTimeout(cancelIfOvertaken, wait)
    else running.controller.abort()
  }

  watch(question, ask, { immediate: true })
  if (overtake) watch(question, cancelIfOvertaken)

  const answered = computed(() => last.value?.question === question.value)
  return {
    current: computed(() => (answered.value ? last.value?.value : undefined)),
    latest: computed(() => (last.value?.data === data.value ? last.value.value : undefined)),
    stopped: computed(() => answered.value && last.value?.value === undefined),
    retry() {
      last.value = undefined
      work.fault = null
      void ask()
    },
  }
}
