import type { Reason } from '@shared/prediction'
import type { Answers, Predictor } from '../prediction/predictor'
import { cellReader } from '../preparation/keys'
import type { Series } from '../preparation/steps'

/** A share under this part of the model's typical error is rounding, or as good as. */
const NEGLIGIBLE = 1e-9

function picked({ encoded, etas, predictions }: Answers, rows: number[]): Omit<Answers, 'unknownReaches'> {
  const pick = (values: Float64Array): Float64Array => Float64Array.from(rows, (row) => values[row])
  return { encoded: encoded.map(pick), etas: pick(etas), predictions: rows.map((row) => predictions[row]) }
}

/** Gives some rows of a chunk, or all of them, the `count` columns that move each most. No `absent` one is a reason. */
export function reasonGiver(
  predictor: Predictor,
  { seriesOf, absent }: { seriesOf: (name: string) => Series; absent: readonly string[] },
  count: number,
): (chunk: number, answers: Answers, rows?: number[]) => void {
  const { responder, model } = predictor
  const columns = responder.features.flatMap(({ column }, index) => {
    if (absent.includes(column)) return []
    const series = seriesOf(column)
    return { column, index, series, cellOf: cellReader(series) }
  })
  const least = NEGLIGIBLE * model.rmse

  return (chunk, all, wanted) => {
    if (wanted?.length === 0) return
    // In time, a row's answer depends on the rows before it.
    const rows = responder.overTime ? undefined : wanted
    const answers = rows ? picked(all, rows) : all
    const everyShare = predictor.sharesOf(answers)
    const given = columns.filter(({ index }) => index < everyShare.length)
    const [shares, cells] = [given.map(({ index }) => everyShare[index]), given.map(({ series }) => series.read(chunk))]
    const [best, sizes] = [new Int32Array(count + 1), new Float64Array(count + 1)]
    answers.predictions.forEach((prediction, at) => {
      let found = 0
      for (let candidate = 0; candidate < shares.length; candidate++) {
        const size = Math.abs(shares[candidate][at])
        if (!(size > least)) continue
        let place = found
        for (; place > 0 && size > sizes[place - 1]; place--) {
          best[place] = best[place - 1]
          sizes[place] = sizes[place - 1]
        }
        best[place] = candidate
        sizes[place] = size
        if (found < count) found++
      }
      const reasons: Reason[] = []
      for (let place = 0; place < found; place++) {
        const { column, cellOf } = given[best[place]]
        reasons.push({
          column,
          value: cellOf(cells[best[place]][rows ? rows[at] : at]),
          effect: shares[best[place]][at],
        })
      }
      prediction.reasons = reasons
    })
  }
}
