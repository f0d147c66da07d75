// The methods done the slow and obvious way, from the rows, sharing nothing with the engine.
import { Matrix, solve } from 'ml-matrix'

export const mean = (values) => values.reduce((a, b) => a + b, 0) / values.length
export const spread = (values) => Math.sqrt(mean(values.map((value) => (value - mean(values)) ** 2)))

export function pearson(x, y) {
  const rows = [...x.keys()].filter((i) => x[i] !== null && y[i] !== null)
  const [a, b] = [x, y].map((values) => rows.map((i) => values[i]))
  const [meanA, meanB] = [mean(a), mean(b)]
  return mean(a.map((value, i) => (value - meanA) * (b[i] - meanB))) / (spread(a) * spread(b))
}

/** Design columns by name. */
export function expand(data, features) {
  return Object.fromEntries(
    features.flatMap((name) => {
      if (!data[name].some((cell) => typeof cell === 'string')) {
        const blanks = data[name].map((cell) => Number(cell === null))
        return [[name, data[name]], ...(blanks.filter(Boolean).length >= 10 ? [[`${name}=(missing)`, blanks]] : [])]
      }
      const words = data[name].map((cell) => cell ?? '(missing)')
      const count = (level) => words.filter((word) => word === level).length
      const levels = [...new Set(words)].sort()
      const commonest = levels.reduce((a, b) => (count(b) > count(a) ? b : a))
      return levels
        .filter((level) => level !== commonest)
        .map((level) => [`${name}=${level}`, words.map((word) => Number(word === level))])
    }),
  )
}

function descend(z, y, lambda, alpha) {
  const b = z.map(() => 0)
  const residual = [...y]
  const s = spread(y)
  for (let change = 1; change > 1e-12;) {
    change = 0
    z.forEach((column, j) => {
      const pull = mean(column.map((value, i) => value * residual[i])) + b[j]
      const next = (Math.sign(pull) * Math.max(0, Math.abs(pull) - lambda * alpha)) / (1 + (lambda * (1 - alpha)) / s)
      column.forEach((value, i) => (residual[i] -= value * (next - b[j])))
      change = Math.max(change, Math.abs(next - b[j]))
      b[j] = next
    })
  }
  return b
}

/** Trains on some rows, and gives a function that predicts any row. No `lambda` means OLS. */
function train(columns, y, rows, { lambda, alpha }) {
  const standardisers = columns.flatMap((column) => {
    const fill = mean(rows.map((i) => column[i]).filter((value) => value !== null))
    const sd = spread(rows.map((i) => column[i] ?? fill))
    return sd > 1e-12 ? (i) => ((column[i] ?? fill) - fill) / sd : []
  })
  const z = standardisers.map((standardise) => rows.map(standardise))
  const centre = mean(rows.map((i) => y[i]))
  const centred = rows.map((i) => y[i] - centre)
  const b =
    lambda === undefined
      ? solve(new Matrix(z).transpose(), Matrix.columnVector(centred), true).to1DArray()
      : descend(z, centred, lambda, alpha)
  return (i) => standardisers.reduce((total, standardise, j) => total + b[j] * standardise(i), centre)
}

/** `splits` maps a list of rows to its [training, held-out] pairs; `columnsFor` may select on the training rows. */
export function crossValidate(columnsFor, y, splits, candidates) {
  const errorsOf = (pairs, choose) =>
    pairs.flatMap(([training, held]) => {
      const predict = train(columnsFor(training), y, training, choose(training))
      return held.map((i) => y[i] - predict(i))
    })
  const curveOn = (pairs) => candidates.map((candidate) => mean(errorsOf(pairs, () => candidate).map((e) => e * e)))
  const bestOn = (rows) => {
    const curve = curveOn(splits(rows, true))
    return candidates[curve.indexOf(Math.min(...curve))]
  }
  const outer = splits([...y.keys()], false)
  const errors = errorsOf(outer, bestOn)
  return { curve: curveOn(outer), rmse: Math.sqrt(mean(errors.map((e) => e * e))), mae: mean(errors.map(Math.abs)) }
}

export function splitsBy(fold) {
  return (rows) =>
    [...new Set(rows.map((i) => fold[i]))].map((k) => [
      rows.filter((i) => fold[i] !== k),
      rows.filter((i) => fold[i] === k),
    ])
}
