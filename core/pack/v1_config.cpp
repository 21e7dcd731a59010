#include "core/pack/v1_config.h"

#include "core/base/json.h"
#include "core/serialization/json_msgpack_reader.h"
#include "core/serialization/pickle_json.h"

namespace catscope {

using namespace pickle;

namespace {

/// Removes jsonpickle's wrapper objects, which record class names and nest the attributes two levels deep.
QJsonValue unwrapJsonPickle(const QJsonValue &value)
{
    if (!value.isObject())
        return value;
    const QJsonValue state = value["py/state"].isObject() ? value["py/state"] : value;
    const QJsonObject attributes = (state["__dict__"].isObject() ? state["__dict__"] : state).toObject();
    QJsonObject plainObject;
    for (auto entry = attributes.begin(); entry != attributes.end(); ++entry) {
        if (!entry.key().startsWith("py/"))
            plainObject[entry.key()] = unwrapJsonPickle(entry.value());
    }
    return plainObject;
}

/// Keeps the settings that v2 still has. This omits the weight function, which neither v2 nor Catscope uses.
QJsonObject convertV1Config(const QJsonValue &v1Config)
{
    QJsonObject general =
        selectKeys(v1Config["general"], "separator spell_check diacritics spell_check_deep spell_check_len_limit "
                                        "show_nested_entities full_unlink make_pretty_labels map_cui_to_group");
    QJsonObject nlp{{"provider", "spacy"},
                    {"modelname", v1Config["general"]["spacy_model"].toString("en_core_web_md")}};
    if (v1Config["general"]["spacy_disabled_components"].isArray())
        nlp["disabled_components"] = v1Config["general"]["spacy_disabled_components"];
    general["nlp"] = nlp;
    QJsonObject linking = selectKeys(
        v1Config["linking"], "optim context_vector_sizes context_vector_weights random_replacement_unsupervised "
                             "disamb_length_limit filter_before_disamb "
                             "train_count_threshold always_calculate_similarity calculate_dynamic_threshold "
                             "similarity_threshold_type similarity_threshold negative_probability "
                             "negative_ignore_punct_and_num prefer_primary_name prefer_frequent_concepts "
                             "subsample_after devalue_linked_concepts context_ignore_center_tokens");
    linking["filters"] = QJsonObject{{"cuis", v1Config["linking"]["filters"]["cuis"].toArray()},
                                     {"cuis_exclude", v1Config["linking"]["filters"]["cuis_exclude"].toArray()}};
    const QJsonValue version = v1Config["version"];
    return {
        {"general", general},
        {"components",
         QJsonObject{
             {"linking", linking},
             {"ner",
              selectKeys(
                  v1Config["ner"],
                  "min_name_len max_skip_tokens check_upper_case_names upper_case_limit_len try_reverse_word_order")}}},
        {"preprocessing",
         selectKeys(v1Config["preprocessing"], "words_to_skip keep_punct do_not_normalize skip_stopwords "
                                               "min_len_normalize stopwords max_document_length")},
        {"cdb_maker",
         selectKeys(v1Config["cdb_maker"], "name_versions multi_separator remove_parenthesis min_letters_required")},
        {"annotation_output", selectKeys(v1Config["annotation_output"],
                                         "context_left context_right lowercase_context include_text_in_output")},
        {"meta", QJsonObject{{"description", version["description"].toString("N/A")},
                             {"hash", version["id"].toString()},
                             {"history", version["history"].toArray()},
                             {"ontology", version["ontology"].isString() ? QJsonArray{version["ontology"]}
                                                                         : version["ontology"].toArray()}}}};
}

} // namespace

QJsonObject readV1Json(const PackFiles &files, const QString &member)
{
    const QByteArray text = files.read(member);
    Document document;
    return withErrorContext(member,
                            [&] { return unwrapJsonPickle(toJson(document[readJson(document, text)])).toObject(); });
}

QJsonObject selectKeys(const QJsonValue &section, const QString &keys)
{
    QJsonObject selectedValues;
    for (const QString &key : keys.split(' ')) {
        if (!section[key].isUndefined())
            selectedValues[key] = section[key];
    }
    return selectedValues;
}

QJsonObject readV1Config(const PackFiles &v1Files, const Progress &progress)
{
    if (v1Files.contains("config.json"))
        return convertV1Config(readV1Json(v1Files, "config.json"));
    const Document cdb = v1Files.readPickle("cdb.dat", progress);
    return withErrorContext("cdb.dat", [&] {
        return cdb.getRoot()["config"].isNone() ? QJsonObject() : convertV1Config(toJson(cdb.getRoot()["config"]));
    });
}

} // namespace catscope
