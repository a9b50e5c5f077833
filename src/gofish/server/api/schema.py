"""The wire protocol as one JSON Schema. `npm run types` makes the page's types from its output."""

import json
from importlib import import_module
from pkgutil import iter_modules
from types import ModuleType
from typing import Any

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema
from typing_extensions import TypeAliasType, is_typeddict

from gofish import wire


class _Untitled(GenerateJsonSchema):
    """A title on a field would become a type of its own."""

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def wire_schema(*modules: ModuleType) -> dict[str, Any]:
    shapes = [
        (name, "validation", TypeAdapter(shape))
        for module in modules
        for name, shape in vars(module).items()
        if (is_typeddict(shape) or isinstance(shape, TypeAliasType)) and not name.startswith("_")
    ]
    return TypeAdapter.json_schemas(shapes, schema_generator=_Untitled)[1]  # type: ignore[arg-type]


if __name__ == "__main__":
    found = iter_modules(wire.__path__, "gofish.wire.")
    schema = wire_schema(*(import_module(each.name) for each in found))
    print(json.dumps({"title": "Wire", **schema}))
