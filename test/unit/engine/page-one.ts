import { compare } from '@electron/engine/analyses/compare'
import { withEffects } from '@electron/engine/models/effects'
import { namedColumns } from '@electron/report/named-columns'
import { chosenModel } from '@shared/chosen-model'
import { driversOf } from '@shared/drivers'
import { executorOf, randomness, specOf } from './support'

/** The lines of a report's first page, for the recommended model or the one that is `shown`. */
export async function pageOne(data, options = {}, shown = undefined) {
  const result = withEffects(await compare(executorOf(data, { chunkRows: 500 }), specOf(options)))
  const { model } = chosenModel(result, shown)
  const drivers = driversOf(result, model, () => undefined)
  const lines = namedColumns({ result, model, drivers })
  return { result, drivers, lines, names: lines.flatMap(({ column, others }) => [column, ...others]) }
}

/** Columns that correlate at 0.3, of which x0 and x1 have an effect. */
export function twoReal(seed, rows = 150, columns = 30) {
  const { normal, times } = randomness(seed)
  const common = times(rows, normal)
  const x = times(columns, () => common.map((value) => Math.sqrt(0.3) * value + Math.sqrt(0.7) * normal()))
  const y = times(rows, (i) => 0.7 * x[0][i] + 0.5 * x[1][i] + normal())
  return { ...Object.fromEntries(x.map((values, j) => [`x${j}`, values])), y }
}

/** Twenty idle facts about 40 dealers, who differ; and x, which has an effect. */
export function dealerFacts(seed) {
  const { normal, times } = randomness(seed)
  const byDealer = () => times(40, normal).flatMap((value) => times(15, () => value))
  const [x, own] = [times(600, normal), byDealer()]
  const facts = Object.fromEntries(times(20, (j) => [`fact${j}`, byDealer()]))
  const dealer = times(600, (i) => `d${Math.floor(i / 15)}`)
  return { dealer, x, ...facts, y: x.map((value, i) => 2 * value + own[i] + normal()) }
}

/** Ten idle series that drift, as does the target; and x, which has an effect. */
export function driftingSeries(seed) {
  const { normal, times } = randomness(seed)
  const drift = (level = 0) => times(200, () => (level = 0.95 * level + 0.4 * normal()))
  const [x, own] = [times(200, normal), drift()]
  const series = Object.fromEntries(times(10, (j) => [`series${j}`, drift()]))
  return { day: times(200, (i) => i), x, ...series, y: x.map((value, i) => 3 * value + own[i]) }
}
