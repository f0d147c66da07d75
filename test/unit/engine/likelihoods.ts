// The optimality conditions of any linear fit, worked out from the rows and from the textbook.
import { fit } from '@electron/engine/analyses/fit'
import { expand } from './reference'
import { executorOf, randomness, specOf } from './support'

export const RESPONSES = {
  amount: { inverse: (eta) => eta, draw: (eta, { normal }) => eta + normal(), spec: {} },
  'yes-no': {
    inverse: (eta) => 1 / (1 + Math.exp(-eta)),
    draw: (eta, { uniform }) => Number(uniform() < 1 / (1 + Math.exp(-eta))),
    spec: {},
  },
  count: {
    inverse: Math.exp,
    draw(eta, { uniform }) {
      let count = 0
      for (let product = uniform(); product > Math.exp(-Math.exp(1 + eta / 2)); product *= uniform()) count++
      return count
    },
    spec: { countTarget: true },
  },
}

/** Two numbers, one with blanks; a category of each size; whole weights; and five folds. */
export function levelledData(seed, rows, sizes, kind = 'amount') {
  const random = randomness(seed)
  const { normal, uniform, times } = random
  const [a, b] = [times(rows, normal), times(rows, normal)]
  const eta = a.map((value, i) => 0.7 * value - 0.4 * b[i])
  const categories = sizes.map((size, c) => {
    const effects = times(size, () => 0.5 * normal())
    const codes = times(rows, () => Math.floor(size * uniform()))
    codes.forEach((code, i) => (eta[i] += effects[code]))
    return [`c${c}`, codes.map((code) => (code ? `level ${code}` : null))]
  })
  return {
    a: a.map((value) => 50 + 9 * value),
    b: b.map((value) => (uniform() < 0.1 ? null : value)),
    ...Object.fromEntries(categories),
    y: eta.map((value) => RESPONSES[kind].draw(value, random)),
    w: times(rows, () => 1 + Math.floor(3 * uniform())),
    fold: times(rows, (i) => i % 5),
  }
}

export const featuresIn = (data) => Object.keys(data).filter((name) => !['y', 'w', 'fold'].includes(name))

/** Fits one candidate, and gives by how much it misses the conditions, in standardised units. */
export async function missOf(data, kind, { lambda, alpha, isWeighted = false }) {
  const features = featuresIn(data)
  const choice = lambda ? { models: ['elastic-net'], grid: { lambda: [lambda], alpha: [alpha] } } : { models: ['ols'] }
  const spec = specOf({ ...choice, ...RESPONSES[kind].spec, features, weights: isWeighted ? 'w' : undefined })
  const { coefficients, notices } = await fit(executorOf(data, { chunkRows: 701 }), spec)
  const weights = data.w.map((weight) => (isWeighted ? weight : 1))
  const meanOf = (values) => {
    let [total, sum] = [0, 0]
    values.forEach((value, i) => value !== null && ((total += weights[i]), (sum += weights[i] * value)))
    return sum / total
  }
  const sdOf = (values, mean = meanOf(values)) => Math.sqrt(meanOf(values.map((value) => (value - mean) ** 2)))
  const columns = expand(data, features)
  const terms = coefficients.slice(1).map(({ name, estimate }) => {
    const fill = meanOf(columns[name])
    return { estimate, values: columns[name].map((value) => value ?? fill) }
  })
  const etas = data.y.map((_, i) =>
    terms.reduce((eta, own) => eta + own.estimate * own.values[i], coefficients[0].estimate),
  )
  const residuals = etas.map((eta, i) => data.y[i] - RESPONSES[kind].inverse(eta))
  const s = kind === 'amount' ? sdOf(data.y) : 1
  const misses = terms.map(({ estimate, values }) => {
    const sd = sdOf(values)
    const pull = meanOf(values.map((value, i) => value * residuals[i])) / sd
    if (!lambda) return Math.abs(pull)
    if (!estimate) return Math.abs(pull) - lambda * alpha
    return Math.abs(pull - lambda * (alpha * Math.sign(estimate) + ((1 - alpha) * estimate * sd) / s))
  })
  return { miss: Math.max(Math.abs(meanOf(residuals)), ...misses), codes: notices.map(({ code }) => code) }
}
