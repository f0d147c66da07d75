import type { Dataset } from '@shared/dataset'
import type { PreparationStep } from '@shared/preparation'
import type { Watch } from '@shared/progress'
import { assumedSteps } from '../preparation/suspected-codes'
import { readDatabase } from '../storage/database'
import { readDocument } from '../storage/documents'
import type { TableRef } from '../storage/table'
import { runTask } from './data-tasks'

/** The stored table of a working file, with the preparation steps applied. */
export async function prepareTable(
  file: string,
  steps: PreparationStep[],
  watch?: Watch,
): Promise<{ ref: TableRef; dataset: Dataset }> {
  const dataset = readDatabase(file, (database) => readDocument(database, 'dataset'))
  if (steps.length || assumedSteps(dataset.notices).length) return runTask('prepare', { file, steps }, 'summing', watch)
  return { ref: { file, key: dataset.key }, dataset }
}
