import type { CompareSpec, Comparison } from '@shared/comparison'
import { toFaultData } from '@shared/fault'
import type { Progress, Watch } from '@shared/progress'
import { scoredModels } from '@shared/verdict'
import type { Analyst } from './analyst'
import type { OpenProject } from './session'

type Source = Pick<OpenProject, 'ref' | 'dataset'>

interface Attempt {
  key: string
  result: Promise<Comparison>
  controller: AbortController
  watches: Set<Watch>
  reached: { progress: Progress; partial?: Comparison }
}

const keyOf = ({ ref, dataset }: Source, spec: CompareSpec): string => JSON.stringify([ref, dataset.key, spec])

function cutShort(partial: Comparison, crashed: boolean): Comparison {
  const waiting = partial.models.filter(({ skipped }) => skipped === 'pending').map(({ name }) => name)
  const kind = crashed ? 'crashed' : undefined
  return {
    ...partial,
    models: partial.models.map((model) => (model.skipped === 'pending' ? { ...model, skipped: 'stopped' } : model)),
    notices: [{ code: 'stopped', kind, columns: [], values: { models: waiting } }, ...partial.notices],
  }
}

/**
 * Makes one comparison at a time. Asking again for the last one joins it, or reuses its result, so a run costs
 * nothing after its preview. Asking for another cancels it.
 */
export class Comparer {
  private last: Attempt | undefined

  constructor(private readonly analyst: Analyst) {}

  /** With `keepFinished`, the caller's own Cancel, or a crash, gives the models that had finished, if any had. */
  async compare(source: Source, spec: CompareSpec, watch: Watch, { keepFinished = false } = {}): Promise<Comparison> {
    const key = keyOf(source, spec)
    const attempt =
      this.last?.key === key && !this.last.controller.signal.aborted ? this.last : this.begin(key, source.ref, spec)
    const cancel = (): void => attempt.controller.abort()
    attempt.watches.add(watch)
    watch.signal?.addEventListener('abort', cancel)
    watch.onProgress?.(attempt.reached.progress)
    try {
      return await attempt.result
    } catch (error) {
      if (this.last === attempt) this.last = undefined
      const { partial } = attempt.reached
      const crashed = toFaultData(error).code === 'crashed'
      if (keepFinished && partial && (crashed || watch.signal?.aborted)) return cutShort(partial, crashed)
      throw error
    } finally {
      attempt.watches.delete(watch)
      watch.signal?.removeEventListener('abort', cancel)
    }
  }

  soFar(source: Source, spec: CompareSpec): Comparison | null {
    return (this.last?.key === keyOf(source, spec) && this.last.reached.partial) || null
  }

  private begin(key: string, ref: Source['ref'], spec: CompareSpec): Attempt {
    if (this.last?.watches.size) this.last.controller.abort()
    const controller = new AbortController()
    const watches = new Set<Watch>()
    const reached: Attempt['reached'] = { progress: { stage: 'summing', share: 0 } }
    const onProgress = (progress: Progress): void => {
      reached.progress = { ...progress, scored: reached.partial && scoredModels(reached.partial).length }
      for (const watch of watches) watch.onProgress?.(reached.progress)
    }
    const onPartial = (partial: Comparison): void => {
      if (scoredModels(partial).length) reached.partial = partial
      onProgress(reached.progress)
    }
    const result = this.analyst.run('compare', ref, spec, { signal: controller.signal, onProgress, onPartial })
    return (this.last = { key, result, controller, watches, reached })
  }
}
