// Seeded tables whose truth is known, and what Curves makes of them. The tests use a few, and the benchmark many.
import { amount } from '@electron/engine/families/amount'
import { fitCurves } from '@electron/engine/solvers/curves/fit'
import { effectOn, predictSum } from '@electron/engine/solvers/curves/sum'
import { Matrix, solve } from 'ml-matrix'
import { randomness } from './support'

export const mean = (values) => [...values].reduce((total, value) => total + Number(value), 0) / values.length
export const pairsOf = ({ effects }) =>
  effects.filter(({ axes }) => axes.length === 2).map(({ axes }) => axes.map(({ column }) => column))
export const squaredGap = (a, b) => mean(a.map((value, row) => (value - b[row]) ** 2))

/** `levels` gives the number of codes of each column that is a category. */
export function frameOf(columns, target = [], { levels = {}, weights = null } = {}) {
  const rows = columns[0].length
  return {
    rows,
    columns: columns.map((values, j) => ({ values: Float64Array.from(values), levels: levels[j] ?? null })),
    target: Float64Array.from(target),
    weights: weights && Float64Array.from(weights),
    blocks: new Int8Array(rows),
    isOrdered: false,
  }
}

/** Training rows, and fresh ones with their truth. Columns are normal, and correlate at 0.3. */
export function simulate(seed, rows, width, truthOf, respond = (truth, { normal }) => truth + normal()) {
  const random = randomness(seed)
  const { normal, times } = random
  const [training, fresh] = [rows, 1000].map((count) => {
    const common = times(count, normal)
    const x = times(width, () => common.map((value) => Math.sqrt(0.3) * value + Math.sqrt(0.7) * normal()))
    const truth = times(count, (row) => truthOf((j) => x[j][row]))
    return {
      ...frameOf(
        x,
        truth.map((value) => respond(value, random)),
      ),
      truth,
    }
  })
  return { training, fresh }
}

/** The error on fresh rows, over that of the training mean. */
export function onNoise(seed, rows, width) {
  const { training, fresh } = simulate(seed, rows, width, () => 0)
  const predicted = predictSum(fitCurves(training, amount), fresh)
  return Math.sqrt((1 + squaredGap(predicted, fresh.truth)) / (1 + mean(training.target) ** 2))
}

/** Whether a pair shows, and the error on fresh rows over that of least squares. */
export function onStraightLines(seed, rows, width, respond) {
  const { training, fresh } = simulate(
    seed,
    rows,
    width,
    (x) => 20 + 2 * x(0) - x(1) + 0.5 * x(2) + 0.3 * x(3),
    respond,
  )
  const design = ({ columns, rows }) =>
    new Matrix([Array(rows).fill(1), ...columns.map(({ values }) => [...values])]).transpose()
  const line = design(fresh).mmul(solve(design(training), Matrix.columnVector([...training.target])))
  const sum = fitCurves(training, amount)
  const [own, straight] = [predictSum(sum, fresh), line.to1DArray()].map((values) => squaredGap(values, fresh.target))
  return { hasPair: pairsOf(sum).length > 0, ratio: Math.sqrt(own / straight) }
}

const SHAPES = [(x) => Math.sin(2 * x), (x) => 0.4 * x * x, (x) => Math.max(0, x), (x) => 0.5 * x]

/** From the 1st percentile to the 99th. */
const LENGTH = Array.from({ length: 93 }, (_, i) => (i - 46) / 20)

/** The share of its length along which a band of 1.645 standard errors holds the true curve. */
export function bandCoverage(seed, rows) {
  const { training } = simulate(seed, rows, 6, (x) => SHAPES.reduce((total, shape, j) => total + shape(x(j)), 0))
  const { effects } = fitCurves(training, amount)
  const along = frameOf(SHAPES.map(() => LENGTH))
  const shares = SHAPES.map((shape, j) => {
    const effect = effects.find(({ axes }) => axes.length === 1 && axes[0].column === j)
    const centre = mean(training.columns[j].values.map(shape))
    const [values, errors] = [effect.values, effect.errors].map((values) => effectOn({ ...effect, values }, along))
    return mean(LENGTH.map((x, i) => Math.abs(values[i] - shape(x) + centre) <= 1.645 * errors[i]))
  })
  return mean(shares)
}
