<script setup lang="ts">
import { computed } from 'vue'
import { howFewChart } from '@shared/charts/how-few'
import { withUnit } from '@shared/charts/parts'
import { describeHowFew, ordersOf, type HowFew, type Screening } from '@shared/screening'
import { screensInUnits } from '@shared/responses'
import { t } from '@shared/wording'
import AppButton from '../../components/AppButton.vue'
import AppCard from '../../components/AppCard.vue'
import ChartCard from '../../components/ChartCard.vue'
import type { Cell } from '../../components/spreadsheet-text'
import { useProject } from '../../stores/project'
import { without } from '../screening-actions'

const props = defineProps<{ screening: Screening }>()
const project = useProject()

const unit = computed(() => project.unitOf(props.screening.target))
const words = computed(() => describeHowFew(props.screening, unit.value))
const enough = computed(() => props.screening.howFew?.enough)
const suspects = computed(() =>
  props.screening.columns.filter(({ verdict }) => verdict === 'suspect').map(({ name }) => name),
)
const chart = computed(() => {
  const { howFew, response } = props.screening
  const name = t('few.error', { kind: response.kind.replace('-', '') })
  return howFew && howFewChart(howFew, withUnit(name, screensInUnits(response) ? unit.value : null))
})
const isKept = computed(() => {
  const { rule, top, topBy, oneOfTwins, amongTicked } = project.settings.selection
  const isPlain = rule === 'top' && !oneOfTwins && !amongTicked && !suspects.value.length
  return isPlain && top === enough.value?.columns && topBy === enough.value.by
})

/** Keeps the rule, not its columns, so that every fold still chooses for itself. */
function keep({ columns, by }: NonNullable<HowFew['enough']>): void {
  const { excluded, selection } = without(suspects.value)
  const rule = { rule: 'top', top: columns, topBy: by, oneOfTwins: false, amongTicked: false } as const
  void project.choose({ excluded, selection: { ...selection, ...rule } })
}

function figures({ curves, all }: HowFew): Cell[][] {
  const orders = ordersOf(curves)
  return [
    [t('few.axis'), ...orders.map(([by]) => t(`few.${by}`)), t('few.all')],
    ...orders[0][1].map(({ columns }, i) => [columns, ...orders.map(([, points]) => points[i].rmse), all]),
  ]
}
</script>

<template>
  <ChartCard
    v-if="screening.howFew && chart"
    class="fill"
    :title="words.headline"
    :detail="words.detail"
    :chart="chart"
    :figures="figures.bind(null, screening.howFew)"
  >
    <div class="row">
      <p class="fill muted small">
        {{ suspects.length ? t('few.withoutSuspects', { columns: suspects }) : t('few.caption') }}
      </p>
      <AppButton v-if="enough" :disabled="isKept" @click="keep(enough)">{{
        isKept ? t('few.kept') : t('few.keep', { columns: enough.columns })
      }}</AppButton>
    </div>
  </ChartCard>
  <AppCard v-else class="fill"
    ><p class="empty">{{ words.headline }}</p></AppCard
  >
</template>
