import os
import re
import shutil
import subprocess
import sysconfig
from pathlib import Path

import pytest

DOCS = Path(__file__).parents[2] / "docs/editors.md"
SESSION = """
vim.cmd.edit("app.yaml")
vim.api.nvim_buf_set_lines(0, 0, 1, false, { "zone: us" })
vim.wait(60000, function() return #vim.diagnostic.get(0) > 0 end)
for _, found in ipairs(vim.diagnostic.get(0)) do
  io.stdout:write(("%d:%d %s"):format(found.lnum, found.col, found.code))
end
vim.cmd("quit!")
"""


@pytest.mark.skipif(not shutil.which("nvim"), reason="needs nvim on the PATH")
def test_the_documented_snippet_shows_an_error_in_neovim(project, tmp_path_factory):
    project.commit(
        {
            "changelint.yaml": "schemas: [{path: schema.json, files: [app.yaml]}]",
            "schema.json": {"properties": {"zone": {"immutable": True}}},
            "app.yaml": "zone: eu\n",
        }
    )
    home = tmp_path_factory.mktemp("home")
    (home / "init.lua").write_text(re.search(r"```lua\n(.*?)```", DOCS.read_text(), re.DOTALL)[1])
    (home / "session.lua").write_text(SESSION)
    path = os.pathsep.join((os.environ["PATH"], sysconfig.get_path("scripts")))
    done = subprocess.run(
        ["nvim", "--headless", "-n", "-u", home / "init.lua", "-S", home / "session.lua"],
        cwd=project.root,
        env=os.environ | {"HOME": str(home), "PATH": path},
        capture_output=True,
        text=True,
        timeout=90,
    )
    assert done.stdout == "0:6 core/immutable-changed", done.stderr
