"""Use the app through Selenium, as `tests.browser.pages` does through Playwright."""

from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.pages import LIFT_FINGER

PATIENCE_SECONDS = 120

FIND_CONTROL = """
    const [words] = arguments;
    const within = document.querySelector("dialog[open]") ?? document.getElementById("app");
    const nameOf = (control) => (control.ariaLabel ?? control.innerText).trim();
    const controls = [...within.querySelectorAll("a, button")].filter((each) => each.offsetWidth);
    const found =
        controls.find((control) => nameOf(control) === words) ??
        controls.find((control) => nameOf(control).startsWith(words));
    // WebDriver would scroll it only as far as the edge, where the bars cover it.
    found?.scrollIntoView({ block: "center", behavior: "instant" });
    return found;
"""


class Phone:
    def __init__(self, driver, screenshots):
        self.driver = driver
        self._screenshots = screenshots

    def open(self, url):
        """The last test's page is marked, so as not to be taken for the new one."""
        self.driver.execute_script('document.documentElement.toggleAttribute("data-leaving")')
        self.driver.get(url)
        self.wait_for("html:not([data-leaving])")
        self._wait_until_ready()

    def reload(self):
        """In Firefox, WebDriver's own refresh is a hard one, which skips the service worker."""
        self.driver.execute_script(
            """document.documentElement.toggleAttribute("data-leaving");
            setTimeout(() => location.reload());"""
        )
        self.wait_for("html:not([data-leaving])")
        self._wait_until_ready()

    def wait_for(self, selector):
        stale = [StaleElementReferenceException]
        wait = WebDriverWait(self.driver, PATIENCE_SECONDS, 0.05, stale)
        return wait.until(lambda driver: driver.find_element(By.CSS_SELECTOR, selector), selector)

    def text(self, selector):
        words = self.wait_for(selector).get_property("textContent")
        return " ".join(words.split())

    def control(self, name):
        """The button or link whose name is these words, or else begins with them."""
        control = self.driver.execute_script(FIND_CONTROL, name)
        assert control, f"There is no {name!r} to tap in: {self.text('#app')}"
        return control

    def tap(self, *names):
        for name in names:
            self._click(self.control(name))

    def double_click(self, name):
        ActionChains(self.driver).double_click(self.control(name)).perform()
        self._settle()

    def type(self, *keys):
        ActionChains(self.driver).send_keys(*keys).perform()
        self._settle()

    def paste_into(self, selector):
        """Give what is on the clipboard, by pasting it into an empty field."""
        field = self.wait_for(selector)
        field.click()
        keys = ActionChains(self.driver).key_down(Keys.CONTROL).send_keys("v").key_up(Keys.CONTROL)
        keys.perform()
        wait = WebDriverWait(self.driver, PATIENCE_SECONDS, 0.05)
        return wait.until(lambda _: field.get_property("value"), "Nothing was pasted")

    def key_in(self, *rolls):
        """Tap the digits of rolls that enter themselves."""
        for roll in rolls:
            for key in str(roll):
                self._click(self.wait_for(f'dialog [data-key="{key}"]'))

    def overflow(self):
        """By how many pixels the page, or a part of it that scrolls, is too wide."""
        return self.driver.execute_script(
            """const parts = document.querySelectorAll("html, #app .scroll, #app .sheet-body");
            return Math.max(...[...parts].map((part) => part.scrollWidth - part.clientWidth));"""
        )

    def photograph(self, name):
        self.driver.execute_async_script(
            """const ending = document.getAnimations().filter(
                ({ effect }) => effect.getComputedTiming().endTime < 1000
            );
            const [done] = arguments;
            Promise.allSettled(ending.map(({ finished }) => finished)).then(() => done());"""
        )
        self._screenshots.mkdir(parents=True, exist_ok=True)
        self.driver.save_screenshot(self._screenshots / f"{name}.png")

    def _click(self, control):
        control.click()
        self._settle()

    def _settle(self):
        # A link's hashchange is queued.
        self.driver.execute_async_script(f"{LIFT_FINGER}; setTimeout(arguments[0])")
        self.wait_for("html:not([data-busy])")

    def _wait_until_ready(self):
        shown = self.wait_for("html[data-ready], #boot-failure:not([hidden])")
        assert shown.tag_name == "html", self.text("#boot-failure")
