import '@fontsource-variable/inter'
import './styles/tokens.css'
import './styles/base.css'
import './without-eval'
import { createPinia } from 'pinia'
import { createApp } from 'vue'
import { takeColumnsFrom } from '@shared/long-names'
import App from './App.vue'
import { warmUp } from './components/echarts'
import { countDoubleClicksOnce } from './double-click'
import { adoptLanguage } from './language'
import { useProject } from './stores/project'
import { useWork } from './stores/work'

countDoubleClicksOnce()
const app = createApp(App).use(createPinia())
app.config.errorHandler = (error) => useWork().report(error)
takeColumnsFrom(() => useProject().dataset.columns)
void adoptLanguage()
  .then(() => app.mount('#app'))
  .then(warmUp)
