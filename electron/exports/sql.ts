import type { ColumnType } from '@shared/dataset'
import { call, callOn, column, match, type Expression } from '@shared/expression/expression'
import { toSql } from '@shared/expression/sql'
import { dialects, readColumn, type Dialect, type DialectName } from '@shared/expression/sql-dialects'
import { Fault } from '@shared/fault'
import { predictionHeadings } from '@shared/prediction'
import { nameInFile } from '@shared/recipe'
import { t } from '@shared/wording'
import type { ExportedModel } from './exported-model'

/** An added column is written out wherever it is used, so a chain of them can double at each link. */
const LONGEST_COLUMN = 1_000_000

function numberOfLabel(name: string, labels: [string, number][]): Expression {
  const [words, numbers] = [labels.map(([word]) => word), labels.map(([, number]) => number)]
  return call('blankIf', match(column(name, 'text'), words, numbers, -1), -1)
}

function predictionSql(model: ExportedModel, dialect: Dialect, shallow?: (part: string) => string): string {
  const columns = new Map<string, string>()
  const print = (expression: Expression): string =>
    toSql(
      expression,
      dialect,
      (column) => {
        const sql = columns.get(column)
        if (sql === undefined) throw new Error(`The run’s recipe does not make ${column}`)
        return sql
      },
      shallow,
    )
  for (const [place, { name, type, cleaned }] of model.inputs.entries()) {
    const input = model.recipe.inputs[place]
    const read = (as: ColumnType): string => readColumn(dialect, nameInFile(input), as)
    const labelled = input.labels && toSql(numberOfLabel(name, input.labels), dialect, () => read('text'))
    columns.set(name, labelled ? `COALESCE(${read(type)}, ${labelled})` : read(type))
    columns.set(name, print(cleaned))
  }
  for (const { name, expression } of model.added) {
    const sql = print(expression)
    if (sql.length > LONGEST_COLUMN) throw new Fault('too-large', 'fault.sqlTooLong', { column: name })
    columns.set(name, sql)
  }

  const sum = callOn('add', [model.centre, ...model.parts.map(({ expression }) => expression)])
  return print(model.prediction(sum))
}

/** One expression, over a table that has the model's inputs as columns. */
export function sqlOf(model: ExportedModel, name: DialectName): string {
  const dialect = dialects[name]
  const sql =
    dialect.withinDepth?.((shallow) => predictionSql(model, dialect, shallow)) ?? predictionSql(model, dialect)
  const [heading] = predictionHeadings(model.target, model.response, 0)
  const comments = [
    t('export.sql.about', { heading, model: model.model }),
    `${t('export.sql.dialect', dialect.title)} ${t('export.sql.usage')}`,
    ...(model.threshold === undefined ? [] : [t('export.sql.call', { threshold: String(model.threshold) })]),
    ...model.recipe.inputs.flatMap((input) =>
      input.labels
        ? t('export.sql.labels', {
            column: nameInFile(input),
            label: input.labels[0][0],
            number: String(input.labels[0][1]),
          })
        : [],
    ),
    ...(model.needs ?? []),
  ]
  return [...comments.map((text) => `-- ${text.replace(/\p{Cc}/gu, ' ')}`), sql, ''].join('\n')
}
