import type { Response } from '@shared/comparison'
import { amount } from './amount'
import { count } from './count'
import type { Family } from './family'
import { log } from './log'
import { yesNo } from './yes-no'

export const families: Record<Response['kind'], Family> = { amount, log, 'yes-no': yesNo, count }
