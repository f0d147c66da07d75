import { defineStore } from 'pinia'
import { computed, shallowReactive, shallowRef } from 'vue'
import { toFaultData, type FaultData } from '@shared/fault'
import type { Progress, Watch } from '@shared/progress'

const PATIENCE_MS = 500

interface Job {
  progress: Progress | null
  slow: boolean
  blocking: boolean
  cancel: () => void
}

/** Work in progress, and the last failure. */
export const useWork = defineStore('work', () => {
  const jobs = shallowReactive(new Set<Job>())
  const fault = shallowRef<FaultData | null>(null)
  const slowJob = computed(() => [...jobs].findLast((job) => job.slow))
  const blocked = computed(() => [...jobs].some((job) => job.blocking))

  function report(error: unknown): void {
    const data = toFaultData(error)
    if (data.code === 'bug') console.error(data.values.stack || error)
    if (data.code !== 'cancelled') fault.value = data
  }

  /**
   * Does work that shows its progress, with Cancel, once it has taken half a second. If it fails, the fault is shown
   * and the result is undefined. `blocking` keeps the user from changing anything meanwhile.
   */
  async function perform<Value>(
    work: (watch: Required<Pick<Watch, 'signal' | 'onProgress'>>) => Promise<Value>,
    { blocking = false } = {},
  ): Promise<Value | undefined> {
    const controller = new AbortController()
    const job = shallowReactive<Job>({ progress: null, slow: false, blocking, cancel: () => controller.abort() })
    const timer = setTimeout(() => (job.slow = true), PATIENCE_MS)
    jobs.add(job)
    if (blocking) fault.value = null
    try {
      return await work({ signal: controller.signal, onProgress: (progress) => (job.progress = progress) })
    } catch (error) {
      report(error)
      return undefined
    } finally {
      clearTimeout(timer)
      jobs.delete(job)
    }
  }

  return { fault, slowJob, blocked, report, perform }
})
