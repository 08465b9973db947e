import pytest


@pytest.fixture
def update(project):
    def report(old, new):
        project.write({"old/stack.yaml": old, "new/stack.yaml": new})
        return project.report("new", "--old", "old")["findings"]

    return report
