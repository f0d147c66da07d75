<script setup lang="ts">
import { computed } from 'vue'
import { answersIn, joinAnswers } from '@shared/answers'
import { foldWord, type Column } from '@shared/dataset'
import { shortName } from '@shared/long-names'
import { inScaleOrder } from '@shared/scales'
import { t } from '@shared/wording'
import AppPopover from '../../components/AppPopover.vue'
import { useAnswer } from '../../stores/answer'
import { useProject } from '../../stores/project'

/** For a target with three or more answers. */
const { target } = defineProps<{ target: Column }>()
const project = useProject()
const { latest } = useAnswer(
  'prepare.levels',
  () => ({ place: project.settings.preparation.length, column: target.name }),
  {
    subject: () => target.name,
  },
)
const chosen = computed(() => answersIn(project.settings.positive))
/** With those that were ticked and have gone from the data, so that they can be unticked. */
const answers = computed(() => {
  const all = [...new Map([...(latest.value ?? []), ...chosen.value].map((level) => [foldWord(level), level])).values()]
  return inScaleOrder(
    all.sort((a, b) => a.localeCompare(b, undefined, { numeric: true })),
    target.scale,
    String,
  )
})
const ticked = computed({
  get: () => chosen.value,
  set(some) {
    const positive = joinAnswers(answers.value.filter((answer) => some.includes(answer)))
    void project.choose({ positive, logTarget: false, countTarget: false })
  },
})
const isScored = computed(() => !!target.scale?.length)
const label = computed(() =>
  chosen.value.length
    ? t('answers.chosen', { first: shortName(chosen.value[0], 24), others: chosen.value.length - 1 })
    : t(isScored.value ? 'answers.scored' : 'answers.ask'),
)
</script>

<template>
  <AppPopover :label="label" align="start">
    <fieldset class="field">
      <legend class="heading">{{ t('answers.ask') }}</legend>
      <label v-for="answer in answers" :key="answer" class="row">
        <input
          v-model="ticked"
          type="checkbox"
          :value="answer"
          :disabled="ticked.length === answers.length - 1 && !ticked.includes(answer)"
        />
        {{ answer }}
      </label>
      <p class="muted small">{{ t(isScored ? 'answers.detail.scored' : 'answers.detail') }}</p>
    </fieldset>
  </AppPopover>
</template>

<style scoped>
fieldset {
  min-width: 260px;
  max-width: 440px;
  overflow-wrap: anywhere;
}
</style>
