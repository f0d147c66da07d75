import type { ColumnType } from '@shared/dataset'
import type { PreparationStep } from '@shared/preparation'
import type { ReadingOptions } from '@shared/reading'
import { defaultSettings } from '@shared/settings'
import { call } from '../../call'
import { useProject } from '../../stores/project'
import { useWork } from '../../stores/work'
import { putStep } from './prepare/editing'

export async function pasteTable(): Promise<void> {
  const view = await useWork().perform((watch) => call('data.paste', undefined, watch), { blocking: true })
  if (view) useProject().adopt(view)
}

export async function reread(options: ReadingOptions): Promise<void> {
  await useProject().changeData((watch) => call('data.reread', options, watch))
}

/** The options, with these columns given a type, or back to automatic. */
export function withType(options: ReadingOptions, names: string[], type: ColumnType | undefined): ReadingOptions {
  const { columnsByName } = useProject()
  const columns = names.map((name) => columnsByName.get(name)?.source ?? name)
  const others = options.types?.filter(({ column }) => !columns.includes(column)) ?? []
  return { ...options, types: [...others, ...(type ? columns.map((column) => ({ column, type })) : [])] }
}

/** What was said about the last target does not carry over. */
export function chooseTarget(target: string | null): void {
  const project = useProject()
  const { positive, logTarget, countTarget } = defaultSettings
  // Weights belong to the rows, so they stay.
  const weights = project.settings.weights === target ? null : project.settings.weights
  if (target !== project.settings.target) void project.choose({ target, positive, logTarget, countTarget, weights })
}

export function addStep(step: PreparationStep): Promise<boolean> {
  return putStep(step, useProject().settings.preparation.length)
}
