import globals from "globals";
import shared from "../../eslint.config.js";

export default [
  ...shared,
  { languageOptions: { globals: globals.node } },
  { files: ["src/**"], languageOptions: { sourceType: "commonjs" } },
];
