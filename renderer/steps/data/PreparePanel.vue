<script setup lang="ts">
import { X } from 'lucide-vue-next'
import { describeStep } from '@shared/preparation'
import { t } from '@shared/wording'
import IconButton from '../../components/IconButton.vue'
import { useProject } from '../../stores/project'
import { STEP_FORMS } from './prepare'

defineProps<{ suggested: string }>()
defineEmits<{ added: [] }>()
const project = useProject()
</script>

<template>
  <div class="parts">
    <section v-if="project.settings.preparation.length">
      <h2>{{ t('prepare.steps') }}</h2>
      <ol>
        <li v-for="(step, place) in project.settings.preparation" :key="place" class="row">
          <p class="fill">
            {{ describeStep(step) }}
            <span v-if="project.dataset.skippedSteps?.includes(place)" class="badge warning">{{
              t('prepare.skipped')
            }}</span>
          </p>
          <IconButton
            :icon="X"
            :label="t('prepare.remove', { step: describeStep(step) })"
            @click="project.choose({ preparation: project.settings.preparation.toSpliced(place, 1) })"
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
  </div>
</template>

<style scoped>
.parts > * + * {
  margin-top: 14px;
  padding-top: 12px;
  border-top: 1px solid var(--line);
}
li {
  margin-top: 4px;
  overflow-wrap: anywhere;
}
</style>
