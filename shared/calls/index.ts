import { combineCalls } from './combine'
import { compareCalls } from './compare'
import type { InputOf, OutputOf } from './define'
import { dataCalls } from './data'
import { desktopCalls } from './desktop'
import { diagnoseCalls } from './diagnose'
import { exploreCalls } from './explore'
import { predictCalls } from './predict'
import { prepareCalls } from './prepare'
import { projectCalls } from './project'
import { reportCalls } from './report'
import { screenCalls } from './screen'
import { segmentCalls } from './segments'
import { whatIfCalls } from './what-if'
import { timeCalls } from './time'

/** Everything that the window can ask of the main process. No call takes a path that the user did not choose. */
export const calls = {
  ...projectCalls,
  ...dataCalls,
  ...prepareCalls,
  ...combineCalls,
  ...desktopCalls,
  ...exploreCalls,
  ...timeCalls,
  ...screenCalls,
  ...segmentCalls,
  ...compareCalls,
  ...predictCalls,
  ...whatIfCalls,
  ...diagnoseCalls,
  ...reportCalls,
}

export type CallName = keyof typeof calls
export type CallInput<Name extends CallName> = InputOf<(typeof calls)[Name]>
export type CallOutput<Name extends CallName> = OutputOf<(typeof calls)[Name]>
