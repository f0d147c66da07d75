// Partial dependence: what a model that is no sum of parts predicts, on average, as one column moves.
import type { FlexibleResult } from '@shared/comparison'
import { factsOf } from '@shared/responses'
import { sum } from '../compute/arrays'
import type { Frame, TrainingFrame } from '../matrix/frame'
import { gridOf, inputOf } from '../solvers/curves/inputs'
import type { Effect } from '../solvers/curves/sum'
import { namedTables } from './curves-responder'
import { storedFrame } from './frame-model'
import type { Model } from './model'
import { decodeState, encodeState, type State } from './state'
import { stateOfSum, sumOfState } from './stored-curves'

const PREFIX = 'dependence.'
/** The rows that predictions are averaged over, and those that place the knots. */
const ROWS = { averaged: 128, placing: 2000 }
const MOST_COLUMNS = 24
const CELLS = { number: 16, category: 30 }

/** The mean η over a frame's rows, had they all in one column each of these values in turn. */
type Dependence = (state: State, frame: Frame, column: number, grid: number[]) => Float64Array

/** Evenly spaced rows. */
function thinned({ rows, columns }: Frame, most: number): Frame {
  const size = Math.min(rows, most)
  const picked = new Float64Array(size).map((_, at) => Math.floor(((at + 0.5) * rows) / size))
  return {
    rows: size,
    columns: columns.map(({ values, levels }) => ({ values: picked.map((row) => values[row]), levels })),
  }
}

function effectsOn(
  training: Frame,
  columns: number[],
  meanAt: (frame: Frame, column: number, grid: number[]) => Float64Array,
): Effect[] {
  const [averaged, placing] = [ROWS.averaged, ROWS.placing].map((rows) => thinned(training, rows))
  const inputs = columns.flatMap((column) => inputOf(placing.columns[column], column) ?? [])
  const strongest = (some: typeof inputs, frame: Frame, coarseness: number): Effect[] =>
    some
      .map((input): Effect => {
        const { column, isCategory, points, shares } = gridOf(
          input,
          Math.ceil(CELLS[input.levels === null ? 'number' : 'category'] / coarseness),
        )
        const means = meanAt(frame, column, [...points, NaN])
        const average = sum(means.map((mean, cell) => mean * shares[cell]))
        const values = means.map((mean) => mean - average)
        const importance = Math.sqrt(sum(values.map((value, cell) => value ** 2 * shares[cell])))
        return { axes: [{ column, isCategory, points }], values, errors: new Float64Array(values.length), importance }
      })
      .filter(({ importance }) => importance > 0)
      .sort((a, b) => b.importance - a.importance)
      .slice(0, MOST_COLUMNS)
  if (inputs.length <= MOST_COLUMNS) return strongest(inputs, averaged, 1)
  const rough = new Set(strongest(inputs, thinned(training, ROWS.averaged / 8), 4).map(({ axes }) => axes[0].column))
  return strongest(
    inputs.filter(({ column }) => rough.has(column)),
    averaged,
    1,
  )
}

/** Gives effects to a model that `frameModel` made. They need rows, so they are worked out once, and stored with it. */
export function withDependence(model: Model, dependence: Dependence, columnsUsed: (state: State) => number[]): Model {
  return {
    ...model,
    report(set, ...candidate) {
      const report = model.report(set, ...candidate)
      const stored = report.stored as FlexibleResult
      const state = decodeState(stored.state)
      const { training } = set as { training: TrainingFrame }
      const effects = effectsOn(training, columnsUsed(state), (...query) => dependence(state, ...query))
      const added = Object.entries(encodeState(stateOfSum({ intercept: 0, isLogarithm: false, effects })))
      const named = Object.fromEntries(added.map(([name, text]) => [PREFIX + name, text]))
      return { ...report, stored: { ...stored, state: { ...stored.state, ...named } } }
    },
    restore(comparison, stored) {
      const result = stored as FlexibleResult
      const own = Object.entries(result.state).filter(([name]) => name.startsWith(PREFIX))
      const state = decodeState(Object.fromEntries(own.map(([name, text]) => [name.slice(PREFIX.length), text])))
      const { all } = storedFrame(comparison.terms, result)
      const { effects } = sumOfState(
        state,
        all.map(({ levels }) => ({ levels: levels?.length ?? null })),
      )
      return {
        ...model.restore(comparison, stored),
        effects: () => ({
          link: factsOf(comparison.response).link,
          tables: namedTables(effects, all).map((table) => ({ ...table, errors: null })),
          isAveraged: true,
        }),
      }
    },
  }
}
