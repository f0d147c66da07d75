// An effect's table as an expression, for the SQL and the calculator.
import {
  cellsOn,
  type EffectAxis,
  type EffectTable,
  type LevelAxis,
  type NumberAxis,
} from '@shared/drivers/effect-tables'
import { call, callOn, column, curve, match, type Expression } from '@shared/expression/expression'
import { range } from '../compute/arrays'

/** Every level that a column had. A lookup lists them all, so that none is taken for another's spelling. */
type LevelsOf = (column: string) => (string | null)[]

function lookUp(axis: LevelAxis, values: number[], levelsOf: LevelsOf): Expression {
  const [cells, other] = [new Map(axis.levels.map((level, cell) => [level, values[cell]])), values[axis.levels.length]]
  const all = levelsOf(axis.column)
  return match(
    column(axis.column, 'text'),
    all.map((level) => level ?? ''),
    all.map((level) => cells.get(level) ?? other),
    other,
  )
}

function line({ column: name, knots }: NumberAxis, values: number[]): Expression {
  // A knot with the same value on both sides adds only length.
  const bends = range(0, knots.length).filter(
    (at) => (at > 0 && values[at - 1] !== values[at]) || (at + 1 < knots.length && values[at + 1] !== values[at]),
  )
  const kept = bends.length ? bends : [0]
  return call(
    'coalesce',
    curve(
      column(name),
      kept.map((at) => knots[at]),
      kept.map((at) => values[at]),
    ),
    values[knots.length],
  )
}

export function tableExpression({ axes, values }: EffectTable, levelsOf: LevelsOf): Expression {
  const along = (axis: EffectAxis, cells: number[]): Expression =>
    axis.levels ? lookUp(axis, cells, levelsOf) : line(axis, cells)
  if (axes.length === 1) return along(axes[0], values)
  const [height, width] = axes.map(cellsOn)
  if (axes[0].levels && axes[1].levels) {
    const cell = call(
      'add',
      along(
        axes[0],
        range(0, height).map((row) => row * width),
      ),
      along(axes[1], range(1, width + 1)),
    )
    return callOn('choose', [cell, ...values])
  }
  // A line along one number for each cell of the other column, which is the category if there is one.
  const outer = axes[1].levels ? 1 : 0
  const cells = range(0, cellsOn(axes[outer]))
  const lines = cells.map((cell) =>
    along(
      axes[1 - outer],
      outer
        ? range(0, height).map((row) => values[row * width + cell])
        : values.slice(cell * width, (cell + 1) * width),
    ),
  )
  if (axes[outer].levels)
    return callOn('choose', [
      along(
        axes[outer],
        cells.map((cell) => cell + 1),
      ),
      ...lines,
    ])
  const weightOf = (cell: number): Expression =>
    along(
      axes[outer],
      cells.map((other) => Number(other === cell)),
    )
  return callOn(
    'add',
    cells.map((cell) => call('multiply', weightOf(cell), lines[cell])),
  )
}
