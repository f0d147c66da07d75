<script setup lang="ts">
import { X } from 'lucide-vue-next'
import { computed, nextTick, shallowRef, watch } from 'vue'
import type { CallOutput } from '@shared/calls'
import { describeNotice, type Notice } from '@shared/notice'
import { toneOf } from '@shared/notice-tone'
import { pickedCount } from '@shared/steps/drop-picked'
import { canBeWeights, hasManyAnswers, targetFault } from '@shared/target'
import { t } from '@shared/wording'
import { call } from '../../call'
import AppBanner from '../../components/AppBanner.vue'
import AppButton from '../../components/AppButton.vue'
import AppTabs from '../../components/AppTabs.vue'
import ColumnPicker from '../../components/ColumnPicker.vue'
import IconButton from '../../components/IconButton.vue'
import NoticeList from '../../components/NoticeList.vue'
import type { NoticeAction } from '../../components/notices'
import StepHeader from '../../components/StepHeader.vue'
import { useProject } from '../../stores/project'
import { useWork } from '../../stores/work'
import { addStep, chooseTarget } from './actions'
import AppendRows from './AppendRows.vue'
import ColumnPanel from './ColumnPanel.vue'
import DataGrid from './DataGrid.vue'
import type { Ranges } from './picked-rows'
import PreparePanel from './PreparePanel.vue'
import { readingActions } from './reading-actions'
import ReadingPanel from './ReadingPanel.vue'
import ReplaceData from './ReplaceData.vue'
import TargetOptions from './TargetOptions.vue'
import YesAnswers from './YesAnswers.vue'
import YesChoice from './YesChoice.vue'

const project = useProject()
const work = useWork()
const columns = computed(() => project.dataset.columns)

const tabs = computed(() =>
  (['column', 'reading', 'prepare'] as const).map((value) => ({ value, label: t(`data.tab.${value}`) })),
)
const tab = shallowRef(tabs.value[0].value)
const shownName = shallowRef(project.settings.target)
const place = computed({
  get: () =>
    Math.max(
      0,
      columns.value.findIndex(({ name }) => name === shownName.value),
    ),
  set: (at) => (shownName.value = columns.value[at].name),
})
// A column that is renamed, or renamed back, stays in view.
watch(columns, (now, before) => {
  const at = before.findIndex(({ name }) => name === shownName.value)
  if (at >= 0 && now.length === before.length && !now.some(({ name }) => name === shownName.value))
    shownName.value = now[at].name
})
/** The data that the user has just been told of, in place of the earlier. */
const replacedBy = shallowRef('')
const appended = shallowRef<{ key: string; test: Notice | null }>()
const absentTarget = computed(() => (project.target ? null : project.settings.target))

const reading = shallowRef<CallOutput<'data.reading'>>()
const picked = shallowRef<Ranges>([])
watch(
  () => project.dataset.key,
  () => (picked.value = []),
)
// Also after work that failed, so that a control goes back to what is true.
watch(
  () => work.blocked,
  async (blocked) =>
    blocked || (reading.value = (await work.perform(() => call('data.reading', undefined))) ?? reading.value),
  { immediate: true },
)

const fault = computed(
  () => project.target && targetFault(project.target, project.dataset.rows, project.settings)?.data,
)
const unusableWeights = computed(() => {
  const { weights } = project.settings
  if (weights === null || !project.usableTarget) return null
  const column = project.columnsByName.get(weights)
  return column && canBeWeights(column, project.usableTarget) ? null : weights
})
const heading = computed(() => {
  const { target, dataset } = project
  const file = reading.value?.file ?? project.status.name
  const count = columns.value.length
  if (!target || fault.value)
    return { headline: t('data.headline', { file, rows: dataset.rows, columns: count }), detail: t('data.detail') }
  return {
    headline: t('data.headline.target', {
      target: target.name,
      rows: dataset.rows - target.missing,
      columns: count - (project.settings.weights === null ? 1 : 2),
    }),
    detail: t('data.detail.target', { file, target: target.name, blanks: target.missing }),
  }
})

function pickTarget(target: string | null): void {
  shownName.value = target
  chooseTarget(target)
}

function dropPicked(): void {
  if (reading.value) void addStep({ kind: 'drop-picked', rowsKey: reading.value.rowsKey, ranges: picked.value })
}

async function showRowsSetAside(): Promise<void> {
  tab.value = 'reading'
  await nextTick()
  requestAnimationFrame(() => document.getElementById('rows-set-aside')?.scrollIntoView({ block: 'nearest' }))
}

function showColumn(name: string): void {
  shownName.value = name
  tab.value = 'column'
}

function actionsFor(notice: Notice): NoticeAction[] {
  const { code, kind, columns: names, values } = notice
  const rereadings = readingActions(notice, reading.value?.options ?? {}, columns.value)
  const open = (shown: typeof tab.value) => () => (tab.value = shown)
  const answer = (step: 'blank-code' | 'keep-code') => () =>
    addStep({ kind: step, value: Number(values?.value), columns: names })
  switch (code) {
    case 'sentinel':
      return [
        { label: t('read.codeIsMissing'), run: answer('blank-code') },
        { label: t('read.codeIsValue'), run: answer('keep-code') },
      ]
    case 'left-as-text':
      return [...rereadings, { label: t('read.showColumn'), run: () => showColumn(names[0]) }]
    case 'rows-set-aside':
      return kind ? [] : [{ label: t('read.show'), run: showRowsSetAside }]
    case 'other-sheets':
      return [{ label: t(kind ? 'read.chooseFile' : 'read.chooseSheet'), run: open('reading') }]
    case 'ambiguous-number':
    case 'ambiguous-date':
    case 'no-header':
    case 'joined-header':
      return [{ label: t('read.change'), run: open('reading') }]
    case 'steps-skipped':
    case 'unmatched':
      return [{ label: t('prepare.show'), run: open('prepare') }]
    default:
      return rereadings
  }
}
</script>

<template>
  <div class="step">
    <StepHeader
      v-bind="heading"
      :next="t('data.next')"
      :next-disabled="!project.target || !!fault"
      @next="project.show({ step: 'explore' })"
    >
      <AppendRows @appended="appended = { key: project.dataset.key, test: $event }" />
      <ReplaceData @replaced="replacedBy = project.version" />
    </StepHeader>
    <AppBanner
      v-if="fault?.key === 'fault.target.category'"
      tone="info"
      role="alert"
      :text="t('data.manyAnswers', fault.values)"
    />
    <AppBanner v-else-if="fault" tone="danger" role="alert" :text="t(fault.key, fault.values)" />
    <AppBanner v-if="absentTarget" tone="warning" role="note" :text="t('data.absentTarget', { target: absentTarget })">
      <AppButton v-if="project.canUndo" small @click="project.undo">{{ t('menu.undo') }}</AppButton>
    </AppBanner>
    <AppBanner
      v-else-if="replacedBy === project.version"
      tone="info"
      role="status"
      :text="t('data.replaced', { runs: project.runs.length })"
    >
      <IconButton :icon="X" :label="t('work.dismiss')" @click="replacedBy = ''" />
    </AppBanner>
    <AppBanner
      v-if="unusableWeights"
      tone="danger"
      role="alert"
      :text="t('weights.unusable', { weights: unusableWeights })"
    >
      <AppButton small @click="project.choose({ weights: null })">{{ t('weights.stop') }}</AppButton>
    </AppBanner>
    <AppBanner
      v-if="appended?.key === project.dataset.key"
      :tone="appended.test ? toneOf(appended.test) : 'info'"
      role="status"
      :text="appended.test ? describeNotice(appended.test) : t('append.done')"
    >
      <IconButton :icon="X" :label="t('work.dismiss')" @click="appended = undefined" />
    </AppBanner>
    <NoticeList :notices="project.dataset.notices" :actions="actionsFor" />
    <div class="body">
      <section class="box">
        <div class="row tools">
          <span class="label" aria-hidden="true">{{ t('data.target') }}</span>
          <div class="picker" :class="{ asked: !project.target }">
            <ColumnPicker
              :model-value="project.target?.name ?? null"
              :label="t('data.target')"
              :columns="columns"
              @update:model-value="pickTarget"
            />
          </div>
          <template v-if="!picked.length">
            <YesAnswers v-if="project.target && hasManyAnswers(project.target)" :target="project.target" />
            <YesChoice v-else />
          </template>
          <TargetOptions v-if="project.usableTarget && !picked.length" :target="project.usableTarget" />
          <span class="fill" />
          <template v-if="picked.length">
            <AppButton small @click="dropPicked">{{ t('data.picked', { rows: pickedCount(picked) }) }}</AppButton>
            <IconButton :icon="X" :label="t('data.unpick')" @click="picked = []" />
          </template>
        </div>
        <DataGrid v-model:column="place" v-model:picked="picked" @inspect="tab = tab === 'prepare' ? tab : 'column'" />
      </section>
      <div class="box side">
        <AppTabs v-model="tab" :tabs="tabs">
          <template #column>
            <div class="scrolls stack">
              <ColumnPicker
                :model-value="columns[place].name"
                :label="t('data.find')"
                :columns="columns"
                @update:model-value="shownName = $event"
              />
              <ColumnPanel :place="place" :reading="reading" />
            </div>
          </template>
          <template #reading><ReadingPanel v-if="reading" class="scrolls" :reading="reading" /></template>
          <template #prepare>
            <PreparePanel class="scrolls" :suggested="columns[place].name" @added="place = columns.length - 1" />
          </template>
        </AppTabs>
      </div>
    </div>
  </div>
</template>

<style scoped>
.body {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr) 272px;
  gap: var(--gap);
  min-height: 260px;
}
.box {
  display: flex;
  flex-direction: column;
  overflow: hidden;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--surface);
}
.tools {
  flex-wrap: wrap;
  padding: 9px 12px;
  border-bottom: 1px solid var(--line);
}
.label {
  font-weight: 600;
  white-space: nowrap;
}
.picker {
  display: grid;
  flex: 1 1 170px;
  max-width: 340px;
  min-width: 0;
}
.asked {
  --line-strong: var(--accent);
}
.side {
  padding: 10px 14px 0;
}
.scrolls {
  flex: 1 1 0;
  min-height: 0;
  margin: -3px -14px 0;
  padding: 3px 14px 14px;
  overflow-y: auto;
  scrollbar-width: thin;
}
.scrolls > :deep(*) {
  flex-shrink: 0;
}
</style>
