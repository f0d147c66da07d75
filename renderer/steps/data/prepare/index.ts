import type { Component } from 'vue'
import type { PreparationStep } from '@shared/preparation'
import AddColumnForm from './AddColumnForm.vue'
import DropRowsForm from './DropRowsForm.vue'

/** The Prepare panel's forms, in order. Each takes `suggested`, the column in hand, and emits `added` for a new column. */
export const STEP_FORMS: { kind: PreparationStep['kind']; form: Component }[] = [
  { kind: 'drop-where', form: DropRowsForm },
  { kind: 'add-column', form: AddColumnForm },
]
