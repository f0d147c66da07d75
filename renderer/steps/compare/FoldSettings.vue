<script setup lang="ts">
import { computed, ref } from 'vue'
import { validationSchema, type Validation } from '@shared/comparison'
import { t } from '@shared/wording'
import AppSelect from '../../components/AppSelect.vue'
import ColumnPicker from '../../components/ColumnPicker.vue'
import NumberBox from '../../components/NumberBox.vue'
import { useComparison } from '../../stores/comparison'
import { useProject } from '../../stores/project'
import SettingsForm from './SettingsForm.vue'

const project = useProject()
const comparison = useComparison()
const ways = computed(() =>
  validationSchema.shape.by.options.map((value) => ({ value, label: t(`folds.by.${value}`) })),
)

const draft = ref<Omit<Validation, 'seed'> & { seed: number | null }>({ ...project.settings.validation })
const columns = computed(() =>
  project.dataset.columns.filter(
    ({ name, type }) =>
      name !== project.settings.target && (draft.value.by !== 'time' || type === 'date' || type === 'number'),
  ),
)
const needsColumn = computed(() => draft.value.by !== 'auto' && draft.value.by !== 'random')
const change = computed(() => {
  const { by, column, series, folds } = draft.value
  if (needsColumn.value && !columns.value.some(({ name }) => name === column)) return null
  const { data } = validationSchema.safeParse({
    ...draft.value,
    column: needsColumn.value ? column : null,
    series: by === 'time' ? series : undefined,
    folds: by === 'column' ? null : folds,
  })
  return data ? { validation: data } : null
})
const label = computed(() => {
  const isShown = comparison.shownRun === comparison.currentRun
  return t('folds.button', { folds: (isShown && comparison.result?.folds) || (project.settings.validation.folds ?? 0) })
})
</script>

<template>
  <SettingsForm :label="label" :change="change" @opened="draft = { ...project.settings.validation }">
    <p class="muted">{{ t('folds.detail') }}</p>
    <div class="field">
      <AppSelect v-model="draft.by" :label="t('folds.by')" :options="ways" />
      <p class="muted small">{{ t(`folds.by.${draft.by}.detail`) }}</p>
    </div>
    <div v-if="needsColumn" class="field">
      <span class="heading">{{ t('ranking.column') }}</span>
      <ColumnPicker v-model="draft.column" :label="t('ranking.column')" :columns="columns" />
    </div>
    <div v-if="draft.by !== 'column'" class="side-by-side">
      <label class="field">
        <span class="heading">{{ t('folds.count') }}</span>
        <NumberBox v-model="draft.folds" whole :min="2" :placeholder="t('folds.automatic')" />
      </label>
      <label v-if="draft.by !== 'time'" class="field">
        <span class="heading">{{ t('folds.seed') }}</span>
        <NumberBox v-model="draft.seed" whole required />
      </label>
    </div>
    <div>
      <label class="row"><input v-model="draft.nested" type="checkbox" />{{ t('folds.nested') }}</label>
      <p class="muted small">{{ t('folds.nested.detail') }}</p>
    </div>
  </SettingsForm>
</template>
