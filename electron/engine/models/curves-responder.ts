// A stored Curves model, with all that comes of being a sum of parts.
import type { Comparison, FlexibleResult, ScoredModel } from '@shared/comparison'
import type { EffectAxis, EffectTable } from '@shared/drivers/effect-tables'
import { call, type Expression } from '@shared/expression/expression'
import { factsOf } from '@shared/responses'
import { families } from '../families'
import { effectOn, predictSum, type Axis, type Effect } from '../solvers/curves/sum'
import type { CategoryFeature, Feature } from '../terms/features'
import { storedFrame } from './frame-model'
import { responderByBlocks, takenFrom, type Responder } from './responder'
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
    withoutEach(encoded, etas) {
      const frame = frameOf(features, encoded, etas.length)
      const shares = new Map(used.map((column) => [column, new Float64Array(etas.length)]))
      for (const effect of effects) {
        const part = effectOn(effect, frame)
        // Each column of a pair answers for half of it, so that the shares add up.
        for (const { column } of effect.axes) {
          const own = shares.get(column) as Float64Array
          for (let row = 0; row < own.length; row++) own[row] += part[row] / effect.axes.length
        }
      }
      return [...shares.values()].map((own) =>
        isLogarithm ? own.map((share, row) => etas[row] * Math.exp(-share)) : takenFrom(etas, own),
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
