"""Text on its way out of the app: as a copied link or a file."""

from frontier.engine import InputError
from frontier.ui.framework.handlers import handler, tap_on
from frontier.ui.framework.page import Page
from frontier.ui.framework.platform import Delivery, Platform


@handler
def copy_link(link: str, *, platform: Platform) -> None:
    platform.copy(link, tap_on(link_copied))


@handler
def link_copied(delivery: Delivery, *, page: Page) -> None:
    if delivery is Delivery.FAILED:
        raise InputError("The browser refused the clipboard. Select the link and copy it.")
    page.notice = "Link copied"


@handler
def file_saved(delivery: Delivery) -> None:
    if delivery is Delivery.FAILED:
        raise InputError("The file was not saved.")
