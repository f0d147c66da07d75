import type { PreparationStep } from '@shared/preparation'
import type { MessageKey } from '@shared/wording'
import type { Source } from '../source'

export interface Given {
  option: PreparationOption
  text: string
}

/** An option that adds preparation steps. One without `steps` only qualifies another, which finds it in `later`. */
export interface PreparationOption {
  flags: string
  help: MessageKey
  /** `source` is the table as the earlier options left it. */
  steps?(text: string, source: Source, later: Given[]): PreparationStep[] | Promise<PreparationStep[]>
}
