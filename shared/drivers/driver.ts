import type { Spread } from './effect-tables'
import type { Ruler } from './rulers'

/** An effect in the target's units, with the ends of its 90% band if the model has one. */
export interface Reading {
  value: number
  band: [low: number, high: number] | null
}

/** One column's effect; or, in a pair, the effect of both at one value of the second. */
interface Line {
  label: string | null
  readings: Reading[]
}

interface Picture {
  sentence: string
  lines: Line[]
}

export interface CurvePicture extends Picture {
  kind: 'curve'
  ruler: Ruler
  places: number[]
  /** A run of the first release has none. */
  spread: Spread | undefined
  blank: Reading | null
}

export interface ShownLevel {
  label: string
  /** Of the rows. */
  share: number
}

export interface LevelsPicture extends Picture {
  kind: 'levels'
  levels: ShownLevel[]
  /** Every level, where the chart has room for only some. */
  all?: (ShownLevel & Reading)[]
}

/** A column, or a pair, that moves the target: all that a card, a report or a terminal says of it. */
export type Driver = (CurvePicture | LevelsPicture) & {
  name: string
  /** The first runs along the chart. */
  columns: string[]
  /** Of all the model's effects. */
  share: number
  /** Why it may not be named, if it could be chance. */
  doubt?: string
  /** Too small beside the others to be a finding. */
  isSlight?: boolean
  /** A pair of twins, which says nothing by itself. */
  isAdjustment?: boolean
}
