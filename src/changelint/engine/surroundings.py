"""What the files that are not checked, or not by themselves, offer to those that are."""

from collections.abc import Callable, Container, Iterable, Iterator, Sequence

from changelint.engine.directory import Directory
from changelint.engine.outcome import Outcome
from changelint.engine.reading import readable_files, readable_suffixes
from changelint.pairs.neighbours import Topic
from changelint.plugins.platform import Link
from changelint.plugins.run import Run
from changelint.rules.book import RuleBook
from changelint.sources.git import Search


class Surroundings:
    def __init__(
        self,
        run: Run,
        book: RuleBook,
        directory: Directory,
        survey: Callable[[Sequence[str]], Sequence[Outcome]],
    ) -> None:
        self._run = run
        self._book = book
        self._directory = directory
        self._survey = survey
        self._searched: set[tuple[str, str]] = set()

    def expect(self, platform: str) -> None:
        """Let git search for all that a platform can ask about, while its files are checked."""
        if self._book.links(platform):
            self._run.sides.begin_search(self._search(platform))

    def search(
        self, asked: Iterable[Topic], checked: Container[str], claimed: Sequence[str]
    ) -> bool:
        """Enter in the directory what may answer the questions. False if that is nothing new."""
        wanted = {topic[:2] for topic in asked} - self._searched
        self._searched |= wanted
        has_news = False
        for platform in {platform for platform, _ in wanted}:
            known = self._book.links(platform)
            links = [link for name, link in known.items() if (platform, name) in wanted]
            near = (p for p in self._run.sides.search(self._search(platform)) if p not in checked)
            for path, offered in self._offers(links, near):
                self._directory.enter(path, offered)
                has_news = True
            # The files of charts and overlays offer what is shared, as they are written.
            for path, offered in self._offers([one for one in links if one.is_shared], claimed):
                self._directory.enter(path, list(filter(self._is_shared, offered)))
                has_news = True
        return has_news

    def revise(self, path: str) -> None:
        """Look again at a file that was edited after a search."""
        links = [self._book.links(platform)[name] for platform, name in self._searched]
        self._directory.enter(path, dict(self._offers(links, [path])).get(path, ()))

    def _offers(
        self, links: Sequence[Link], paths: Iterable[str]
    ) -> Iterator[tuple[str, Sequence[Topic]]]:
        words = {word for link in links for word in link.types}
        readable = readable_files(paths if words else (), self._run)
        sources = filter(None, map(self._run.sides.new.source, readable))
        candidates = [s.path for s in sources if any(word in s.text for word in words)]
        return zip(candidates, (one.offered for one in self._survey(candidates)), strict=True)

    def _is_shared(self, topic: Topic) -> bool:
        return self._book.links(topic[0])[topic[1]].is_shared

    def _search(self, platform: str) -> Search:
        words = {word for link in self._book.links(platform).values() for word in link.types}
        return Search(sorted(words), readable_suffixes(self._run))
