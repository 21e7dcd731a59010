#include "core/pack/spacy_reader.h"

#include "core/base/json.h"
#include "core/pack/spacy_weights.h"
#include "core/serialization/json_msgpack_reader.h"
#include "core/text/spacy_lexemes.h"
#include "core/text/unicode.h"

namespace catscope {

using pickle::Kind;
using pickle::Value;

namespace {

/// spaCy's config.cfg: sections of keys whose values are JSON.
class SpacyConfig {
public:
    explicit SpacyConfig(const QByteArray &text)
    {
        QString section;
        for (const QString &line : QString::fromUtf8(text).split('\n')) {
            if (line.startsWith('['))
                section = line.trimmed().mid(1).section(']', 0, 0);
            else
                m_values[section + '.' + line.section('=', 0, 0).trimmed()] = line.section('=', 1).trimmed();
        }
    }

    QJsonValue operator[](const QString &path) const
    {
        return QJsonDocument::fromJson('[' + m_values.value(path).toUtf8() + ']')[0];
    }

private:
    QHash<QString, QString> m_values;
};

spacy::TokenPredicate parseTokenPredicate(const std::string &attribute, Value constraint)
{
    static const std::map<std::string, spacy::TokenPredicate::Attribute> attributesByName{
        {"tag", spacy::TokenPredicate::Tag},          {"orth", spacy::TokenPredicate::Text},
        {"text", spacy::TokenPredicate::Text},        {"lower", spacy::TokenPredicate::Lower},
        {"is_space", spacy::TokenPredicate::IsSpace}, {"dep", spacy::TokenPredicate::Unset},
        {"pos", spacy::TokenPredicate::Unset},        {"lemma", spacy::TokenPredicate::Unset}};
    const auto createUnsupportedError = [&] {
        return UnsupportedComponentError(
            {}, Tr::tr("has a rule on “%1” that Catscope cannot run").arg(toQString(attribute).toUpper()));
    };
    if (!attributesByName.contains(attribute) || (constraint.getKind() == Kind::Dict && constraint.getItemCount() != 2))
        throw createUnsupportedError();
    spacy::TokenPredicate predicate{attributesByName.at(attribute), {}, false, {}};
    if (constraint.getKind() != Kind::Dict) {
        predicate.values.emplace_back(constraint.getKind() == Kind::String ? constraint.toString()
                                      : constraint.toBool()                ? "1"
                                                                           : "0");
    } else if (const std::string_view operation = constraint.getItem(0).toString();
               operation == "IN" || operation == "NOT_IN") {
        predicate.isNegated = operation == "NOT_IN";
        constraint.getItem(1).forEach([&](Value value) { predicate.values.emplace_back(value.toString()); });
    } else if (operation != "REGEX" || !predicate.expression
                                            .emplace(toQString(constraint.getItem(1).toString()),
                                                     QRegularExpression::UseUnicodePropertiesOption)
                                            .isValid()) {
        throw createUnsupportedError();
    }
    return predicate;
}

void addAttributeRules(Value entry, std::vector<spacy::AttributeRule> &rules)
{
    const auto getAttribute = [attributes = entry["attrs"]](std::string_view name) {
        return attributes[name].isNone() ? std::nullopt : std::optional(std::string(attributes[name].toString()));
    };
    entry["patterns"].forEach([&](Value pattern) {
        spacy::AttributeRule rule{
            {}, 0, getAttribute("TAG"), getAttribute("POS"), getAttribute("MORPH"), getAttribute("LEMMA")};
        if (rule.partOfSpeech)
            rule.partOfSpeech = unicode::toLowerCase(*rule.partOfSpeech);
        pattern.forEach([&](Value token) {
            auto &predicates = rule.pattern.emplace_back();
            token.forEachPair([&](Value attribute, Value constraint) {
                predicates.push_back(parseTokenPredicate(unicode::toLowerCase(attribute.toString()), constraint));
            });
        });
        const std::int64_t index = entry["index"].isNone() ? 0 : entry["index"].toInt();
        rule.targetIndex = std::size_t(index < 0 ? index + std::ssize(rule.pattern) : index);
        if (rule.targetIndex >= rule.pattern.size())
            throw Error(Tr::tr("has a rule for a token outside its pattern"));
        // A rule that requires dependency labels can never match, because the parser is not run.
        const auto requiresUnsetAttribute = [](const spacy::TokenPredicate &predicate) {
            return predicate.attribute == spacy::TokenPredicate::Unset && !predicate.matchesValue({});
        };
        if (std::ranges::none_of(rule.pattern, [&](const auto &predicates) {
                return std::ranges::any_of(predicates, requiresUnsetAttribute);
            }))
            rules.push_back(std::move(rule));
    });
}

/// Lookup tables are keyed by spaCy string id (a hash of `key`).
Value findLookupEntry(Value table, std::string_view key)
{
    Value matchingValue = table[key];
    table.forEachPair([&](Value id, Value value) {
        if (id.getKind() == Kind::Int && id.toBits() == spacy::computeStringId(key))
            matchingValue = value;
    });
    return matchingValue;
}

void readLemmaRules(Value lookups, spacy::Lemmatizer &lemmatizer)
{
    for (const char *partOfSpeech : {"adj", "adp", "adv", "aux", "cconj", "det", "intj", "noun", "num", "part", "pron",
                                     "propn", "punct", "sconj", "sym", "verb", "x"}) {
        spacy::LemmaTables tables;
        findLookupEntry(lookups["lemma_rules"], partOfSpeech).forEach([&](Value rule) {
            tables.suffixRules.emplace_back(rule.getItem(0).toString(), rule.getItem(1).toString());
        });
        findLookupEntry(lookups["lemma_index"], partOfSpeech).forEach([&](Value lemma) {
            tables.knownLemmas.intern(lemma.toString());
        });
        findLookupEntry(lookups["lemma_exc"], partOfSpeech).forEachPair([&](Value word, Value lemmas) {
            const std::uint32_t id = tables.irregularForms.intern(word.toString());
            tables.irregularLemmas.resize(tables.irregularForms.size());
            lemmas.forEach([&](Value lemma) { tables.irregularLemmas[id].emplace_back(lemma.toString()); });
        });
        if (!tables.suffixRules.empty() || tables.irregularForms.size() > 0)
            lemmatizer.tablesByPartOfSpeech.emplace(partOfSpeech, std::move(tables));
    }
}

class SpacyReader {
public:
    SpacyReader(const PackFiles &files, const ModelConfig &modelConfig)
        : m_files(files), m_modelConfig(modelConfig), m_directory(getSpacyDirectory(modelConfig.spacyModel)),
          m_config(files.read(m_directory + "config.cfg"))
    {
    }

    spacy::Model run()
    {
        const QJsonValue meta = m_files.readJson(m_directory + "meta.json");
        m_model.name = u"%1_%2 %3"_s.arg(meta["lang"].toString(), meta["name"].toString(), meta["version"].toString());
        if (m_config["nlp.lang"] != "en")
            throwUnsupported(Tr::tr("is for the language “%1”; Catscope has spaCy’s rules for English only")
                                 .arg(m_config["nlp.lang"].toString()));
        if (m_modelConfig.skipsSpacyPipeline)
            return std::move(m_model);

        const QStringList supportedComponents{"tok2vec", "tagger", "attribute_ruler", "lemmatizer"};
        const QStringList disabledComponents =
            jsonToStringList(m_config["nlp.disabled"]) + m_modelConfig.disabledSpacyComponents;
        qsizetype previousIndex = -1;
        for (const QString &name : jsonToStringList(m_config["nlp.pipeline"])) {
            const QString factory = m_config["components." + name + ".factory"].toString();
            if (disabledComponents.contains(name) ||
                QStringList{"ner", "senter", "sentencizer"}.contains(factory)) // These do not affect tags or lemmas.
                continue;
            if (name != factory || supportedComponents.indexOf(name) <= previousIndex)
                throwUnsupported(Tr::tr("runs the component “%1”, which Catscope cannot run there").arg(name));
            previousIndex = supportedComponents.indexOf(name);
            m_model.components.append(name);
            m_hasTok2vec |= name == "tok2vec";
            if (name == "tagger")
                readTagger();
            else if (name == "attribute_ruler")
                readAttributeRules();
            else if (name == "lemmatizer")
                readLemmatizer();
        }
        return std::move(m_model);
    }

private:
    [[noreturn]] void throwUnsupported(const QString &reason) const
    {
        throw UnsupportedComponentError(m_directory + "config.cfg", reason);
    }

    void validateArchitecture(const QString &path, const QString &family) const
    {
        if (const QString name = m_config[path + ".@architectures"].toString();
            !name.startsWith("spacy." + family + ".v"))
            throwUnsupported(Tr::tr("uses the architecture “%1”, which Catscope cannot run").arg(name));
    }

    template <typename Reader>
    void readMessagePackMember(const QString &name, Reader reader) const
    {
        const QByteArray bytes = m_files.read(m_directory + name);
        try {
            const pickle::Document document = pickle::parseMessagePack(toStringView(bytes));
            reader(document.getRoot());
        } catch (const UnsupportedComponentError &unsupportedError) {
            throw UnsupportedComponentError(m_directory + name, unsupportedError.component.reason);
        } catch (const Error &error) {
            throw Error(m_directory + name, error.getMessage());
        }
    }

    void readTagger()
    {
        validateArchitecture("components.tagger.model", "Tagger");
        const bool usesListener =
            m_config["components.tagger.model.tok2vec.@architectures"].toString().contains("Tok2VecListener");
        if (usesListener && !m_hasTok2vec)
            throwUnsupported(Tr::tr("runs a tagger without the tok2vec that it needs"));
        const QString tok2vec = usesListener ? "components.tok2vec.model" : "components.tagger.model.tok2vec";
        validateArchitecture(tok2vec, "Tok2Vec");
        validateArchitecture(tok2vec + ".embed", "MultiHashEmbed");
        validateArchitecture(tok2vec + ".encode", "MaxoutWindowEncoder");

        spacy::TaggerWeights &weights = m_model.tagger.emplace();
        readMessagePackMember(usesListener ? "tok2vec/model" : "tagger/model",
                              [&](Value model) { readTok2vec(model, weights); });
        readMessagePackMember("tagger/model", [&](Value model) { readTaggerOutputLayer(model, weights); });
        m_model.labels.clear();
        for (const QString &label : jsonToStringList(m_files.readJson(m_directory + "tagger/cfg")["labels"]))
            m_model.labels.push_back(label.toStdString());
        if (m_model.labels.size() != weights.outputLayer.getOutputCount())
            throw Error(m_directory + "tagger/cfg", Tr::tr("lists other labels than the tagger has"));
        if (m_files.contains(m_directory + "vocab/lookups.bin"))
            readMessagePackMember("vocab/lookups.bin", [&](Value tables) {
                tables["lexeme_norm"].forEachPair(
                    [&](Value id, Value norm) { weights.norms[id.toBits()] = norm.toString(); });
            });
        if (weights.vectors.projection.getInputCount() > 0)
            readVectors(weights.vectors);
    }

    void readVectors(spacy::StaticVectors &vectors) const
    {
        const QString configPath = m_directory + "vocab/vectors.cfg";
        if (const QJsonValue vectorConfig = m_files.contains(configPath) ? m_files.readJson(configPath) : QJsonValue();
            vectorConfig["mode"].toString("default") != "default" || vectorConfig["attr"].toString("ORTH") != "ORTH")
            throw UnsupportedComponentError(configPath, Tr::tr("has a kind of word vectors that Catscope cannot run"));
        vectors.fileBytes = m_files.read(m_directory + "vocab/vectors");
        withErrorContext(m_directory + "vocab/vectors", [&] { parseNpyHeader(vectors); });
        const QByteArray keys = m_files.read(m_directory + "vocab/key2row");
        vectors.buildIndex(withErrorContext(m_directory + "vocab/key2row",
                                            [&] { return pickle::parseMessagePackIntegerMap(toStringView(keys)); }));
    }

    void readAttributeRules()
    {
        readMessagePackMember("attribute_ruler/patterns", [this](Value entries) {
            entries.forEach([this](Value entry) { addAttributeRules(entry, m_model.rules); });
        });
    }

    void readLemmatizer()
    {
        spacy::Lemmatizer &lemmatizer = m_model.lemmatizer;
        const QString mode = m_config["components.lemmatizer.mode"].toString();
        if (mode != "rule" && mode != "lookup")
            throwUnsupported(Tr::tr("uses the lemmatizer “%1”, which Catscope cannot run").arg(mode));
        lemmatizer.mode = mode == "rule" ? spacy::Lemmatizer::Rules : spacy::Lemmatizer::Lookup;
        lemmatizer.shouldOverwrite = m_config["components.lemmatizer.overwrite"].toBool();
        readMessagePackMember("lemmatizer/lookups/lookups.bin", [&](Value lookups) {
            readLemmaRules(lookups, lemmatizer);
            lookups["lemma_lookup"].forEachPair([&](Value id, Value lemma) {
                lemmatizer.lookup[id.toBits()] = (lemma.getKind() == Kind::List ? lemma.getItem(0) : lemma).toString();
            });
        });
    }

    const PackFiles &m_files;
    const ModelConfig &m_modelConfig;
    QString m_directory;
    SpacyConfig m_config;
    spacy::Model m_model;
    bool m_hasTok2vec = false;
};

} // namespace

QString getSpacyDirectory(QString modelName)
{
    // The stored name may be a path on the machine that saved the pack, with either kind of separator.
    return modelName.replace('\\', '/').section('/', -1, -1, QString::SectionSkipEmpty) + '/';
}

const QStringList &getSpacyMemberNames()
{
    static const QStringList names{"config.cfg",
                                   "meta.json",
                                   "tok2vec/model",
                                   "tagger/model",
                                   "tagger/cfg",
                                   "vocab/lookups.bin",
                                   "vocab/vectors",
                                   "vocab/vectors.cfg",
                                   "vocab/key2row",
                                   "attribute_ruler/patterns",
                                   "lemmatizer/lookups/lookups.bin"};
    return names;
}

std::shared_ptr<const spacy::Model> readSpacyModel(const PackFiles &files, const ModelConfig &modelConfig)
{
    return std::make_shared<const spacy::Model>(SpacyReader(files, modelConfig).run());
}

} // namespace catscope
