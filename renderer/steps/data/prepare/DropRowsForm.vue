<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue'
import { testFormula, type RowTest } from '@shared/formula/shortcuts'
import { t } from '@shared/wording'
import AppButton from '../../../components/AppButton.vue'
import AppSelect from '../../../components/AppSelect.vue'
import ColumnPicker from '../../../components/ColumnPicker.vue'
import NumberBox from '../../../components/NumberBox.vue'
import { useAnswer } from '../../../stores/answer'
import { useProject } from '../../../stores/project'
import { addStep } from '../actions'
import { editStep } from './editing'

const props = defineProps<{ suggested: string }>()
const project = useProject()
const name = shallowRef<string | null>(null)
watch(
  () => props.suggested,
  (suggested) => (name.value = suggested),
  { immediate: true },
)
const column = computed(() => project.columnsByName.get(name.value ?? ''))
const holdsWords = computed(() => column.value?.levelCount !== null)

const tests = computed((): RowTest[] => [
  ...(holdsWords.value ? [] : (['below', 'above'] as const)),
  'equal',
  'different',
  'blank',
])
const test = shallowRef<RowTest>('equal')
const text = shallowRef('')
const number = shallowRef<number | null>(null)
watch(name, () => ([test.value, text.value, number.value] = [tests.value[0], '', null]), { immediate: true })

const { current: common } = useAnswer('data.histograms', () =>
  column.value && holdsWords.value ? { first: project.dataset.columns.indexOf(column.value), count: 1 } : null,
)

async function submit(): Promise<void> {
  if (!column.value) return
  const typed = number.value ?? text.value
  const step = {
    formula: testFormula(column.value.name, column.value.type, test.value, typed),
    of: [column.value.name],
  }
  if (await addStep({ kind: 'drop-where', ...step })) [text.value, number.value] = ['', null]
}
</script>

<template>
  <form class="stack" :aria-label="t('prepare.drop')" @submit.prevent="submit">
    <h2>{{ t('prepare.drop') }}</h2>
    <ColumnPicker v-model="name" :label="t('prepare.dropWhere')" :columns="project.dataset.columns" />
    <div class="pair">
      <AppSelect
        v-model="test"
        :label="t('prepare.test')"
        :options="tests.map((one) => ({ value: one, label: t(`test.${one}`, { type: column?.type ?? '' }) }))"
      />
      <label v-if="test !== 'blank'" class="field">
        <span class="heading">{{ t('prepare.value') }}</span>
        <NumberBox v-if="column?.type === 'number'" v-model="number" required :percent="column.percent" />
        <input v-else v-model="text" required list="common-words" :type="holdsWords ? 'text' : column?.type" />
        <datalist id="common-words"><option v-for="word in common?.[0]?.words" :key="word" :value="word" /></datalist>
      </label>
    </div>
    <AppButton type="submit" :disabled="!column">{{ t('prepare.dropButton') }}</AppButton>
    <AppButton @click="editStep({ kind: 'keep-where', formula: '', of: [] })">{{ t('prepare.writeTest') }}</AppButton>
    <p class="muted small">{{ t('prepare.pickHint') }}</p>
  </form>
</template>

<style scoped>
.pair {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: 8px;
  align-items: start;
}
</style>
