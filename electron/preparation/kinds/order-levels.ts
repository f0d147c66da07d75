import type { StepOf } from '@shared/preparation'
import { scorerOf } from '@shared/scales'
import type { Draft } from '../draft'

export function orderLevels({ column, scale }: StepOf<'order-levels'>, draft: Draft): void {
  const series = draft.needWords(column)
  draft.replace({ ...series, column: { ...series.column, scale }, changed: true })
}

export function score({ column: name, scale }: StepOf<'score'>, draft: Draft): void {
  const { column, read, levels } = draft.needWords(name)
  const all = scale.map((answer) => answer.score)
  const ends = all.length ? { min: Math.min(1, ...all), max: Math.max(...all) } : undefined
  let scores: number[] | undefined
  draft.replace({
    column: { ...column, type: 'number', levelCount: null, identifier: false, scale: undefined, scores: ends },
    read(chunk) {
      const byCode = (scores ??= levels().map(scorerOf(scale)))
      return read(chunk).map((code) => byCode[code] ?? NaN)
    },
    levels: () => [],
    changed: true,
  })
}
