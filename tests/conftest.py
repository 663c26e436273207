import pytest
from hypothesis import HealthCheck, settings

from hulldown_calculators.hosting.export import built_site

settings.register_profile(
    "quick", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.register_profile(
    "long", settings.get_profile("quick"), derandomize=False, max_examples=2000
)
settings.load_profile("quick")


@pytest.fixture(scope="session")
def site():
    """The site, built once with `--strict`, ready to be exported to any address."""
    return built_site()
