<script setup lang="ts">
import { computed } from 'vue'
import { t } from '@shared/wording'
import AppBanner from '../../components/AppBanner.vue'
import AppButton from '../../components/AppButton.vue'

import StepHeader from '../../components/StepHeader.vue'
import { useComparison } from '../../stores/comparison'
import { useProject } from '../../stores/project'
import { useRanking } from '../../stores/ranking'
import AwaitedRanking from '../explore/AwaitedRanking.vue'

import { useChoice } from './choice'
import LiveScores from './LiveScores.vue'
import RuleChoice from './RuleChoice.vue'
import TickList from './TickList.vue'

const project = useProject()
const ranking = useRanking()
const comparison = useComparison()

const { candidates, usual, kept, keep } = useChoice()

const rule = computed(() => project.settings.selection.rule)
const headline = computed(() => {
  const values = {
    kept: kept.value.size,
    count: usual.value.union(kept.value).size,
    target: ranking.result?.target ?? '',
  }
  const wording = !values.kept ? 'none' : values.kept === values.count ? 'all' : rule.value === 'top' ? 'top' : 'some'
  return t(`select.headline.${wording}`, values)
})
</script>

<template>
  <div v-if="ranking.result" class="step">
    <StepHeader
      :headline="headline"
      :detail="t(`select.detail.${rule}`)"
      :next="t('select.next')"
      :next-disabled="!kept.size"
      @next="comparison.run"
    />

    <AppBanner
      v-if="rule !== 'manual' && project.settings.excluded.length"
      tone="info"
      :text="t('select.excluded', { columns: project.settings.excluded, count: project.settings.excluded.length })"
    >
      <AppButton small @click="project.choose({ excluded: [] })">
        {{ t('select.include', { count: project.settings.excluded.length }) }}
      </AppButton>
    </AppBanner>
    <RuleChoice
      :count="usual.size"
      @by-hand="keep(project.settings.selection.ticked.length ? project.settings.selection.ticked : kept)"
    />
    <div class="side-by-side choice">
      <TickList :candidates="candidates" :kept="kept" @keep="keep" />
      <LiveScores :empty="!kept.size" />
    </div>
  </div>
  <AwaitedRanking v-else />
</template>

<style scoped>
.choice {
  --left: 1.3fr;
}
</style>
