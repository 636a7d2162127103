import pytest
from jsonschema import Draft202012Validator

from playset.documents.schema import KINDS, schema_of


def schemas_within(schema):
    yield schema
    children = [*schema.get("properties", {}).values(), *schema.get("$defs", {}).values()]
    for child in [*children, schema.get("items"), schema.get("additionalProperties")]:
        if isinstance(child, dict):
            yield from schemas_within(child)


@pytest.mark.parametrize("kind", KINDS)
def test_each_schema_is_valid_closed_and_described(kind):
    assert schema_of(kind)["$schema"] == Draft202012Validator.META_SCHEMA["$id"]
    Draft202012Validator.check_schema(schema_of(kind))
    for schema in schemas_within(schema_of(kind)):
        assert schema["description"]
        assert "type" in schema or "$ref" in schema
        if "properties" in schema:
            assert schema["additionalProperties"] is False
        elif "object" in schema.get("type", ()):
            assert isinstance(schema["additionalProperties"], dict)
