<script setup lang="ts">
import { computed, ref, shallowRef, watch } from 'vue'
import { SHORTCUTS, type Shortcut } from '@shared/formula/shortcuts'
import { addColumnStep } from '@shared/steps/add-column'
import { t } from '@shared/wording'
import AppButton from '../../../components/AppButton.vue'
import AppSelect from '../../../components/AppSelect.vue'
import ColumnPicker from '../../../components/ColumnPicker.vue'
import { useProject } from '../../../stores/project'
import { addStep } from '../actions'
import { editStep } from './editing'

const props = defineProps<{ suggested: string }>()
const emit = defineEmits<{ added: [] }>()
const project = useProject()
const byType = computed(() => Map.groupBy(project.dataset.columns, ({ type }) => type))
const formulas = computed(() =>
  (Object.keys(SHORTCUTS) as Shortcut[]).map((value) => ({
    value,
    label: t(`formula.${value}`),
    disabled: !byType.value.has(SHORTCUTS[value].takes[0]),
  })),
)
const suggestedType = computed(() => project.columnsByName.get(props.suggested)?.type)
const formula = shallowRef<Shortcut>(suggestedType.value === 'date' ? 'month' : 'log')
const inputs = computed(() => SHORTCUTS[formula.value].takes)
const names = ref<(string | null)[]>([null, null])
watch(
  [() => props.suggested, () => inputs.value[0]],
  () => (names.value[0] = suggestedType.value === inputs.value[0] ? props.suggested : null),
  { immediate: true },
)
const chosen = computed(() => inputs.value.flatMap((_, at) => names.value[at] ?? []))

async function submit(): Promise<void> {
  if (await addStep(addColumnStep(formula.value, chosen.value, project.dataset.columns))) emit('added')
}
</script>

<template>
  <form class="stack" :aria-label="t('prepare.add')" @submit.prevent="submit">
    <h2>{{ t('prepare.add') }}</h2>
    <AppButton @click="editStep({ kind: 'add-column', name: '', formula: '', of: [] })">{{
      t('prepare.write')
    }}</AppButton>
    <AppSelect v-model="formula" :label="t('prepare.shortcut')" :options="formulas" />
    <ColumnPicker
      v-for="(type, at) in inputs"
      :key="at"
      v-model="names[at]"
      :label="t(at ? 'prepare.and' : 'prepare.of')"
      :columns="byType.get(type) ?? []"
    />
    <AppButton type="submit" :disabled="chosen.length < inputs.length">{{ t('prepare.addButton') }}</AppButton>
  </form>
</template>
