// A part is a group of terms on one or two grids, with the prior that holds them towards 0.
import { sum } from '../../compute/arrays'
import { gridAt, gridOf, type Grid, type Input } from './inputs'
import { stepOf, wavesOf, type Wave } from './waves'

/** A wave's prior variance falls with its frequency to these powers. 2 is a random walk, and 4 its integral. */
const SMOOTH_DECAY = 4
const ROUGH_DECAY = 2
const PAIR_DECAY = 3
const SURFACE_DECAY = 2.5
/** The knots on each side of a new pair. */
export const PAIR_SIZE = 6
const LEVELS_PER_KNOT = 2

/** One way in which a part may vary. Its terms' prior variances are `variance` times `profile`, summed over these. */
export interface Component {
  /** Like components, such as all straight lines, learn from each other how large they tend to be. */
  pool: string
  /** Scaled so that `variance` is what the component is expected to add to that of the predictions. */
  profile: Float64Array
  variance: number
}

export interface Part {
  inputs: Input[]
  grids: Grid[]
  /** Each is the product of a wave on each grid. */
  terms: Wave[][]
  components: Component[]
  /** How many knots or levels were asked of each grid; 0 for a step. */
  size: number
}

type Profiles = Record<string, (...waves: Wave[]) => number>

const isOf =
  (...kinds: Wave['kind'][]) =>
  ({ kind }: Wave): number =>
    Number(kinds.includes(kind))
const bend = ({ kind, frequency }: Wave, decay: number): number => (kind === 'cosine' ? frequency ** -decay : 0)
const isPlain = isOf('line', 'level', 'blank', 'step')

const CURVE: Profiles = {
  line: isOf('line'),
  tails: isOf('tails'),
  levels: isOf('level'),
  blank: isOf('blank'),
  step: isOf('step'),
  smooth: (wave) => bend(wave, SMOOTH_DECAY),
  rough: (wave) => bend(wave, ROUGH_DECAY),
}

const PAIR: Profiles = {
  plainPair: (a, b) => isPlain(a) * isPlain(b),
  smoothPair: (a, b) => (isPlain(a) + bend(a, PAIR_DECAY)) * (isPlain(b) + bend(b, PAIR_DECAY)),
  roughPair: (a, b) => Math.hypot(a.frequency, b.frequency) ** -SURFACE_DECAY,
}

function partOf(inputs: Input[], grids: Grid[], terms: Wave[][], size: number): Part {
  const meanSquares = terms.map((waves) => waves.reduce((product, wave) => product * wave.meanSquare, 1))
  const isFlat = terms.every((waves) => waves.every(isPlain))
  const profiles = grids.length === 1 ? CURVE : isFlat ? { plainPair: PAIR.plainPair } : PAIR
  const components = Object.entries(profiles).flatMap(([pool, weigh]) => {
    const profile = new Float64Array(terms.map((waves) => weigh(...waves)))
    const total = sum(profile.map((weight, term) => weight * meanSquares[term]))
    return total > 0 ? [{ pool, profile: profile.map((weight) => weight / total), variance: 0 }] : []
  })
  return { inputs, grids, terms, components, size }
}

export function curveOf(input: Input, size: number): Part {
  const grid = gridOf(input, size)
  const terms = wavesOf(input, grid).map((wave) => [wave])
  return partOf([input], [grid], terms, size)
}

/** A jump between two neighbouring values. */
export type Cut = [below: number, above: number]

export function jumpOf(input: Input, cut: Cut): Part {
  const grid = gridAt(input, cut)
  return partOf([input], [grid], [[stepOf(grid)]], 0)
}

export function pairGrid(input: Input, size = PAIR_SIZE): Grid {
  const most = LEVELS_PER_KNOT * size
  return gridOf(input, input.levels !== null || input.distinct.length <= most ? most : size)
}

/** A column with a cut takes part through that step alone. */
export function pairOf(inputs: Input[], size: number, cuts: (Cut | null)[] = []): Part {
  const grids = inputs.map((input, side) => (cuts[side] ? gridAt(input, cuts[side]) : pairGrid(input, size)))
  const [first, second] = grids.map((grid, side) =>
    cuts[side] ? [stepOf(grid)] : wavesOf(inputs[side], grid).filter(({ kind }) => kind !== 'tails'),
  )
  const terms = first.flatMap((a) => second.map((b) => [a, b]))
  const finest = Math.max(size, ...grids.map(({ isCategory, points }) => (isCategory ? 0 : points.length - 2)))
  const kept = terms.filter(([a, b]) => Math.hypot(a.frequency - 1, b.frequency - 1) < finest)
  return partOf(inputs, grids, kept, cuts.some(Boolean) ? 0 : size)
}

export function priorVariances({ terms, components }: Part): Float64Array {
  const variances = new Float64Array(terms.length)
  for (const { profile, variance } of components)
    for (let term = 0; term < terms.length; term++) variances[term] += variance * profile[term]
  return variances
}
