// A column takes its type as its file is read: the table's own file, or the lookup that it was joined from.
import type { Column, ColumnType } from '@shared/dataset'
import type { ReadingOptions } from '@shared/reading'
import { nameInFile } from '@shared/recipe'
import { call } from '../../call'
import { useProject } from '../../stores/project'
import { useWork } from '../../stores/work'
import { reread, withType } from './actions'
import { putStep } from './prepare/editing'

export interface TypeChoice {
  /** Undefined is automatic. */
  chosen: ColumnType | undefined
  choose(type: ColumnType | undefined): Promise<unknown>
}

function joinedTypeChoice(name: string): TypeChoice | undefined {
  const { settings, dataset } = useProject()
  for (const [place, step] of settings.preparation.entries()) {
    if (step.kind !== 'join' || dataset.skippedSteps?.includes(place)) continue
    const column = step.brings.find((one) => one.name === name)?.from
    if (!column) continue
    const others = step.types?.filter((one) => one.column !== column) ?? []
    return {
      chosen: step.types?.find((one) => one.column === column)?.type,
      async choose(type) {
        const asked = { step: { ...step, types: type ? [...others, { column, type }] : others }, place }
        const retyped = await useWork().perform((watch) => call('join.retype', asked, watch), { blocking: true })
        if (retyped) await putStep(retyped, place)
      },
    }
  }
  return undefined
}

/** Undefined for a column that no file holds. */
export function typeChoiceOf(column: Column, options: ReadingOptions): TypeChoice | undefined {
  if (column.madeFrom) return undefined
  if (column.joinedFrom) return joinedTypeChoice(nameInFile(column))
  return {
    chosen: options.types?.find((one) => one.column === nameInFile(column))?.type,
    choose: (type) => reread(withType(options, [column.name], type)),
  }
}
