<script setup lang="ts">
import { t } from '@shared/wording'
import { currentLocale, LANGUAGE_NAMES, LANGUAGES } from '@shared/wording/language'
import { call } from '../../call'
</script>

<template>
  <div class="row small" role="group" :aria-label="t('language.label')">
    <button
      v-for="language in LANGUAGES"
      :key="language"
      type="button"
      :lang="language"
      :aria-pressed="language === currentLocale().language"
      @click="call('desktop.setLanguage', language)"
    >
      {{ LANGUAGE_NAMES[language] }}
    </button>
  </div>
</template>

<style scoped>
.row {
  gap: 2px;
}
button {
  padding: 4px 9px;
  border-radius: 6px;
  color: var(--muted);
}
button:hover {
  background: var(--hover);
}
button[aria-pressed='true'] {
  background: var(--accent-soft);
  color: inherit;
}
</style>
