import { calls, type CallName } from '@shared/calls'
import { cancelled, toFaultData } from '@shared/fault'
import { appendHandlers } from './append'
import { compareHandlers } from './compare'
import { dataHandlers } from './data-handlers'
import { desktopHandlers } from './desktop'
import { diagnoseHandlers } from './diagnose'
import { exploreHandlers } from './explore'
import type { Context, Handlers } from './handlers'
import { joinHandlers } from './join'
import { predictHandlers } from './predict'
import { prepareHandlers } from './prepare'
import { projectHandlers } from './project'
import { reportHandlers } from './report'
import { screenHandlers } from './screen'
import { segmentHandlers } from './segments'
import { whatIfHandlers } from './what-if'
import { timeHandlers } from './time'

const handlers: Handlers<typeof calls> = {
  ...projectHandlers,
  ...dataHandlers,
  ...prepareHandlers,
  ...joinHandlers,
  ...appendHandlers,
  ...desktopHandlers,
  ...exploreHandlers,
  ...timeHandlers,
  ...screenHandlers,
  ...segmentHandlers,
  ...compareHandlers,
  ...predictHandlers,
  ...whatIfHandlers,
  ...diagnoseHandlers,
  ...reportHandlers,
}

/** Checks a call from the window against the table, and runs its handler. */
export async function answer(name: string, input: unknown, context: Context): Promise<unknown> {
  if (!Object.hasOwn(calls, name)) throw new Error(`Unknown call: ${name}`)
  const handler = handlers[name as CallName] as (input: unknown, context: Context) => unknown
  const { workingFile } = context.session
  try {
    return await handler(calls[name as CallName].input.parse(input), context)
  } catch (error) {
    // A job that waited its turn finds its file gone if the data was replaced, or the project closed, meanwhile.
    const isOvertaken = workingFile !== undefined && workingFile !== context.session.workingFile
    throw isOvertaken && toFaultData(error).code === 'bug' ? cancelled() : error
  }
}
