import type { Component } from 'vue'
import type { PreparationStep } from '@shared/preparation'
import AddColumnForm from './AddColumnForm.vue'
import AppendEditor from './AppendEditor.vue'
import CodeEditor from './CodeEditor.vue'
import DropRowsForm from './DropRowsForm.vue'
import FormulaEditor from './FormulaEditor.vue'
import JoinEditor from './JoinEditor.vue'
import JoinForm from './JoinForm.vue'
import MergeEditor from './MergeEditor.vue'
import OrderEditor from './OrderEditor.vue'
import PickedEditor from './PickedEditor.vue'
import RenameEditor from './RenameEditor.vue'

/** The Prepare panel's forms, in order. Each takes `suggested`, the column in hand, and emits `added` for a new column. */
export const STEP_FORMS: { kind: PreparationStep['kind']; form: Component }[] = [
  { kind: 'join', form: JoinForm },
  { kind: 'drop-where', form: DropRowsForm },
  { kind: 'add-column', form: AddColumnForm },
]

/** The dialog that changes a step of each kind. Each takes `step` and `place`. */
export const STEP_EDITORS: Record<PreparationStep['kind'], Component> = {
  'add-column': FormulaEditor,
  'keep-where': FormulaEditor,
  'drop-where': FormulaEditor,
  'rename-column': RenameEditor,
  'merge-levels': MergeEditor,
  'order-levels': OrderEditor,
  score: OrderEditor,
  'blank-code': CodeEditor,
  'keep-code': CodeEditor,
  'drop-picked': PickedEditor,
  join: JoinEditor,
  append: AppendEditor,
}
