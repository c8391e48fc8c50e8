import pytest

from tests.web.site import Site

# They need Chromium, and run when named: `make test-browser`.
collect_ignore = ["browser"]


@pytest.fixture
def make_site(tmp_path_factory):
    sites = []

    def make(*arguments, folder=None, **options):
        sites.append(Site(folder or tmp_path_factory.mktemp("site"), *arguments, **options))
        return sites[-1]

    yield make
    for site in sites:
        site.close()
