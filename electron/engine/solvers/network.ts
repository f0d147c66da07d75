// One hidden layer of tanh units. Minimises the mean squared error + decay·Σ weight², biases apart, by Adam on small
// batches. Some rows are kept back: when their error stops falling, the steps shrink, and then training ends.
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64'
import { range, spans, sum } from '../compute/arrays'
import { adamStep, multiply, squash, unsquash } from '../compute/elementwise'
import { addProducts, addRows, addScaled, dot } from '../compute/kernels'
import { generatorFor, shuffle } from '../compute/random'
import {
  clear,
  copyOf,
  floats,
  matrix,
  part,
  rowOf,
  scoped,
  transpose,
  zeros,
  type Matrix,
  type Vector,
} from '../compute/workspace'
import type { Points } from '../matrix/points'

const BATCH_ROWS = 48
const KEPT_BACK = { share: 0.15, most: 1000 }
const STEPS_PER_CHECK = { least: 10, most: 100 }
const MOST_CHECKS = 300
/** After this many checks without a gain of this share, the steps shrink by `SLOWING`, at most `SLOWINGS` times. */
const PATIENCE = { checks: 8, gain: 0.002 }
const [FIRST_RATE, SLOWING, SLOWINGS] = [0.03, 0.3, 2]

/** Each layer has its weights, with a row for each unit, and its biases. */
export interface Network {
  hidden: Matrix
  hiddenBias: Vector
  output: Vector
  outputBias: Vector
}

/** All of a network in one vector, so that one pass updates it. The first `weightCount` values decay. */
function flatNetwork(units: number, inputs: number): Network & { all: Vector; weightCount: number } {
  const first = units * inputs
  const all = zeros(first + 2 * units + 1)
  return {
    all,
    weightCount: first + units,
    hidden: { data: all, rows: units, columns: inputs, stride: inputs },
    output: all.subarray(first, first + units),
    hiddenBias: all.subarray(first + units, -1),
    outputBias: all.subarray(-1),
  }
}

/** Room for a network's work on some rows: each unit's activity on each. */
class Pass {
  readonly activity: Matrix
  readonly units: Vector[]
  readonly outputs: Vector

  constructor(units: number, rows: number) {
    this.activity = matrix(units, rows)
    this.units = range(0, units).map((unit) => rowOf(this.activity, unit))
    this.outputs = floats(rows)
  }

  run({ hidden, hiddenBias, output, outputBias }: Network, points: Matrix): Vector {
    const { activity, units, outputs } = this
    units.forEach((row, unit) => row.fill(hiddenBias[unit]))
    addProducts(activity, hidden, points)
    units.forEach(squash)
    addRows(outputs.fill(outputBias[0]), activity, output, 1)
    return outputs
  }
}

/** The network must be in the workspace. */
export function outputsOf(network: Network, points: Matrix): Float64Array {
  const outputs = new Float64Array(points.rows)
  for (const [from, to] of spans(points.rows, points.rows / BATCH_ROWS))
    scoped(() =>
      outputs.set(new Pass(network.output.length, to - from).run(network, part(points, from, to - from)), from),
    )
  return outputs
}

export interface TrainingBatches {
  /** All of one size, so the last may repeat some rows. `columns` is `points` transposed. */
  batches: (Points & { columns: Matrix })[]
  keptBack: Points
  /** The inputs' summed variance, which is their number unless they were put in fewer coordinates. */
  variance: number
}

export function batchesFrom({ points, target, weights }: Points, variance: number, seed: number): TrainingBatches {
  const order = shuffle(Int32Array.from(target.keys()), generatorFor(seed))
  const pick = (rows: number[]): Points => {
    const picked = {
      points: matrix(rows.length, points.columns),
      target: floats(rows.length),
      weights: weights && copyOf(rows.map((row) => weights[order[row]])),
    }
    rows.forEach((row, i) => {
      rowOf(picked.points, i).set(rowOf(points, order[row]))
      picked.target[i] = target[order[row]]
    })
    return picked
  }
  const learned = Math.max(1, order.length - Math.min(Math.ceil(KEPT_BACK.share * order.length), KEPT_BACK.most))
  const count = Math.ceil(learned / BATCH_ROWS)
  const size = Math.ceil(learned / count)
  const batches = range(0, count).map((batch) => pick(range(batch * size, (batch + 1) * size).map((i) => i % learned)))
  return {
    batches: batches.map((batch) => ({ ...batch, columns: transpose(batch.points) })),
    keptBack: pick(range(learned, order.length)),
    variance,
  }
}

function weightedSquares(errors: Vector, weights: Vector | null): number {
  return scoped(() => dot(errors, weights ? multiply(floats(errors.length), errors, weights) : errors))
}

/** The network, in the workspace, as it stood when it did best on the rows kept back. */
export function train(
  { batches, keptBack, variance }: TrainingBatches,
  units: number,
  decay: number,
  seed: number,
): Network {
  const { rows: rows, columns: inputs } = batches[0].points
  const [network, best, slopes, means, squares] = range(0, 5).map(() => flatNetwork(units, inputs))
  const generator = generatorFor(seed)
  const draw = (fan: number): number => (2 * uniformFloat64(generator) - 1) / Math.sqrt(fan)
  for (let i = 0; i < units * inputs; i++) network.all[i] = draw(variance)
  for (let unit = 0; unit < units; unit++) [network.output[unit], network.hiddenBias[unit]] = [draw(units), draw(1)]

  const [pass, trial] = [new Pass(units, rows), new Pass(units, keptBack.target.length)]
  const ones = floats(rows).fill(1)
  const order = Int32Array.from(batches.keys())
  let steps = 0
  const learn = (rate: number): void => {
    if (steps % order.length === 0) shuffle(order, generator)
    const { points, columns, target, weights } = batches[order[steps++ % order.length]]
    const errors = pass.run(network, points)
    addScaled(errors, target, -1)
    if (weights) multiply(errors, errors, weights)
    addScaled(clear(slopes.all), network.all, decay, network.weightCount)
    slopes.outputBias[0] = sum(errors) / rows
    pass.units.forEach((activity, unit) => {
      slopes.output[unit] += dot(activity, errors) / rows
      unsquash(activity, errors, network.output[unit] / rows)
      slopes.hiddenBias[unit] = dot(activity, ones)
    })
    addProducts(slopes.hidden, pass.activity, columns)
    adamStep(
      network.all,
      slopes.all,
      means.all,
      squares.all,
      (rate * Math.sqrt(1 - 0.999 ** steps)) / (1 - 0.9 ** steps),
    )
  }

  // Adam moves every weight about as far, so with many inputs each must move less.
  let rate = FIRST_RATE / Math.sqrt(Math.max(1, variance / 10))
  const stepsPerCheck = Math.min(Math.max(batches.length, STEPS_PER_CHECK.least), STEPS_PER_CHECK.most)
  // `best` starts as a network of zeros, which guesses the mean.
  let lowest = weightedSquares(keptBack.target, keptBack.weights)
  for (let checks = 0, idle = 0, slowings = 0, bar = Infinity; checks < MOST_CHECKS; checks++) {
    for (let step = 0; step < stepsPerCheck; step++) learn(rate)
    const errors = trial.run(network, keptBack.points)
    addScaled(errors, keptBack.target, -1)
    const error = weightedSquares(errors, keptBack.weights)
    if (error < lowest) best.all.set(network.all)
    lowest = Math.min(lowest, error)
    if (error < bar) [idle, bar] = [0, error * (1 - PATIENCE.gain)]
    else if (++idle === PATIENCE.checks) {
      if (slowings++ === SLOWINGS) break
      ;[idle, rate] = [0, rate * SLOWING]
    }
  }
  return best
}
