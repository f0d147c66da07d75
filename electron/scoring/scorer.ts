import { Fault } from '@shared/fault'
import type { Prediction, ScoreOptions, Scoring } from '@shared/prediction'
import { pickCells } from '../engine/analyses/pick-cells'
import type { Row } from '../formats/source'
import { widenedBy } from '../prediction/feedback'
import type { Answers, Predictor } from '../prediction/predictor'
import { openTable, type TableRef } from '../storage/table'
import { matchColumns } from './columns'
import { FlagTally } from './flag-tally'
import { KeptRows } from './kept-rows'
import type { NewRows } from './new-rows'
import { OwnRows } from './own-rows'
import { reasonGiver } from './reasons'
import { Totals, type TotalsColumn } from './totals'
import { TrueTest } from './true-test'

export interface Wanted extends ScoreOptions {
  /** How many of the first predictions to give back, or of the highest. */
  keep: number
  /** The table that the run was made on, if the project still holds it. */
  training: TableRef | null
}

function totalsColumn(
  file: string,
  typed: string,
  { table, slotOf }: NewRows,
  { wholeRecipe }: Predictor,
): TotalsColumn {
  const found = table.frame.names
  const slot = matchColumns(file, found, [typed], new Set([typed])).get(typed)
  if (slot === undefined) throw new Fault('unknown-column', 'fault.totalsColumn', { file, column: typed, found })
  const trained = wholeRecipe.inputs.find(({ name }) => slotOf(name) === slot)?.name
  return { slot, name: found[slot], trained: trained ?? found[slot] }
}

/** Predicts a file's rows in turn, a chunk ahead, and gathers all that is said of them in the end. */
export class RowScorer {
  private readonly flags = new FlagTally()
  private readonly kept: KeptRows
  private readonly totals: Totals
  private readonly tester: TrueTest | null
  private readonly answer: ReturnType<Predictor['answering']>
  private readonly giveReasons?: ReturnType<typeof reasonGiver>
  private answers?: Answers
  private chunk = 0
  /** The next row of the chunk. */
  private row = 0
  private called = 0
  done = 0

  constructor(
    private readonly predictor: Predictor,
    private readonly rows: NewRows & { file: string },
    /** Unless `isWritten`, only the rows that are kept get reasons. */
    private readonly wanted: Wanted & { isWritten: boolean },
    private readonly report: (ahead?: number) => void,
  ) {
    const { comparison, responder } = predictor
    const { file, seriesOf, hasTarget, absent, weights, slotOf } = rows
    const { training, keep, sorted = false, totalBy, reasons } = wanted
    const given = responder.features.map(({ column }) => column).filter((column) => !absent.includes(column))
    const ownRows = hasTarget && training ? new OwnRows(training, [comparison.target, ...given], seriesOf) : null
    this.tester = hasTarget ? new TrueTest(comparison, seriesOf(comparison.target), ownRows, weights) : null
    this.kept = new KeptRows(keep, sorted)
    const by = totalBy === undefined ? undefined : totalsColumn(file, totalBy, rows, predictor)
    this.totals = new Totals(predictor, slotOf, by)
    this.answer = predictor.answering(seriesOf, absent, rows.table.builder.chunkSizes)
    if (reasons) this.giveReasons = reasonGiver(predictor, rows, reasons)
  }

  /** `next` must be given every row, and not only the first few. */
  get needsRows(): boolean {
    return this.totals.needsCells || !!this.wanted.sorted
  }

  next(row?: Row): Prediction {
    if (!this.answers || this.row === this.answers.predictions.length) {
      this.answers = this.answerChunk(this.chunk++)
      this.row = 0
    }
    this.totals.add(this.answers, this.row, row?.cells)
    if (row) this.kept.name(this.done, row)
    this.done++
    return this.answers.predictions[this.row++]
  }

  totalled(): Pick<Scoring, 'total' | 'totals'> {
    const { training } = this.wanted
    const { rows } = this.predictor.comparison.sample
    return this.totals.result((name) => {
      const table = training && openTable(training)
      try {
        const names = table?.columns.map((column) => column.name) ?? []
        const place = matchColumns('', names, [name], new Set()).get(name)
        return table && place !== undefined ? pickCells({ table }, { column: names[place], rows }).cells : undefined
      } finally {
        table?.close()
      }
    })
  }

  /** `isTraining`: the file is the one that the run was made on. */
  result(isTraining: boolean): Pick<Scoring, 'flagged' | 'called' | 'predictions' | 'firstRows' | 'test' | 'notices'> {
    const { flags, predictor, called, wanted } = this
    const tested = this.tester?.result(isTraining)
    return {
      flagged: flags.flagged,
      ...(!predictor.range && { called: { rows: called, threshold: wanted.threshold } }),
      ...this.kept.result(),
      test: tested?.test ?? null,
      notices: [...flags.notices(predictor.takesCommonest), ...(tested?.notices ?? [])],
    }
  }

  private answerChunk(chunk: number): Answers {
    const { threshold, isWritten } = this.wanted
    this.report()
    const answers = this.answer(chunk, this.rows.table.builder.chunkSizes[chunk], this.report)
    const { predictions, unknownReaches } = answers
    this.rows.reaches?.subarray(this.done, this.done + predictions.length).forEach((reach, row) => {
      predictions[row] = widenedBy(reach, predictions[row], this.predictor)
      unknownReaches[row] = Math.hypot(unknownReaches[row], reach)
    })
    this.tester?.add(chunk, predictions)
    for (const prediction of predictions) {
      this.flags.add(prediction)
      if (!this.predictor.range && (prediction.call = prediction.value >= threshold)) this.called++
    }
    const kept = this.kept.admit(predictions)
    this.giveReasons?.(chunk, answers, isWritten ? undefined : kept)
    return answers
  }
}
