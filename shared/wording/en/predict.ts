export const predict = {
  'predict.headline': 'What about a new case?',

  'notice.no-signal.chosen':
    '{model} did no better than guessing on rows that it had not seen. Do not rely on its predictions.',

  'fault.noModel': 'This project has no model yet. Compare models first.',
  'fault.outputIsInput': '{file} is the file that is being read, and was left as it is. Choose another name.',
  'cli.fault.format': 'The name {file} does not say which format to write. The formats are {formats}.',
}
