<script setup lang="ts">
import { computed } from 'vue'
import { featureChart } from '@shared/charts/feature'
import { withUnit } from '@shared/charts/parts'
import type { RankedFeature, Ranking } from '@shared/correlation'
import { questionOf } from '@shared/split'
import { t } from '@shared/wording'
import AppButton from '../../components/AppButton.vue'
import ChartCard from '../../components/ChartCard.vue'
import PendingCard from '../../components/PendingCard.vue'
import { useAnswer } from '../../stores/answer'
import { useProject } from '../../stores/project'
import { useRanking } from '../../stores/ranking'
import { showRow } from '../../stores/sought-row'
import { straighten } from '../screening-actions'
import { captionOf, figuresOf, inWords, positiveOf, titleOf } from './feature-words'
import FeatureTests from './FeatureTests.vue'

const props = defineProps<{ ranking: Ranking; feature: RankedFeature }>()
defineEmits<{ hold: []; colour: [] }>()
const project = useProject()
const listed = useRanking()
const {
  current,
  latest: view,
  stopped,
  retry,
} = useAnswer('explore.feature', () => ({
  ...project.targetChoice,
  validation: questionOf(project.settings.validation),
  target: props.ranking.target,
  feature: props.feature.name,
}))

/** The feature in the picture, which lags behind the chosen one while the next is on its way. */
const shown = computed(() => listed.features.find(({ name }) => name === view.value?.correlation.name) ?? props.feature)
const names = computed(() => {
  const labelled = (name: string): string => withUnit(name, project.unitOf(name))
  const positive = positiveOf(props.ranking)
  return {
    feature: labelled(shown.value.name),
    target: positive ? t('figure.share', { positive }) : labelled(props.ranking.target),
  }
})
const chart = computed(() => view.value && featureChart({ ...view.value, ...shown.value }, names.value))
const levelCount = computed(() => {
  const picture = view.value?.picture
  return picture?.kind === 'boxes' ? picture.boxes.length : picture?.kind === 'shares' ? picture.levels.length : 0
})
const remedy = computed(() => (shown.value.curve?.treated ? null : shown.value.curve?.remedy))
</script>

<template>
  <ChartCard
    v-if="view && chart"
    :class="{ waiting: !current }"
    :style="levelCount ? { minHeight: `calc(190px + ${levelCount} * 12px)` } : {}"
    :title="titleOf('feature.title', { target: ranking.target, feature: shown.name })"
    :detail="inWords(view, shown, ranking)"
    :chart="chart"
    :figures="figuresOf.bind(null, view.picture, names)"
  >
    <p class="caption muted small">{{ captionOf(view, shown, ranking.target) }}</p>
    <FeatureTests :correlation="{ ...view.correlation, qValue: shown.qValue }" />
    <div v-if="shown.pearson !== null && ranking.features.length > 1" class="row actions">
      <AppButton small @click="$emit('hold')">{{ t('held.start') }}</AppButton>
      <AppButton small @click="$emit('colour')">{{ t('coloured.start') }}</AppButton>
      <AppButton v-if="shown.odd" small @click="showRow(shown.odd.rows[0].row)">{{
        t('feature.seeRow', { row: shown.odd.rows[0].row + 1 })
      }}</AppButton>
      <AppButton v-if="remedy" small @click="straighten([[shown.name, remedy]])">{{
        t(`action.add.${remedy}`, { count: 1 })
      }}</AppButton>
    </div>
  </ChartCard>
  <PendingCard v-else :stopped="stopped" @retry="retry" />
</template>

<style scoped>
.caption {
  overflow-wrap: anywhere;
  text-align: center;
}
.caption:empty {
  display: none;
}
.actions {
  flex-wrap: wrap;
}
</style>
