import type { Notice } from '@shared/notice'
import type { PreparationStep } from '@shared/preparation'
import type { MessageKey } from '@shared/wording'
import type { OpenedData } from '../source'

export interface Given {
  option: PreparationOption
  text: string
}

/** An option that adds preparation steps. One without `steps` only qualifies another, which finds it in `later`. */
export interface PreparationOption {
  flags: string
  help: MessageKey
  /** The options that may follow it. */
  qualifiers?: PreparationOption[]
  /** What it has to say of the table once every step is made. */
  remark?(source: OpenedData): Promise<Notice | null>
  /** `source` is the table as the earlier options left it. It may add to `notices`. */
  steps?(
    text: string,
    source: OpenedData,
    later: Given[],
    notices: Notice[],
    order: { orderBy?: string; groupBy?: string },
  ): PreparationStep[] | Promise<PreparationStep[]>
}
