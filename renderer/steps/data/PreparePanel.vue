<script setup lang="ts">
import { Pencil, X } from 'lucide-vue-next'
import { describeStep } from '@shared/preparation'
import { t } from '@shared/wording'
import IconButton from '../../components/IconButton.vue'
import { useProject } from '../../stores/project'
import { STEP_FORMS } from './prepare'
import { editStep, putStep } from './prepare/editing'
import StepEditor from './prepare/StepEditor.vue'

defineProps<{ suggested: string }>()
defineEmits<{ added: [] }>()
const project = useProject()

function faultAt(place: number): string | undefined {
  const { skippedSteps = [], stepFaults } = project.dataset
  const fault = stepFaults?.[skippedSteps.indexOf(place)]
  return fault && t(fault.key, fault.values)
}
</script>

<template>
  <div class="parts">
    <section v-if="project.settings.preparation.length">
      <h2>{{ t('prepare.steps') }}</h2>
      <ol>
        <li v-for="(step, place) in project.settings.preparation" :key="place" class="row">
          <div class="fill">
            <p class="two-lines" :title="describeStep(step)">{{ describeStep(step) }}</p>
            <p v-if="faultAt(place)" class="small">
              <span class="badge warning">{{ t('prepare.skipped') }}</span> {{ faultAt(place) }}
            </p>
          </div>
          <IconButton
            :icon="Pencil"
            :label="t('prepare.edit', { step: describeStep(step) })"
            @click="editStep(step, place)"
          />
          <IconButton
            :icon="X"
            :label="t('prepare.remove', { step: describeStep(step) })"
            @click="putStep(null, place)"
          />
        </li>
      </ol>
    </section>
    <component
      :is="form"
      v-for="{ form, kind } in STEP_FORMS"
      :key="kind"
      :suggested="suggested"
      @added="$emit('added')"
    />
    <StepEditor />
  </div>
</template>

<style scoped>
.parts > * + * {
  margin-top: 14px;
  padding-top: 12px;
  border-top: 1px solid var(--line);
}
li {
  gap: 0;
  align-items: start;
  margin-top: 4px;
  overflow-wrap: anywhere;
}
.two-lines {
  line-height: 1.3;
  -webkit-line-clamp: 5;
}
li .fill {
  padding: 4px 4px 0 0;
}
</style>
