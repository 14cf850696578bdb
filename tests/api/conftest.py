import shutil

import pytest


@pytest.fixture
def serve(transactional_db, databases, unstarted_site, settings, tmp_path):
    """Call it to give a real server the test's rows, and again to undo whatever it has done to them."""
    uploads = settings.MEDIA_ROOT = tmp_path / "uploads"

    def give():
        if not unstarted_site.process:
            unstarted_site.start()
        databases.mirror(unstarted_site)
        if uploads.exists():
            shutil.copytree(uploads, unstarted_site.data_dir / "uploads", dirs_exist_ok=True)
        return unstarted_site

    return give
