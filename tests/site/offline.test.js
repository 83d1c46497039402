// The static site's first visit, its life with no network, and the coming of a new version.

import assert from "node:assert/strict";
import { cp, mkdtemp, readFile, rename, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";

import { SITE, StaticHost } from "../browser/static-host.js";
import { chromiumPath, launchChromium } from "../browser/visitor.js";
import { CONTEXT, Tab, versionIn } from "./device.js";

const [NEXT, THIRD] = ["v-0123456789ab", "v-ba9876543210"];
let browser;
before(async () => (browser = await launchChromium(chromiumPath())));
after(() => browser.close());

async function firstVisit(t, options) {
  const [host, context] = [await StaticHost.start(), await browser.newContext({ ...CONTEXT, ...options })];
  t.after(() => Promise.all([context.close(), host.stop()]));
  const tab = await Tab.open(context, host);
  await tab.isHome();
  return { host, context, tab };
}

/** A copy of the site under another version's name. */
async function nextVersion(t, next) {
  const [folder, version] = [await mkdtemp(join(tmpdir(), "qiyuan-site-")), await versionIn(SITE)];
  t.after(() => rm(folder, { recursive: true }));
  await cp(SITE, folder, { recursive: true });
  await rename(join(folder, version), join(folder, next));
  for (const name of ["index.html", "sw.js", "manifest.json"].map((name) => join(folder, name))) {
    await writeFile(name, (await readFile(name, "utf8")).replaceAll(version, next));
  }
  return folder;
}

async function until(holds) {
  for (let tries = 0; tries < 20; tries++) {
    await sleep(1500);
    if (await holds()) return;
  }
  assert.fail("it never came about");
}

/** Has the browser look for a new version, and gives what became of it. */
const lookForUpdate = ({ page }) =>
  page.evaluate(async () => {
    const { installing: next } = await (await navigator.serviceWorker.ready).update();
    await new Promise((resolve) => next.addEventListener("statechange", resolve));
    return next.state;
  });

test("the first xiangqi move against the computer takes under 3 MB, and no network, puzzle or lesson", async (t) => {
  const { host, tab } = await firstVisit(t, { serviceWorkers: "block" });
  await tab.begin("xiangqi", "Play the computer");
  await tab.play("h2-e2");
  await tab.reaches(2);
  const bytes = host.sent.reduce((sum, { bytes }) => sum + gzipSync(bytes).length, 0);
  t.diagnostic(`${bytes} bytes, compressed`);
  assert.ok(bytes < 3e6, `${bytes} bytes`);
  assert.deepEqual(
    host.sent.map(({ name }) => name).filter((name) => /\/data\/.*(network|weights|puzzle|lesson)/.test(name)),
    [],
  );
});

test("after the first visit it installs, and all of it works with no network", async (t) => {
  const { host, context, tab: first } = await firstVisit(t);
  await first.sees("#device-footer", "with no network");
  const { errors, manifest } = await (await context.newCDPSession(first.page)).send("Page.getAppManifest");
  assert.deepEqual([errors, manifest.startUrl, manifest.display], [[], host.address, "kStandalone"]);
  await host.stop();
  // The page of the first visit has fetched no network yet, and is not loaded again.
  await first.begin("chess", "Friend on this device");
  await first.button("Hint").click();
  await first.page.locator(".status p", { hasNotText: "Looking" }).waitFor();
  await first.button("Hint").click();
  await first.page.locator(".advice, .hint").first().waitFor();
  await first.page.close();

  const tab = await Tab.open(context, host);
  await tab.begin("xiangqi", "Play the computer");
  await tab.play("h2-e2");
  await tab.reaches(2);
  await tab.page.goto(`${tab.address}?at=/analysis&game=gomoku&moves=h8+i9`);
  await tab.page.locator(".suggestions li").first().waitFor();
  await tab.page.goto(`${tab.address}index.html?at=/library`);
  await tab.page.locator(".library-card").first().waitFor();
  assert.deepEqual([...first.errors, ...tab.errors], []);
});

test("an endgame table is kept for the next visit, and made again if it is damaged", async (t) => {
  const { host, context, tab: first } = await firstVisit(t);
  await first.sees("#device-footer", "with no network");
  await host.stop();
  await first.page.close();
  /** Opens a drill in a new tab. Then it marks the tables, spoils one, and says which had no mark. */
  const tablesMadeForDrill = async () => {
    const { page, address } = await Tab.open(context, host);
    await page.goto(`${address}?at=/learn&game=xiangqi`);
    await page.getByRole("link", { name: "Horse against an advisor" }).click();
    await page.locator(".stage[data-ply]").waitFor();
    await sleep(500);
    const made = await page.evaluate(async () => {
      const [cache, made] = [await caches.open((await caches.keys())[0]), []];
      for (const { url } of (await cache.keys()).filter(({ url }) => url.includes("/tablebases/"))) {
        const [kept, name] = [await cache.match(url), url.split("-").at(-2)];
        if (!kept.headers.has("seen")) made.push(name);
        const bytes = (await kept.arrayBuffer()).slice(0, name === "knvka" ? -1 : undefined);
        await cache.put(url, new Response(bytes, { headers: { seen: "yes" } }));
      }
      return made;
    });
    await page.close();
    return made;
  };
  assert.ok((await tablesMadeForDrill()).includes("knvk"));
  assert.deepEqual(await tablesMadeForDrill(), ["knvka"]);
});

test("a new version arrives whole or not at all, and never in a game", async (t) => {
  const { host, context, tab } = await firstVisit(t);
  const old = await tab.version();
  await tab.sees("#device-footer", "with no network");
  await tab.begin("chess", "Friend on this device");
  await tab.play("e2-e4");

  host.folder = await nextVersion(t, NEXT);
  for (const spoil of [() => undefined, (bytes) => bytes.subarray(1)]) {
    host.tamper = (name, bytes) => (name.endsWith("qiyuan.bin") ? spoil(bytes) : bytes);
    assert.equal(await lookForUpdate(tab), "redundant");
  }
  host.tamper = (_, bytes) => bytes;
  assert.equal(await lookForUpdate(tab), "installed");
  await tab.page.reload();
  await tab.play("e7-e5");
  assert.deepEqual([await tab.version(), await tab.page.locator(".update").isVisible()], [old, false]);

  const other = await Tab.open(context, host);
  await other.button("Use it now").click();
  await other.sees(".update", "other tabs are closed");
  await tab.page.close();
  host.tamper = () => undefined;
  // Requests that are under way must not upset the change.
  await other.page.evaluate(() => void setInterval(() => fetch(document.querySelector("script").src), 20));
  // The browser may count a closed tab for a moment more.
  await other.page.evaluate(() => void setInterval(() => document.querySelector(".update button")?.click(), 500));
  await other.page.locator(`script[src*="${NEXT}"]`).first().waitFor({ state: "attached" });
  await other.isHome();
  assert.equal(await other.page.locator(".update").count(), 0);
  await other.page.locator(".resumes a").first().click();
  await other.reaches(2);
  assert.equal(await other.version(), NEXT);

  // A tab that stays open is offered the version after that too.
  Object.assign(host, { folder: await nextVersion(t, THIRD), tamper: (_, bytes) => bytes });
  await other.page.goto(other.address);
  await other.button("Use it now").click();
  await other.page.locator(`script[src*="${THIRD}"]`).first().waitFor({ state: "attached" });
  await other.isHome();
  await host.stop();

  // With no tab open the new worker has its turn, and only its version is left.
  await other.page.goto("about:blank");
  await until(async () => {
    await other.page.goto(other.address);
    const kept = await other.page.evaluate(() => caches.keys());
    await other.page.goto("about:blank");
    return kept.length === 1 && kept[0].endsWith(THIRD);
  });
});
