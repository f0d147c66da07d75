import fc from 'fast-check'
import { afterEach, expect, test } from 'vitest'
import { abridged, shortName, takeColumnsFrom } from '@shared/long-names'
import { t } from '@shared/wording'

const STEM = 'How satisfied are you with the following aspects of our service? - '
const TARGET = 'How likely are you to recommend our company to a friend or colleague?'
afterEach(() => takeColumnsFrom(() => []))

test('questions lose the stem that they share, and short names stay whole', () => {
  const names = [`Q1. ${STEM}Price`, `Q2. ${STEM}Speed of delivery`, 'Age', TARGET]
  expect(abridged(names, 48)).toEqual([
    'Q1. How satisfied are you… Price',
    'Q2. How satisfied are you… Speed of delivery',
    'Age',
    'How likely are you to recommend our company to…',
  ])
  expect(abridged([TARGET, TARGET.replace('?', ', today?')], 24)).toEqual([
    'How likely are you to…',
    '…colleague, today?',
  ])
  expect(abridged([`${STEM}Price`, `${STEM}Speed`], 18)).toEqual(['…Price', '…Speed'])
})

test('names fit any length, and those of a grid of questions still differ', () => {
  const phrase = fc.constantFrom('How often did you use the', 'When you last came to see the', 'shop', 'site', 'app')
  const name = fc.array(phrase, { minLength: 3, maxLength: 3 }).map((phrases) => phrases.join(' '))
  fc.assert(
    fc.property(fc.uniqueArray(name, { maxLength: 6 }), fc.integer({ min: 1, max: 60 }), (names, length) => {
      for (const short of abridged(names, length)) expect([...short].length).toBeLessThanOrEqual(length)
    }),
  )
  const grid = ['the shop in your town', 'the shop on the web'].flatMap((place) =>
    ['Price', 'Speed'].map((aspect) => `Thinking of your last visit to ${place}, ${STEM}${aspect}`),
  )
  for (const length of [18, 30, 48]) expect(new Set(abridged(grid, length)).size).toBe(4)
})

test('names that end alike under two stems still differ', () => {
  const names = ['Energy, by the rule of 2011', 'Energy, by Jones’s factor, with fibre'].flatMap((stem) =>
    ['kJ', 'kcal'].map((unit) => `${stem} (${unit}/100g)`),
  )
  for (const length of [16, 20, 24, 30]) expect(new Set(abridged(names, length)).size, String(length)).toBe(4)
})

test('a space that must not break stays so, and a line break goes', () => {
  expect(shortName('«\u00a0Prix\n net\u00a0»')).toBe('«\u00a0Prix net\u00a0»')
})

test('a column’s name gives way before its level or its unit', () => {
  const columns = [{ name: `${STEM}Price` }, { name: `${STEM}Speed` }]
  takeColumnsFrom(() => columns)
  expect(shortName(`${STEM}Price: Very dissatisfied`, 30)).toBe('…Price: Very dissatisfied')
  expect(shortName(`${STEM}Speed (€)`, 30)).toBe('How satisfied are… Speed (€)')
})

test('a message sets a long name off once, and a new column takes it whole', () => {
  expect(t('summary.target', { target: TARGET })).toBe(`Target: ${TARGET}`)
  const columns = [{ name: TARGET }, { name: 'Age' }]
  takeColumnsFrom(() => columns)
  const short = '“How likely are you to recommend our company to…”'
  expect(t('feature.title', { target: TARGET, feature: 'Age' })).toBe(`${short} and Age`)
  expect(t('fault.unknownColumn', { column: TARGET, columns: ['Age'] })).toContain(`named ${short}.`)
  expect(t('formula.name.log', { a: TARGET, b: '' })).toContain(TARGET)
  expect(t('tidy.bands.name', { name: TARGET })).toContain(TARGET)
})
