// What a series does by itself: a level that wanders, a slope that fades, and a swing that passes, seen through noise.
// Time is continuous, so a gap is only a longer step, and rows of one moment are a step of 0.
import type { DatedRows } from './rows'

/** Variances are multiples of that of a row's own noise. Times are in periods. */
export interface Dynamics {
  /** Of the level's step in one period. */
  level: number
  slope: number
  /** A slope or a swing falls to 1/e of itself in this time. */
  slopeLife: number
  swing: number
  swingLife: number
  /** Of a series' first level, as a multiple of all that is new in a period. */
  start: number
}

/** The state's means, and then its covariances. */
export const STATE_FIELDS = ['level', 'slope', 'swing', 'll', 'ls', 'lw', 'ss', 'sw', 'ww'] as const

/** What is known of one series at one moment. */
export class SeriesState {
  level = 0
  slope = 0
  swing = 0
  ll = 0
  ls = 0
  lw = 0
  ss = 0
  sw = 0
  ww = 0
  /** Of the last step: what was left of the slope and the swing, and how far a slope of 1 moved the level. */
  slopeLeft = 1
  swingLeft = 1
  travel = 0
  private step = 0

  constructor(private readonly dynamics: Dynamics) {}

  get mean(): number {
    return this.level + this.swing
  }

  get variance(): number {
    return Math.max(0, this.ll + 2 * this.lw + this.ww)
  }

  restart(): this {
    const { start, level, slope, swing } = this.dynamics
    this.level = this.slope = this.swing = this.ls = this.lw = this.sw = 0
    this.ll = start * (1 + level + swing)
    this.ss = slope
    this.ww = swing
    return this
  }

  load(values: ArrayLike<number>, at = 0): this {
    for (let i = 0; i < STATE_FIELDS.length; i++) this[STATE_FIELDS[i]] = values[at + i]
    return this
  }

  values(): number[] {
    return STATE_FIELDS.map((field) => this[field])
  }

  advance(step: number): this {
    const { level, slope, slopeLife: life, swing, swingLife } = this.dynamics
    if (step !== this.step) {
      this.step = step
      this.slopeLeft = Math.exp(-step / life)
      this.swingLeft = Math.exp(-step / swingLife)
      this.travel = life * (1 - this.slopeLeft)
    }
    const { slopeLeft: left, swingLeft, travel } = this
    this.level += travel * this.slope
    this.slope *= left
    this.swing *= swingLeft
    // The slope is an Ornstein-Uhlenbeck process, and the level holds its integral.
    const drifted = slope * Math.max(0, 2 * life * (step - travel) - travel * travel)
    this.ll += travel * (2 * this.ls + travel * this.ss) + level * step + drifted
    this.ls = left * (this.ls + travel * this.ss) + slope * travel * (1 - left)
    this.lw = swingLeft * (this.lw + travel * this.sw)
    this.ss = left * left * this.ss + slope * (1 - left * left)
    this.sw *= left * swingLeft
    this.ww = swingLeft * swingLeft * this.ww + swing * (1 - swingLeft * swingLeft)
    return this
  }

  /** Learns from a row that was `surprise` above the mean, and whose own noise has this variance. */
  observe(surprise: number, noise: number): void {
    const precision = 1 / (this.variance + noise)
    const level = this.ll + this.lw
    const slope = this.ls + this.sw
    const swing = this.lw + this.ww
    this.level += level * precision * surprise
    this.slope += slope * precision * surprise
    this.swing += swing * precision * surprise
    this.ll -= level * level * precision
    this.ls -= level * slope * precision
    this.lw -= level * swing * precision
    this.ss -= slope * slope * precision
    this.sw -= slope * swing * precision
    this.ww -= swing * swing * precision
  }
}

/** Where a row's figures stand among its `WIDTH`. */
const [GOES_ON, TRAVEL, SLOPE_LEFT, SWING_LEFT, TO_LEVEL, TO_SLOPE, TO_SWING, FACTOR, WIDTH] = [
  0, 1, 2, 3, 4, 5, 6, 7, 8,
]

/** Kalman's gains follow from the dates alone, so one set of them filters the target and every column alike. */
export class Filter {
  /** Of the rows' covariance. */
  logDeterminant = 0
  private readonly gains: Float64Array

  constructor(
    private readonly rows: Pick<DatedRows, 'series' | 'periods'>,
    private readonly weights: Float64Array,
  ) {
    this.gains = new Float64Array(WIDTH * weights.length)
  }

  tune(dynamics: Dynamics): this {
    const { gains, weights } = this
    const { series, periods } = this.rows
    const state = new SeriesState(dynamics)
    let [logarithm, product] = [0, 1]
    for (let i = 0, at = 0; i < weights.length; i++, at += WIDTH) {
      const goesOn = i > 0 && series[i] === series[i - 1]
      if (goesOn) state.advance(periods[i] - periods[i - 1])
      else state.restart()
      const precision = 1 / (state.variance + 1 / weights[i])
      gains[at + GOES_ON] = goesOn ? 1 : 0
      gains[at + TRAVEL] = goesOn ? state.travel : 0
      gains[at + SLOPE_LEFT] = goesOn ? state.slopeLeft : 0
      gains[at + SWING_LEFT] = goesOn ? state.swingLeft : 0
      gains[at + TO_LEVEL] = (state.ll + state.lw) * precision
      gains[at + TO_SLOPE] = (state.ls + state.sw) * precision
      gains[at + TO_SWING] = (state.lw + state.ww) * precision
      gains[at + FACTOR] = Math.sqrt(precision)
      state.observe(0, 1 / weights[i])
      // A logarithm for each row would double the time.
      product *= precision
      if (product > 1e-100 && product < 1e100) continue
      logarithm -= Math.log(product)
      product = 1
    }
    this.logDeterminant = logarithm - Math.log(product)
    return this
  }

  /** What is new in each row, over its standard deviation. Least squares on these is generalised least squares. */
  whiten<Out extends Float64Array>(values: Float64Array, out: Out): Out {
    const { gains } = this
    let level = 0
    let slope = 0
    let swing = 0
    for (let i = 0, at = 0; i < values.length; i++, at += WIDTH) {
      level = gains[at + GOES_ON] * level + gains[at + TRAVEL] * slope
      swing *= gains[at + SWING_LEFT]
      const surprise = values[i] - level - swing
      level += gains[at + TO_LEVEL] * surprise
      slope = gains[at + SLOPE_LEFT] * slope + gains[at + TO_SLOPE] * surprise
      swing += gains[at + TO_SWING] * surprise
      out[i] = surprise * gains[at + FACTOR]
    }
    return out
  }

  /** Each row's own noise, as the rows before and after it show it (de Jong's disturbance smoother). */
  noiseIn(values: Float64Array): Float64Array {
    const { gains, weights } = this
    const noise = this.whiten(values, new Float64Array(values.length))
    let level = 0
    let slope = 0
    let swing = 0
    for (let i = values.length - 1, at = WIDTH * i; i >= 0; i--, at -= WIDTH) {
      const explained = gains[at + TO_LEVEL] * level + gains[at + TO_SLOPE] * slope + gains[at + TO_SWING] * swing
      const pull = noise[i] * gains[at + FACTOR] - explained
      noise[i] = pull / weights[i]
      slope = gains[at + SLOPE_LEFT] * slope + gains[at + TRAVEL] * (level + pull)
      level = gains[at + GOES_ON] * (level + pull)
      swing = gains[at + SWING_LEFT] * (swing + pull)
    }
    return noise
  }
}
