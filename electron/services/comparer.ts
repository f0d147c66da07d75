import type { CompareSpec, Comparison } from '@shared/comparison'
import type { Progress, Watch } from '@shared/progress'
import type { Analyst } from './analyst'
import type { OpenProject } from './session'

interface Attempt {
  key: string
  result: Promise<Comparison>
  controller: AbortController
  watches: Set<Watch>
  progress?: Progress
}

/**
 * Makes one comparison at a time. Asking again for the last one joins it, or reuses its result, so a run costs
 * nothing after its preview. Asking for another cancels it.
 */
export class Comparer {
  private last: Attempt | undefined

  constructor(private readonly analyst: Analyst) {}

  async compare(
    { ref, dataset }: Pick<OpenProject, 'ref' | 'dataset'>,
    spec: CompareSpec,
    watch: Watch,
  ): Promise<Comparison> {
    const key = JSON.stringify([ref, dataset.key, spec])
    const attempt =
      this.last?.key === key && !this.last.controller.signal.aborted ? this.last : this.begin(key, ref, spec)
    const cancel = (): void => attempt.controller.abort()
    attempt.watches.add(watch)
    watch.signal?.addEventListener('abort', cancel)
    if (attempt.progress) watch.onProgress?.(attempt.progress)
    try {
      return await attempt.result
    } catch (error) {
      if (this.last === attempt) this.last = undefined
      throw error
    } finally {
      attempt.watches.delete(watch)
      watch.signal?.removeEventListener('abort', cancel)
    }
  }

  private begin(key: string, ref: OpenProject['ref'], spec: CompareSpec): Attempt {
    if (this.last?.watches.size) this.last.controller.abort()
    const controller = new AbortController()
    const watches = new Set<Watch>()
    const onProgress = (progress: Progress): void => {
      if (this.last?.controller === controller) this.last.progress = progress
      for (const watch of watches) watch.onProgress?.(progress)
    }
    const result = this.analyst.run('compare', ref, spec, { signal: controller.signal, onProgress })
    return (this.last = { key, result, controller, watches, progress: { stage: 'summing', share: 0 } })
  }
}
