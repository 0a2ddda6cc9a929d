const { configs } = require("@eslint/js");
const { browser, node } = require("globals");

module.exports = [
  configs.recommended,
  { files: ["**/*.js"], languageOptions: { sourceType: "script", globals: browser } },
  { files: ["**/*.cjs"], languageOptions: { globals: node } },
];
