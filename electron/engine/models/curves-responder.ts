// A stored Curves model, with all that comes of being a sum of parts.
import type { Comparison, FlexibleResult, ScoredModel } from '@shared/comparison'
import type { EffectAxis, EffectTable } from '@shared/drivers/effect-tables'
import { call, type Expression } from '@shared/expression/expression'
import { factsOf } from '@shared/responses'
import { sum } from '../compute/arrays'
import { families } from '../families'
import { effectOn, predictSum, type Axis, type Effect } from '../solvers/curves/sum'
import type { CategoryFeature, Feature } from '../terms/features'
import { storedFrame } from './frame-model'
import { responderByBlocks, type Responder } from './responder'
import { decodeState } from './state'
import { sumOfState } from './stored-curves'
import { tableExpression } from './table-formula'

function namedAxis({ points }: Axis, { column, levels }: Feature): EffectAxis {
  if (!levels) return { column, knots: [...points] }
  const listed = Array.from(points, (code) => levels[code])
  return { column, levels: listed.map(({ level }) => level), shares: listed.map(({ share }) => share) }
}

/** Effects in the names of a frame's features, which are `all`. */
export function namedTables(effects: Effect[], all: Feature[]): EffectTable[] {
  return effects.map(({ axes, values, errors, importance }) => ({
    axes: axes.map((axis) => namedAxis(axis, all[axis.column])),
    values: [...values],
    errors: [...errors],
    importance,
  }))
}

export function curvesResponder({ terms, response }: Comparison, stored: ScoredModel): Responder {
  const result = stored as FlexibleResult
  const { all, frameOf } = storedFrame(terms, result)
  const model = sumOfState(
    decodeState(result.state),
    all.map(({ levels }) => ({ levels: levels?.length ?? null })),
  )
  const { effects, intercept, isLogarithm } = model
  const used = [...new Set(effects.flatMap(({ axes }) => axes.map(({ column }) => column)))]
  const features = used.map((column) => all[column])
  const tables = (): EffectTable[] => namedTables(effects, all)
  const levelsOf = (name: string): (string | null)[] =>
    (features.find(({ column }) => column === name) as CategoryFeature).levels.map(({ level }) => level)
  return {
    ...responderByBlocks(features, (encoded, rows) => predictSum(model, frameOf(features, encoded, rows))),
    withoutEach(encoded) {
      const frame = frameOf(features, encoded, 1)
      const parts = effects.map((effect) => effectOn(effect, frame)[0])
      // Each column of a pair answers for half of it, so that the shares add up.
      const shares = new Float64Array(all.length)
      effects.forEach(({ axes }, at) => axes.forEach(({ column }) => (shares[column] += parts[at] / axes.length)))
      const whole = intercept + sum(parts)
      return Float64Array.from(used, (column) =>
        isLogarithm ? Math.exp(whole - shares[column]) : whole - shares[column],
      )
    },
    effects: () => ({ link: isLogarithm ? 'log' : factsOf(response).link, tables: tables() }),
    formula: () => ({
      centre: intercept,
      isLogarithm,
      parts: tables().map((table) => {
        const [first, second] = table.axes.map(({ column }) => column)
        return {
          name: second === undefined ? first : `${first} × ${second}`,
          expression: tableExpression(table, levelsOf),
        }
      }),
      prediction: (total: Expression) => families[response.kind].expression(isLogarithm ? call('exp', total) : total),
    }),
  }
}
