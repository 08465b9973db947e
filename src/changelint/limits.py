"""The sizes past which input is refused. docs/limits.md states them for users."""

FILE_BYTES = 128 * 1024 * 1024
NESTING = 256
# Values that the aliases of one YAML document may stand for.
ALIASED_VALUES = 1_000_000
# For one run of helm or kustomize.
RENDER_SECONDS = 60
RENDER_BYTES = 2 * 1024 * 1024 * 1024
# Of one chart with its dependencies.
CHART_FILES = 20_000
# A walk over a value takes a few frames for each level of nesting.
PYTHON_FRAMES = 16 * NESTING
# The collector's thresholds. A run makes millions of small containers and hardly a cycle.
GARBAGE = 500_000, 50, 100
