import { callOn, type Expression } from '@shared/expression/expression'
import { toSql } from '@shared/expression/sql'
import { dialects, readColumn, type DialectName } from '@shared/expression/sql-dialects'
import { predictionHeadings } from '@shared/prediction'
import { t } from '@shared/wording'
import type { ExportedModel } from './exported-model'

/** One expression, over a table that has the model's inputs as columns. */
export function sqlOf(model: ExportedModel, name: DialectName): string {
  const dialect = dialects[name]
  const columns = new Map<string, string>()
  const print = (expression: Expression): string =>
    toSql(expression, dialect, (column) => {
      const sql = columns.get(column)
      if (sql === undefined) throw new Error(`The run’s recipe does not make ${column}`)
      return sql
    })
  for (const { name, type, cleaned } of model.inputs) {
    columns.set(name, readColumn(dialect, name, type))
    columns.set(name, print(cleaned))
  }
  for (const { name, expression } of model.added) columns.set(name, print(expression))

  const sum = callOn('add', [model.centre, ...model.parts.map(({ expression }) => expression)])
  const [heading] = predictionHeadings(model.target, model.response, 0)
  const comments = [
    t('export.sql.about', { heading, model: model.model }),
    `${t('export.sql.dialect', dialect.title)} ${t('export.sql.usage')}`,
  ]
  return [...comments.map((text) => `-- ${text.replace(/\p{Cc}/gu, ' ')}`), print(model.prediction(sum)), ''].join('\n')
}
