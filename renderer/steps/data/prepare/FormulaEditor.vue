<script setup lang="ts">
import { refDebounced } from '@vueuse/core'
import { computed, shallowRef, useTemplateRef } from 'vue'
import { outcomeNow } from '@shared/fault'
import { localName } from '@shared/formula/completion'
import { checked, readsEarlierRows } from '@shared/formula/compile'
import { FUNCTIONS, type FunctionName } from '@shared/formula/functions'
import { writeName } from '@shared/formula/tokens'
import type { StepOf } from '@shared/preparation'
import { describeOrder } from '@shared/steps/add-column'
import { t } from '@shared/wording'
import AppSelect from '../../../components/AppSelect.vue'
import { useAnswer } from '../../../stores/answer'
import FormulaBox from './FormulaBox.vue'
import FormulaPreview from './FormulaPreview.vue'
import NameBox from './NameBox.vue'
import StepDialog from './StepDialog.vue'
import { useNewName } from './new-name'

const PAUSE_MS = 250

const { step, place } = defineProps<{ step: StepOf<'add-column' | 'keep-where'>; place: number }>()
const isTest = step.kind !== 'add-column'
const { latest: known } = useAnswer('prepare.columns', () => ({ place }))
const columns = computed(() => known.value ?? [])
const { name, fault: nameFault } = useNewName(step.kind === 'add-column' ? step.name : '', columns)
const formula = shallowRef(step.formula)
const kind = shallowRef(step.kind === 'add-column' ? 'keep-where' : step.kind)
const kinds = computed(() =>
  (['keep-where', 'drop-where'] as const).map((value) => ({ value, label: t(`formula.${value}`) })),
)
const box = useTemplateRef('box')

const outcome = computed(() =>
  known.value && formula.value.trim() ? outcomeNow(() => checked(formula.value, columns.value, isTest)) : undefined,
)
const written = computed(() => (outcome.value && 'value' in outcome.value ? outcome.value.value : null))
const looksBack = computed(() => !!written.value && readsEarlierRows(written.value.formula, columns.value))
const kept = step.kind === 'add-column' ? step.over : undefined
const { current: found } = useAnswer('prepare.order', () => (looksBack.value && !kept ? { place } : null))
const over = computed(() => (looksBack.value ? (kept ?? found.value) : undefined))
const sound = computed(() =>
  !written.value || (looksBack.value && !over.value)
    ? null
    : { ...written.value, ...(over.value && { over: over.value }) },
)
/** A formula is wrong most of the time that it is being typed, so that is said only at a pause. */
const paused = refDebounced(formula, PAUSE_MS)
const fault = computed(() =>
  paused.value === formula.value && outcome.value && 'fault' in outcome.value ? outcome.value.fault : undefined,
)
const { latest: preview } = useAnswer(
  'prepare.preview',
  () => sound.value && { place, formula: sound.value.formula, over: sound.value.over },
)

const result = computed(() => {
  if (!sound.value) return null
  if (isTest) return { ...sound.value, kind: kind.value }
  return name.value.trim() && !nameFault.value
    ? { name: name.value.trim(), ...sound.value, kind: 'add-column' as const }
    : null
})

const example = computed(() => {
  const number = writeName(columns.value.find(({ type }) => type === 'number')?.name ?? 'x')
  return t(isTest ? 'formula.example.test' : 'formula.example', { number })
})

function insert({ target }: Event): void {
  const select = target as HTMLSelectElement
  void box.value?.insert(select.value)
  select.value = ''
}
</script>

<template>
  <StepDialog
    v-slot="{ save }"
    :title="t(isTest ? 'formula.title.test' : 'formula.title')"
    :detail="t('formula.detail')"
    :place="place"
    :result="result"
  >
    <AppSelect v-if="isTest" v-model="kind" :label="t('formula.rows')" :options="kinds" />
    <NameBox v-else v-model="name" :fault="nameFault" />
    <FormulaBox
      ref="box"
      v-model="formula"
      :columns="columns"
      :placeholder="example"
      :wrong="fault && { from: Number(fault.values.from), to: Number(fault.values.to) }"
      @submit="save"
    />
    <div class="row">
      <select class="fill" :aria-label="t('formula.insertColumn')" @change="insert">
        <option value="">{{ t('formula.insertColumn') }}</option>
        <option v-for="column in columns" :key="column.name" :value="writeName(column.name)">{{ column.name }}</option>
      </select>
      <select class="fill" :aria-label="t('formula.insertFunction')" @change="insert">
        <option value="">{{ t('formula.insertFunction') }}</option>
        <option v-for="one in Object.keys(FUNCTIONS) as FunctionName[]" :key="one" :value="`${localName(one)}(`">
          {{ localName(one) }}{{ t(`function.${one}`) }}
        </option>
      </select>
    </div>
    <p v-if="over" class="muted">{{ t('earlier.follows', { text: describeOrder(over) }) }}</p>
    <div class="outcome">
      <p v-if="fault" class="fault" role="alert">{{ t(fault.key, fault.values) }}</p>
      <p v-else-if="over === null" class="fault" role="alert">{{ t('fault.earlier.noDate') }}</p>
      <FormulaPreview
        v-else-if="preview && outcome"
        :class="{ waiting: !sound }"
        :preview="preview"
        :name="name"
        :test="isTest ? kind : undefined"
      />
      <p v-else class="muted">{{ t('formula.previewHint') }}</p>
    </div>
  </StepDialog>
</template>

<style scoped>
.outcome {
  min-height: 236px;
}
.fault {
  color: var(--danger);
}
</style>
