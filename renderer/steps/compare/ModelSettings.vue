<script setup lang="ts">
import { computed, onMounted, ref, shallowRef } from 'vue'
import type { ModelDescription } from '@shared/comparison'
import { t } from '@shared/wording'
import { call } from '../../call'
import { useOutcomes } from '../../stores/outcomes'
import { useProject } from '../../stores/project'
import { choicesOf, draftsOf, type Draft } from './model-drafts'
import ModelEntry from './ModelEntry.vue'
import SettingsForm from './SettingsForm.vue'

const project = useProject()
const outcomes = useOutcomes()
const descriptions = shallowRef<ModelDescription[]>([])
const drafts = ref<Draft[]>([])
const oneSe = shallowRef(false)
const isYesNo = computed(() => outcomes.positive !== null)

onMounted(async () => {
  descriptions.value = await call('compare.models', undefined)
  reset()
})

function reset(): void {
  drafts.value = draftsOf(descriptions.value, project.settings.models, isYesNo.value)
  oneSe.value = project.settings.validation.oneSe
}

const refusal = computed(() =>
  t(isYesNo.value ? 'models.amountsOnly' : 'models.yesNoOnly', { target: project.settings.target ?? '' }),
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
