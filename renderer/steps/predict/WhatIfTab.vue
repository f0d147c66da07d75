<script setup lang="ts">
import { useTimeout } from '@vueuse/core'
import { computed } from 'vue'
import { describeFlag, type Control } from '@shared/prediction'
import { describeRule, rulesOf } from '@shared/rules'
import type { TreeNode } from '@shared/tree'
import { t } from '@shared/wording'
import AppButton from '../../components/AppButton.vue'
import AppCard from '../../components/AppCard.vue'
import CopyTable from '../../components/CopyTable.vue'
import { useSearch } from '../../components/search'
import SearchBox from '../../components/SearchBox.vue'
import ShortName from '../../components/ShortName.vue'
import SignedBar from '../../components/SignedBar.vue'
import type { Cell } from '../../components/spreadsheet-text'
import ViewSwitch from '../../components/ViewSwitch.vue'
import VirtualList from '../../components/VirtualList.vue'
import { usePrediction } from '../../stores/prediction'
import { useWhatIf } from '../../stores/what-if'
import CaseControl from './CaseControl.vue'
import type { Figures } from './figures'
import GoalCard from './what-if/GoalCard.vue'
import RowPicker from './what-if/RowPicker.vue'
import ScenariosCard from './what-if/ScenariosCard.vue'

const CONTROLS = { most: 60, first: 24, searchFrom: 12, longName: 32 }

const props = defineProps<{ controls: Control[]; figures: Figures; tree?: TreeNode | null }>()
const prediction = usePrediction()
const whatIf = useWhatIf()
const { query, found } = useSearch(() => props.controls)
/** The controls that are out of sight are made in a later task. */
const isSettled = useTimeout(50)

const views = computed(() =>
  (['shares', 'scenarios', 'goal'] as const).map((value) => ({
    value,
    label: t(`whatIf.view.${value}`, { count: whatIf.scenarios.length }),
  })),
)
const origin = computed(() => {
  const from = whatIf.origin
  return from ? t('number' in from ? 'whatIf.origin.row' : 'whatIf.origin.scenario', from) : t('whatIf.case.detail')
})

const hasLongNames = computed(() => props.controls.some(({ name }) => name.length > CONTROLS.longName))
const flags = computed(() => new Map(prediction.answer?.flags.map((flag) => [flag.column, flag])))
const facts = computed(() => new Map(prediction.answer?.facts?.map(({ column, value }) => [column, value])))
/** Those of added columns, which have no control to stand under. */
const otherFlags = computed(() =>
  [...flags.value.values()].filter(({ column }) => !props.controls.some(({ name }) => name === column)),
)
const shares = computed(() => prediction.answer?.shares.toSorted((a, b) => Math.abs(b.share) - Math.abs(a.share)) ?? [])
const largest = computed(() => Math.max(Math.abs(shares.value[0]?.share ?? 0), props.figures.notable) || 1)

/** The tree's rule for this case, known by its prediction unless another rule gives the same. */
const rule = computed(() => {
  const { value = NaN } = prediction.answer ?? {}
  const rules = props.tree ? rulesOf(props.tree) : []
  const alike = rules.filter((one) => Math.abs(one.prediction - value) <= 1e-12 * Math.abs(value))
  return alike.length === 1 ? t('whatIf.rule', { rows: alike[0].rows, rule: describeRule(alike[0]) }) : null
})
const detail = computed(() => {
  const unit = props.figures.unitApart
  return unit ? t('whatIf.shares.detail.unit', { unit }) : t('whatIf.shares.detail')
})

/** The figures take only the room that they need, and leave the rest to the names. */
const figureWidth = computed(
  () => `${shares.value.reduce((most, { share }) => Math.max(most, props.figures.change(share).length), 6)}ch`,
)

function cells(): Cell[][] {
  return [
    [t('whatIf.shares.column'), t('whatIf.shares.share')],
    ...shares.value.map(({ column, share }) => [column, share]),
  ]
}
</script>

<template>
  <p v-if="!controls.length" class="empty">{{ t('whatIf.noColumns') }}</p>
  <div v-else class="side-by-side">
    <AppCard :title="t('whatIf.case')" :detail="origin">
      <template #tools>
        <RowPicker />
        <AppButton kind="quiet" small :disabled="!prediction.typed.size" @click="whatIf.startFrom([], null)">
          {{ t('whatIf.reset') }}
        </AppButton>
      </template>
      <SearchBox v-if="controls.length >= CONTROLS.searchFrom || query" v-model="query" />
      <ul class="controls">
        <CaseControl
          v-for="control in found.slice(0, isSettled ? CONTROLS.most : CONTROLS.first)"
          :key="control.name"
          :control="control"
          :stacked="hasLongNames"
          :flag="flags.get(control.name)"
          :model-value="prediction.valueOf(control) ?? facts.get(control.name) ?? null"
          @update:model-value="whatIf.set(control, $event)"
        />
        <li v-if="found.length > CONTROLS.most" class="empty">
          {{ t('whatIf.more', { count: found.length - CONTROLS.most }) }}
        </li>
        <li v-if="!found.length" class="empty">{{ t('search.nothing') }}</li>
      </ul>
      <p v-for="flag in otherFlags" :key="flag.column" class="flag small" role="note">{{ describeFlag(flag) }}</p>
    </AppCard>
    <div class="stack about">
      <ViewSwitch v-model="whatIf.view" :label="t('whatIf.views')" :views="views" />
      <ScenariosCard v-if="whatIf.view === 'scenarios'" class="fill" :controls="controls" :figures="figures" />
      <GoalCard v-else-if="whatIf.view === 'goal'" class="fill" :controls="controls" :figures="figures" />
      <AppCard v-else :title="t('whatIf.shares')" :detail="detail" class="fill shares">
        <template #tools><CopyTable :rows="cells" /></template>
        <p v-if="rule" class="rule">{{ rule }}</p>
        <p v-if="prediction.answer && !shares[0]?.share" class="empty">{{ t('whatIf.average') }}</p>
        <VirtualList v-else v-slot="{ item }" :items="shares" :label="t('whatIf.shares')" :active="-1">
          <ShortName :name="item.column" />
          <SignedBar :share="item.share / largest" />
          <span class="number">{{ figures.change(item.share) }}</span>
        </VirtualList>
      </AppCard>
    </div>
  </div>
</template>

<style scoped>
.side-by-side {
  --left: 1.05fr;
}
.about {
  gap: 8px;
}
.about > :first-child {
  align-self: start;
}
.controls {
  flex: 1 1 0;
  min-height: 128px;
  padding: 0 4px;
  margin: 0 -6px;
  overflow-y: auto;
  scrollbar-width: thin;
}
.shares {
  --columns: minmax(0, 1fr) clamp(48px, 70% - 180px, 320px) v-bind(figureWidth);
}
.rule {
  padding: 8px 12px;
  border-radius: var(--radius-small);
  background: var(--page);
  overflow-wrap: anywhere;
}
.flag {
  color: var(--warning);
}
</style>
