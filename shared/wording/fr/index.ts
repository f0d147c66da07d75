import { common } from './common'
import { desktop } from './desktop'

/** Mirrors `../en`, file by file. A message that is not here is shown in English. */
export const french = { ...common, ...desktop }
