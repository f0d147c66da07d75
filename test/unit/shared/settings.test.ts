import { expect, test } from 'vitest'
import { canBeFeature } from '@shared/settings'

const column = (name, more) => ({ name, type: 'number', ...more })

test('a column that was ticked for another target cannot give this one away', () => {
  const [sales, rent, logSales] = [column('Sales'), column('Rent'), column('log Sales', { madeFrom: ['Sales'] })]
  const columns = [sales, rent, logSales, column('Remark', { type: 'text' })]
  const usableFor = (target) => columns.filter((other) => canBeFeature(other, target))
  expect([sales, logSales, rent].map(usableFor)).toEqual([[rent], [rent], [sales, logSales]])
})
