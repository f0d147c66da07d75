<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue'
import type { Comparison, ScoredModel } from '@shared/comparison'
import type { Notice } from '@shared/notice'
import type { Control, ScoredFormat } from '@shared/prediction'
import type { ReadingOptions } from '@shared/reading'
import { describeScoring } from '@shared/scoring-words'
import { t } from '@shared/wording'
import { call } from '../../call'
import AppButton from '../../components/AppButton.vue'
import AppCard from '../../components/AppCard.vue'
import NoticeList from '../../components/NoticeList.vue'
import type { NoticeAction } from '../../components/notices'
import { usePrediction } from '../../stores/prediction'
import { useWork } from '../../stores/work'
import type { Figures } from './figures'
import { useSaving } from './saving'
import ScoredRows from './ScoredRows.vue'

const props = defineProps<{ comparison: Comparison; model: ScoredModel; figures: Figures; controls: Control[] }>()
const prediction = usePrediction()
const work = useWork()
const { said, save } = useSaving(() => prediction.scoring)

const isWorking = computed(() => !!prediction.file && !prediction.scoring && !prediction.scoringStopped)
const words = computed(() => {
  const context = { target: props.comparison.target, unit: props.figures.unit, expected: props.model }
  return prediction.scoring && describeScoring(prediction.scoring, context)
})
const needs = computed(() => {
  const columns = props.controls.map(({ name }) => name)
  return t('score.invite.detail', { columns, count: columns.length, target: props.comparison.target })
})

/** The choice outlives the message, which can be dismissed. */
const refusedForUnit = shallowRef(work.fault?.code === 'other-unit' ? prediction.file : null)
watch(
  () => work.fault,
  (fault) => fault?.code === 'other-unit' && (refusedForUnit.value = prediction.file),
)

function takeAnyUnit(): void {
  work.fault = null
  reread({ anyUnit: true })
}

async function choose(): Promise<void> {
  const file = await work.perform(() => call('predict.chooseFile', undefined), { blocking: true })
  if (file) prediction.file = { file, options: {} }
}

function reread(change: ReadingOptions): void {
  const { file } = prediction
  // Lines mean nothing on another sheet.
  if (file) prediction.file = { ...file, options: change.sheet ? change : { ...file.options, ...change } }
}

function actionsFor({ code, kind, values }: Notice): NoticeAction[] {
  const lines = prediction.scoring?.reading.asideRows.filter(({ reason }) => !['title', 'header'].includes(reason))
  const keepRows = [...(prediction.file?.options.keepRows ?? []), ...(lines ?? []).map(({ line }) => line)]
  if (code === 'hidden-rows')
    return [{ label: t(kind ? 'read.takeHidden' : 'read.skipHidden'), run: () => reread({ skipHidden: !kind }) }]
  if (code === 'ambiguous-number')
    return [{ label: t('score.otherDecimal'), run: () => reread({ decimal: values?.decimal === '.' ? ',' : '.' }) }]
  if (code === 'ambiguous-date') {
    const dateOrder = values?.first === 'day' ? 'month-first' : 'day-first'
    return [{ label: t('score.otherOrder'), run: () => reread({ dateOrder }) }]
  }
  return code === 'rows-set-aside' && values?.lines && lines?.length
    ? [{ label: t('score.keepRows'), run: () => reread({ keepRows }) }]
    : []
}

async function saveAs(format: ScoredFormat): Promise<void> {
  const { ref, file } = prediction
  if (ref && file) await save((watch) => call('predict.saveScored', { ...ref, ...file, format }, watch))
  const { fault } = work
  if (fault?.key !== 'fault.changedSincePreview') return
  prediction.retryScoring()
  work.fault = fault
}
</script>

<template>
  <template v-if="prediction.scoring && words">
    <AppCard :title="words.headline" :detail="words.sentences.join(' ')">
      <div class="row actions">
        <AppButton kind="main" @click="saveAs('xlsx')">{{ t('score.save.xlsx') }}</AppButton>
        <AppButton @click="saveAs('csv')">{{ t('score.save.csv') }}</AppButton>
        <p class="fill clipped muted" role="status">{{ said }}</p>
        <select
          v-if="prediction.scoring.reading.sheets.length > 1"
          :value="prediction.scoring.reading.sheet"
          :aria-label="t('score.sheet')"
          @change="reread({ sheet: ($event.target as HTMLSelectElement).value })"
        >
          <option v-for="sheet in prediction.scoring.reading.sheets" :key="sheet" :value="sheet">{{ sheet }}</option>
        </select>
        <AppButton @click="choose">{{ t('score.chooseAnother') }}</AppButton>
      </div>
    </AppCard>
    <NoticeList :notices="prediction.scoring.notices" :actions="actionsFor" />
    <ScoredRows :scoring="prediction.scoring" :comparison="comparison" :figures="figures" :level="prediction.level" />
  </template>
  <AppCard v-else class="fill" :aria-busy="isWorking">
    <p v-if="isWorking" class="empty">{{ t('work.predicting') }}</p>
    <div v-else class="empty stack invite">
      <h2>{{ t('score.invite') }}</h2>
      <p>{{ needs }}</p>
      <div class="row">
        <AppButton kind="main" @click="choose">{{ t('score.choose') }}</AppButton>
        <AppButton v-if="refusedForUnit && refusedForUnit === prediction.file" @click="takeAnyUnit">
          {{ t('read.anyUnit') }}
        </AppButton>
        <AppButton v-else-if="prediction.scoringStopped" @click="prediction.retryScoring">{{
          t('work.retry')
        }}</AppButton>
      </div>
    </div>
  </AppCard>
</template>

<style scoped>
.actions {
  margin-top: 4px;
}
.invite {
  align-items: center;
}
.invite h2 {
  color: var(--text);
  font-size: 16px;
}
</style>
