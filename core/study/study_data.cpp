#include "core/study/study_data.h"

#include "core/base/json.h"
#include "core/project/document_states.h"
#include "core/project/phrase_rules.h"
#include "core/project/review_digests.h"
#include "core/project/schema.h"
#include "core/project/suggestion_store.h"
#include "core/project/suggestions.h"
#include "core/study/mention_resolution.h"

namespace catscope {
namespace {

class StudyDocumentLoader {
public:
    StudyDocumentLoader(const Project &project, const StudyDefinition &definition, const ModelPtr &model,
                        const Progress &progress)
        : m_project(project), m_sets(definition.conceptSets), m_settings(project.loadSettings()),
          m_finder(definition, model.get(), m_settings.assertionRules, progress), m_rules(loadPhraseRules(project))
    {
        QJsonArray inputs{m_settings.assertionRules, project.loadActiveAnnotatorId()};
        for (const ConceptSet &set : m_sets)
            inputs.append(QJsonArray{set.cuis.join(u'\n'), set.extendedAt});
        if (!m_rules->isEmpty())
            inputs.append(loadScopeDigest(project.getDatabase(), getProjectTables().phraseDecisions, 0).checksumTotal);
        m_canRulesAddMentions = std::ranges::any_of(
            m_rules->getDecisions(), [this](const PhraseDecision &rule) { return m_finder.getSetMask(rule.cui) != 0; });
        if (model) {
            const SuggestionGenerator &generator = m_generator.emplace(model, m_settings.filter);
            m_areSetsSuggested = std::ranges::all_of(definition.listCuis(),
                                                     [&](const QString &cui) { return generator.isAllowed(cui); });
            inputs.append(model->getVersion());
        }
        m_inputHash = hashBytes(toStringView(toCompactJson(inputs)));
    }

    /// `previous` may be null.
    StudyDocument loadDocument(DocumentSummary summary, const DocumentState &state, const StudyDocument *previous)
    {
        const quint64 stateHash = m_inputHash + state.hash + quint64(summary.textHash);
        DocumentMentions mentions =
            previous && previous->stateHash == stateHash ? previous->mentions : loadMentions(summary.id, state);
        const QDate date = parseDocumentDate(summary.date);
        return {std::move(summary), date, std::move(mentions), stateHash};
    }

private:
    DocumentMentions loadMentions(DocumentId id, const DocumentState &state)
    {
        if (m_sets.isEmpty())
            return {};
        // A reviewed document keeps the suggestions of the model version that it was reviewed with.
        const bool needsLinking =
            m_generator && (state.hasReviewRows || !m_areSetsSuggested || m_generator->isStale(m_project, id));
        std::vector<Suggestion> suggestions;
        if (!needsLinking && state.hasSuggestions)
            suggestions = loadStoredSuggestions(m_project.getDatabase(), id);
        const auto isInSets = [this](const Suggestion &suggestion) { return m_finder.getSetMask(suggestion.cui) != 0; };
        if (!needsLinking && !state.hasReviewRows && !m_canRulesAddMentions &&
            std::ranges::none_of(suggestions, isInSets))
            return {.isLinked = state.isLinked};

        const std::string text = m_project.loadText(id);
        if (needsLinking)
            suggestions = m_finder.linkText(text);
        std::vector<StudyMention> predicted = m_finder.createMentions(text, suggestions);
        const bool appliesRules = !m_rules->isEmpty() && !(state.hasReviewRows && isDocumentLocked(m_project, id));
        if (appliesRules)
            suggestions = m_rules->deriveSuggestions(id, PhraseTokens(text), std::move(suggestions), {});
        DocumentMentions mentions;
        if (state.hasReviewRows)
            mentions = resolveMentions(m_project, id, text, suggestions, m_sets, m_finder);
        else
            mentions.resolved = appliesRules ? m_finder.createMentions(text, suggestions) : predicted;
        mentions.predicted = std::move(predicted);
        mentions.isLinked = needsLinking || state.isLinked;
        return mentions;
    }

    const Project &m_project;
    QList<ConceptSet> m_sets;
    ProjectSettings m_settings;
    MentionFinder m_finder;
    std::shared_ptr<const PhraseRules> m_rules;
    bool m_canRulesAddMentions = false; ///< Whether a phrase decision links to a concept of the sets.
    std::optional<SuggestionGenerator> m_generator;
    bool m_areSetsSuggested = true; ///< Whether the project's filter allows every concept of the sets.
    quint64 m_inputHash = 0;        ///< Of all that the mentions depend on besides the document's own rows.
};

void appendStudyDocument(StudyData &data, StudyDocument document)
{
    const PatientKey key = getPatientKey(document.summary);
    const std::size_t patientIndex = data.patientIndices.value(key, data.patients.size());
    if (patientIndex == data.patients.size()) {
        data.patientIndices.insert(key, patientIndex);
        data.patients.push_back({key, {}});
    }
    data.patients[patientIndex].documentIndices.push_back(data.documents.size());
    data.unlinkedDocumentCount += document.mentions.isLinked ? 0 : 1;
    data.documents.push_back(std::move(document));
}

} // namespace

const StudyDocument *StudyData::findDocument(DocumentId id) const
{
    const auto document =
        std::ranges::lower_bound(documents, id, {}, [](const StudyDocument &other) { return other.summary.id; });
    return document != documents.end() && document->summary.id == id ? &*document : nullptr;
}

const StudyPatient *StudyData::findPatient(const PatientKey &key) const
{
    const auto index = patientIndices.constFind(key);
    return index != patientIndices.cend() ? &patients[*index] : nullptr;
}

std::vector<DocumentId> StudyData::listDocumentIds(const std::vector<PatientKey> &keys) const
{
    std::vector<DocumentId> documentIds;
    for (const PatientKey &key : keys) {
        if (const StudyPatient *patient = findPatient(key)) {
            for (const std::size_t index : patient->documentIndices)
                documentIds.push_back(documents[index].summary.id);
        }
    }
    return documentIds;
}

const AnswersByAnnotator &StudyData::getAnswers(const PatientKey &patient, qsizetype setIndex) const
{
    static const AnswersByAnnotator noAnswers;
    const auto entry = answers.find({patient, definition.conceptSets[setIndex].id});
    return entry != answers.end() ? entry->second : noAnswers;
}

StudyData loadStudyData(const Project &project, const StudyDefinition &definition, const ModelPtr &model,
                        const StudyData *previous, const Progress &progress)
{
    checkStudyDefinition(definition);
    StudyData data{definition, model, {}, {}, {}, loadPatientAnswers(project)};
    StudyDocumentLoader loader(project, definition, model, progress.createCancelOnly());
    std::vector<DocumentSummary> summaries = project.loadDocumentSummaries();
    const QHash<DocumentId, DocumentState> states = loadDocumentStates(project);
    data.documents.reserve(summaries.size());
    for (DocumentSummary &summary : summaries) {
        progress.report(data.documents.size(), summaries.size());
        const DocumentId id = summary.id;
        appendStudyDocument(data, loader.loadDocument(std::move(summary), states.value(id),
                                                      previous ? previous->findDocument(id) : nullptr));
    }
    return data;
}

StudyData loadPatientData(const Project &project, const StudyDefinition &definition, const ModelPtr &model,
                          const std::vector<DocumentId> &documentIds)
{
    StudyData data{definition, model, {}, {}, {}, loadPatientAnswers(project)};
    StudyDocumentLoader loader(project, definition, model, {});
    const DocumentState unknownState{.isLinked = true, .hasSuggestions = true, .hasReviewRows = true};
    for (const DocumentId id : std::set(documentIds.begin(), documentIds.end())) {
        if (const std::optional<DocumentSummary> summary = project.findDocumentSummary(id))
            appendStudyDocument(data, loader.loadDocument(*summary, unknownState, nullptr));
    }
    return data;
}

void requireCompleteStudyData(const StudyData &data)
{
    if (data.definition.conceptSets.isEmpty())
        throw Error(Tr::tr("The study has no concept set yet."));
    if (!data.model)
        throw Error(Tr::tr("The study needs the project’s model pack, so that every note is linked by one version."));
}

} // namespace catscope
