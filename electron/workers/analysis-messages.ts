import type { Comparison } from '@shared/comparison'
import type { Outcome } from '@shared/fault'
import type { Progress } from '@shared/progress'
import type { JobInput, JobName } from '../engine/analyses/jobs'
import type { TableRef } from '../storage/table'

export type Work =
  | { name: JobName; ref: TableRef; input: JobInput<JobName> }
  /** Closes this working file in every thread. */
  | { release: string }

export type JobRequest = Work & { id: number }

export type JobReply =
  { id: number; progress: Progress } | { id: number; partial: Comparison } | { id: number; outcome: Outcome<unknown> }
