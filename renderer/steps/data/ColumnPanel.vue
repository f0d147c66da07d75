<script setup lang="ts">
import { computed } from 'vue'
import { cellText } from '@shared/cell-text'
import { columnTypeSchema } from '@shared/dataset'
import { formatFixed } from '@shared/format'
import type { Reading } from '@shared/reading'
import { targetFault } from '@shared/target'
import { t } from '@shared/wording'
import AppButton from '../../components/AppButton.vue'
import AppSelect from '../../components/AppSelect.vue'
import { useAnswer } from '../../stores/answer'
import { useProject } from '../../stores/project'
import { chooseTarget } from './actions'
import BarStrip from './BarStrip.vue'
import { typeChoiceOf } from './column-type'
import TidyButtons from './prepare/TidyButtons.vue'

const FITS_PICKER = 30

const props = defineProps<{ place: number; reading?: Reading }>()
const project = useProject()
const column = computed(() => project.dataset.columns[props.place])
const { current } = useAnswer('data.histograms', () => ({ first: props.place, count: 1 }))
const histogram = computed(() => current.value?.[0])

const typeChoice = computed(() => props.reading && typeChoiceOf(column.value, props.reading.options))
const types = computed(() => [
  {
    value: undefined,
    label: typeChoice.value?.chosen
      ? t('read.automatic')
      : t('read.automaticIs', { choice: t(`data.type.${column.value.type}`) }),
  },
  ...columnTypeSchema.options.map((value) => ({ value, label: t(`data.type.${value}`) })),
])

const figures = computed(() => {
  const { missing, min, mean, max, levelCount, unit, type } = column.value
  return [
    [t('column.blanks'), formatFixed(missing, 0)],
    [t('column.min'), cellText(min, column.value, 6)],
    [t('column.mean'), type === 'number' ? cellText(mean, column.value, 4) : ''],
    [t('column.max'), cellText(max, column.value, 6)],
    [t('column.levels'), levelCount === null ? '' : formatFixed(levelCount, 0)],
    [t('column.unit'), unit],
  ].filter(([, value]) => value)
})
const remark = computed(() => {
  const { name, identifier, type, madeFrom, madeFromEarlier = [], joinedFrom } = column.value
  if (name === project.settings.weights) return t('weights.column')
  if (madeFrom) return t('column.added', { columns: [...madeFrom, ...madeFromEarlier.map((own) => own.column)] })
  if (type === 'date' || type === 'text') return t('column.unused', { type })
  if (joinedFrom) return t('column.joined', { file: joinedFrom })
  return identifier ? t('column.identifier') : ''
})
const canBeTarget = computed(
  () => column.value !== project.target && !targetFault(column.value, project.dataset.rows, { positive: '' }),
)
</script>

<template>
  <div class="stack">
    <p v-if="column.name.length > FITS_PICKER" class="whole-name">{{ column.name }}</p>
    <AppButton v-if="canBeTarget" @click="chooseTarget(column.name)">{{ t('column.predict') }}</AppButton>
    <AppSelect
      v-if="typeChoice"
      :model-value="typeChoice.chosen"
      :label="t('column.type')"
      :options="types"
      @update:model-value="typeChoice.choose"
    />
    <p v-if="remark" class="muted small">{{ remark }}</p>
    <TidyButtons :column="column" />
    <ul v-if="column.levelCount !== null" class="words">
      <li
        v-for="(word, at) in histogram?.words"
        :key="at"
        class="row"
        :style="{ '--share': (histogram?.counts[at] ?? 0) / (histogram?.rows ?? 1) }"
      >
        <span class="two-lines fill" :title="word">{{ word }}</span>
        <span class="number muted">{{ formatFixed(histogram?.counts[at] ?? 0, 0) }}</span>
      </li>
    </ul>
    <div v-else role="img" :aria-label="t('column.histogram', { column: column.name })">
      <BarStrip class="bars" :counts="histogram?.counts" />
      <div class="ends muted small">
        <span>{{ cellText(column.min, column, 4) }}</span>
        <span>{{ cellText(column.max, column, 4) }}</span>
      </div>
    </div>
    <p v-if="histogram && histogram.rows < project.dataset.rows" class="muted small">
      {{ t('column.sampled', { rows: histogram.rows }) }}
    </p>
    <dl>
      <div v-for="([label, value], at) in figures" :key="at" class="ends">
        <dt class="muted">{{ label }}</dt>
        <dd class="number">{{ value }}</dd>
      </div>
    </dl>
  </div>
</template>

<style scoped>
.whole-name {
  font-weight: 500;
  overflow-wrap: anywhere;
}
.two-lines {
  line-height: 1.35;
  -webkit-line-clamp: 3;
}
.bars {
  --bars: var(--accent);
  height: 88px;
  margin: 4px 0 2px;
  border-bottom: 1px solid var(--line-strong);
}
.ends {
  display: flex;
  justify-content: space-between;
}
dl .ends {
  padding: 4px 0;
  border-top: 1px solid var(--line-soft);
}
.words li {
  margin-bottom: 2px;
  padding: 2px 6px;
  border-radius: 4px;
  background: linear-gradient(to right, var(--accent-soft) calc(var(--share) * 100%), transparent 0);
}
</style>
