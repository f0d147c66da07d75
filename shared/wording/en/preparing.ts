export const preparing = {
  'step.fault.nameTaken': 'There is already a column named “{name}”. Choose another name.',
  'step.fault.type': 'This step does not suit the type of {columns}.',
  'step.fault.otherRows': 'The rows were picked in other data.',

  'cli.group.preparing': 'Preparing the table, in the order given:',
  'cli.option.missingIn': 'a number that means “missing” in these columns alone',
  'cli.fault.missingIn': 'Write the columns and then the number, as in --missing-in Age,Income=999.',
  'cli.fault.codeColumn': '{name} is not one of the file’s columns of numbers. For a word, use --missing.',
}
