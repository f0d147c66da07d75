import { expect, test } from 'vitest'
import { inOrder } from '@shared/notice-tone'

test('the worst notice comes first, and like ones come together', () => {
  const codes = ['constant', 'wide', 'not-nested', 'constant', 'no-signal']
  const ordered = inOrder(codes.map((code) => ({ code, columns: [] })))
  expect(ordered.map(({ code }) => code)).toEqual(['no-signal', 'not-nested', 'constant', 'constant', 'wide'])
})
