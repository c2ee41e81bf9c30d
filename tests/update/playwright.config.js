import shared from "../../playwright.config.js";

export default { ...shared, testDir: ".", outputDir: "../../target/e2e", use: { ...shared.use, serviceWorkers: "allow" } };
