import type { english } from '../en'
import { analysis } from './analysis'
import { blanks } from './blanks'
import { cli } from './cli'
import { combining } from './combining'
import { common } from './common'
import { compare } from './compare'
import { counts } from './counts'
import { data } from './data'
import { decide } from './decide'
import { desktop } from './desktop'
import { diagnose } from './diagnose'
import { drivers } from './drivers'
import { preparing } from './preparing'
import { models } from './models'
import { predict } from './predict'
import { pairs } from './pairs'
import { question } from './question'
import { reading } from './reading'
import { report } from './report'
import { screening } from './screening'
import { segments } from './segments'
import { shell } from './shell'
import { steps } from './steps'
import { teaching } from './teaching'
import { whatIf } from './what-if'
import { time } from './time'
import { timeViews } from './time-views'

/** Mirrors `../en`, file by file. */
export const french: typeof english = {
  ...analysis,
  ...blanks,
  ...cli,
  ...combining,
  ...common,
  ...compare,
  ...counts,
  ...data,
  ...decide,
  ...preparing,
  ...desktop,
  ...diagnose,
  ...drivers,
  ...models,
  ...predict,
  ...reading,
  ...report,
  ...screening,
  ...question,
  ...pairs,
  ...segments,
  ...shell,
  ...steps,
  ...teaching,
  ...whatIf,
  ...time,
  ...timeViews,
}

/** French puts a space before high punctuation and inside quotes, where a line must not break. `::` is ICU's own. */
export function typeset(message: string): string {
  return message.replace(/ (?=[;?!%»]|:(?!:))|(?<=«) /g, '\u00a0')
}
