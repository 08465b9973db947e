"""A value as its platform keeps it: defaults filled in, canonical forms applied, nulls gone."""

from changelint.expressions.inputs import Scope
from changelint.expressions.language import Language
from changelint.expressions.runtime import EvaluationError
from changelint.model.values import Json, Unknown, exact_key, without_nulls
from changelint.schemas.shapes import Shape

_REMEMBERED_FORMS = 32
_REMEMBERED_BYTES = 32_768


def normalize(value: Json, shape: Shape, language: Language, *, null_is_absent: bool) -> Json:
    return _Normalizer(value, language, null_is_absent).visit(value, shape)


class _Normalizer:
    def __init__(self, written: Json, language: Language, null_is_absent: bool) -> None:
        self._written = written
        self._language = language
        self._null_is_absent = null_is_absent
        # The types whose defaults are being filled in.
        self._filling: set[int] = set()
        self._looks_outside = 0

    def visit(self, value: Json, shape: Shape) -> Json:
        """Most of a changed value is as it was, so the forms of its parts are remembered."""
        if type(value) not in (dict, list):
            return self._form(value, shape) if shape.may_rewrite else value
        key = None if self._filling else exact_key(value)
        if key is None or len(key) > _REMEMBERED_BYTES:
            return self._form(value, shape)
        if key in shape.normal_forms:
            return shape.normal_forms[key]
        looks_before = self._looks_outside
        form = self._form(value, shape)
        if self._looks_outside == looks_before:
            if len(shape.normal_forms) >= _REMEMBERED_FORMS:
                shape.normal_forms.clear()
            shape.normal_forms[key] = form
        return form

    def _form(self, value: Json, shape: Shape) -> Json:
        if not shape.nodes:
            return without_nulls(value)
        shape = shape.of(value)
        if type(value) is dict:
            value = self._mapping(value, shape)
        elif type(value) is list:
            value = [self._item(item, shape.child(index)) for index, item in enumerate(value)]
        if "canonical" in shape.keywords and value is not None:
            canonical = self._evaluate(shape.keywords["canonical"], Scope(self=value), value)
            return value if type(canonical) is Unknown else canonical
        return value

    def _item(self, item: Json, shape: Shape) -> Json:
        is_absent = item is None and self._null_is_absent
        return self.visit(shape.keywords.get("default") if is_absent else item, shape)

    def _mapping(self, written: dict[str, Json], shape: Shape) -> dict[str, Json]:
        result = {}
        for key, value in written.items():
            child = shape.child(key)
            if value is None and self._null_is_absent and key not in shape.properties:
                value = child.keywords.get("default")
            if value is None or (not value and child.keywords.get("omitEmpty")):
                continue
            if (value := self.visit(value, child)) or not _vanishes(value, child):
                result[key] = value
        plain, derived = shape.defaulted
        for key in (*plain, *derived):
            is_null = not self._null_is_absent and written.get(key, ...) is None
            if key in result or is_null:
                continue
            child = shape.child(key)
            default = child.default
            if key in derived:
                default = self._derived(child.keywords["defaultFrom"], result)
            # A recursive type's default would go on for ever.
            if default is not None and self._filling.isdisjoint(child.holders):
                self._filling |= child.holders
                default = self.visit(default, child)
                self._filling -= child.holders
                if not _vanishes(default, child):
                    result[key] = default
        return result

    def _derived(self, text: str, parent: Json) -> Json:
        self._looks_outside += "object" in self._language.expression(text).variables
        return self._evaluate(text, Scope(parent=parent, object=self._written), None)

    def _evaluate(self, text: str, scope: Scope, otherwise: Json) -> Json:
        try:
            return self._language.expression(text).evaluate(scope)
        except EvaluationError:
            # These fail on a malformed value, which validation reports.
            return otherwise


def _vanishes(value: Json, shape: Shape) -> bool:
    return value is None or (not value and bool(shape.keywords.get("omitEmpty")))
