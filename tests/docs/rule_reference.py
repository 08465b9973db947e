"""`python -m tests.docs.rule_reference` writes docs/rule-reference.md from the built-in packs."""

from pathlib import Path

from changelint import bundled
from changelint.rules.packs import installed_pack

PAGE = Path(__file__).parents[2] / "docs/rule-reference.md"
HEAD = """\
# Built-in rules

`changelint rules explain RULE` gives a rule's reason, remedy and examples. This page is generated
by `python -m tests.docs.rule_reference`.
"""


def reference():
    lines = [HEAD]
    for manifest in sorted(bundled.RULES.glob("*/pack.yaml"), key=lambda path: path.parent.name):
        pack = installed_pack(manifest.parent)
        lines += [f"## {pack.name}\n", "| rule | severity | effect | what must hold |"]
        lines.append("|---|---|---|---|")
        for rule in pack.rules:
            name = f"[{rule.id.partition('/')[2]}](../rules/{rule.id}.yaml)"
            severity = rule.severity if rule.enabled else f"off ({rule.severity})"
            summary = " ".join(rule.summary.split()).replace("|", "\\|")
            lines.append(f"| {name} | {severity} | {rule.effect} | {summary} |")
        lines.append("")
    return "\n".join(lines)


if __name__ == "__main__":
    PAGE.write_text(reference())
