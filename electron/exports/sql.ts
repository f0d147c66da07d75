import { foldWord } from '@shared/dataset'
import { predictionHeadings } from '@shared/prediction'
import type { Formula } from '@shared/preparation'
import { t } from '@shared/wording'
import { numberSpellingsOf, spellingsOf, type CategoryEffect, type LinearModel } from './linear-model'

/** SQLite refuses an expression that is over 1,000 deep, and each + adds a level: so long sums go in brackets. */
const LONGEST_SUM = 50
const UNIX_JULIAN_DAY = 2_440_587.5

const nameOf = (name: string): string => `"${name.replaceAll('"', '""')}"`
const textOf = (text: string): string => `'${text.replaceAll("'", "''")}'`
const numberOf = (value: number): string => (value < 0 ? `(${value})` : String(value))
const partOf = (code: string, day: string): string =>
  `CAST(STRFTIME('%${code}', ${day} + ${UNIX_JULIAN_DAY}) AS INTEGER)`

function named(levels: string[], place: string): string {
  const choices = levels.map((level, at) => `WHEN ${at} THEN ${textOf(level)}`)
  return `CASE ${place} ${choices.join(' ')} END`
}

/** Each is NULL where it has no result. */
const FORMULAS: Record<Formula, (a: string, b: string, levels: string[]) => string> = {
  log: (a) => `CASE WHEN ${a} > 0 THEN LN(${a}) END`,
  square: (a) => `POWER(${a}, 2)`,
  product: (a, b) => `(${a} * ${b})`,
  ratio: (a, b) => `(${a} / NULLIF(${b}, 0))`,
  year: (day) => `(${partOf('Y', day)} * 1.0)`,
  month: (day, _, levels) => named(levels, `${partOf('m', day)} - 1`),
  weekday: (day, _, levels) => named(levels, `(${partOf('w', day)} + 6) % 7`),
}

function sumOf(terms: string[]): string {
  if (terms.length <= LONGEST_SUM) return terms.join('\n  + ')
  const groups = Map.groupBy(terms, (_, place) => Math.floor(place / LONGEST_SUM))
  return sumOf([...groups.values()].map((group) => `(${sumOf(group)})`))
}

function categoryTerm(feature: CategoryEffect, model: LinearModel, value: string): string {
  const choices = [...spellingsOf(feature, model), ...numberSpellingsOf(feature)].flatMap(({ word, effect }) => {
    const key = foldWord(word)
    // SQLite lowers ASCII letters alone, so others are listed in each of their usual cases.
    const cases = [
      key,
      word.replace(/\s+/g, ' '),
      key.toUpperCase(),
      key.replace(/^./u, (first) => first.toUpperCase()),
    ]
    const keys = new Set(cases.map((text) => text.replace(/[A-Z]/g, (letter) => letter.toLowerCase())))
    return [...keys].map((text) => `\n      WHEN ${textOf(text)} THEN ${effect}`)
  })
  const word = `LOWER(TRIM(REPLACE(REPLACE(COALESCE(CAST(${value} AS TEXT), ''), '  ', ' '), '  ', ' ')))`
  return `CASE ${word}${choices.join('')}\n      ELSE ${feature.levels[0].effect} END`
}

/** One expression, in SQLite's dialect, over a table that has the model's inputs as columns. */
export function sqlOf(model: LinearModel): string {
  const values = new Map<string, string>()
  const valueOf = (name: string): string => values.get(name) ?? 'NULL'
  for (const { name, type, codes } of model.inputs) {
    const column = nameOf(name)
    const number = `CAST(${column} AS DOUBLE PRECISION)`
    const isNoCode = codes.length ? ` AND ${number} NOT IN (${codes.join(', ')})` : ''
    // A bare cast would read '' and 'NA' as 0.
    if (type === 'number') values.set(name, `CASE WHEN ${number} = ${column}${isNoCode} THEN ${number} END`)
    else values.set(name, type === 'date' ? `(JULIANDAY(${column}) - ${UNIX_JULIAN_DAY})` : column)
  }
  for (const { name, formula, of, levels } of model.added)
    values.set(name, FORMULAS[formula](valueOf(of[0]), valueOf(of[1]), levels))

  const terms = model.features.map((feature) =>
    'levels' in feature
      ? categoryTerm(feature, model, valueOf(feature.column))
      : `${numberOf(feature.slope)} * COALESCE(${valueOf(feature.column)} - ${numberOf(feature.mean)}, 0)`,
  )
  const sum = `(\n  ${sumOf([numberOf(model.centre), ...terms])}\n)`
  const [heading] = predictionHeadings(model.target, model.response, 0)
  const comments = [t('export.sql.about', { heading, model: model.model }), t('export.sql.usage')]
  return [
    ...comments.map((text) => `-- ${text.replace(/\p{Cc}/gu, ' ')}`),
    { amount: sum, log: `EXP${sum}`, 'yes-no': `(1.0 / (1 + EXP(-${sum})))` }[model.response.kind],
    '',
  ].join('\n')
}
