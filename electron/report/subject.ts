import { chosenModel, chosenRun, thresholdOf } from '@shared/chosen-model'
import type { Comparison, ScoredModel } from '@shared/comparison'
import type { RunSummary } from '@shared/run'
import { unitOf, type Dataset } from '@shared/dataset'
import { decisionOf, type Decision } from '@shared/decision'
import { driversOf, type Drivers } from '@shared/drivers'
import { Fault } from '@shared/fault'
import { rowsNamedBy } from '@shared/misses'
import type { Reading } from '@shared/reading'
import { isHandPicked } from '@shared/run-facts'
import type { Settings } from '@shared/settings'
import { withEffects } from '../engine/models/effects'
import { readDatabase } from '../storage/database'
import { readDocument } from '../storage/documents'
import { rowNumbersOf } from '../storage/row-numbers'
import { listRuns, readResult } from '../storage/runs'
import type { TableRef } from '../storage/table'

export interface ReportedProject {
  name: string
  ref: TableRef
  dataset: Dataset
  settings: Settings
}

/** All that a report tells of: the run and the model that a project uses. */
export interface Subject {
  project: string
  run: RunSummary
  result: Comparison
  model: ScoredModel
  /** Null for a model that has no effects to draw. */
  drivers: Drivers | null
  /** The target's. */
  unit: string | null
  threshold: number
  /** Null unless the target is yes or no. */
  decision: Decision | null
  handPicked: boolean
  /** Null if the run was made on earlier data, of which the project knows nothing more. */
  data: {
    dataset: Dataset
    reading: Reading
    storedRows: number
    steps: Settings['preparation']
    rowNumbers: ReadonlyMap<number, number>
  } | null
}

export function subjectOf({ name, ref, dataset, settings }: ReportedProject): Subject {
  return readDatabase(ref.file, (database) => {
    const run = chosenRun(listRuns(database), settings.shownRun)
    if (!run) throw new Fault('no-data', 'fault.noModel')
    const result = withEffects(readResult(database, run.id))
    // The run's own record of a column comes last, and so wins.
    const known = [...dataset.columns, ...(result.recipe?.inputs ?? [])]
    const columns = new Map(known.map((column) => [column.name, column]))
    const { model } = chosenModel(result, run.model)
    return {
      project: name,
      run,
      result,
      model,
      drivers: driversOf(result, model, (column) => columns.get(column)),
      unit: unitOf(columns.get(result.target)),
      threshold: thresholdOf(run),
      decision: model.bands && decisionOf(model.bands, run),
      handPicked: isHandPicked(run.spec, dataset.columns.length),
      data:
        run.dataKey === dataset.key
          ? {
              dataset,
              reading: readDocument(database, 'reading'),
              storedRows: readDocument(database, 'dataset').rows,
              steps: settings.preparation.filter((_, at) => !dataset.skippedSteps?.includes(at)),
              rowNumbers: rowNumbersOf(ref, rowsNamedBy(result)),
            }
          : null,
    }
  })
}
