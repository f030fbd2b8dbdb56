"""`python -m tools.build DIR` writes the site. The `hangman` command of a checkout runs this."""

import sys
from pathlib import Path

from hangman.publish.errors import PublishError
from hangman.publish.folder import write_folder
from tools.build.project import PROJECT
from tools.build.site import assemble

try:
    write_folder(assemble(PROJECT), Path(sys.argv[1]))
except PublishError as error:
    sys.exit(str(error))
