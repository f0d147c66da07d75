<script setup lang="ts">
import { computed } from 'vue'
import { colouredChart, groupName } from '@shared/charts/coloured'
import { withUnit } from '@shared/charts/parts'
import type { Ranking } from '@shared/correlation'
import { canBeFeature } from '@shared/settings'
import { t } from '@shared/wording'
import AppButton from '../../components/AppButton.vue'
import ChartCard from '../../components/ChartCard.vue'
import ColumnPicker from '../../components/ColumnPicker.vue'
import PendingCard from '../../components/PendingCard.vue'
import type { Cell } from '../../components/spreadsheet-text'
import { useAnswer } from '../../stores/answer'
import { useProject } from '../../stores/project'
import { titleOf } from './feature-words'

const props = defineProps<{ ranking: Ranking; feature: string }>()
const by = defineModel<string | null>({ required: true })
const project = useProject()
const {
  current,
  latest: groups,
  stopped,
  retry,
} = useAnswer('explore.colour', () =>
  by.value === null
    ? null
    : { ...project.targetChoice, target: props.ranking.target, feature: props.feature, by: by.value },
)
const others = computed(() =>
  project.dataset.columns.filter(
    (column) => column.name !== props.feature && project.target && canBeFeature(column, project.target),
  ),
)
const names = computed(() => {
  const { response, target } = props.ranking
  const labelled = (name: string): string => withUnit(name, project.unitOf(name))
  return {
    feature: labelled(props.feature),
    target: 'positive' in response ? t('figure.share', { positive: response.positive }) : labelled(target),
  }
})
const chart = computed(() => colouredChart(groups.value ?? [], names.value))
const figures = (): Cell[][] => [
  [by.value, names.value.feature, names.value.target],
  ...(groups.value ?? []).flatMap((group) => group.means.map((point) => [groupName(group), ...point])),
]
</script>

<template>
  <ChartCard
    v-if="groups && by !== null"
    :class="{ waiting: !current }"
    :title="titleOf('coloured.title', { target: ranking.target, feature, by })"
    :detail="t('coloured.detail')"
    :chart="chart"
    :figures="figures"
  >
    <div class="control">
      <span class="heading">{{ t('coloured.by') }}</span>
      <ColumnPicker v-model="by" :label="t('coloured.by')" :columns="others" />
      <AppButton @click="by = null">{{ t('coloured.stop') }}</AppButton>
    </div>
  </ChartCard>
  <PendingCard v-else :stopped="stopped" @retry="retry" />
</template>

<style scoped>
.control {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr) auto;
  gap: 8px;
  align-items: center;
}
</style>
