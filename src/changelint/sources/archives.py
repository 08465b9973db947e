"""The files of a .tgz, read in memory."""

import io
import posixpath
import tarfile
import zlib

from changelint import limits
from changelint.model.problems import CannotCheck
from changelint.model.text import Source


def unpack(archive: Source) -> dict[str, Source]:
    """Its regular files by their path below its top folder, which is how charts are packed."""
    files, size = {}, 0
    try:
        with tarfile.open(fileobj=io.BytesIO(archive.data), mode="r:gz") as members:
            for count, member in enumerate(members, 1):
                if count > limits.CHART_FILES:
                    limit = f"{limits.CHART_FILES:,}"
                    raise CannotCheck(f"{archive.label} holds more files than the limit of {limit}")
                size += member.size + tarfile.BLOCKSIZE
                if size > limits.FILE_BYTES:
                    limit = f"{limits.FILE_BYTES >> 20} MiB"
                    raise CannotCheck(f"{archive.label} unpacks to more than the limit of {limit}")
                name = posixpath.normpath(f"/{member.name}")[1:].partition("/")[2]
                if name and member.isfile() and (content := members.extractfile(member)):
                    path, label = f"{archive.path}/{name}", f"{archive.label}/{name}"
                    files[name] = Source(path, content.read(), label, archive.revision)
    except (tarfile.TarError, OSError, EOFError, zlib.error) as error:
        raise CannotCheck(f"{archive.label} is no readable .tgz archive: {error}") from None
    return files
