<script setup lang="ts">
import { computed, onMounted, ref, shallowRef } from 'vue'
import type { ModelDescription, Response } from '@shared/comparison'
import { askedKind } from '@shared/responses'
import { t, type MessageKey } from '@shared/wording'
import { call } from '../../call'
import { useOutcomes } from '../../stores/outcomes'
import { useProject } from '../../stores/project'
import { choicesOf, draftsOf, type Draft } from './model-drafts'
import ModelEntry from './ModelEntry.vue'
import SettingsForm from './SettingsForm.vue'

const REFUSALS: Partial<Record<Response['kind'], MessageKey>> = {
  'yes-no': 'models.amountsOnly',
  count: 'models.noCounts',
}

const project = useProject()
const outcomes = useOutcomes()
const descriptions = shallowRef<ModelDescription[]>([])
const drafts = ref<Draft[]>([])
const oneSe = shallowRef(false)
const response = computed(() => (outcomes.positive === null ? askedKind(project.settings) : 'yes-no'))

onMounted(async () => {
  descriptions.value = await call('compare.models', undefined)
  reset()
})

function reset(): void {
  drafts.value = draftsOf(descriptions.value, project.settings.models, response.value)
  oneSe.value = project.settings.validation.oneSe
}

const refusal = computed(() =>
  t(REFUSALS[response.value] ?? 'models.yesNoOnly', { target: project.settings.target ?? '' }),
)
const change = computed(() => {
  const models = choicesOf(drafts.value)
  return models && { models, validation: { ...project.settings.validation, oneSe: oneSe.value } }
})
</script>

<template>
  <SettingsForm wide :label="t('models.add')" :change="change" @opened="reset">
    <div class="kinds">
      <section v-for="kind in ['linear', 'flexible'] as const" :key="kind" class="stack">
        <h2 class="heading">{{ t(`models.${kind}`) }}</h2>
        <template v-for="(draft, at) in drafts" :key="draft.name">
          <ModelEntry v-if="draft.kind === kind" v-model="drafts[at]" :refusal="refusal" />
        </template>
      </section>
    </div>
    <template #end>
      <div class="fill">
        <label class="row"><input v-model="oneSe" type="checkbox" />{{ t('models.oneSe') }}</label>
        <p class="inset muted small">{{ t('models.oneSe.detail') }}</p>
      </div>
    </template>
  </SettingsForm>
</template>

<style scoped>
.kinds {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 24px;
}
section.stack {
  gap: 8px;
}
.inset {
  margin-left: 28px;
}
</style>
