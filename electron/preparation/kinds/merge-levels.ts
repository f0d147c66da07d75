import { foldWord } from '@shared/dataset'
import type { StepOf } from '@shared/preparation'
import type { Scale } from '@shared/scales'
import type { Draft } from '../draft'
import { recoded, wordNumbering } from '../formula-series'

/** Each new level stands where the first of its old ones stood. Once some are merged, the scores close up. */
function mergedScale(scale: Scale, nameOf: (level: string) => string): Scale {
  const renamed = scale.map(({ level, score }) => ({ level: nameOf(level), score })).filter(({ level }) => level)
  const firsts = [...Map.groupBy(renamed, ({ level }) => foldWord(level)).values()].map(([first]) => first)
  return firsts.length < renamed.length ? firsts.map(({ level }, place) => ({ level, score: place + 1 })) : renamed
}

export function mergeLevels({ column: name, changes }: StepOf<'merge-levels'>, draft: Draft): void {
  const { column, read, levels } = draft.needWords(name)
  const names = new Map(changes.map(({ from, to }) => [foldWord(from), to]))
  const nameOf = (level: string): string => names.get(foldWord(level)) ?? level
  const { words, codeOf } = wordNumbering()
  let codes: number[] | undefined
  const newCodes = (): number[] => (codes ??= levels().map((level) => codeOf(nameOf(level))))
  draft.replace({
    column: { ...column, levelCount: null, scale: column.scale && mergedScale(column.scale, nameOf) },
    read: (chunk) => recoded(read(chunk), newCodes()),
    levels: () => (newCodes(), words),
    changed: true,
  })
}
