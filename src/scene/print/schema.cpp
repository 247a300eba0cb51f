#include "scene/print/schema.h"

#include "core/json.h"
#include "scene/keys/animation.h"
#include "scene/keys/convert.h"
#include "scene/keys/variant.h"
#include "scene/keys/walk.h"

namespace sward {
namespace {

Json numberSchema(const char* type, Range range) {
  if (range.endsOnly) return {{"enum", {int(range.least), int(range.most)}}};
  return {{"type", type}, {"minimum", range.least}, {"maximum", range.most}};
}

Json arraySchema(const Json& item, size_t least, size_t most) {
  return {{"type", "array"}, {"items", item}, {"minItems", least}, {"maxItems", most}};
}

Json textSchema(const char* pattern) { return {{"type", "string"}, {"pattern", pattern}}; }
Json either(const Json& first, const Json& second) { return {{"anyOf", Json::array({first, second})}}; }
Json tableSchema() { return {{"type", "object"}, {"properties", Json::object()}, {"additionalProperties", false}}; }

Json choiceSchema(std::span<const std::string_view> options) {
  Json values = Json::array();
  for (const std::string_view option : options) {
    values.push_back(option);
    if (option == "true" || option == "false") values.push_back(option == "true");
  }
  return {{"enum", values}};
}

Json valueSchema(const Key& key) {
  const Json whole = numberSchema("integer", key.range), number = numberSchema("number", key.range);
  const Json text = {{"type", "string"}}, none = {{"const", "none"}};
  const Json color = either(textSchema("^#([0-9a-fA-F]{3}){1,2}$"), arraySchema(numberSchema("number", {0, 1}), 3, 3));
  return std::visit<Json>(
      Overloaded{[&](bool*) { return Json{{"type", "boolean"}}; }, [&](int*) { return Json(whole); },
                 [&](double*) { return Json(number); }, [&](std::optional<int>*) { return either(whole, none); },
                 [&](std::optional<double>*) { return either(number, none); },
                 [&](glm::dvec3*) { return arraySchema(number, 3, 3); }, [&](Color*) { return Json(color); },
                 [&](Key::Backdrop) { return either(color, {{"const", "transparent"}}); },
                 [&](Key::Choice choice) { return choiceSchema(choice.options); },
                 [&](Rational*) { return either(number, textSchema("^[0-9.]+(/[0-9]+)?$")); },
                 [&](ByteSize*) { return either(number, text); },
                 [&](std::vector<std::string>*) { return either(text, {{"type", "array"}, {"items", text}}); },
                 [&](std::map<std::string, std::string>*) { return Json{{"type", "object"}}; },
                 [&](auto) { return Json(text); }},
      key.member);
}

// The schema of a dotted key within a table's, with the tables between them made as needed.
Json& propertyAt(Json& table, std::string_view path) {
  const size_t dot = path.find('.');
  if (table.is_null()) table = tableSchema();
  Json& property = table["properties"][std::string(path.substr(0, dot))];
  return dot == path.npos ? property : propertyAt(property, path.substr(dot + 1));
}

KeyWalk describing(Json& root) {
  return {.key =
              [&root](const std::string& path, const Key& key) {
                Json& property = propertyAt(root, path) = valueSchema(key);
                property["description"] = key.meaning;
                const Value value = valueOf(key);
                // Up to a table, TOML's values are JSON's too.
                const bool given = value.kind != Value::Kind::unset && value.kind != Value::Kind::table;
                if (given) property["default"] = Json::parse(tomlText(value));
              },
          .table =
              [&root](const std::string& path, const Keys::Table& table) {
                (propertyAt(root, path) = tableSchema())["description"] = table.meaning;
              },
          .list =
              [&root](const std::string& path, const Keys::List& list) {
                Json entry = tableSchema();
                walkNewEntry(list, "", describing(entry));
                for (const std::string_view name : list.required) entry["required"].push_back(name);
                (propertyAt(root, path) = arraySchema(entry, 0, list.most))["description"] = list.meaning;
              }};
}

// Keys below these may be dotted, quoted or numbered, so names that are not listed pass too.
Json openTables(Json schema) {
  if (!schema.contains("properties")) return schema;
  schema.erase("additionalProperties");
  for (Json& property : schema["properties"]) property = openTables(property);
  return schema;
}

}  // namespace

std::string sceneSchema() {
  Json root = {{"$schema", "http://json-schema.org/draft-07/schema#"}, {"title", "A sward scene"}};
  root.update(tableSchema());
  Scene scene;
  walkKeys(scene, describing(root));

  Json sweep, tracks, variant = tableSchema();
  walkKeys(scene, {.key =
                       [&](const std::string& path, const Key& key) {
                         propertyAt(sweep, path) = arraySchema(valueSchema(key), 1, kMostVariants);
                         if (!canAnimate(key)) return;
                         const Json pair =
                             arraySchema(Json::array({numberSchema("number", kAnyTime), valueSchema(key)}), 2, 2);
                         propertyAt(tracks, path) = arraySchema(pair, 0, kMostKeyframes);
                       },
                   // A whole table may be swept too.
                   .table =
                       [&](const std::string& path, const Keys::Table&) {
                         (propertyAt(sweep, path) = tableSchema())["type"] = Json::array({"object", "array"});
                       },
                   .list = [](const std::string&, const Keys::List&) {}});
  (propertyAt(root, "animate") = openTables(tracks))["description"] = "Keys that change, as [time, value] pairs";
  for (const auto& property : root["properties"].items()) {
    propertyAt(variant, property.key()) = {{"$ref", "#/properties/" + property.key()}};
  }
  propertyAt(variant, "name") = {{"type", "string"}, {"description", "What {variant} stands for"}};
  (propertyAt(root, "variant") = arraySchema(openTables(variant), 0, kMostVariants))["description"] =
      "Variants listed by hand: a name and its overrides";
  (propertyAt(root, "sweep") = openTables(sweep))["description"] = "Every combination of these values is a variant";
  propertyAt(root, "extends") = {{"type", "string"}, {"description", "A scene to start from; tables merge key by key"}};
  return jsonText(root);
}

}  // namespace sward
