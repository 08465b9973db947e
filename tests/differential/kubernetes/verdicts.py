"""Asks a real API server what it makes of mutated objects and of changes between them."""

import random
import sys

from apiserver import api_server
from cluster import Cluster
from mutations import Mutator, mistakes, starting_objects

# Every mutant is changed back. So many of them are also changed into so many others.
OLD_SIDES = 25
NEIGHBOURS = 6


def ask_server(kinds, seed):
    """One record for each creation and each update that was tried."""
    with api_server() as client:
        cluster, mutator = Cluster(client), Mutator(definitions_of(client))
        objects = [(manifest.pop("status", None), manifest) for manifest in starting_objects()]
        for _, manifest in objects:
            stored, refusal = cluster.apply(manifest)
            assert stored, refusal
            mutator.learn(manifest)
            mutator.learn(stored)
        for edit, _, new, is_refused in mistakes():
            if not kinds or new["kind"] in kinds:
                refusal = cluster.apply(new)[1]
                assert bool(refusal) == is_refused, (edit, refusal)
        for status, manifest in objects:
            if not kinds or manifest["kind"] in kinds:
                print(manifest["kind"], manifest["metadata"]["name"], file=sys.stderr)
                yield from _try_object(cluster, mutator, manifest, status, random.Random(seed))


def definitions_of(client):
    definitions = {}
    for name, document in sorted(client.get("/openapi/v3")["paths"].items()):
        if name.startswith("api"):
            components = client.get(document["serverRelativeURL"]).get("components", {})
            definitions |= components.get("schemas", {})
    return definitions


def _try_object(cluster, mutator, manifest, status, chance):
    start, valid, invalid = ((), "as it starts", manifest), [], []
    for mutant in mutator.mutate(manifest, chance):
        _, edit, new = mutant
        stored, refusal = cluster.apply(new)
        yield {"edit": edit, "new": new, "refusal": refusal, "stored": stored}
        (valid if stored else invalid).append(mutant)
    yield from _try_updates(cluster, start, [start, *valid], status)
    # The server lets an update do some things that a creation may not.
    for record in _try_updates(cluster, start, invalid, status):
        if not record["refusal"]:
            yield record | {"invalid": True}
    sampled = chance.sample(valid, min(OLD_SIDES, len(valid)))
    for old in valid:
        others = chance.sample(valid, len(valid)) if old in sampled else []
        nearest = sorted(others, key=lambda mutant: -_shared_steps(old[0], mutant[0]))
        yield from _try_updates(cluster, old, [start, *nearest[:NEIGHBOURS]], status)


def _shared_steps(left, right):
    return sum(left[:size] == right[:size] for size in range(1, len(left) + 1))


def _try_updates(cluster, old_side, new_sides, status):
    _, before, old = old_side
    if cluster.create(old, status):
        return
    for _, after, new in new_sides:
        refusal = cluster.apply(new)[1]
        yield {"edit": f"{before} -> {after}", "old": old, "new": new, "refusal": refusal}
    cluster.delete(old)
