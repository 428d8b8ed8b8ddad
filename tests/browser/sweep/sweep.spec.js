// Every state of the page is readable and usable, at each width, in each font and language.

import { expect, expectNoViolations, seedDice, test } from "../fixtures.js";
import { FONTS, installFonts, useFont } from "../fonts.js";
import { audit } from "./audit.js";
import { STATES } from "./states.js";

const SCREENS = [
  { width: 320, height: 640 },
  { width: 390, height: 660 },
  { width: 1280, height: 800 },
];

/** A folder for a screenshot of every view. */
const PICTURES = process.env.SWEEP_PICTURES;

test.use({ reducedMotion: "reduce" });

/** Runs before the page does. */
function prepare(rolls) {
  if (rolls) localStorage.setItem("nard", JSON.stringify({ nard: 3, rolls, settings: {} }));
}

/** The page measures the field and the tray in one frame, and makes room for them in the next. */
async function laidOut() {
  scrollTo(0, 0);
  for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame);
}

for (const [name, { link, steps, saved, hasTouch, trayMayScroll }] of Object.entries(STATES)) {
  test.describe(name, () => {
    test.use({ hasTouch });

    for (const lang of ["en", "ar"]) {
      test(`in ${lang}`, async ({ nard, page }) => {
        await page.addInitScript(seedDice);
        await page.addInitScript(prepare, saved?.(lang));
        await nard.open({ ...(typeof link === "function" ? link(lang) : link), lang });
        await installFonts(page);
        for (const step of steps) await step(nard);
        await nard.settled();

        const faults = [];
        for (const font of Object.keys(FONTS)) {
          await useFont(page, font);
          for (const screen of SCREENS) {
            await page.setViewportSize(screen);
            await page.evaluate(laidOut);
            const view = `${screen.width} px, ${font}`;
            for (const fault of await page.evaluate(audit, { trayMayScroll }))
              faults.push(`${view}, ${fault}`);
            if (PICTURES)
              await page.screenshot({ path: `${PICTURES}/${name}, ${lang}, ${view}.png` });
          }
        }
        expect(faults).toEqual([]);

        // The colours do not depend on the language, so each language checks one theme.
        await page.emulateMedia({ colorScheme: lang === "en" ? "light" : "dark" });
        await page.setViewportSize(SCREENS[1]);
        await page.evaluate(laidOut);
        // axe-core draws random numbers, which loaded dice could not give.
        await page.evaluate(seedDice);
        await expectNoViolations(page);
      });
    }
  });
}
