import { expect, test } from 'vitest'
import { scaleOf } from '@shared/scales'

const scores = (answers) =>
  scaleOf(answers.split('|').reverse())
    ?.map(({ level, score }) => `${score} ${level}`)
    .join('|')
const counted = (answers, first = 1) =>
  answers
    .split('|')
    .map((level, at) => `${first + at} ${level}`)
    .join('|')

test.each([
  'Strongly Disagree|Disagree|Neither agree nor disagree|Agree|Strongly Agree',
  'Strongly disagree|Somewhat disagree|Somewhat agree|Strongly agree',
  '1 - Very dissatisfied|2 - Dissatisfied|3 - Neutral|4 - Satisfied|5 - Very satisfied',
  'Not at all satisfied|Slightly satisfied|Moderately satisfied|Very satisfied|Extremely satisfied',
  'Not at all satisfied|Slightly satisfied|Very satisfied|Extremely satisfied',
  'Strongly disagree|Mostly disagree|Slightly disagree|Slightly agree|Mostly agree|Strongly agree',
  'Extremely dissatisfied|Moderately dissatisfied|Slightly dissatisfied|Neutral|Slightly satisfied|Moderately satisfied|Extremely satisfied',
  'Never|Rarely|Sometimes|Often|Always',
  'Never|Monthly|Weekly|Daily',
  "Pas du tout d’accord|Plutôt pas d'accord|Ni d’accord, ni pas d’accord|Plutôt d'accord|Tout à fait d’accord",
  'Pas du tout satisfait(e)|Peu satisfait(e)|Satisfait(e)|Très satisfait(e)',
  'Jamais|Parfois|Souvent|Très souvent',
])('%s', (answers) => expect(scores(answers)).toBe(counted(answers)))

test('an answer that nobody gave keeps its place, and “don’t know” has none', () => {
  const answers = 'Disagree|Neutral|Agree|Strongly agree'
  expect(scores(`${answers}|Don't know`)).toBe(counted(answers, 2))
})

test('other words make no scale', () => {
  expect(['Agree|Disagree|Paris', 'Neutral|Red', 'Never|Agree', 'Agree'].map(scores)).toEqual(Array(4).fill(undefined))
})
