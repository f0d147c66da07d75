// Tables with one strong but honest column: an r of up to 0.98 with an amount, or an AUC of up to 0.95.
import { randomness } from './support'

const ROWS = [30, 60, 150, 500, 2000]
const RATES = [0.5, 0.25, 0.1]
/** The gap between two unit normals whose AUC is 0.95. */
const GAP = 2.326

const AMOUNTS = [
  (x, y) => [x, y],
  (x, y) => [Math.exp(x), Math.exp(y)],
  (x, y) => [Math.round(10 + 2 * x), Math.round(10 + 2 * y)],
  (x, y) => [Math.max(0, x), Math.max(0, y)],
]

/** Each takes a measure with that gap, and a flag that is right 95 times in 100. */
const SIGNS = [
  (measure) => measure,
  (measure) => Math.max(0, measure - GAP / 2),
  (measure) => Math.max(0, measure - GAP),
  (measure) => `band ${Math.max(-1, Math.min(3, Math.floor(measure)))}`,
  (_, flag) => Number(flag),
  (measure, flag) => (flag ? null : measure),
  (_, flag) => (flag ? 'ticked' : null),
]

function withOthers({ normal, times }, pairs) {
  const others = times(8, (j) => [`x${j + 1}`, pairs.map(() => (j % 2 ? 20 + normal() : normal()))])
  return { x0: pairs.map(([x]) => x), ...Object.fromEntries(others), y: pairs.map(([, y]) => y) }
}

export function strongAmount(seed) {
  const random = randomness(seed)
  const { normal, times } = random
  const pairs = times(ROWS[seed % ROWS.length], () => {
    const x = normal()
    return AMOUNTS[seed % AMOUNTS.length](x, 0.98 * x + Math.sqrt(1 - 0.98 ** 2) * normal())
  })
  return withOthers(random, pairs)
}

export function strongSign(seed) {
  const random = randomness(seed)
  const { normal, uniform, times } = random
  // On fewer rows, one such flag in five is right every time, and so is a copy.
  const pairs = times(Math.max(100, ROWS[seed % ROWS.length]), (row) => {
    const isYes = row % Math.round(1 / RATES[seed % RATES.length]) === 0
    return [SIGNS[seed % SIGNS.length](normal() + GAP * Number(isYes), uniform() < 0.95 === isYes), Number(isYes)]
  })
  return withOthers(random, pairs)
}
