import type { Comparison } from './comparison'

export type Stage =
  'reading' | 'checking' | 'ranking' | 'summing' | 'tuning' | 'fitting' | 'scoring' | 'predicting' | 'saving'

export interface Progress {
  stage: Stage
  /** How much of the whole job is done, from 0 to 1. */
  share: number
  /** In a comparison: how many models can be shown so far. */
  scored?: number
}

/** Says how much of a task is done, and throws if it was cancelled. A task calls it before it opens a database. */
export type ReportShare = (share: number) => void

/** How a caller follows and stops long work. Stopped work rejects with a `cancelled` fault. */
export interface Watch {
  onProgress?: (progress: Progress) => void
  /** A comparison so far, each time that a model finishes before the others. */
  onPartial?: (comparison: Comparison) => void
  signal?: AbortSignal
}
