import { z } from 'zod'
import type { RunSummary } from '../run'
import type { Dataset } from '../dataset'
import { readingOptionsSchema } from '../reading'
import { settingsSchema, type Settings } from '../settings'
import { takes } from './define'

export const exampleNameSchema = z.enum(['new-sites', 'sunglasses', 'customers', 'weekly-sales', 'wide'])
export type ExampleName = z.infer<typeof exampleNameSchema>

export interface ProjectStatus {
  name: string
  /** Null until the first save. */
  path: string | null
  /** Closing now would lose work. */
  changed: boolean
}

/** The open project, without its rows or results. */
export interface ProjectView {
  /** Stays the same when the data is replaced, and differs each time that a project is opened. */
  id: string
  status: ProjectStatus
  dataset: Dataset
  settings: Settings
  runs: RunSummary[]
  /** Stands for the data as it was read, before any step. */
  version: string
  /** Those that the project had before, and can go back to. */
  otherVersions: string[]
}

export interface StartView {
  recent: { name: string; path: string }[]
  /** Projects whose changes had not been saved when Lariat stopped. */
  recoverable: { id: string; name: string }[]
}

const originSchema = z.discriminatedUnion('from', [
  // `offered`: the file that the user dropped on the window, or gave as an argument.
  z.object({ from: z.enum(['dialog', 'offered']) }),
  z.object({ from: z.literal('refused'), options: readingOptionsSchema }),
  z.object({ from: z.literal('recovery'), id: z.string() }),
  z.object({ from: z.literal('recent'), path: z.string() }),
  z.object({ from: z.literal('example'), name: exampleNameSchema }),
])
export type Origin = z.infer<typeof originSchema>

export const projectCalls = {
  'project.start': takes(z.undefined()).gives<StartView>(),
  'project.discardRecoverable': takes(z.string()).gives(),
  'project.current': takes(z.undefined()).gives<ProjectView | null>(),
  /** Null when the user backs out. */
  'project.open': takes(originSchema).gives<ProjectView | null>(),
  /** Gives the dataset too when the preparation steps changed it. */
  'project.setSettings': takes(settingsSchema).gives<{ changed: boolean; dataset?: Dataset }>(),
  'project.save': takes(z.object({ askWhere: z.boolean() })).gives<ProjectStatus>(),
  /** False when the user backs out. */
  'project.close': takes(z.undefined()).gives<boolean>(),
}
