<script setup lang="ts">
import { computed } from 'vue'
import type { Comparison, ScoredModel } from '@shared/comparison'
import { shortName } from '@shared/long-names'
import type { Control } from '@shared/prediction'
import { describeScoring } from '@shared/scoring-words'
import { t } from '@shared/wording'
import AppButton from '../../components/AppButton.vue'
import AppCard from '../../components/AppCard.vue'
import { usePrediction } from '../../stores/prediction'
import { useScoring } from '../../stores/scoring'
import type { Figures } from './figures'
import FileInvite from './FileInvite.vue'
import { useSavingScored } from './saving'
import ScoredNotices from './ScoredNotices.vue'
import ScoredRows from './ScoredRows.vue'
import TotalsCard from './TotalsCard.vue'

const REASON_COUNTS = [0, 1, 2, 3, 5]
/** A wide file has more columns than a menu can hold. */
const MOST_OFFERED = 500

const props = defineProps<{ comparison: Comparison; model: ScoredModel; figures: Figures; controls: Control[] }>()
const prediction = usePrediction()
const scoring = useScoring()
const { said, saveAs } = useSavingScored()

const words = computed(() => {
  const { comparison, figures, model } = props
  const context = { target: comparison.target, unit: figures.unit, expected: model, level: prediction.level }
  return scoring.result && describeScoring(scoring.result, context)
})
const needs = computed(() => {
  const columns = props.controls.map(({ name }) => name)
  return t('score.invite.detail', { columns, count: columns.length, target: props.comparison.target })
})
</script>

<template>
  <template v-if="scoring.result && words">
    <AppCard :title="words.headline" :detail="words.sentences.join(' ')">
      <div class="row actions">
        <AppButton kind="main" :disabled="scoring.isWorking" @click="saveAs('xlsx')">{{
          t('score.save.xlsx')
        }}</AppButton>
        <AppButton :disabled="scoring.isWorking" @click="saveAs('csv')">{{ t('score.save.csv') }}</AppButton>
        <p class="fill clipped muted" role="status">{{ said }}</p>
        <AppButton @click="scoring.choose">{{ t('score.chooseAnother') }}</AppButton>
      </div>
    </AppCard>
    <ScoredNotices :result="scoring.result" />
    <div class="tables" :class="{ waiting: scoring.isWorking }">
      <ScoredRows :title="t('score.preview')" :scoring="scoring.result" :comparison="comparison" :figures="figures">
        <label class="row sort"><input v-model="scoring.sorted" type="checkbox" />{{ t('score.sort') }}</label>
        <select v-model="scoring.reasons" :aria-label="t('score.reasons')">
          <option v-for="count in REASON_COUNTS" :key="count" :value="count">
            {{ t('score.reasons.count', { count }) }}
          </option>
        </select>
        <select v-model="scoring.totalBy" :aria-label="t('score.totalBy')">
          <option :value="undefined">{{ t('score.totalBy.none') }}</option>
          <option v-for="name in scoring.result.columns.slice(0, MOST_OFFERED)" :key="name" :value="name">
            {{ t('score.totalBy.option', { text: shortName(name) }) }}
          </option>
        </select>
      </ScoredRows>
      <TotalsCard
        v-if="scoring.result.totals"
        :totals="scoring.result.totals"
        :comparison="comparison"
        :unit="figures.unit"
      />
    </div>
  </template>
  <FileInvite v-else :comparison="comparison" :model="model" :title="t('score.invite')" :detail="needs" />
</template>

<style scoped>
.actions {
  margin-top: 4px;
}
.tables {
  display: flex;
  flex: 1;
  flex-direction: column-reverse;
  gap: var(--gap);
}
.sort {
  gap: 4px;
  white-space: nowrap;
}
.tables select {
  max-width: 170px;
  height: 28px;
}
</style>
