import type { CompareSpec, Comparison } from '@shared/comparison'
import { cancelled, toFaultData } from '@shared/fault'
import type { Progress, Watch } from '@shared/progress'
import { scoredModels } from '@shared/verdict'
import type { Analyst } from './analyst'
import type { OpenProject } from './session'

type ComparedData = Pick<OpenProject, 'ref' | 'dataset'>

interface Attempt {
  key: string
  result: Promise<Comparison>
  controller: AbortController
  /** Who waits for it, and whether as a run. */
  watches: Map<Watch, boolean>
  reached: { progress: Progress; partial?: Comparison }
}

const keyOf = ({ ref, dataset }: ComparedData, spec: CompareSpec): string => JSON.stringify([ref, dataset.key, spec])
const isRun = ({ watches }: Attempt): boolean => watches.values().some(Boolean)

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
 * Makes comparisons. Asking again for one joins it, or reuses its result, so a run costs nothing after its preview.
 * A run ends whatever else is under way; a preview ends only another preview.
 */
export class Comparer {
  /** Those under way, and the last that finished. */
  private attempts: Attempt[] = []

  constructor(private readonly analyst: Analyst) {}

  /** While a run holds the comparer's own analyst, the preview is made by `spare`. */
  preview(source: ComparedData, spec: CompareSpec, watch: Watch, spare: Analyst): Promise<Comparison> {
    const key = keyOf(source, spec)
    this.endOthers(key, (attempt) => !isRun(attempt))
    const analyst = this.attempts.some(isRun) ? spare : this.analyst
    return this.wait(this.find(key) ?? this.begin(key, source.ref, spec, analyst), watch, false)
  }

  /** If it is cancelled, overtaken or crashes, it gives the models that had finished, if any had. */
  async run(source: ComparedData, spec: CompareSpec, watch: Watch): Promise<Comparison> {
    const key = keyOf(source, spec)
    this.endOthers(key, () => true)
    const attempt = this.find(key) ?? this.begin(key, source.ref, spec, this.analyst)
    try {
      return await this.wait(attempt, watch, true)
    } catch (error) {
      const { partial } = attempt.reached
      const crashed = toFaultData(error).code === 'crashed'
      if (partial && (crashed || attempt.controller.signal.aborted)) return cutShort(partial, crashed)
      throw error
    }
  }

  soFar(source: ComparedData, spec: CompareSpec): Comparison | null {
    return this.find(keyOf(source, spec))?.reached.partial ?? null
  }

  /** As against a preview. */
  isRunning(source: ComparedData, spec: CompareSpec): boolean {
    const attempt = this.find(keyOf(source, spec))
    return !!attempt && isRun(attempt)
  }

  private find(key: string): Attempt | undefined {
    return this.attempts.find((attempt) => attempt.key === key)
  }

  private end(attempt: Attempt): void {
    this.attempts = this.attempts.filter((other) => other !== attempt)
    if (attempt.watches.size) attempt.controller.abort()
  }

  private endOthers(key: string, mayEnd: (attempt: Attempt) => boolean): void {
    for (const attempt of this.attempts) if (attempt.key !== key && mayEnd(attempt)) this.end(attempt)
  }

  private async wait(attempt: Attempt, watch: Watch, asRun: boolean): Promise<Comparison> {
    const left = Promise.withResolvers<never>()
    const cancel = (): void => {
      if (asRun || !isRun(attempt)) this.end(attempt)
      left.reject(cancelled())
    }
    attempt.watches.set(watch, asRun)
    watch.signal?.addEventListener('abort', cancel)
    watch.onProgress?.(attempt.reached.progress)
    try {
      return await Promise.race([attempt.result, left.promise])
    } finally {
      attempt.watches.delete(watch)
      watch.signal?.removeEventListener('abort', cancel)
    }
  }

  private begin(key: string, ref: ComparedData['ref'], spec: CompareSpec, analyst: Analyst): Attempt {
    const controller = new AbortController()
    const watches: Attempt['watches'] = new Map()
    const reached: Attempt['reached'] = { progress: { stage: 'summing', share: 0 } }
    const onProgress = (progress: Progress): void => {
      reached.progress = { ...progress, scored: reached.partial && scoredModels(reached.partial).length }
      for (const watch of watches.keys()) watch.onProgress?.(reached.progress)
    }
    const onPartial = (partial: Comparison): void => {
      if (scoredModels(partial).length) reached.partial = partial
      onProgress(reached.progress)
    }
    const result = analyst.run('compare', ref, spec, { signal: controller.signal, onProgress, onPartial })
    const attempt = { key, result, controller, watches, reached }
    // A failure is not kept: asking again tries afresh.
    result.catch(() => (this.attempts = this.attempts.filter((other) => other !== attempt)))
    this.attempts.push(attempt)
    return attempt
  }
}
