import pytest

from tests.web.browser.visitor import Visitor, chromium


@pytest.fixture(scope="session")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def visit(browser, make_site, service):
    """Afterwards, no console may hold an error. It leaves before the cabinets are closed."""
    visitors = []

    def visit(url, *arguments, **options):
        visitors.append(Visitor(browser, url, *arguments, **options))
        return visitors[-1]

    yield visit
    for visitor in visitors:
        visitor.context.close()
    assert [error for visitor in visitors for error in visitor.errors] == []
