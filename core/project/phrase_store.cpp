// The functions of phrase_decisions.h and phrase_rules.h that read and write the table `phrase_decisions`.

#include "core/base/json.h"
#include "core/project/phrase_rules.h"
#include "core/project/project_purpose.h"
#include "core/project/review_digests.h"
#include "core/project/schema.h"
#include "core/project/suggestion_store.h"

namespace catscope {
namespace {

constexpr int hashBase = 16;

QJsonArray locationToJson(DocumentLocation location)
{
    return {location.documentId, location.span.start, location.span.end};
}

DocumentLocation locationFromJson(const QJsonValue &json)
{
    return {json[0].toInteger(), {json[1].toInt(), json[2].toInt()}};
}

QJsonObject phraseDetailsToJson(const PhraseDecision &decision)
{
    if (decision.isInferred) {
        return {{"source", locationToJson(decision.source)},
                {"decision", decision.decisionId},
                {"local", decision.isLocal},
                {"confirmed", decision.isConfirmed},
                {"long_form", decision.longForm},
                {"task", decision.task},
                {"value", decision.value},
                {"cue", QString::number(decision.cueKey, hashBase)}};
    }
    QJsonArray exceptions;
    for (const DocumentLocation &exception : decision.exceptions)
        exceptions.append(locationToJson(exception));
    QJsonArray profiles;
    for (const ContextProfile &profile : decision.sense.profiles) {
        QJsonObject weights;
        for (const auto &[word, weight] : profile)
            weights[QString::number(word, hashBase)] = double(weight);
        profiles.append(weights);
    }
    return {{"exceptions", exceptions}, {"senses", profiles}, {"sense", decision.sense.index}};
}

PhraseDecision phraseDecisionFromRow(const StoredRow &row)
{
    const QJsonObject details = row.getJson("details");
    PhraseDecision decision{.id = row.getInteger("id"),
                            .phrase = row.getString("phrase"),
                            .suggestedCui = row.getString("replaced_cui"),
                            .cui = row.getString("cui"),
                            .sense = {{}, details["sense"].toInt()},
                            .isInferred = details.contains("source"),
                            .source = locationFromJson(details["source"]),
                            .decisionId = details["decision"].toInteger(),
                            .isLocal = details["local"].toBool(),
                            .isConfirmed = details["confirmed"].toBool(),
                            .longForm = details["long_form"].toString(),
                            .task = details["task"].toString(),
                            .value = details["value"].toString(),
                            .cueKey = details["cue"].toString().toULongLong(nullptr, hashBase)};
    for (const QJsonValue &exception : details["exceptions"].toArray())
        decision.exceptions.push_back(locationFromJson(exception));
    for (const QJsonValue &json : details["senses"].toArray()) {
        const QJsonObject weights = json.toObject();
        ContextProfile &profile = decision.sense.profiles.emplace_back();
        for (auto entry = weights.begin(); entry != weights.end(); ++entry)
            profile[entry.key().toULongLong(nullptr, hashBase)] = float(entry.value().toDouble());
    }
    return decision;
}

/// The rules that were loaded last. Every read of a document's suggestions needs them, on any connection.
class PhraseRuleCache {
public:
    std::shared_ptr<const PhraseRules> loadRules(const Project &project)
    {
        static const auto noRules = std::make_shared<const PhraseRules>();
        const Database &database = project.getDatabase();
        const ScopeDigest digest = loadScopeDigest(database, getProjectTables().phraseDecisions, 0);
        if (digest.rowCount == 0)
            return noRules;
        const AnnotatorId annotatorId = project.loadActiveAnnotatorId();
        const std::scoped_lock lock(m_mutex);
        if (m_projectMutex.lock() != project.getConnectionInfo().mutex) {
            m_projectMutex = project.getConnectionInfo().mutex;
            m_rows.clear();
            m_rules.reset();
        }
        if (!m_rules || digest != m_digest || annotatorId != m_annotatorId) {
            m_rules.reset();
            updateRows(database, digest);
            std::vector<PhraseDecision> decisions;
            for (const auto &entry : m_rows) {
                if (entry.second.annotatorId == annotatorId)
                    decisions.push_back(entry.second.decision);
            }
            m_rules = std::make_shared<const PhraseRules>(std::move(decisions));
            m_digest = digest;
            m_annotatorId = annotatorId;
        }
        return m_rules;
    }

private:
    struct ParsedRow {
        qint64 checksum = 0;
        AnnotatorId annotatorId = 0;
        PhraseDecision decision;
    };

    /// Parses only the rows that are new or changed.
    void updateRows(const Database &database, ScopeDigest expectedDigest)
    {
        std::map<qint64, qint64> checksumsById;
        database.forEachRow(u"SELECT id, checksum FROM phrase_decisions"_s, {},
                            [&](const ResultRow &row) { checksumsById[row[0].toLongLong()] = row[1].toLongLong(); });
        std::erase_if(m_rows, [&](const auto &entry) { return !checksumsById.contains(entry.first); });
        ScopeDigest digest;
        for (const auto &[id, checksum] : checksumsById) {
            ParsedRow &parsedRow = m_rows[id];
            if (parsedRow.checksum != checksum || parsedRow.checksum == 0) {
                const StoredRow row = loadRow(database, getProjectTables().phraseDecisions, id);
                parsedRow = {row.computeChecksum(), row.getInteger("annotator"), phraseDecisionFromRow(row)};
            }
            digest = {digest.rowCount + 1, digest.checksumTotal + parsedRow.checksum};
        }
        if (digest != expectedDigest)
            database.throwDamaged(Tr::tr("a row of the table “%1” is missing or misplaced").arg("phrase_decisions"));
    }

    std::mutex m_mutex;
    std::weak_ptr<std::recursive_mutex> m_projectMutex; ///< Identifies the project.
    std::map<qint64, ParsedRow> m_rows;
    ScopeDigest m_digest;
    AnnotatorId m_annotatorId = 0;
    std::shared_ptr<const PhraseRules> m_rules;
};

std::shared_ptr<const PhraseRules> loadStoredRules(const Project &project)
{
    static PhraseRuleCache cache;
    std::shared_ptr<const PhraseRules> rules;
    project.getDatabase().runReadTransaction([&] { rules = cache.loadRules(project); });
    return rules;
}

} // namespace

std::vector<PhraseDecision> loadPhraseDecisions(const Project &project)
{
    return loadStoredRules(project)->getDecisions();
}

std::shared_ptr<const PhraseRules> loadPhraseRules(const Project &project)
{
    static const auto suspendedRules = std::make_shared<const PhraseRules>();
    const std::shared_ptr<const PhraseRules> rules = loadStoredRules(project);
    return rules->isEmpty() || loadPurpose(project) == ProjectPurpose::Improve ? rules : suspendedRules;
}

qint64 putPhraseDecision(Edit &edit, const PhraseDecision &decision)
{
    return edit.putRow(StoredRow(getProjectTables().phraseDecisions,
                                 {{"id", decision.id},
                                  {"annotator", edit.getAnnotatorId()},
                                  {"phrase", decision.phrase},
                                  {"cui", decision.cui},
                                  {"verdict", int(decision.isRejection() ? Verdict::Incorrect : Verdict::Correct)},
                                  {"replaced_cui", decision.suggestedCui},
                                  {"details", phraseDetailsToJson(decision)},
                                  {"time", getCurrentTimestamp()}}));
}

void removeUnsupportedRules(Edit &edit, const ReviewAnnotation &before, const std::optional<ReviewAnnotation> &after)
{
    const bool hasSameLink = after && after->span == before.span && after->cui == before.cui &&
                             isPositiveVerdict(after->verdict) == isPositiveVerdict(before.verdict);
    if (hasSameLink && after->metaAnnotations == before.metaAnnotations)
        return;
    const std::shared_ptr<const PhraseRules> rules = loadStoredRules(edit.getProject());
    for (const PhraseDecision &rule : rules->getDecisions()) {
        if (rule.decisionId == before.id &&
            (!hasSameLink || (!rule.task.isEmpty() && after->metaAnnotations.value(rule.task) != rule.value)))
            edit.removeRow(getProjectTables().phraseDecisions, rule.id);
    }
}

std::vector<Suggestion> loadDerivedSuggestions(const Project &project, DocumentId documentId)
{
    std::vector<Suggestion> suggestions;
    project.getDatabase().runReadTransaction([&] {
        suggestions = loadStoredSuggestions(project.getDatabase(), documentId);
        const std::shared_ptr<const PhraseRules> rules = loadPhraseRules(project);
        if (rules->isEmpty() || isDocumentLocked(project, documentId))
            return;
        suggestions =
            rules->deriveSuggestions(documentId, PhraseTokens(project.loadText(documentId)), std::move(suggestions),
                                     listConfirmedSpans(project.loadDecisions(documentId)));
    });
    return suggestions;
}

void updateDerivedOpenCount(const Project &project, DocumentId documentId)
{
    if (loadPhraseRules(project)->isEmpty())
        return;
    const qint64 openCount =
        std::ranges::count_if(mergeAnnotations(project.loadDecisions(documentId), project.loadSuggestions(documentId)),
                              &ReviewAnnotation::isOpen);
    project.getDatabase().execute(u"UPDATE documents SET open_count = ? WHERE id = ?"_s, {openCount, documentId});
}

} // namespace catscope
