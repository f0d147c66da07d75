import { analysis } from './analysis'
import { blanks } from './blanks'
import { cli } from './cli'
import { combining } from './combining'
import { common } from './common'
import { compare } from './compare'
import { counts } from './counts'
import { data } from './data'
import { decide } from './decide'
import { diagnose } from './diagnose'
import { drivers } from './drivers'
import { predict } from './predict'
import { preparing } from './preparing'
import { models } from './models'
import { desktop } from './desktop'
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

export const english = {
  ...combining,
  ...common,
  ...reading,
  ...data,
  ...decide,
  ...preparing,
  ...analysis,
  ...models,
  ...segments,
  ...shell,
  ...desktop,
  ...steps,
  ...screening,
  ...question,
  ...pairs,
  ...compare,
  ...counts,
  ...teaching,
  ...whatIf,
  ...time,
  ...timeViews,
  ...diagnose,
  ...drivers,
  ...report,
  ...blanks,
  ...cli,
  ...predict,
}
